// The exports' templates, which are read from a file beside the module when they are first needed.
#include "../binding/beside.h"
#include "base/error.h"
#include "base/template.h"
#include "sumi/export.h"

#include <string.h>

enum { MOST_TEMPLATES = 1024 };

extern const embedded_file DRAWING_TEMPLATES[]; // those outside src/export
embedded_file TEMPLATE_FILES[MOST_TEMPLATES + 1];
static int template_count;

__attribute__((constructor)) static void list_drawing_templates(void)
{
    for (; DRAWING_TEMPLATES[template_count].path; template_count++)
        TEMPLATE_FILES[template_count] = DRAWING_TEMPLATES[template_count];
}

// The file has each template's path and then its text, and both end with a zero byte.
static bool list_export_templates(sumi_error *error)
{
    static buffer file;
    if (file.size)
        return true;
    read_beside(&file, "templates.bin");
    if (file.failed || strncmp(buffer_text(&file), "export/", strlen("export/")) != 0) {
        buffer_free(&file);
        return fail_as(error, SUMI_ERROR_FILE, "cannot fetch templates.bin, which exports need");
    }
    for (const char *at = file.bytes; *at && template_count < MOST_TEMPLATES;) {
        const char *text = strchr(at, '\0') + 1;
        TEMPLATE_FILES[template_count++] = (embedded_file){at, text};
        at = strchr(text, '\0') + 1;
    }
    return true;
}

// The linker sends the calls of sumi_export to the first of these, and the second is the library's.
typedef sumi_bundle *exporter(sumi_surface *s, const sumi_export_desc *desc, sumi_error *error);
exporter export_with_templates __asm__("__wrap_sumi_export");
exporter export_as_usual __asm__("__real_sumi_export");

sumi_bundle *export_with_templates(sumi_surface *s, const sumi_export_desc *desc, sumi_error *error)
{
    return list_export_templates(error) ? export_as_usual(s, desc, error) : NULL;
}
