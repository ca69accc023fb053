#include "os/font_places.h"

#include "base/array.h"
#include "os/windows/win32.h"

#include <stdlib.h>

// clang-format off
const char *const FONT_CONFIGURATION =
    "<fontconfig>"
    "<dir>WINDOWSFONTDIR</dir><dir>WINDOWSUSERFONTDIR</dir>"
    "<cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir>"
    FONT_ALIAS("sans-serif", FONT_FAMILY("Segoe UI") FONT_FAMILY("Arial") FONT_FAMILY("DejaVu Sans"))
    FONT_ALIAS("serif", FONT_FAMILY("Times New Roman") FONT_FAMILY("DejaVu Serif"))
    FONT_ALIAS("monospace", FONT_FAMILY("Consolas") FONT_FAMILY("DejaVu Sans Mono"))
    FONT_ALIAS("emoji", FONT_FAMILY("Segoe UI Emoji") FONT_FAMILY("Noto Color Emoji"))
    "</fontconfig>";
// clang-format on
const char FONT_LISTER[] = "Settings > Personalization > Fonts";

// Fonts are installed for all users, or for one.
bool font_folder(int index, buffer *out)
{
    static const wchar_t *const FOLDERS[] = {L"%WINDIR%\\Fonts",
                                             L"%LOCALAPPDATA%\\Microsoft\\Windows\\Fonts"};
    if (index >= COUNT_OF(FOLDERS))
        return false;
    wchar_t wide[2 * MAX_PATH] = L"";
    DWORD length = ExpandEnvironmentStringsW(FOLDERS[index], wide, COUNT_OF(wide));
    char *folder = length <= COUNT_OF(wide) ? wide_to(CP_UTF8, wide, -1) : NULL;
    buffer_put(out, folder ? folder : "");
    free(folder);
    return true;
}
