// `hold.exe FILE` keeps a file open as Excel and picture viewers do, until its input ends.
#include <stdio.h>
#include <windows.h>

int main(int count, char **words)
{
    if (count != 2 || CreateFileA(words[1], GENERIC_READ | GENERIC_WRITE | DELETE, FILE_SHARE_READ,
                                  NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
        return 1;
    puts("held");
    fflush(stdout);
    while (getchar() != EOF)
        continue;
    return 0;
}
