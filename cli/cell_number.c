#include "cell_number.h"

#include "base/utf8.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

static char narrow(uint32_t letter)
{
    enum { MINUS = 0x2212, FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e };
    if (letter >= FIRST_WIDE && letter <= LAST_WIDE)
        return (char)(letter - FIRST_WIDE + '!');
    if (letter == 0xa0 || letter == 0x202f) // the no-break spaces that French puts in thousands
        return ' ';
    return (char)(letter == MINUS ? '-' : letter < 0x80 ? letter : '?');
}

static const char *skip_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

// Reads the cell on the guess that `mark` is its decimal mark. False if it cannot be.
static bool read_with_mark(const char *cell, char mark, plain_number *number)
{
    plain_number typed = {0};
    for (size_t i = 0; *cell && i + 1 < sizeof typed.text; i++)
        typed.text[i] = narrow(utf8_next(&cell));

    const char *whole = skip_sign(typed.text), *at = whole + strspn(whole, DIGITS);
    bool grouped = at > whole && at - whole <= 3 && *whole != '0';
    while (grouped && *at && *at != mark && strchr(",. ", *at) && strspn(at + 1, DIGITS) == 3)
        at += 4;
    if (*at == mark)
        at += 1 + strspn(at + 1, DIGITS);
    if (*at || *cell)
        return false;

    *number = (plain_number){0};
    char *out = number->text;
    for (at = typed.text; *at; at++)
        if (*at == mark || !strchr(",. ", *at))
            *out++ = (char)(*at == mark ? '.' : *at);
    return true;
}

int decimal_mark_of(const char *cell)
{
    plain_number unused;
    bool point = read_with_mark(cell, '.', &unused), comma = read_with_mark(cell, ',', &unused);
    return point == comma ? 0 : point ? DECIMAL_POINT : DECIMAL_COMMA;
}

bool make_plain(const char *cell, int column_marks, plain_number *number)
{
    plain_number by_point = {0}, by_comma = {0};
    bool point = read_with_mark(cell, '.', &by_point), comma = read_with_mark(cell, ',', &by_comma);
    *number = point && !(comma && column_marks == DECIMAL_COMMA) ? by_point : by_comma;
    if (!point || !comma || strcmp(by_point.text, by_comma.text) == 0)
        return true;
    // With nothing else to go by, 1.234 is what it is everywhere else in sumi.
    return column_marks ? column_marks != (DECIMAL_POINT | DECIMAL_COMMA)
                        : strchr(by_point.text, '.') != NULL;
}
