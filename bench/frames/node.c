// The peers that run in Node: each is a script of this folder, which answers as serve.js says.
#include "peer.h"

#include <sys/wait.h>
#include <unistd.h>

#define NO_ANSWER "a peer in Node does not answer; scripts/bench installs and builds what they need"

#define SCRIPT(name) SOURCE_DIR "/bench/frames/" name ".js"

typedef struct {
    pid_t process;
    FILE *to, *from;
} child;

static child *start_node(const char *script, const char *first, const char *second)
{
    child *self = calloc(1, sizeof *self);
    require(self, "out of memory");
    int down[2], up[2];
    require(pipe(down) == 0 && pipe(up) == 0, "cannot make a pipe");
    self->process = fork();
    if (self->process == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        close(down[1]);
        execlp("node", "node", script, first, second, (char *)NULL);
        _exit(1);
    }
    close(down[0]);
    close(up[1]);
    self->to = fdopen(down[1], "w");
    self->from = fdopen(up[0], "r");
    require(self->process > 0 && self->to && self->from, "cannot start Node");
    return self;
}

static void send_color(FILE *to, sumi_rgba c)
{
    fprintf(to, "\"color\": [%f, %f, %f, %f]", c.r, c.g, c.b, c.a);
}

static child *send_scene(const char *script, const scene *whole, const item_list *items)
{
    if (!items->count)
        return NULL;
    child *self = start_node(script, SPRITE, whole->family);
    for (int i = 0; i < items->count; i++) {
        const item *next = &items->items[i];
        fprintf(self->to,
                "{\"item\": {\"kind\": %d, \"x\": %f, \"y\": %f, \"angle\": %f, \"speed\": %f, ",
                next->kind, next->x, next->y, next->angle, next->speed);
        send_color(self->to, next->color);
        fputs(", \"numbers\": [", self->to);
        for (int k = 0; k < next->numbers.count; k++)
            fprintf(self->to, "%s%f", k ? ", " : "", next->numbers.items[k]);
        fputs("]}}\n", self->to);
    }
    fputs("{", self->to);
    send_color(self->to, whole->background);
    fputs("}\n", self->to);
    return self;
}

static void *open_skia(const scene *whole, sumi_surface *s)
{
    (void)s;
    return send_scene(SCRIPT("skia"), whole, &whole->items);
}

static void *open_letters(const scene *whole, sumi_surface *s)
{
    (void)s;
    return send_scene(SCRIPT("skia"), whole, &whole->letters);
}

static void *open_canvaskit(const scene *whole, sumi_surface *s)
{
    (void)s;
    return send_scene(SCRIPT("canvaskit"), whole, &whole->items);
}

static void *open_wasm(const scene *whole, sumi_surface *s)
{
    (void)s;
    return start_node(SCRIPT("wasm"), whole->name, NULL);
}

static double draw_child(void *state, double time)
{
    child *self = state;
    char answer[64];
    fprintf(self->to, "{\"time\": %f}\n", time);
    require(fflush(self->to) == 0 && fgets(answer, sizeof answer, self->from), NO_ANSWER);
    return strtod(answer, NULL);
}

static void read_child(void *state, uint8_t *rgba)
{
    child *self = state;
    fputs("{\"read\": true}\n", self->to);
    require(fflush(self->to) == 0 && fread(rgba, (size_t)4 * WIDTH, HEIGHT, self->from) == HEIGHT,
            NO_ANSWER);
}

static void close_child(void *state)
{
    child *self = state;
    fclose(self->to);
    fclose(self->from);
    waitpid(self->process, NULL, 0);
    free(self);
}

const peer SKIA = {"Skia", open_skia, draw_child, read_child, close_child};
const peer SKIA_LETTERS = {"fillText", open_letters, draw_child, read_child, close_child, true};
const peer CANVASKIT = {"CanvasKit", open_canvaskit, draw_child,
                        read_child,  close_child,    .on_request = true};
const peer WASM = {"wasm", open_wasm, draw_child, read_child, close_child, .on_request = true};
