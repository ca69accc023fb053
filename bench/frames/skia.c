// Skia, in a Node process that runs skia.js and answers each line that it is sent.
#include "peer.h"

#include <sys/wait.h>
#include <unistd.h>

#define NO_SKIA "Skia does not answer; has `npm install --prefix bench` been run?"

typedef struct {
    pid_t process;
    FILE *to, *from;
} child;

static void start_node(child *self, const char *family)
{
    int down[2], up[2];
    require(pipe(down) == 0 && pipe(up) == 0, "cannot make a pipe");
    self->process = fork();
    if (self->process == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        close(down[1]);
        execlp("node", "node", SOURCE_DIR "/bench/frames/skia.js", SPRITE, family, (char *)NULL);
        _exit(1);
    }
    close(down[0]);
    close(up[1]);
    self->to = fdopen(down[1], "w");
    self->from = fdopen(up[0], "r");
    require(self->process > 0 && self->to && self->from, "cannot start Node");
}

static void send_color(FILE *to, sumi_rgba c)
{
    fprintf(to, "\"color\": [%f, %f, %f, %f]", c.r, c.g, c.b, c.a);
}

static child *send_scene(const scene *whole, const item_list *items)
{
    child *self = items->count ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return NULL;
    start_node(self, whole->family);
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
    return send_scene(whole, &whole->items);
}

static void *open_letters(const scene *whole, sumi_surface *s)
{
    (void)s;
    return send_scene(whole, &whole->letters);
}

static double draw_skia(void *state, double time)
{
    child *self = state;
    char answer[64];
    fprintf(self->to, "{\"time\": %f}\n", time);
    require(fflush(self->to) == 0 && fgets(answer, sizeof answer, self->from), NO_SKIA);
    return strtod(answer, NULL);
}

static void read_skia(void *state, uint8_t *rgba)
{
    child *self = state;
    fputs("{\"read\": true}\n", self->to);
    require(fflush(self->to) == 0 && fread(rgba, (size_t)4 * WIDTH, HEIGHT, self->from) == HEIGHT,
            NO_SKIA);
}

static void close_skia(void *state)
{
    child *self = state;
    fclose(self->to);
    fclose(self->from);
    waitpid(self->process, NULL, 0);
    free(self);
}

const peer SKIA = {"Skia", open_skia, draw_skia, read_skia, close_skia};
const peer SKIA_LETTERS = {"fillText", open_letters, draw_skia, read_skia, close_skia, true};
