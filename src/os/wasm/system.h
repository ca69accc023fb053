// What WebAssembly asks of the JavaScript that runs it. npm/lib/system.js has the other side.
#ifndef SUMI_OS_WASM_SYSTEM_H
#define SUMI_OS_WASM_SYSTEM_H

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define IMPORTED(name) __attribute__((import_module("system"), import_name(#name)))

// A call that fails returns minus an errno value. This sets errno from one that has.
static inline bool succeeded(int result)
{
    if (result < 0)
        errno = -result;
    return result >= 0;
}

typedef struct {
    uint64_t kind, size, mode; // `kind` as in file_status
    uint64_t device, number, changed;
} system_file;

IMPORTED(status) int system_status(const char *path, system_file *file);
IMPORTED(realPath) int system_real_path(const char *path, char **real);
IMPORTED(makeFolder) int system_make_folder(const char *path);
IMPORTED(removeFolder) int system_remove_folder(const char *path);
IMPORTED(removeFile) int system_remove_file(const char *path);
IMPORTED(rename) int system_rename(const char *from, const char *to);
IMPORTED(setMode) int system_set_mode(const char *path, int mode);

// `flags` is "r", "r+" or "wx". It returns the file's number.
IMPORTED(open) int system_open(const char *path, const char *flags);
IMPORTED(read) int system_read(int file, void *bytes, size_t size, double position);
IMPORTED(write) int system_write(int file, const void *bytes, size_t size, double position);
IMPORTED(measure) int system_measure(int file, double *size);
IMPORTED(close) int system_close(int file);
IMPORTED(isTerminal) int system_is_terminal(int file);

IMPORTED(isWindows) int system_is_windows(void);
IMPORTED(programId) uint32_t system_program_id(void);
// These two give a path to be freed, or NULL.
IMPORTED(findBeside) char *system_find_beside(const char *name);
IMPORTED(fontFolder) char *system_font_folder(int index);

IMPORTED(seconds) double system_seconds(void);
IMPORTED(threadSeconds) double system_thread_seconds(void);
IMPORTED(unixSeconds) double system_unix_seconds(void);
IMPORTED(timeOfDay) double system_time_of_day(void);
IMPORTED(sleep) void system_sleep(double seconds);

IMPORTED(deferInterruption) void system_defer_interruption(void);
IMPORTED(interrupted) int system_interrupted(void);

// It returns the child's number. An interruption kills every child.
IMPORTED(startChild) int system_start_child(const char *const *words);
IMPORTED(feedChild) int system_feed_child(int id, const void *bytes, size_t size);
IMPORTED(killChild) int system_kill_child(int id);
IMPORTED(finishChild) int system_finish_child(int id, int *status, char *complaints, size_t size);

#endif
