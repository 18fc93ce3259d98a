#include "scratch.h"

#include "file_in.h"
#include "file_out.h"
#include "system.h"

#include <unistd.h>

static char *folder;
static Names kept;
static Folders folders;

const char *scratch_keep(char *text)
{
    return *APPEND(kept.items, kept.count) = text;
}

int scratch_enter(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    folder = text_format("%s/hangtime-test-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        return -1;
    }
    setenv(HOST_CONFIG_VARIABLE, scratch_keep(text_format("%s/user", folder)), true);
    unsetenv("HANGTIME_ASSETS");
    folders = (Folders){system_real_path(HANGTIME_SOURCE "/assets"),
                        text_format("%s/user/hangtime", folder)};
    return 0;
}

int scratch_leave(void **state)
{
    (void)state;
    int failed =
        chdir("/") != 0 || host_shell(scratch_keep(text_format("rm -rf '%s'", folder))) != 0;
    names_free(&kept);
    folders_free(&folders);
    free(folder);
    return failed;
}

void scratch_write_bytes(const char *path, const void *bytes, size_t size)
{
    Problems problems = {0};
    FileOut out;
    assert_true(file_out_open_with_folders(&out, path, &problems));
    fwrite(bytes, 1, size, out.stream);
    assert_true(file_out_commit(&out, &problems));
}

void scratch_write(const char *path, const char *text)
{
    scratch_write_bytes(path, text, strlen(text));
}

const char *scratch_read(const char *path)
{
    Problems problems = {0};
    size_t size = 0;
    char *text = file_read(path, 1024, &size, &problems);
    if (!text) {
        fail_msg("%s", scratch_messages(&problems));
    }
    return scratch_keep(text);
}

const char *scratch_replaced(const char *text, const char *old, const char *replacement)
{
    assert_contains(text, old);
    const char *at = strstr(text, old);
    return scratch_keep(
        text_format("%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old)));
}

const char *scratch_messages(Problems *problems)
{
    const char *all = "";
    for (int i = 0; i < problems->count; i++) {
        all = scratch_keep(text_format("%s%s\n", all, problems->messages[i]));
    }
    problems_free(problems);
    return all;
}

const Folders *scratch_folders(void)
{
    return &folders;
}

void scratch_write_map(const char *path, const char *rows)
{
    static const char LETTERS[] = "#@Go^";
    static const char *const CLASSES[] = {"solid", "spawn", "goal", "coin", "hazard"};
    int stride = (int)strcspn(rows, "\n") + 1;
    Problems problems = {0};
    FileOut out;
    assert_true(file_out_open_with_folders(&out, path, &problems));
    fprintf(out.stream,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'>\n<objectgroup>\n",
            stride - 1, (int)strlen(rows) / stride);
    for (int i = 0; rows[i]; i++) {
        const char *letter = strchr(LETTERS, rows[i]);
        if (letter) {
            fprintf(out.stream, "<object type='%s' x='%d' y='%d' width='16' height='16'/>\n",
                    CLASSES[letter - LETTERS], i % stride * 16, i / stride * 16);
        }
    }
    fputs("</objectgroup>\n</map>\n", out.stream);
    assert_true(file_out_commit(&out, &problems));
}
