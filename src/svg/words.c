#include "svg/words.h"

#include "path/data.h"

#include <string.h>
#include <strings.h>

bool starts_like(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool lists_word(const char *list, const char *word, size_t length)
{
    while (list && *(list += strspn(list, SVG_SPACES))) {
        size_t own = strcspn(list, SVG_SPACES);
        if (own == length && strncmp(list, word, length) == 0)
            return true;
        list += own;
    }
    return false;
}

bool is_one_of(const char *word, const char *list)
{
    return lists_word(list, word, strlen(word));
}

void make_lower_case(char *text)
{
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text = (char)(*text - 'A' + 'a');
}
