// Ctrl-C and its kin. They end the command at once, until it has something to clean up.
#ifndef SUMI_CLI_SIGNALS_H
#define SUMI_CLI_SIGNALS_H

#include <stdbool.h>

// Makes a closed pipe, or a limit on the size of files, an error of the write that meets it.
void signals_prepare(void);

// Call this before writing an output. From then on an interruption is only noted.
void interruption_defer(void);
bool interrupted(void);
// If one was noted, ends the process by that signal, so that a shell's loop stops too.
void interruption_resume(void);

#endif
