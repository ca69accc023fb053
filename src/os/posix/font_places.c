#include "os/font_places.h"

#include "base/array.h"

#include <stdlib.h>

#ifdef __APPLE__
static const char *const FOLDERS[] = {"/Library/Fonts", "/System/Library/Fonts", "~/Library/Fonts"};

// clang-format off
const char *const FONT_CONFIGURATION =
    "<fontconfig>"
    "<dir>/System/Library/Fonts</dir><dir>/Library/Fonts</dir><dir>~/Library/Fonts</dir>"
    "<cachedir>~/Library/Caches/sumi</cachedir>"
    FONT_ALIAS("sans-serif", FONT_FAMILY("Helvetica"))
    FONT_ALIAS("serif", FONT_FAMILY("Times"))
    FONT_ALIAS("monospace", FONT_FAMILY("Menlo"))
    FONT_ALIAS("emoji", FONT_FAMILY("Apple Color Emoji"))
    "</fontconfig>";
// clang-format on
const char FONT_LISTER[] = "Font Book";
#else
static const char *const FOLDERS[] = {"/usr/share/fonts", "/usr/local/share/fonts",
                                      "~/.local/share/fonts", "~/.fonts"};

const char *const FONT_CONFIGURATION = NULL;
const char FONT_LISTER[] = "`fc-list : family`";
#endif

bool font_folder(int index, buffer *out)
{
    if (index >= COUNT_OF(FOLDERS))
        return false;
    const char *folder = FOLDERS[index], *home = getenv("HOME");
    bool in_home = *folder == '~';
    buffer_print(out, "%s%s", in_home && home ? home : "", folder + in_home);
    return true;
}
