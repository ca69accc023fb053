// The man page, in roff.
#include "generate.h"
#include "help.h"

// "\&" keeps a dot or a quote at the start of a line from being a request.
static void print_text(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (*text == '-')
            fputs("\\-", stdout);
        else if (*text == '\\')
            fputs("\\e", stdout);
        else
            putchar(*text);
    }
}

static void print_option(const option *o)
{
    fputs("\n.TP\n\\fB", stdout);
    if (o->letter)
        printf("\\-%c, ", o->letter);
    fputs("\\-\\-", stdout);
    print_text(o->name);
    printf("\\fR%s\\fI%s\\fR\n", o->value ? " " : "", o->value ? o->value : "");
    print_text(o->help);
}

static void print_command(const command *c)
{
    printf(".SS sumi %s %s\n", c->name, c->operand);
    print_text(c->summary);
    putchar('.');
    if (c->details) {
        putchar('\n');
        print_text(c->details);
    }
    for (const option *o = c->options; o && o->name; o++)
        print_option(o);
    putchar('\n');
}

void print_man_page(void)
{
    printf(".TH SUMI 1 \"\" \"sumi " SUMI_VERSION "\"\n.SH NAME\nsumi \\- %s\n", ABOUT);
    puts(".SH SYNOPSIS\n.nf");
    for (const command *const *c = COMMANDS; *c; c++) {
        print_synopsis(stdout, *c);
        putchar('\n');
    }
    puts(".fi\n.SH DESCRIPTION\n"
         "A short Lua file describes a surface once.\n"
         "sumi renders it, flat or on a mesh, and exports it as a shader.\n"
         ".SH COMMANDS");
    for (const command *const *c = COMMANDS; *c; c++)
        print_command(*c);
    puts(".SH EXIT STATUS\n0 when done, 1 for bad input or a failed write, 2 for wrong usage.\n"
         ".SH SEE ALSO\nThe manual and the examples are installed in \\fIshare/doc/sumi\\fR.");
}
