#include "options.h"

#include "heap.h"

#include <stdio.h>
#include <string.h>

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
    {"bend_toggles", offsetof(Options, bend_toggles), 0, 1},
};

static int *setting(const Options *options, int index)
{
    return (int *)((char *)options + SETTINGS[index].offset);
}

Options options_defaults(void)
{
    Options options = {.music_percent = 70,
                       .effects_percent = 80,
                       .speed_percent = 100,
                       .shake = true,
                       .ghost = true};
    for (int i = 0; i < BINDING_COUNT; i++) {
        memcpy(options.keys[i], BINDINGS[i].keys, sizeof options.keys[i]);
        options.pad[i][0] = (int)BINDINGS[i].pad;
    }
    return options;
}

static bool parse_whole(const char *text, int least, int most, int *number)
{
    int64_t count = 0;
    bool parsed = text && text_to_count(text, most, &count) && count >= least;
    *number = (int)count;
    return parsed;
}

static bool parse_keys(const char *text, int *keys)
{
    Word value = text_excerpt(text);
    char *cursor = value.text;
    return parse_whole(text_next_word(&cursor), 0, MOST_KEY_CODE, &keys[0]) &&
           parse_whole(text_next_word(&cursor), 0, MOST_KEY_CODE, &keys[1]);
}

static bool parse_pad_code(const char *text, int *code)
{
    *code = text_index(text, PAD_CODE_NAMES, PAD_CODE_COUNT);
    return *code >= 0;
}

static EntryVerdict take_entry(void *context, const IniEntry *entry)
{
    Options *options = context;
    for (int i = 0; text_same(entry->section, "options") && i < COUNT_OF(SETTINGS); i++) {
        if (text_same(entry->name, SETTINGS[i].name)) {
            return entry_taken_if(parse_whole(entry->value, SETTINGS[i].least, SETTINGS[i].most,
                                              setting(options, i)));
        }
    }
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (text_same(entry->name, BINDINGS[i].name) && text_same(entry->section, "keys")) {
            return entry_taken_if(parse_keys(entry->value, options->keys[i]));
        }
        if (text_same(entry->name, BINDINGS[i].name) && text_same(entry->section, "pad")) {
            return entry_taken_if(parse_pad_code(entry->value, &options->pad[i][0]));
        }
    }
    return ENTRY_UNKNOWN;
}

// A file that does not mention bending may have given its keys to something else.
static void make_bending_give_way(Options *options)
{
    enum { KEY_C = 6, KEY_E = 8, KEY_Q = 20, RIGHT_SHIFT = 229 };
    static const int SPARE_KEYS[] = {KEY_C, RIGHT_SHIFT, KEY_E, KEY_Q, 0};
    static const int SPARE_BUTTONS[] = {PAD_LEFT_TRIGGER, PAD_RIGHT_SHOULDER, PAD_X, PAD_B, 0};
    bindings_give_way(options->keys, BINDING_BEND, SPARE_KEYS);
    bindings_give_way(options->pad, BINDING_BEND, SPARE_BUTTONS);
}

// Leaves `options` as they were if there is no usable file.
static void read_over(Options *options, SaveFile *file, Problems *problems)
{
    Options read = options_defaults();
    if (save_file_read(file, take_entry, &read, problems)) {
        make_bending_give_way(&read);
        *options = read;
    }
}

void options_load(Options *options, SaveFile *file, Problems *problems)
{
    *options = options_defaults();
    read_over(options, file, problems);
}

static bool has_clash(BindingTable table)
{
    int owners[MOST_KEY_CODE + 1] = {0}; // one more than the action that has each code
    for (int action = 0; action < BINDING_COUNT; action++) {
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            int code = table[action][slot];
            if (code && owners[code] && owners[code] != action + 1) {
                return true;
            }
            owners[code] = action + 1;
        }
    }
    return false;
}

// If two games gave one key to different actions, the later game's bindings stand.
static void merge_bindings(BindingTable merged, const BindingTable now, const BindingTable before)
{
    bool changed = false;
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (memcmp(now[i], before[i], sizeof now[i]) != 0) {
            memcpy(merged[i], now[i], sizeof now[i]);
            changed = true;
        }
    }
    if (changed && has_clash(merged)) {
        memcpy(merged, now, sizeof(BindingTable));
    }
}

bool options_save(const Options *options, const Options *before, SaveFile *file, Problems *problems)
{
    Options merged = *options;
    read_over(&merged, file, problems);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (*setting(options, i) != *setting(before, i)) {
            *setting(&merged, i) = *setting(options, i);
        }
    }
    merge_bindings(merged.keys, options->keys, before->keys);
    merge_bindings(merged.pad, options->pad, before->pad);

    FileOut out;
    if (!save_file_begin(file, &out, problems)) {
        return false;
    }
    save_file_section(file, &out, "options");
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        fprintf(out.stream, "%s = %d\n", SETTINGS[i].name, *setting(&merged, i));
    }
    save_file_section(file, &out, "keys");
    for (int i = 0; i < BINDING_COUNT; i++) {
        fprintf(out.stream, "%s = %d %d\n", BINDINGS[i].name, merged.keys[i][0], merged.keys[i][1]);
    }
    save_file_section(file, &out, "pad");
    for (int i = 0; i < BINDING_COUNT; i++) {
        fprintf(out.stream, "%s = %s\n", BINDINGS[i].name, PAD_CODE_NAMES[merged.pad[i][0]]);
    }
    return save_file_commit(file, &out, problems);
}
