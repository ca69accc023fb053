// sumi export: a surface as a shader for an engine, or the vocabulary as an include file.
#include "export_folder.h"
#include "inputs.h"
#include "load.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/path.h"
#include "os/signals.h"
#include "sumi.h"
#include "watch.h"

#include <stdio.h>

static const char *target, *language, *folder, *mesh;
static load_options load;
static bool lists_costs, watches;

enum { THOROUGH_SAMPLES = 8192 };

static const char *const LANGUAGES[] = {"glsl", "hlsl", "wgsl", NULL};

// The library has the list of targets.
enum { MOST_TARGETS = 31 };
static const char *targets[MOST_TARGETS + 1];
static char target_help[512];

static void list_targets(void)
{
    size_t size = 0;
    for (int i = 0; i < MOST_TARGETS && sumi_export_target(i) && size < sizeof target_help; i++) {
        targets[i] = sumi_export_target(i);
        const char *after = sumi_export_target(i + 2)   ? ", "
                            : sumi_export_target(i + 1) ? " or "
                                                        : ". godot is Godot 4.";
        size += snprintf(target_help + size, sizeof target_help - size, "%s%s", targets[i], after);
    }
}

static bool read_word(const option *self, const char *text, sumi_error *error)
{
    return check_choice(self, text, error) && read_text(self, text, error);
}

static const option OPTIONS[] = {
    {"to", "TARGET", target_help, read_word, &target, .choices = targets},
    {"library", "LANGUAGE",
     "In place of FILE and --to: write the vocabulary as one include file, in glsl, hlsl or wgsl.",
     read_word, &language, .choices = LANGUAGES},
    {"output", "DIR", "The folder to write into. Other files there are left alone.", read_text,
     &folder, 'o'},
    {"costs", NULL, "List what each layer costs, on the standard output. Then -o may be left out.",
     read_switch, &lists_costs},
    {"watch", NULL,
     "Export again whenever FILE or a file that it uses is saved, until Ctrl-C. Only files that "
     "change are written.",
     read_switch, &watches},
    LOAD_OPTIONS(&load),
    {"mesh", "NAME|FILE",
     "The model whose materials and parts are read, and that a web page shows; as for render. "
     "Default: the surface's.",
     read_text, &mesh},
    {0},
};

static bool spares_inputs(const sumi_bundle *bundle, const sumi_surface *s, sumi_error *error)
{
    input_set inputs = {.surface = s};
    bool ok = true;
    sumi_file_info file;
    for (int i = 0; ok && sumi_bundle_file(bundle, i, &file); i++)
        ok = check_not_input_in(&inputs, folder, file.name, "", error);
    inputs_free(&inputs);
    return ok;
}

// NULL if `s` is NULL, if the export fails, or if it would replace one of its inputs.
static sumi_bundle *export_surface(sumi_surface *s, const char *file, sumi_error *error)
{
    sumi_export_desc desc = {
        .target = target, .cost_samples = lists_costs ? THOROUGH_SAMPLES : 0, .mesh = mesh};
    if (s && mesh)
        allow_folder_of(s, mesh);
    sumi_bundle *bundle = s ? export_loaded(s, file, desc, error) : NULL;
    if (!bundle || !folder || spares_inputs(bundle, s, error))
        return bundle;
    sumi_bundle_destroy(bundle);
    return NULL;
}

static void print_place(const sumi_layer_cost *layer)
{
    sumi_error place; // a message holds no control character, and a file's name may
    fail(&place, " (%s:%d)", path_file_name(layer->file), layer->line);
    fputs(place.message, stdout);
}

static void list_costs(const sumi_bundle *bundle)
{
    const sumi_cost *whole = sumi_bundle_cost(bundle);
    double rest = whole->mean;
    printf("   mean  share   worst  layer\n");
    const sumi_layer_cost *layer;
    for (int i = 0; (layer = sumi_bundle_layer_cost(bundle, i)); i++) {
        printf("%7.2f %5.0f%% %7.1f  %s", layer->mean, 100 * layer->mean / whole->mean,
               layer->worst, layer->label);
        if (layer->count > 1)
            printf(" x %d", layer->count);
        if (layer->file)
            print_place(layer);
        printf("\n");
        rest -= layer->mean;
    }
    printf("%7.2f %5.0f%% %7s  what the layers share\n", rest, 100 * rest / whole->mean, "");
    printf("%7.2f %5.0f%% %7.1f  in all, of which %.2f is the same for every pixel\n", whole->mean,
           100.0, whole->worst, whole->per_frame);
}

static void describe(const sumi_bundle *bundle)
{
    for (int i = 0; sumi_bundle_note(bundle, i); i++)
        report_note("%s", sumi_bundle_note(bundle, i));
    if (lists_costs)
        list_costs(bundle);
}

static int export_once(const char *file)
{
    sumi_error error;
    sumi_surface *s = language ? NULL : load_surface(file, &load, &error);
    sumi_bundle *bundle =
        language ? sumi_export_library(language, &error) : export_surface(s, file, &error);
    sumi_surface_destroy(s);
    interruption_defer();
    bool writes = folder || language;
    bool done = bundle && (!writes || sumi_bundle_write(bundle, folder ? folder : ".", &error));
    if (done)
        describe(bundle);
    sumi_bundle_destroy(bundle);
    return done ? STATUS_DONE : report(&error);
}

static void watch_file(void *files, const char *path)
{
    if (!watch_add(files, path))
        report_note("no memory is left to watch %s", path);
}

static void export_and_watch(const char *file, export_folder *out, watcher *files)
{
    sumi_error error;
    watch_file(files, file);
    sumi_surface *s = load_surface(file, &load, &error);
    sumi_bundle *bundle = export_surface(s, file, &error);
    // Some targets read the model too.
    for (int i = 0; sumi_surface_file(s, i); i++)
        watch_file(files, sumi_surface_file(s, i));
    watch_prune(files);

    interruption_defer();
    if (bundle)
        describe(bundle);
    fflush(stdout);
    if (!bundle || !export_folder_update(out, bundle, s, &error))
        report(&error);
    sumi_surface_destroy(s);
}

static int export_on_each_save(const char *file)
{
    // A file with an error is worth watching. One that is not there is most likely mistyped.
    sumi_error error;
    if (!files_admit(NULL, file, &error))
        return report(&error);
    export_folder out = {.path = folder};
    watcher files = {0};
    load.used_file = watch_file;
    load.user = &files;
    report_note("watching %s; Ctrl-C stops", file);
    for (bool saved = true; !interrupted(); saved = watch_look(&files)) {
        if (saved)
            export_and_watch(file, &out, &files);
        clock_sleep(WATCH_SECONDS);
    }
    sumi_bundle_destroy(out.last);
    watch_free(&files);
    return STATUS_DONE;
}

static int run(const char *file)
{
    if (language && (file || target || lists_costs || watches))
        return report_usage("--library takes no FILE, no --to, no --costs and no --watch");
    bool needs_folder = watches || !lists_costs;
    if (!language && (!file || !target || (needs_folder && !folder)))
        return report_usage("export needs %s", !file ? "FILE" : !target ? "--to TARGET" : "-o DIR");
    return watches ? export_on_each_save(file) : export_once(file);
}

const command EXPORT_COMMAND = {
    .name = "export",
    .operand = "FILE",
    .usual_options = "--to TARGET -o DIR",
    .operand_optional = true,
    .summary = "Write a surface as a shader for an engine or the web",
    .details = "The files are named after FILE, and appear together or not at all. Values given "
               "with --set become the defaults.",
    .options = OPTIONS,
    .run = run,
    .prepare = list_targets,
};
