// Completions for bash, zsh and fish.
#include "generate.h"
#include "help.h"

#include <string.h>

static bool takes_folder(const option *o)
{
    return o->value && strstr(o->value, "DIR");
}

static bool takes_file(const option *o)
{
    return o->value && (strstr(o->value, "FILE") || strcmp(o->value, "OUT") == 0);
}

static void print_choices(const option *o)
{
    for (const char *const *choice = o->choices; choice && *choice; choice++)
        printf("%s%s", choice == o->choices ? "" : " ", *choice);
}

// The first sentence, for the inside of single quotes, with a backslash before each of `special`.
static void print_description(const char *text, const char *special)
{
    for (; *text && !(*text == '.' && (!text[1] || text[1] == ' ')); text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf(strchr(special, *text) ? "\\%c" : "%c", *text);
    }
}

static void print_bash_command(const command *c)
{
    printf("    %s)\n        words='--help", c->name);
    for (const option *o = c->options; o && o->name; o++)
        printf(" --%s", o->name);
    puts("'\n        [[ $2 == -* ]] || words='' paths=-f\n        case $3 in");
    for (const option *o = c->options; o && o->name; o++) {
        if (!o->value)
            continue;
        printf("        --%s", o->name);
        if (o->letter)
            printf(" | -%c", o->letter);
        fputs(") words='", stdout);
        print_choices(o);
        printf("' paths=%s ;;\n", takes_folder(o) ? "-d" : takes_file(o) ? "-f" : "''");
    }
    puts("        esac\n        ;;");
}

void print_bash_completions(void)
{
    fputs("_sumi() {\n    local paths='' words='--help --version", stdout);
    for (const command *const *c = COMMANDS; *c; c++)
        printf(" %s", (*c)->name);
    puts("'\n    ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in");
    for (const command *const *c = COMMANDS; *c; c++)
        print_bash_command(*c);
    puts("    esac\n"
         "    mapfile -t COMPREPLY < <(compgen ${paths:+\"$paths\"} -W \"$words\" -- \"$2\")\n"
         "}\ncomplete -o filenames -F _sumi sumi");
}

static void print_zsh_option(const option *o)
{
    if (o->letter)
        printf(" \\\n        '*'{-%c,--%s}'[", o->letter, o->name);
    else
        printf(" \\\n        '*--%s[", o->name);
    print_description(o->help, "[]");
    putchar(']');
    if (o->value) {
        putchar(':');
        print_description(o->value, ":");
        fputs(":{compadd -- ", stdout);
        print_choices(o);
        printf("%s}", takes_folder(o) ? "; _files -/" : takes_file(o) ? "; _files" : "");
    }
    putchar('\'');
}

void print_zsh_completions(void)
{
    puts("#compdef sumi\nlocal -a subcommands=(");
    for (const command *const *c = COMMANDS; *c; c++) {
        printf("    '%s:", (*c)->name);
        print_description((*c)->summary, "");
        puts("'");
    }
    puts(")\nif ((CURRENT == 2)); then\n    _describe command subcommands\n    return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (const command *const *c = COMMANDS; *c; c++) {
        printf("%s)\n    _arguments ':%s:_files' --help", (*c)->name, (*c)->operand);
        for (const option *o = (*c)->options; o && o->name; o++)
            print_zsh_option(o);
        puts("\n    ;;");
    }
    puts("esac");
}

static void print_fish_option(const command *c, const option *o)
{
    printf("complete -c sumi -n '__fish_seen_subcommand_from %s' -l %s", c->name, o->name);
    if (o->letter)
        printf(" -s %c", o->letter);
    if (o->value) {
        printf(" %s -a '", takes_file(o) || takes_folder(o) ? "-r" : "-x");
        print_choices(o);
        putchar('\'');
    }
    fputs(" -d '", stdout);
    print_description(o->help, "\\");
    puts("'");
}

void print_fish_completions(void)
{
    for (const command *const *c = COMMANDS; *c; c++) {
        printf("complete -c sumi -f -n __fish_use_subcommand -a %s -d '", (*c)->name);
        print_description((*c)->summary, "\\");
        puts("'");
        for (const option *o = (*c)->options; o && o->name; o++)
            print_fish_option(*c, o);
    }
}
