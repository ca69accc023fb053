// The subcommands, in the order of the help.
#include "command.h"

extern const command RENDER_COMMAND;
extern const command EXPORT_COMMAND;
extern const command PREVIEW_COMMAND;
extern const command FONT_COMMAND;
extern const command INFO_COMMAND;
extern const command NEW_COMMAND;

// clang-format off
const command *const COMMANDS[] = {
    &RENDER_COMMAND,
    &EXPORT_COMMAND,
    &PREVIEW_COMMAND,
    &NEW_COMMAND,
    &FONT_COMMAND,
    &INFO_COMMAND,
    NULL,
};
// clang-format on
