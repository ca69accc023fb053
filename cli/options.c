// Reads a command line by a subcommand's table of options.
#include "command.h"

#include "base/buffer.h"
#include "base/decimal.h"

#include <limits.h>
#include <math.h>
#include <string.h>

bool read_switch(const option *self, const char *text, sumi_error *error)
{
    (void)text, (void)error;
    *(bool *)self->target = true;
    return true;
}

bool read_text(const option *self, const char *text, sumi_error *error)
{
    *(const char **)self->target = text;
    return *text || fail(error, "%s", self->value);
}

bool read_list(const option *self, const char *text, sumi_error *error)
{
    return array_push((word_list *)self->target, text) || fail(error, "more memory");
}

static bool read_in_range(const option *self, const char *text, bool whole, double *number,
                          sumi_error *error)
{
    const char *kind = whole ? "a whole number" : "a number";
    bool valid = decimal_read(&text, number) && !*text && isfinite(*number) &&
                 (!whole || (*number == floor(*number) && fabs(*number) <= INT_MAX));
    if (self->least == self->most)
        return valid || fail(error, "%s", kind);
    return (valid && *number >= self->least && *number <= self->most) ||
           fail(error, "%s from %.10g to %.10g", kind, self->least, self->most);
}

bool read_whole(const option *self, const char *text, sumi_error *error)
{
    double number = 0;
    if (!read_in_range(self, text, true, &number, error))
        return false;
    *(int *)self->target = (int)number;
    return true;
}

bool read_number(const option *self, const char *text, sumi_error *error)
{
    return read_in_range(self, text, false, self->target, error);
}

bool read_choice(const option *self, const char *text, sumi_error *error)
{
    for (int i = 0; self->choices[i]; i++) {
        if (strcmp(text, self->choices[i]) == 0) {
            *(int *)self->target = i;
            return true;
        }
    }
    buffer list = {0};
    for (const char *const *choice = self->choices; *choice; choice++)
        buffer_print(&list, "%s%s", *choice, !choice[1] ? "" : choice[2] ? ", " : " or ");
    fail(error, "%s", buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool check_choice(const option *self, const char *text, sumi_error *error)
{
    return read_choice(&(option){.target = &(int){0}, .choices = self->choices}, text, error);
}

bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

// Whether the word is "--name" or "-n" of an option whose value may be any text at all.
static bool precedes_free_text(const command *chosen, const char *word)
{
    for (const option *o = chosen->options; o && o->name && word[0] == '-' && word[1]; o++) {
        bool named =
            word[1] == '-' ? strcmp(word + 2, o->name) == 0 : word[1] == o->letter && !word[2];
        if (named)
            return !o->choices && (o->read == read_text || o->read == read_list);
    }
    return false;
}

bool asks_for_help(const command *chosen, char *const *words)
{
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (is_help(*words))
            return true;
        if (words[1] && precedes_free_text(chosen, *words))
            words++;
    }
    return false;
}

// Finds the option of "--name", "--name=value", "-n" or "-nvalue", and the value if it is there.
static const option *find_option(const command *chosen, char *word, const char **value,
                                 sumi_error *error)
{
    bool is_long = word[1] == '-';
    char *equals = is_long ? strchr(word, '=') : NULL;
    *value = equals ? equals + 1 : !is_long && word[2] ? word + 2 : NULL;
    if (equals)
        *equals = '\0';

    suggestion nearest = {.typed = word + 1 + is_long};
    for (const option *o = chosen->options; o && o->name; o++) {
        if (is_long ? strcmp(word + 2, o->name) == 0 : word[1] == o->letter)
            return o;
        suggestion_offer(&nearest, o->name);
    }
    if (nearest.best)
        fail(error, "unknown option '%s'; did you mean --%s?", word, nearest.best);
    else
        fail(error, "unknown option '%s'; see 'sumi %s --help'", word, chosen->name);
    return NULL;
}

// Reads the option at **words, and steps on to its value if that is the next word.
static const option *read_option(const command *chosen, char ***words, sumi_error *error)
{
    const char *value;
    const option *o = find_option(chosen, **words, &value, error);
    if (!o)
        return NULL;
    if (o->value && !value && (*words)[1])
        value = *++*words;

    if (o->value && !value)
        fail(error, "--%s needs %s", o->name, o->value);
    else if (!o->value && value)
        fail(error, "--%s takes no value", o->name);
    else if (!o->read(o, value, error))
        fail(error, "--%s needs %s, not '%s'", o->name, error->message, value);
    else
        return o;
    return NULL;
}

static bool check_required(const command *chosen, uint64_t given, sumi_error *error)
{
    for (const option *o = chosen->options; o && o->name; o++, given >>= 1) {
        if (!o->required || (given & 1))
            continue;
        return o->letter ? fail(error, "%s needs -%c %s", chosen->name, o->letter, o->value)
                         : fail(error, "%s needs --%s %s", chosen->name, o->name, o->value);
    }
    return true;
}

bool parse_arguments(const command *chosen, char **words, const char **operand, sumi_error *error)
{
    uint64_t given = 0;
    bool options_ended = false;
    *operand = NULL;
    for (; *words; words++) {
        if (options_ended || (*words)[0] != '-' || !(*words)[1]) {
            if (*operand)
                return fail(error, "%s takes one %s, but got '%s' and '%s'", chosen->name,
                            chosen->operand, *operand, *words);
            *operand = *words;
        } else if (strcmp(*words, "--") == 0) {
            options_ended = true;
        } else {
            const option *o = read_option(chosen, &words, error);
            if (!o)
                return false;
            given |= UINT64_C(1) << (o - chosen->options);
        }
    }
    if (!*operand && !chosen->operand_optional)
        return fail(error, "%s needs %s; see 'sumi %s --help'", chosen->name, chosen->operand,
                    chosen->name);
    return check_required(chosen, given, error);
}
