#include "options.h"

#include "heap.h"

#include <stdio.h>
#include <string.h>

const char *const BINDING_NAMES[BINDING_COUNT] = {"left", "right", "up", "down", "jump", "restart"};

static const struct {
    const char *name;
    size_t offset;
    int least, most;
} SETTINGS[] = {
    {"music", offsetof(Options, music_percent), 0, 100},
    {"effects", offsetof(Options, effects_percent), 0, 100},
    {"speed", offsetof(Options, speed_percent), SLOWEST_GAME_PERCENT, 100},
    {"full_screen", offsetof(Options, full_screen), 0, 1},
    {"shake", offsetof(Options, shake), 0, 1},
    {"ghost", offsetof(Options, ghost), 0, 1},
};

Options options_defaults(void)
{
    enum { A = 4, D = 7, R = 21, S = 22, W = 26, Z = 29, SPACE = 44, RIGHT = 79, LEFT, DOWN, UP };
    return (Options){
        .music_percent = 70,
        .effects_percent = 80,
        .speed_percent = 100,
        .shake = true,
        .ghost = true,
        .keys = {{LEFT, A}, {RIGHT, D}, {UP, W}, {DOWN, S}, {SPACE, Z}, {R, 0}},
    };
}

static bool parse_whole(const char *text, int least, int most, int *number)
{
    int64_t count = 0;
    bool parsed = text && text_to_count(text, most, &count) && count >= least;
    *number = (int)count;
    return parsed;
}

static bool take_entry(void *context, const IniEntry *entry)
{
    Options *options = context;
    for (int i = 0; text_same(entry->section, "options") && i < COUNT_OF(SETTINGS); i++) {
        if (text_same(entry->name, SETTINGS[i].name)) {
            return parse_whole(entry->value, SETTINGS[i].least, SETTINGS[i].most,
                               (int *)((char *)options + SETTINGS[i].offset));
        }
    }
    for (int i = 0; text_same(entry->section, "keys") && i < BINDING_COUNT; i++) {
        if (text_same(entry->name, BINDING_NAMES[i])) {
            Word value = text_excerpt(entry->value);
            char *cursor = value.text;
            return parse_whole(text_next_word(&cursor), 0, MOST_KEY_CODE, &options->keys[i][0]) &&
                   parse_whole(text_next_word(&cursor), 0, MOST_KEY_CODE, &options->keys[i][1]);
        }
    }
    return false;
}

void options_load(Options *options, SaveFile *file, Problems *problems)
{
    *options = options_defaults();
    if (!save_file_read(file, take_entry, options, problems)) {
        *options = options_defaults();
    }
}

bool options_save(const Options *options, SaveFile *file, Problems *problems)
{
    FileOut out;
    if (!save_file_begin(file, &out, problems)) {
        return false;
    }
    fputs("\n[options]\n", out.stream);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        fprintf(out.stream, "%s = %d\n", SETTINGS[i].name,
                *(const int *)((const char *)options + SETTINGS[i].offset));
    }
    fputs("\n[keys]\n", out.stream);
    for (int i = 0; i < BINDING_COUNT; i++) {
        fprintf(out.stream, "%s = %d %d\n", BINDING_NAMES[i], options->keys[i][0],
                options->keys[i][1]);
    }
    return save_file_commit(&out, problems);
}

void options_bind(Options *options, Binding action, int key)
{
    int given_up = options->keys[action][0];
    for (int i = 0; i < BINDING_COUNT; i++) {
        int *keys = options->keys[i];
        if (i == (int)action) {
            keys[1] = keys[1] == key ? given_up : keys[1];
        } else if (keys[0] == key || keys[1] == key) {
            int other = keys[0] == key ? keys[1] : keys[0];
            keys[0] = other ? other : given_up;
            keys[1] = 0;
        }
    }
    options->keys[action][0] = key;
}
