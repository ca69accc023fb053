// Clocks, in seconds.
#ifndef SUMI_OS_CLOCK_H
#define SUMI_OS_CLOCK_H

// Real time since some moment in the past. Cheap to read, and never set back.
double clock_seconds(void);
// The processor time that the calling thread has used. Reading it costs a system call.
double clock_thread_seconds(void);
// Since local midnight.
double clock_time_of_day(void);

// An interruption may cut it short.
void clock_sleep(double seconds);

#endif
