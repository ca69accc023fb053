// A subcommand is a table, from which come its parser, its --help, the man page and completions.
#ifndef SUMI_CLI_COMMAND_H
#define SUMI_CLI_COMMAND_H

#include "base/array.h"
#include "base/error.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

typedef struct option option;

// Stores what `text` says in the option's target. On failure the message finishes the sentence
// "--name needs ...".
typedef bool option_reader(const option *self, const char *text, sumi_error *error);

struct option {
    const char *name;  // without its dashes
    const char *value; // what help calls its value; NULL for a switch. FILE, OUT and DIR are paths
    const char *help;
    option_reader *read;
    void *target; // holds the default until the option is given
    char letter;
    bool required;
    double least, most;         // for numbers; default: any
    const char *const *choices; // ends with NULL; all that read_choice takes, else only suggestions
};

typedef ARRAY(const char *) word_list;

// Each is followed by the type of its target.
option_reader read_switch; // bool
option_reader read_text;   // const char *
option_reader read_list;   // word_list, for an option that may be repeated
option_reader read_whole;  // int
option_reader read_number; // double
option_reader read_choice; // int, the index in `choices`
// Fails as read_choice does, but stores nothing.
option_reader check_choice;

typedef struct {
    const char *name;
    const char *operand;             // what help calls the one argument that is not an option
    const char *usual_options;       // for the synopsis, if `run` itself requires some; or NULL
    const char *summary;             // one line, with no full stop
    const char *details;             // a paragraph, or NULL
    const option *options;           // ends with a zeroed row; may be NULL
    int (*run)(const char *operand); // returns a STATUS_
    void (*prepare)(void);           // completes `options` before they are used; or NULL
    bool operand_optional;           // `run` may get NULL
} command;

extern const command *const COMMANDS[]; // ends with NULL

bool is_help(const char *word);
// Whether -h or --help is among the words, other than as the text of an option such as --chars.
bool asks_for_help(const command *chosen, char *const *words);

// Fills the options' targets from the words after the subcommand's name.
bool parse_arguments(const command *chosen, char **words, const char **operand, sumi_error *error);

// Each prints one line on the standard error.
int report(const sumi_error *error);                         // returns STATUS_FAILED
int report_usage(const char *format, ...) PRINTF_LIKE(1, 2); // returns STATUS_USAGE
void report_note(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
