// The console's settings outlast a program, so those that sumi changes are put back.
#ifndef SUMI_OS_WINDOWS_CONSOLE_H
#define SUMI_OS_WINDOWS_CONSOLE_H

// Makes it read UTF-8 and escape sequences, until console_restore or the program's exit.
void console_prepare(void);
void console_restore(void);

#endif
