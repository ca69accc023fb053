// An ffmpeg.exe for Wine, since neither Debian nor conda-forge has one. It passes its arguments and
// its input on to the `ffmpeg` of Linux's PATH, and brings back that one's complaints and status.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MOST_WORDS = 100, ENDED_BY_SIGNAL = 255 };

static char input[MAX_PATH], complaints[MAX_PATH];

static int run_on_linux(char *const *words)
{
    typedef int WINAPI spawner(char *const *words, int wait);
    FARPROC found = GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
    return ((spawner *)(void (*)(void))found)(words, TRUE);
}

static DWORD WINAPI pass_input_on(void *unused)
{
    (void)unused;
    static char chunk[1 << 16];
    HANDLE to = CreateFileA(input, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    // What is written before the reader has opened the pipe could be lost. It then makes this file.
    while (GetFileAttributesA(complaints) == INVALID_FILE_ATTRIBUTES)
        Sleep(10);
    DWORD size, sent;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), chunk, sizeof chunk, &size, NULL))
        for (DWORD done = 0; done < size; done += sent)
            if (!WriteFile(to, chunk + done, size - done, &sent, NULL))
                return 0;
    return CloseHandle(to);
}

// In UTF-8, and without the drive that is Linux's root.
static char *linux_word(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *word = malloc((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, word, size, NULL, NULL);
    if (strncmp(word, "file:Z:", 7) == 0)
        memmove(word + 5, word + 7, strlen(word + 7) + 1);
    return word;
}

int wmain(int count, wchar_t **given)
{
    snprintf(input, sizeof input, "%s/%lu.in", getenv("SUMI_RELAY"), GetCurrentProcessId());
    snprintf(complaints, sizeof complaints, "%.200s.said", input);
    char *words[MOST_WORDS] = {
        "sh", "-c", "exec setpriv --pdeathsig KILL ffmpeg \"$@\" <\"$0\" 2>\"$0.said\"", input};
    for (int i = 1; i < count && i + 4 < MOST_WORDS; i++)
        words[i + 3] = linux_word(given[i]);

    run_on_linux((char *[]){"sh", "-c", "rm -f \"$0\"* && mkfifo \"$0\"", input, NULL});
    CreateThread(NULL, 0, pass_input_on, NULL, 0, NULL);
    int status = run_on_linux(words);

    FILE *said = fopen(complaints, "rb");
    for (int c; said && (c = getc(said)) != EOF;)
        putc(c, stderr);
    fflush(stderr);
    ExitProcess(status == ENDED_BY_SIGNAL ? STATUS_CONTROL_C_EXIT : (UINT)status);
}
