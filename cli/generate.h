// sumi --generate: the man page and the shells' completions, from the tables of commands.
#ifndef SUMI_CLI_GENERATE_H
#define SUMI_CLI_GENERATE_H

// Prints the one that `kind` names, and returns a STATUS_. `kind` may be NULL.
int generate(const char *kind);

void print_man_page(void);
void print_bash_completions(void);
void print_zsh_completions(void);
void print_fish_completions(void);

#endif
