// What an option may write over. A slip such as `play --record my.txt` must not cost a map, while
// a command that is run again replaces what it wrote before.
#pragma once

#include "command.h"

extern const OutputKind PNG_OUTPUT, SVG_OUTPUT, REPLAY_OUTPUT, TRACE_OUTPUT;
extern const OutputKind NEW_FILE_OUTPUT; // for a file that the user goes on to edit

// Whether each of the command's options that writes a file may write the one that it was given.
bool outputs_are_safe(Invocation *invocation, const Command *command);

// A picture that a map uses is of the right kind, and must be spared all the same.
bool output_spares_images(const char *path, const Map *map, Problems *problems);
