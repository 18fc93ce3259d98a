#include "baseline_file.h"

#include "escape.h"
#include "file_in.h"
#include "file_out.h"
#include "heap.h"
#include "path.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "hangtime-baseline"

enum { VERSION = 1, MOST_MIB = 64, MOST_LEVELS = 10000, MOST_SPOTS = 4000000 };
enum { DIRECTIONS = 4 };

static const char *const RECORD_WORDS[RECORD_KINDS] = {"level", "shipped", "game"};
static const char *const KINDS[SPOT_KINDS] = {"start", "goal", "coin", "ledge"};
static const char *const VERDICTS[] = {"beatable", "not_found", "no_goal"};
static const char *const STATES[] = {"unreached", "reached", "barely"};

typedef struct {
    Baseline *baseline;
    Lines lines;
    Problems *problems;
    LevelRecord *record; // the one being read, or NULL
    Location record_start;
    bool has_verdict, has_ended;
    int spot_count;
} BaselineReader;

static bool expected(BaselineReader *reader, const char *what, const char *found)
{
    return problems_add(reader->problems, reader->lines.where, "expected %s, not %s%s%s", what,
                        found ? "'" : "the end of the line", found ? text_excerpt(found).text : "",
                        found ? "'" : "");
}

static bool read_choice(BaselineReader *reader, const char *word, const char *const *choices,
                        int count, const char *what, int *choice)
{
    *choice = text_index(word, choices, count);
    return *choice >= 0 || expected(reader, what, word);
}

static bool read_nothing_more(BaselineReader *reader, char **rest)
{
    const char *word = text_next_word(rest);
    return !word || expected(reader, "the end of the line", word);
}

static bool read_coordinate(const char *text, int32_t *coordinate)
{
    int64_t count = 0;
    bool is_number = text_to_count(text + (*text == '-'), FURTHEST_TILE, &count);
    *coordinate = is_number ? (int32_t)(*text == '-' ? -count : count) : 0;
    return is_number;
}

static bool read_tile(BaselineReader *reader, char *word, int32_t tile[2])
{
    char *comma = word ? strchr(word, ',') : NULL;
    bool is_tile = false;
    if (comma) {
        *comma = '\0';
        is_tile = read_coordinate(word, &tile[AXIS_X]) && read_coordinate(comma + 1, &tile[AXIS_Y]);
        *comma = ',';
    }
    return is_tile || expected(reader, "a tile such as 12,7", word);
}

static bool read_state(BaselineReader *reader, char **rest, Spot *spot)
{
    int state = 0;
    bool read =
        read_choice(reader, text_next_word(rest), STATES,
                    COUNT_OF(STATES) - (spot->kind != SPOT_LEDGE), "reached or unreached", &state);
    spot->reached = state >= 1;
    spot->barely = state == 2;
    return read;
}

static bool read_gravity(BaselineReader *reader, const char *word, Spot *spot)
{
    while (word && !text_same(word, HEADINGS[spot->down].name)) {
        if (++spot->down == DIRECTIONS) {
            return expected(reader, "a direction of gravity, such as up", word);
        }
    }
    return true;
}

// "ledge 4,3 7,3 reached up": both ends, and gravity if it is not down.
static bool read_ledge(BaselineReader *reader, char **rest, Spot *spot, int *length)
{
    int32_t last[2] = {0};
    if (!read_tile(reader, text_next_word(rest), last) || !read_state(reader, rest, spot) ||
        !read_gravity(reader, text_next_word(rest), spot)) {
        return false;
    }
    Axis along = spot_axis(spot);
    *length = last[along] - spot->tile[along] + 1;
    return (*length > 0 && last[axis_across(along)] == spot->tile[axis_across(along)]) ||
           problems_add(reader->problems, reader->lines.where, "this ledge must run %s",
                        along == AXIS_X ? "from left to right along one row" : "down one column");
}

static bool read_spots(BaselineReader *reader, SpotKind kind, char *rest)
{
    Spot spot = {.kind = (uint8_t)kind, .source = reader->lines.where.line};
    int length = 1;
    if (!read_tile(reader, text_next_word(&rest), spot.tile) ||
        (kind == SPOT_COIN && !read_state(reader, &rest, &spot)) ||
        (kind == SPOT_LEDGE && !read_ledge(reader, &rest, &spot, &length)) ||
        !read_nothing_more(reader, &rest)) {
        return false;
    }
    reader->spot_count += length;
    if (reader->spot_count > MOST_SPOTS) {
        return problems_add(reader->problems, reader->lines.where,
                            "one baseline can hold at most %d coins and tiles of ledge",
                            MOST_SPOTS);
    }
    for (int i = 0; i < length; i++, spot.tile[spot_axis(&spot)]++) {
        *APPEND(reader->record->spots, reader->record->spot_count) = spot;
    }
    return true;
}

static bool read_verdict(BaselineReader *reader, char *rest)
{
    if (reader->has_verdict) {
        return problems_add(reader->problems, reader->lines.where,
                            "this level has a verdict already");
    }
    int verdict = 0;
    reader->has_verdict = read_choice(reader, text_next_word(&rest), VERDICTS, COUNT_OF(VERDICTS),
                                      "beatable, not_found or no_goal", &verdict);
    reader->record->verdict = reader->has_verdict ? (RecordedVerdict)verdict : RECORDED_NO_GOAL;
    return reader->has_verdict && read_nothing_more(reader, &rest);
}

// A merge that kept both sides leaves a tile on two lines.
static bool end_record(BaselineReader *reader)
{
    LevelRecord *record = reader->record;
    if (!record) {
        return true;
    }
    record_sort(record);
    for (int i = 0; i < record->spot_count; i++) {
        const Spot *spot = &record->spots[i];
        const Spot *first = &record->spots[record_find(record, *spot)];
        if (spot->kind == SPOT_LEDGE && first != spot) {
            return problems_add(reader->problems,
                                (Location){reader->lines.where.file, (int)spot->source},
                                "this ledge overlaps the one on line %d", (int)first->source);
        }
    }
    return reader->has_verdict ||
           problems_add(reader->problems, reader->record_start, "this level has no verdict");
}

static bool begin_record(BaselineReader *reader, RecordKind kind, const char *encoded)
{
    Baseline *baseline = reader->baseline;
    if (baseline->count == MOST_LEVELS) {
        return problems_add(reader->problems, reader->lines.where,
                            "one baseline can hold at most %d levels", MOST_LEVELS);
    }
    LevelRecord *record = reader->record = APPEND(baseline->records, baseline->count);
    *record = (LevelRecord){percent_decode(encoded), kind};
    reader->record_start = reader->lines.where;
    reader->has_verdict = false;
    for (const LevelRecord *other = baseline->records; other < record; other++) {
        if (other->kind == kind && strcmp(other->name, record->name) == 0) {
            return problems_add(reader->problems, reader->lines.where,
                                "this level is in the baseline already; delete one of the two");
        }
    }
    return *record->name || expected(reader, "the name of a level", NULL);
}

static bool read_line(BaselineReader *reader, const char *word, char *rest)
{
    if (reader->has_ended) {
        return expected(reader, "nothing after the line 'end'", word);
    }
    int record_kind = text_index(word, RECORD_WORDS, RECORD_KINDS);
    if (record_kind >= 0) {
        return end_record(reader) && begin_record(reader, (RecordKind)record_kind, text_trim(rest));
    }
    if (text_same(word, "end")) {
        reader->has_ended = true;
        return end_record(reader) && read_nothing_more(reader, &rest);
    }
    if (!reader->record) {
        return expected(reader, "a line that starts with 'level'", word);
    }
    int kind = 0;
    return text_same(word, "verdict")
               ? read_verdict(reader, rest)
               : read_choice(reader, word, KINDS, SPOT_KINDS,
                             "level, verdict, start, goal, coin, ledge or end", &kind) &&
                     read_spots(reader, (SpotKind)kind, rest);
}

static bool read_header(BaselineReader *reader, const char *word, char *rest)
{
    if (!text_same(word, MAGIC)) {
        return problems_add(reader->problems, reader->lines.where,
                            "this is not a baseline, which starts with '" MAGIC "'");
    }
    const char *given = text_next_word(&rest);
    int64_t version = 0;
    if (!given || !text_to_count(given, INT32_MAX, &version) || version < 1) {
        return expected(reader, "the format's version", given);
    }
    return version <= VERSION
               ? read_nothing_more(reader, &rest)
               : problems_add(reader->problems, reader->lines.where,
                              "a later release of Hangtime wrote this baseline, in version %d of "
                              "the format; this one reads version %d",
                              (int)version, VERSION);
}

bool baseline_parse(Baseline *baseline, char *text, const char *path, Problems *problems)
{
    *baseline = (Baseline){0};
    BaselineReader reader = {baseline, lines_of(text, path), problems};
    bool has_begun = false;
    for (char *rest = NULL; (rest = lines_next(&reader.lines));) {
        const char *word = text_next_word(&rest);
        if (!word || *word == '#') {
            continue;
        }
        if (strspn(word, "<=>|") >= strlen("<<<<<<<")) {
            return problems_add(problems, reader.lines.where,
                                "this is a merge conflict; keep either side, and then write the "
                                "baseline again");
        }
        if (!(has_begun ? read_line(&reader, word, rest) : read_header(&reader, word, rest))) {
            return false;
        }
        has_begun = true;
    }
    baseline_sort(baseline);
    return reader.has_ended ||
           problems_add(problems, reader.lines.where,
                        has_begun ? "the baseline is cut off: its last line should be 'end'"
                                  : "there is no baseline in this file");
}

static bool load(Baseline *baseline, const char *path, bool may_be_empty, Problems *problems)
{
    *baseline = (Baseline){0};
    char *text = file_read_text(path, MOST_MIB, problems);
    bool loaded =
        text && ((may_be_empty && !*text) || baseline_parse(baseline, text, path, problems));
    free(text);
    return loaded;
}

bool baseline_load(Baseline *baseline, const char *path, Problems *problems)
{
    return load(baseline, path, false, problems);
}

bool baseline_load_to_replace(Baseline *baseline, const char *path, Problems *problems)
{
    *baseline = (Baseline){0};
    return !path_is_file(path) || load(baseline, path, true, problems) ||
           problems_add(problems, whole_file(path),
                        "only a whole baseline is written over; mend or delete this file, or give "
                        "another name");
}

// Most names can stand as they are, which is easier to read.
static char *encoded_name(const char *name)
{
    char *line = escape_to_line(name);
    bool is_plain = strcmp(text_trim(line), name) == 0 && !strchr(name, '%');
    free(line);
    return is_plain ? heap_string(name) : percent_encode(name);
}

static const char *state_of(const Spot *spot)
{
    return STATES[spot->reached + spot->barely];
}

static char *spot_line(const Spot *first, const Spot *last)
{
    char *line =
        text_format("%s %d,%d", KINDS[first->kind], first->tile[AXIS_X], first->tile[AXIS_Y]);
    if (first->kind == SPOT_LEDGE) {
        text_append(&line, " %d,%d", last->tile[AXIS_X], last->tile[AXIS_Y]);
    }
    if (first->kind == SPOT_LEDGE || first->kind == SPOT_COIN) {
        text_append(&line, " %s", state_of(first));
    }
    if (first->down != DIRECTION_DOWN) {
        text_append(&line, " %s", HEADINGS[first->down].name);
    }
    return line;
}

static void add_record(Names *lines, const LevelRecord *record)
{
    char *name = encoded_name(record->name);
    names_take(lines, text_format("\n%s %s\nverdict %s", RECORD_WORDS[record->kind], name,
                                  VERDICTS[record->verdict]));
    free(name);
    const Spot *spots = record->spots;
    for (int last = 0; last < record->spot_count; last++) {
        int first = last;
        while (last + 1 < record->spot_count &&
               spot_is_followed_by(&spots[last], &spots[last + 1]) &&
               state_of(&spots[last + 1]) == state_of(&spots[first])) {
            last++;
        }
        names_take(lines, spot_line(&spots[first], &spots[last]));
    }
}

char *baseline_text(const Baseline *baseline)
{
    Names lines = {0};
    names_take(&lines, text_format(MAGIC " %d", VERSION));
    names_add(&lines, "# What can be reached in each level, by `hangtime check --write-baseline`.");
    for (int i = 0; i < baseline->count; i++) {
        add_record(&lines, &baseline->records[i]);
    }
    names_add(&lines, "\nend");

    size_t size = 1;
    for (int i = 0; i < lines.count; i++) {
        size += strlen(lines.items[i]) + 1;
    }
    char *text = heap_alloc(size, 1);
    for (size_t i = 0, used = 0; i < (size_t)lines.count; i++) {
        used += (size_t)snprintf(text + used, size - used, "%s\n", lines.items[i]);
    }
    names_free(&lines);
    return text;
}

// The text is read back first, so that no file is written that is past the reader's limits.
bool baseline_save(const Baseline *baseline, const char *path, Problems *problems)
{
    char *text = baseline_text(baseline);
    char *copy = heap_string(text);
    Baseline again = {0};
    bool saved =
        strlen(text) <= (size_t)MOST_MIB << 20
            ? baseline_parse(&again, copy, path, problems) && file_out_text(path, text, problems)
            : problems_add(problems, whole_file(path), "one baseline can hold at most %d MiB",
                           MOST_MIB);
    baseline_free(&again);
    free(copy);
    free(text);
    return saved;
}
