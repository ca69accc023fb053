// The subcommands, in the order of the help.
#include "command.h"

extern const command RENDER_COMMAND;

// clang-format off
const command *const COMMANDS[] = {
    NULL,
};
// clang-format on
