// Why a file that its author can open is not found here. A path that was written on Windows or
// macOS often works only there.
#pragma once

// The cause and its remedy, for the caller to free; or NULL if the file is simply not there.
char *missing_file_cause(const char *path);
