#include "generate.h"

#include "command.h"

#include <string.h>

static const struct {
    const char *kind;
    void (*print)(void);
} GENERATORS[] = {
    {"man", print_man_page},
    {"bash", print_bash_completions},
    {"zsh", print_zsh_completions},
    {"fish", print_fish_completions},
};

int generate(const char *kind)
{
    for (int i = 0; kind && i < COUNT_OF(GENERATORS); i++) {
        if (strcmp(kind, GENERATORS[i].kind) == 0) {
            GENERATORS[i].print();
            return STATUS_DONE;
        }
    }
    return report_usage("--generate needs man, bash, zsh or fish");
}
