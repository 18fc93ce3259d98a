#include "file_out.h"

#include "heap.h"
#include "path.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>

bool file_out_open(FileOut *out, const char *path, Problems *problems)
{
    *out = (FileOut){0};
    if (path_exists(path) && !path_is_file(path)) {
        out->path = heap_string(path);
        out->stream = fopen(path, "wb");
    } else {
        char *real = system_real_path(path); // a link stays a link
        out->path = real ? real : heap_string(path);
        out->temporary = text_format("%s.%ld.tmp", out->path, system_process_id());
        bool allowed = !real || path_is_writable(real); // renaming would get round that
        errno = EACCES;
        out->stream = allowed ? fopen(out->temporary, "wb") : NULL;
    }
    if (!out->stream) {
        problems_add_errno(problems, path, "write");
        file_out_abandon(out);
    }
    return out->stream != NULL;
}

bool file_out_open_with_folders(FileOut *out, const char *path, Problems *problems)
{
    char *folder = path_folder(path);
    bool opened = path_make_folders(folder, problems) && file_out_open(out, path, problems);
    free(folder);
    return opened;
}

bool file_out_commit(FileOut *out, Problems *problems)
{
    bool written = fflush(out->stream) == 0 && !ferror(out->stream) &&
                   (!out->temporary || system_sync(out->stream));
    written = fclose(out->stream) == 0 && written;
    out->stream = NULL;
    written = written && (!out->temporary || system_rename(out->temporary, out->path));
    if (!written) {
        problems_add_errno(problems, out->path, "write");
    }
    file_out_abandon(out);
    return written;
}

void file_out_abandon(FileOut *out)
{
    if (out->stream) {
        fclose(out->stream);
    }
    if (out->temporary) {
        remove(out->temporary);
    }
    free(out->temporary);
    free(out->path);
    *out = (FileOut){0};
}
