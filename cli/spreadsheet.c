#include "spreadsheet.h"

#include "base/prefix.h"
#include "os/encoding.h"

#include <csv.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TITLE_ROWS = 20 }; // above the header

const char *spreadsheet_cell(const spreadsheet_row *row, int column)
{
    return column < row->width ? row->cells[column] : "";
}

static int folded(char c)
{
    return c == ' ' || c == '-' ? '_' : tolower((unsigned char)c);
}

bool heading_matches(const char *heading, const char *name)
{
    for (; *heading && folded(*heading) == folded(*name); name++)
        heading++;
    return !*heading && !*name;
}

bool spreadsheet_column(const spreadsheet *data, const char *name, int *column, sumi_error *error)
{
    int best = 0, equals = 0;
    *column = -1;
    for (int i = 0; i < data->header.width; i++) {
        const char *heading = data->header.cells[i];
        int claim = heading_matches(heading, name) + (strcmp(heading, name) == 0);
        equals = claim > best ? 0 : equals + (claim && claim == best);
        if (claim > best) {
            best = claim;
            *column = i;
        }
    }
    return !equals || fail(error, "two columns are named '%s'", name);
}

bool fail_with_headings(const spreadsheet *data, sumi_error *error, const char *format, ...)
{
    buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&message, format, arguments);
    va_end(arguments);
    for (int i = 0; i < data->header.width; i++)
        buffer_print(&message, "%s'%s'", i ? ", " : "; the header has ", data->header.cells[i]);
    fail(error, "%s", buffer_text(&message));
    buffer_free(&message);
    return false;
}

// Japanese Excel writes Microsoft's Shift-JIS, which has kanji of many names that the standard's
// lacks.
static const char *iconv_name(const char *encoding)
{
    static const char *const SHIFT_JIS[] = {"shift_jis", "shiftjis", "sjis"};
    for (int i = 0; encoding && i < COUNT_OF(SHIFT_JIS); i++)
        if (heading_matches(encoding, SHIFT_JIS[i]))
            return "CP932";
    return encoding ? encoding : "UTF-8";
}

// Returns the file as UTF-8, to be freed.
static char *decode_text(const buffer *file, const char *encoding, sumi_error *error)
{
    buffer text = {0};
    buffer_put(&text, "");
    bool ok = encoding_decode(iconv_name(encoding), file->bytes, file->size, &text);
    if (ok && !text.failed && strlen(text.bytes) == text.size)
        return text.bytes;
    if (!ok && errno == EINVAL)
        fail(error,
             "the encoding '%s' is unknown; it takes names such as shift-jis, gbk, big5, "
             "euc-kr, windows-1252 and utf-16",
             encoding);
    else if (text.failed)
        fail_memory(error);
    else
        fail(error,
             "it is not %s text; save it as \"CSV UTF-8\", or say what it is, such as --encoding "
             "shift-jis for Japanese Excel's CSV, windows-1252 for Western, or utf-16",
             encoding ? encoding : "UTF-8");
    buffer_free(&text);
    return NULL;
}

// Drops a byte order mark, and makes every line end in a line feed, in quoted cells too.
static void tidy_text(char *text)
{
    const char *in = without_prefix(text, BYTE_ORDER_MARK);
    for (; *in; in++)
        if (*in != '\r' || in[1] != '\n')
            *text++ = *in == '\r' ? '\n' : *in;
    *text = '\0';
}

// The bytes of the space at `at`, which may be a no-break or a full-width one; else 0.
static size_t space_length(const char *at)
{
    return *at && strchr(" \t\n", *at)       ? 1
           : starts_with(at, "\xc2\xa0")     ? 2
           : starts_with(at, "\xe3\x80\x80") ? 3
                                             : 0;
}

static char *trim(char *text)
{
    while (space_length(text))
        text += space_length(text);
    char *end = text;
    for (char *at = text; *at;) {
        size_t space = space_length(at);
        at += space ? space : 1;
        end = space ? end : at;
    }
    *end = '\0';
    return text;
}

typedef struct {
    spreadsheet *data;
    word_list cells; // of the row being read
    int rows_ended;
    bool out_of_memory;
} parsing;

static void take_cell(void *bytes, size_t size, void *context)
{
    parsing *p = context;
    char *copy = arena_copy(&p->data->memory, bytes, size + 1);
    if (!copy || !array_push(&p->cells, trim(copy)))
        p->out_of_memory = true;
}

static void take_row(int last_byte, void *context)
{
    (void)last_byte;
    parsing *p = context;
    spreadsheet_row row = {
        .number = ++p->rows_ended, .width = p->cells.count, .written_width = p->cells.count};
    p->cells.count = 0;
    while (row.width && !*p->cells.items[row.width - 1])
        row.width--;
    if (!row.width)
        return;
    row.cells = arena_copy(&p->data->memory, p->cells.items, row.width * sizeof *row.cells);
    if (!row.cells || !array_push(&p->data->all_rows, row))
        p->out_of_memory = true;
}

// Strict, since a stray quote would swallow the rows after it; but a quote inside a cell that does
// not start with one, as in 5" disk, is plain text.
static bool parse_quotes(struct csv_parser *parser, const char *text, parsing *p)
{
    enum { LENIENT = CSV_REPALL_NL | CSV_APPEND_NULL };
    for (const char *end = text + strlen(text);; text++) {
        csv_set_opts(parser, LENIENT | CSV_STRICT | CSV_STRICT_FINI);
        text += csv_parse(parser, text, (size_t)(end - text), take_cell, take_row, p);
        if (text == end)
            return csv_fini(parser, take_cell, take_row, p) == 0;
        csv_set_opts(parser, LENIENT);
        if (parser->quoted || csv_parse(parser, text, 1, take_cell, take_row, p) != 1)
            return false;
    }
}

// On failure the spreadsheet holds the rows before the fault.
static bool parse(spreadsheet *data, const char *text, char separator, sumi_error *error)
{
    struct csv_parser parser;
    parsing p = {.data = data};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    data->separator = separator;
    bool ok = parse_quotes(&parser, text, &p) ||
              fail(error,
                   "row %d: a cell that starts with a quote must end with one, and any "
                   "quote inside it must be doubled",
                   p.rows_ended + 1);
    csv_free(&parser);
    free(p.cells.items);
    return p.out_of_memory ? fail_memory(error) : ok;
}

static int count_headings(const spreadsheet_row *row, const word_list *names)
{
    int count = 0;
    for (int i = 0; i < row->width; i++)
        for (int j = 0; j < names->count; j++)
            count += heading_matches(row->cells[i], names->items[j]);
    return count;
}

// Returns how many names the header has. With none anywhere, it is the first row.
static int find_header(spreadsheet *data, const word_list *names)
{
    int most = -1;
    for (int i = 0; i < data->all_rows.count && i <= MOST_TITLE_ROWS; i++) {
        int count = count_headings(&data->all_rows.items[i], names);
        if (count <= most)
            continue;
        most = count;
        data->header = data->all_rows.items[i];
        data->rows = &data->all_rows.items[i + 1];
        data->row_count = data->all_rows.count - i - 1;
    }
    return most;
}

static bool parse_best(spreadsheet *data, const char *text, const word_list *names,
                       sumi_error *error)
{
    int most = -2;
    bool ok = false;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        spreadsheet attempt = {0};
        sumi_error cause = {0};
        bool parsed = parse(&attempt, text, *separator, &cause);
        int count = find_header(&attempt, names);
        if (count <= most) {
            spreadsheet_free(&attempt);
            continue;
        }
        spreadsheet_free(data);
        *data = attempt;
        most = count;
        ok = parsed || fail_with(error, &cause);
    }
    return ok && (most >= 0 || fail(error, "it is empty"));
}

// An .xlsx, .ods or .numbers file is a ZIP archive. An .xls file, or an .xlsx with a password, is
// one of Microsoft's compound files.
static bool is_workbook(const buffer *file)
{
    return file->size >= 4 && (memcmp(file->bytes, "PK\3\4", 4) == 0 ||
                               memcmp(file->bytes, "\xd0\xcf\x11\xe0", 4) == 0);
}

bool spreadsheet_parse(spreadsheet *data, const buffer *file, const char *encoding,
                       const word_list *names, sumi_error *error)
{
    if (is_workbook(file))
        return fail(error,
                    "it is a workbook; open it in its program, and save it as \"CSV UTF-8\"");
    char *text = decode_text(file, encoding, error);
    if (!text)
        return false;
    tidy_text(text);
    bool ok = parse_best(data, text, names, error);
    free(text);
    return ok;
}

void spreadsheet_free(spreadsheet *data)
{
    arena_free(&data->memory);
    free(data->all_rows.items);
    *data = (spreadsheet){0};
}
