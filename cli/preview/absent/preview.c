// sumi preview, in a build that cannot listen on a socket.
#include "../../command.h"

static int run(const char *file)
{
    (void)file;
    sumi_error error;
    fail(&error, "this build of sumi has no preview; the playground and the native command do");
    return report(&error);
}

const command PREVIEW_COMMAND = {
    .name = "preview",
    .operand = "FILE",
    .summary = "Not in this build: the playground and the native command have it",
    .run = run,
};
