// sumi render: pictures, sequences, video, baked models and raw frames.
#include "bake.h"
#include "base/limits.h"
#include "batch.h"
#include "os/terminal.h"

#include <math.h>

static destination out;
static load_options load;
static batch_options data = {.load = &load, .part = {1, 1}};
static shot_options asked = {
    .now = NAN, .duration = NAN, .fps = 30, .camera.yaw = NAN, .background.a = NAN};

static const char *const MESHES[] = {"none",   "quad",     "plane", "cube",
                                     "sphere", "cylinder", "torus", NULL};
static const char *const ENCODINGS[] = {"utf-8", "shift-jis", "utf-16", "windows-1252", NULL};

static const option OPTIONS[] = {
    {"output", "OUT",
     "A .png, .jpg, .gif, .apng, .webp, .mp4, .webm or .mov file; frame-%04d.png for a sequence; "
     "map.<UDIM>.png for a bake of each UV tile; a .glb for the baked model; "
     "or - for raw RGBA8 frames, top row first.",
     read_destination, &out, 'o', .required = true},
    {"size", "WxH",
     "In pixels, or on paper, as 90x50mm, 9x5cm or 3.5x2in. Default: 512 high, and as wide as the "
     "surface's aspect says; 2048x2048 for the maps of a .glb.",
     read_size, &asked.size},
    {"dpi", "N", "Pixels an inch, which PNG and JPEG record. Default: 300 for a size on paper.",
     read_number, &asked.dpi, .least = 1, .most = SUMI_MAX_DPI},
    {"quality", "N", "Of a JPEG, from 1 to 100. Default: 95.", read_whole, &asked.quality,
     .least = 1, .most = 100},
    {"time", "SECONDS", "The first frame's time. Default: 0.", read_number, &asked.time},
    {"now", "HH:MM:SS", "The first frame's wall clock. Default: the real one.", read_time_of_day,
     &asked.now},
    {"duration", "SECONDS", "The frame at the very end is left out. Default: the surface's loop.",
     read_number, &asked.duration, .least = 0, .most = 1e9},
    {"fps", "N", "Frames a second, such as 24 or 30000/1001. Default: 30. A GIF takes 50 at most.",
     read_frame_rate, &asked.fps},
    LOAD_OPTIONS(&load),
    {"mesh", "NAME|FILE",
     "quad, plane, cube, sphere, cylinder or torus; an OBJ, glTF or FBX file; or none for a flat "
     "picture. Default: the surface's.",
     read_text, &asked.mesh, .choices = MESHES},
    {"camera", "YAW,PITCH,DIST",
     "Degrees round the mesh's centre, and a distance, which may be left out. 0,0 looks from +z. "
     "Default: a view that fits.",
     read_camera, &asked.camera},
    {"spin", "TURNS", "Turn the mesh this much over the duration.", read_number, &asked.spin},
    {"scale", "X,Y,Z", "Scale the mesh in the world; one number scales it evenly.", read_scale,
     asked.scale},
    {"background", "COLOR", "Default: none, or black for JPEG, MP4 and GIF.", read_background,
     &asked.background},
    {"bake", NULL,
     "Draw the unlit colour in the mesh's UV space, or every channel into the materials of a .glb.",
     read_switch, &asked.bake},
    {"channel", "NAME",
     "Draw only color, normal, metallic, smoothness, emission or height. A height map has 16 "
     "bits, and its range is printed. Default: the colour with its emission.",
     read_channel, &asked.channel, .choices = CHANNEL_NAMES},
    {"outlines", NULL, "Draw text from its fonts' outlines, as Shadertoy and twigl do.",
     read_switch, &asked.outlines},
    {"data", "FILE",
     "Make one output for each row of a CSV file. Columns set the parameters of their names, and "
     "replace {column} in OUT.",
     read_text, &data.path},
    {"encoding", "NAME", "Of the CSV file, such as shift-jis or utf-16. Default: utf-8.", read_text,
     &data.encoding, .choices = ENCODINGS},
    {"shard", "I/N", "Make only part I of N of the rows, or without --data of the frames.",
     read_shard, &data.part},
    {"threads", "N", "Default: one for each core.", read_whole, &asked.threads, .least = 1,
     .most = LIMIT_THREADS},
    {"gpu", NULL, "Draw with OpenGL instead of the CPU.", read_switch, &asked.gpu},
    {0},
};

static int render_frames(const shot *view)
{
    span frames = shard_of(data.part, view->frame_count);
    if (frames.first == frames.end)
        return STATUS_DONE;
    input_set inputs = {.surface = view->surface};
    writer *w = writer_create(view, &out, frames.end - frames.first, 1, &inputs);
    if (!w)
        return report(&(sumi_error){"out of memory"});
    writer_add(w, frames, out.pattern, "");
    int written = writer_finish(w);
    inputs_free(&inputs);
    return written ? STATUS_DONE : STATUS_FAILED;
}

static int run(const char *file)
{
    if (out.kind == TO_STREAM && is_terminal(stdout))
        return report_usage("-o - writes raw pixels; send them to a file or a pipe");
    if (data.encoding && !data.path)
        return report_usage("--encoding is for the file of --data");
    sumi_error error;
    sumi_surface *s = load_surface(file, &load, &error);
    if (!s)
        return report(&error);
    int noted = report_notes(s, 0);

    shot view;
    int status = shot_prepare(&view, s, &asked, &out);
    data.script = file;
    if (status == STATUS_DONE)
        status = data.path ? render_batch(&view, &out, &data) : render_frames(&view);
    shot_free(&view);
    report_notes(s, noted);
    sumi_surface_destroy(s);
    return status;
}

const command RENDER_COMMAND = {
    .name = "render",
    .operand = "FILE",
    .summary = "Draw a surface into a picture, a sequence or a video",
    .details = "An output appears whole or not at all. Animations other than GIF need ffmpeg.",
    .options = OPTIONS,
    .run = run,
};
