#include "missing_file.h"

#include "heap.h"
#include "path.h"
#include "system.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Gives the last name in `path` the letter case that its folder has it in. False if it is not
// there.
static bool match_case_of_name(char *path)
{
    char *name = path + (path_file_name(path) - path);
    char *folder = path_folder(path);
    Names names = system_list(folder);
    for (int i = 0; i < names.count; i++) {
        if (text_same(names.items[i], name)) {
            memcpy(name, names.items[i], strlen(name) + 1);
        }
    }
    names_free(&names);
    free(folder);
    return path_exists(path);
}

// The same for every name along the path.
static bool match_case(char *path)
{
    bool found = true;
    for (size_t end = 1, length = strlen(path); found && end <= length; end++) {
        char after = path[end];
        if (after == '/' || after == '\0') {
            path[end] = '\0';
            found = path_exists(path) || match_case_of_name(path);
            path[end] = after;
        }
    }
    return found && path_is_file(path);
}

char *missing_file_cause(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':' && system_drive_length(path) == 0) {
        return heap_string("its path starts with a drive of Windows; use a relative path");
    }
    bool has_backslash = strchr(path, '\\') && !strchr(SYSTEM_SLASHES, '\\');
    char *mended = heap_string(path);
    for (char *slash = mended; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    bool case_differs = !path_exists(mended) && match_case(mended);
    char *cause = NULL;
    if (case_differs) {
        cause = text_format("its path has %sthe wrong letter case, and the file is %s",
                            has_backslash ? "backslashes and " : "", mended);
    } else if (has_backslash) {
        cause =
            heap_string("its path has backslashes, which work only on Windows; write each as /");
    }
    free(mended);
    return cause;
}
