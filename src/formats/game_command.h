// The command that starts another game, by which saved routes, maps and baselines know it. A
// command that was read from a file is only ever compared and printed, and never run. Whatever is
// returned is the caller's to free.
#pragma once

#include "text.h"

// As it could be typed into a shell.
char *game_command_text(const Names *command);

// For the names of its files: "python3-game-level1".
char *game_command_stem(const Names *command);

// As one line of `file`, in which a word that names a file is the way to it from there; and back.
char *game_command_to_line(const Names *command, const char *file);
Names game_command_from_line(const char *line, const char *file);

// The same however its files are spelt, and never that of a level. "" if one of them is gone.
char *game_command_real_name(const Names *command);
