#include "fonts/files/thai/words.h"

#include "os/path.h"
#include "os/program.h"
#include "os/threads.h"

#include <stdlib.h>
#include <thai/thbrk.h>
#include <thai/thwchar.h>

// Loaded when Thai is first met, and only read after that. NULL if it is not installed.
static ThBrk *dictionary;

// A package has its own, beside the program.
static void load_dictionary(void)
{
    buffer beside = {0}, path = {0};
    if (program_find_beside(&beside, "thbrk.tri"))
        path_to_c_library(&path, beside.bytes);
    dictionary = th_brk_new(path.failed ? NULL : path.bytes);
    buffer_free(&beside);
    buffer_free(&path);
}

bool mark_thai_words(const uint32_t *text, int length, bool *starts_word)
{
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load_dictionary);
    if (!dictionary)
        return true;
    thchar_t *letters = calloc((size_t)length + 1, sizeof *letters);
    int *starts = calloc((size_t)length, sizeof *starts);
    bool ok = letters && starts;
    for (int i = 0; ok && i < length; i++)
        letters[i] = th_uni2tis((thwchar_t)text[i]);
    int count = ok ? th_brk_find_breaks(dictionary, letters, starts, (size_t)length) : 0;
    for (int i = 0; i < count; i++)
        if (starts[i] > 0 && starts[i] < length)
            starts_word[starts[i]] = true;
    free(letters);
    free(starts);
    return ok;
}
