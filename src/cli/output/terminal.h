// A user's text on standard output.
#pragma once

// Prints a file's name or a title, escaped. `width` pads it as in printf: negative aligns left.
void print_name(const char *name, int width);

// The width that it takes unpadded.
int name_width(const char *name);
