// Reading a command's arguments, and printing its help, both from its table of options.
#pragma once

#include "command.h"

// `argv[0]` is skipped. Reports to the invocation's problems.
bool arguments_parse(Invocation *invocation, const Command *command, int argc, char **argv);

// Where the command's name stands, after any options that all commands take; or 0.
int arguments_find_command(int argc, char **argv);

void arguments_print_options(const Command *command);
