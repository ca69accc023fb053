#include "os/process.h"

#include "os/wasm/system.h"

bool child_start(child *program, const char *const *words)
{
    int id = system_start_child(words);
    *program = (child){.id = id > 0 ? id : 0};
    return succeeded(id);
}

bool child_feed(const child *program, const void *bytes, size_t size)
{
    if (!program->cancelled || !program->cancelled(program->user))
        return succeeded(system_feed_child((int)program->id, bytes, size));
    child_kill(program);
    return false;
}

void child_kill(const child *program)
{
    system_kill_child((int)program->id);
}

int child_finish(child *program, buffer *complaints)
{
    char start[512] = "";
    int status = -1;
    system_finish_child((int)program->id, &status, start, sizeof start);
    if (complaints)
        buffer_put(complaints, start);
    *program = (child){0};
    return status;
}

const char *child_stop_reason(int status)
{
    (void)status;
    return "ended by a signal";
}
