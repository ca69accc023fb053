// Finds the subcommand and runs it.
#include "generate.h"
#include "help.h"
#include "os/disk.h"
#include "os/program.h"
#include "os/signals.h"

#include <string.h>

static int run_command(const command *chosen, char **words)
{
    if (asks_for_help(chosen, words)) {
        print_help(chosen);
        return STATUS_DONE;
    }
    sumi_error error;
    const char *operand;
    if (!parse_arguments(chosen, words, &operand, &error))
        return report_usage("%s", error.message);
    return chosen->run(operand);
}

static int run_named(const char *name, char **words)
{
    suggestion nearest = {.typed = name};
    for (const command *const *c = COMMANDS; *c; c++) {
        if (strcmp(name, (*c)->name) == 0)
            return run_command(*c, words);
        suggestion_offer(&nearest, (*c)->name);
    }
    return nearest.best
               ? report_usage("unknown command '%s'; did you mean '%s'?", name, nearest.best)
               : report_usage("unknown command '%s'; see 'sumi --help'", name);
}

static int run(char **words)
{
    if (!*words) {
        print_overview(stderr);
        return STATUS_USAGE;
    }
    if (strcmp(*words, "--version") == 0) {
        puts("sumi " SUMI_VERSION);
        return STATUS_DONE;
    }
    if (strcmp(*words, "--generate") == 0)
        return generate(words[1]);
    if (is_help(*words) || strcmp(*words, "help") == 0) {
        if (words[1] && words[1][0] != '-')
            return run_named(words[1], (char *[]){"--help", NULL});
        print_overview(stdout);
        return STATUS_DONE;
    }
    return run_named(*words, words + 1);
}

int main(int count, char **words)
{
    words = program_start(count, words);
    if (!words)
        return report(&(sumi_error){"out of memory"});
    signals_prepare();
    for (const command *const *each = COMMANDS; *each; each++)
        if ((*each)->prepare)
            (*each)->prepare();
    int status = run(words);
    if (fflush(stdout) != 0 && status == STATUS_DONE) {
        sumi_error error;
        fail(&error, "cannot write the standard output: %s", disk_failure_reason());
        status = report(&error);
    }
    interruption_resume();
    return status;
}
