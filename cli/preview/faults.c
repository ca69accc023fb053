// Errors as the page shows them: with the lines of the file round them.
#include "answers.h"

#include "os/files.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_REACH = 2, EXCERPT_LINE_BYTES = 300 };

static const char *next_line(const char *line)
{
    line += strcspn(line, "\r\n");
    line += *line == '\r';
    return line + (*line == '\n');
}

static int last_written_line(const char *line)
{
    int last = 1;
    for (int number = 1; *line; number++, line = next_line(line))
        if (strspn(line, " \t") < strcspn(line, "\r\n"))
            last = number;
    return last;
}

// The line on which a bracket or a block that is never closed begins, or 0. Lua gives it only in
// its message.
static int opening_line(const char *message)
{
    if (!strstr(message, "<eof>"))
        return 0;
    const char *clause = strstr(message, "(to close '");
    clause = clause ? clause : strstr(message, "(starting");
    const char *line = clause ? strstr(clause, " at line ") : NULL;
    return line ? (int)strtol(line + strlen(" at line "), NULL, 10) : 0;
}

// The lines round the faulty one, and the opening one, each with its number.
static json_t *excerpt_json(const char *line, int faulty, int opening)
{
    json_t *lines = json_array();
    for (int number = 1; *line && number - EXCERPT_REACH <= faulty; number++) {
        size_t length = strcspn(line, "\r\n");
        if (number >= faulty - EXCERPT_REACH || number == opening) {
            char shown[EXCERPT_LINE_BYTES + 1] = {0};
            memcpy(shown, line, length < EXCERPT_LINE_BYTES ? length : EXCERPT_LINE_BYTES);
            add_item(&lines, json_pack("[io]", number, text_json(shown)));
        }
        line = next_line(line);
    }
    return lines;
}

// A script can raise an error that names any file as its place, so only those are quoted that it
// could run: Lua files in the folders that it may read.
static bool read_quotable(const session *state, const char *path, buffer *source)
{
    file_access access = {.read = state->load.read};
    bool ok = access.read || strcmp(path, state->file) == 0;
    if (!ok && strcmp(path_extension(path), ".lua") == 0) {
        buffer folder = {0};
        path_folder(&folder, state->file);
        ok = !folder.failed && files_allow(&access, folder.bytes, NULL);
        files_allow(&access, ".", NULL);
        for (int i = 0; i < state->load.folders.count; i++)
            files_allow(&access, state->load.folders.items[i], NULL);
        buffer_free(&folder);
    }
    ok = ok && files_read(&access, path, source, NULL);
    files_free(&access);
    return ok;
}

json_t *fault_json(const session *state, const sumi_error *error)
{
    json_t *fault = json_pack("{so}", "message", text_json(error->message));
    buffer source = {0};
    if (error->line && read_quotable(state, error->file, &source)) {
        int last = last_written_line(buffer_text(&source));
        int line = error->line < last ? error->line : last, opening = opening_line(error->message);
        add_field(&fault, "file", text_json(error->file));
        add_field(&fault, "line", json_integer(line));
        add_field(&fault, "opening", json_integer(opening));
        add_field(&fault, "excerpt", excerpt_json(buffer_text(&source), line, opening));
    }
    buffer_free(&source);
    return fault;
}
