#include "replay_file.h"

#include "escape.h"
#include "file_in.h"
#include "file_out.h"
#include "folders.h"
#include "game_replay.h"
#include "heap.h"
#include "path.h"
#include "script_file.h"
#include "tuning_value.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = RULES_VERSION, MOST_RETUNES = 100000 };

// A path that would not read back from a line of text is percent-encoded.
static void print_path(FILE *out, const char *word, const char *path)
{
    char *line = escape_to_line(path);
    char *encoded = percent_encode(path);
    bool plain = strcmp(text_trim(line), path) == 0;
    fprintf(out, "%s%s %s\n", word, plain ? "" : "-encoded", plain ? path : encoded);
    free(line);
    free(encoded);
}

static void print_level(FILE *out, const Replay *replay, const char *path)
{
    if (replay->level_is_path) {
        char *level = level_path_from(path, replay->level);
        print_path(out, "level-file", level);
        free(level);
    } else if (*replay->level) {
        fprintf(out, "level %s\n", replay->level);
    }
    if (replay->legend) {
        char *relative = path_from(path, replay->legend);
        print_path(out, "legend-file", relative);
        free(relative);
    }
    fprintf(out, "level-hash %016" PRIx64 "\n", replay->level_hash);
}

static void print_tunings(FILE *out, const Replay *replay)
{
    const Tuning defaults = tuning_defaults();
    for (int r = 0; r < replay->retune_count; r++) {
        const Tuning *tuning = &replay->retunes[r].tuning;
        if (r > 0) {
            fprintf(out, "retune %" PRId64 "\n", replay->retunes[r].tick);
        }
        for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
            if (tuning_differs(r == 0 ? &defaults : &replay->retunes[r - 1].tuning, tuning, key)) {
                fprintf(out, "set %s=%s\n", key->name,
                        tuning_value_text(key, tuning_get(tuning, key)).text);
            }
        }
    }
}

bool replay_save(const Replay *replay, const char *path, Problems *problems)
{
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    fprintf(out.stream, REPLAY_MAGIC " %d\n", version_of_quirks(replay_quirks(replay)));
    print_level(out.stream, replay, path);
    print_tunings(out.stream, replay);
    script_print(out.stream, &replay->script);
    for (int i = 0; i < replay->checksum_count; i++) {
        fprintf(out.stream, "hash %" PRId64 " %016" PRIx64 "\n", replay->checksums[i].tick,
                replay->checksums[i].hash);
    }
    fputs(replay->finished ? "finished\nend\n" : "end\n", out.stream);
    return file_out_commit(&out, problems);
}

// Reads a tick that must not come before `earliest`.
static bool next_tick(char **cursor, int64_t earliest, int64_t *tick)
{
    const char *word = text_next_word(cursor);
    return word && text_to_count(word, SCRIPT_MOST_TICKS, tick) && *tick >= earliest;
}

static bool parse_retune(Replay *replay, char *rest)
{
    Retune retune = replay->retunes[replay->retune_count - 1];
    bool parsed =
        replay->retune_count < MOST_RETUNES && next_tick(&rest, retune.tick, &retune.tick);
    *APPEND(replay->retunes, replay->retune_count) = retune;
    return parsed;
}

static bool parse_checksum(Replay *replay, char *rest)
{
    int count = replay->checksum_count;
    int64_t earliest = count > 0 ? replay->checksums[count - 1].tick + 1 : 0;
    Checksum *checksum = APPEND(replay->checksums, replay->checksum_count);
    return next_tick(&rest, earliest, &checksum->tick) &&
           text_to_hash(text_trim(rest), &checksum->hash);
}

static bool parse_line(Replay *replay, char *line, Location where, Problems *problems)
{
    if (*line == '\0' || *line == '#' || (*line >= '0' && *line <= '9')) {
        return script_parse_line(&replay->script, line, where, problems);
    }
    const char *word = text_next_word(&line);
    char *rest = text_trim(line);
    if (text_same(word, "set")) {
        return tuning_assign(&replay->retunes[replay->retune_count - 1].tuning, rest, where,
                             problems);
    }
    if (text_same(word, "legend-file") || text_same(word, "legend-file-encoded")) {
        char *path = text_same(word, "legend-file") ? heap_string(rest) : percent_decode(rest);
        free(replay->legend);
        replay->legend = path_beside(where.file, path);
        free(path);
        return true;
    }
    if (text_same(word, "level-file-encoded")) {
        char *path = percent_decode(rest);
        free(replay->level);
        replay->level_is_path = true;
        replay->level = path_beside(where.file, path);
        free(path);
        return true;
    }
    if (text_same(word, "level") || text_same(word, "level-file")) {
        free(replay->level);
        replay->level_is_path = text_same(word, "level-file");
        replay->level = replay->level_is_path ? path_beside(where.file, rest) : heap_string(rest);
        return true;
    }
    if (text_same(word, "finished") && !*rest) {
        replay->finished = true;
        return true;
    }
    return (text_same(word, "level-hash") && text_to_hash(rest, &replay->level_hash)) ||
           (text_same(word, "retune") && parse_retune(replay, rest)) ||
           (text_same(word, "hash") && parse_checksum(replay, rest)) ||
           problems_add(problems, where, "the replay is damaged: this '%s' line makes no sense",
                        text_excerpt(word).text);
}

static bool parse_version(Lines *lines, Quirks *quirks, Problems *problems)
{
    char *line;
    const char *word = NULL;
    while (!word && (line = lines_next(lines))) {
        line[strcspn(line, "#")] = '\0';
        word = text_next_word(&line);
    }
    if (text_same(word, GAME_REPLAY_MAGIC)) {
        return problems_add(problems, lines->where,
                            "this is a route through another game, which Hangtime's own cannot "
                            "play; `hangtime replay` takes it");
    }
    int64_t version = 0;
    if (!text_same(word, REPLAY_MAGIC) || !text_to_count(text_trim(line), INT64_MAX, &version) ||
        !version) {
        return problems_add(problems, lines->where,
                            "not a replay: it should start with '" REPLAY_MAGIC " %d'", VERSION);
    }
    *quirks = quirks_of_version((int)min_of((double)version, VERSION));
    return version <= VERSION ||
           problems_add(problems, lines->where,
                        "this replay is of a newer version (%" PRId64 ") than this Hangtime reads "
                        "(%d); update Hangtime",
                        version, VERSION);
}

static bool check_whole(const Replay *replay, Location where, Problems *problems)
{
    for (int i = 0; i < replay->retune_count; i++) {
        if (!tuning_validate(&replay->retunes[i].tuning, where, problems)) {
            return false;
        }
    }
    return replay->checksum_count > 0 ||
           problems_add(problems, where, "the replay is damaged: it has no 'hash' line");
}

// The last line that is not blank or a comment must be "end". Cuts it off the text.
static bool cut_end(Lines *lines, Problems *problems)
{
    char *copy = heap_string(lines->next);
    Lines scan = {copy, lines->where};
    ptrdiff_t end = -1;
    for (char *line; (line = lines_next(&scan));) {
        line[strcspn(line, "#")] = '\0';
        if (*text_trim(line)) {
            end = text_same(text_trim(line), "end") ? line - copy : -1;
        }
    }
    free(copy);
    if (end < 0) {
        return problems_add(problems, scan.where,
                            "the replay is cut off: its 'end' line is missing");
    }
    lines->next[end] = '\0';
    return true;
}

static bool replay_parse(Replay *replay, char *text, const char *path, Problems *problems)
{
    *replay = (Replay){.level = heap_string("")};
    *APPEND(replay->retunes, replay->retune_count) = (Retune){0, tuning_defaults()};
    Lines lines = lines_of(text, path);
    if (!parse_version(&lines, &replay->retunes[0].tuning.quirks, problems) ||
        !cut_end(&lines, problems)) {
        return false;
    }
    for (char *line; (line = lines_next(&lines));) {
        if (!parse_line(replay, text_trim(line), lines.where, problems)) {
            return false;
        }
    }
    return check_whole(replay, whole_file(lines.where.file), problems);
}

bool replay_load(Replay *replay, const char *path, Problems *problems)
{
    *replay = (Replay){0};
    char *text = file_read_text(path, SCRIPT_MOST_MIB, problems);
    bool loaded = text && replay_parse(replay, text, path, problems);
    free(text);
    return loaded;
}

static bool is_replay(char *text)
{
    const char *start = lines_of(text, "").next;
    for (start += strspn(start, " \t\r\n"); *start == '#'; start += strspn(start, " \t\r\n")) {
        start += strcspn(start, "\r\n");
    }
    return text_starts_with(start, REPLAY_MAGIC) || text_starts_with(start, GAME_REPLAY_MAGIC);
}

bool inputs_load(Replay *inputs, const char *path, Problems *problems)
{
    *inputs = (Replay){0};
    char *text = file_read_text(path, SCRIPT_MOST_MIB, problems);
    bool loaded = text && (is_replay(text) ? replay_parse(inputs, text, path, problems)
                                           : script_parse(&inputs->script, text, path, problems));
    free(text);
    return loaded;
}
