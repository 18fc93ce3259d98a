#include "progress.h"

#include "heap.h"
#include "level/level.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BEST_PREFIX "best_"

static LevelProgress *find_level(const Progress *progress, const char *level)
{
    for (int i = 0; i < progress->count; i++) {
        if (text_same(progress->levels[i].name, level)) {
            return &progress->levels[i];
        }
    }
    return NULL;
}

static Record *find_record(const LevelProgress *finished, uint64_t tuning_hash)
{
    for (int i = 0; finished && i < finished->record_count; i++) {
        if (finished->records[i].tuning_hash == tuning_hash) {
            return &finished->records[i];
        }
    }
    return NULL;
}

const LevelProgress *progress_find(const Progress *progress, const char *level)
{
    return find_level(progress, level);
}

double progress_best(const Progress *progress, const char *level, uint64_t tuning_hash)
{
    const Record *record = find_record(find_level(progress, level), tuning_hash);
    return record ? record->seconds : INFINITY;
}

bool progress_finish(Progress *progress, const char *level, int coins, const Record *record)
{
    LevelProgress *finished = find_level(progress, level);
    if (!finished) {
        finished = APPEND(progress->levels, progress->count);
        finished->name = heap_string(level);
    }
    finished->coins = coins > finished->coins ? coins : finished->coins;
    Record *best = record ? find_record(finished, record->tuning_hash) : NULL;
    if (!record || (best && best->seconds <= record->seconds)) {
        return false;
    }
    *(best ? best : APPEND(finished->records, finished->record_count)) = *record;
    return true;
}

static EntryVerdict take_entry(void *context, const IniEntry *entry)
{
    int64_t coins = 0;
    Record record;
    bool is_record = text_starts_with(entry->name, BEST_PREFIX);
    if (!is_record && !text_same(entry->name, "coins")) {
        return ENTRY_UNKNOWN;
    }
    bool understood = is_record
                          ? text_to_hash(entry->name + strlen(BEST_PREFIX), &record.tuning_hash) &&
                                text_to_number(entry->value, &record.seconds) && record.seconds >= 0
                          : text_to_count(entry->value, MAX_COINS, &coins);
    if (understood) {
        progress_finish(context, entry->section, (int)coins, is_record ? &record : NULL);
    }
    return entry_taken_if(understood);
}

void progress_load(Progress *progress, SaveFile *file, Problems *problems)
{
    Progress read = {0};
    bool whole = save_file_read(file, take_entry, &read, problems);
    for (int i = 0; whole && i < read.count; i++) {
        const LevelProgress *level = &read.levels[i];
        progress_finish(progress, level->name, level->coins, NULL);
        for (int r = 0; r < level->record_count; r++) {
            progress_finish(progress, level->name, 0, &level->records[r]);
        }
    }
    progress_free(&read);
}

bool progress_save(Progress *progress, SaveFile *file, Problems *problems)
{
    progress_load(progress, file, problems);
    FileOut out;
    if (!save_file_begin(file, &out, problems)) {
        return false;
    }
    for (int i = 0; i < progress->count; i++) {
        const LevelProgress *level = &progress->levels[i];
        save_file_section(file, &out, level->name);
        fprintf(out.stream, "coins = %d\n", level->coins);
        for (int r = 0; r < level->record_count; r++) {
            fprintf(out.stream, BEST_PREFIX "%016" PRIx64 " = %s\n", level->records[r].tuning_hash,
                    text_from_number(level->records[r].seconds).text);
        }
    }
    return save_file_commit(file, &out, problems);
}

void progress_free(Progress *progress)
{
    for (int i = 0; i < progress->count; i++) {
        free(progress->levels[i].name);
        free(progress->levels[i].records);
    }
    free(progress->levels);
    *progress = (Progress){0};
}
