#include "stand_ins.h"

#include "heap.h"
#include "text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define OURS "HangtimeStandIns."

// No replacement has a double quote, because a scene keeps its built-in scripts between those.
static const struct {
    const char *call, *replacement;
} STAND_INS[] = {
    {"Time.get_ticks_msec", OURS "ticks_msec"},
    {"Time.get_ticks_usec", OURS "ticks_usec"},
    {"Time.get_unix_time_from_system", OURS "unix_time"},
    {"Engine.get_physics_frames", OURS "frames"},
    {"Engine.get_process_frames", OURS "frames"},
    {"Engine.get_frames_drawn", OURS "frames"},
    {"get_tree().get_frame", OURS "frames"},
    {"get_tree().create_timer", OURS "create_timer"},
    {"get_tree().quit", OURS "quit"},
    {"self.get_tree().create_timer", OURS "create_timer"},
    {"self.get_tree().quit", OURS "quit"},
    {"RandomNumberGenerator.new", OURS "new_generator"},
    {"randomize()", "randi()"},
    {".randomize()", ".randi()"},
    {".is_on_screen()", ".has_meta('hangtime_on_screen')"},
    {"FileAccess.open", OURS "open_file"},
    {"ResourceSaver.save", OURS "save_resource"},
    {"FileAccess.file_exists", OURS "file_exists"},
    {"ResourceLoader.load_threaded_request", OURS "request_load"},
    {"ResourceLoader.load_threaded_get_status", OURS "load_status"},
    {"ResourceLoader.load_threaded_get", "ResourceLoader.load"},
    {"OS.shell_open", OURS "skip"},
    {"OS.alert", OURS "skip"},
};

static bool is_of_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || (unsigned char)letter >= 0x80;
}

// Whether `call` is at `at` as a whole, and not as part of a longer name, a member of something
// else, or the name of a function of the game's own.
static bool is_call_at(const char *source, const char *at, const char *call)
{
    static const char DEFINITION[] = "func ";
    size_t length = strlen(call);
    if (strncmp(at, call, length) != 0 ||
        (is_of_name(call[length - 1]) && is_of_name(at[length]))) {
        return false;
    }
    if (call[0] != '.' && at > source && (is_of_name(at[-1]) || at[-1] == '.')) {
        return false;
    }
    char *definition = text_format("%s%s", DEFINITION, call + (call[0] == '.'));
    bool is_own = strstr(source, definition) != NULL;
    free(definition);
    return !is_own;
}

char *stand_ins_apply(const char *source)
{
    char *result = heap_string("");
    const char *copied = source;
    for (const char *at = source; *at; at++) {
        for (int i = 0; at >= copied && i < COUNT_OF(STAND_INS); i++) {
            if (*at == STAND_INS[i].call[0] && is_call_at(source, at, STAND_INS[i].call)) {
                text_append(&result, "%.*s%s", (int)(at - copied), copied,
                            STAND_INS[i].replacement);
                copied = at + strlen(STAND_INS[i].call);
            }
        }
    }
    text_append(&result, "%s", copied);
    return result;
}
