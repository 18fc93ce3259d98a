#include "saves.h"

#include "hash.h"
#include "play/ghost.h"

void saves_open(Saves *saves, const Folders *folders, Toast *toast)
{
    Problems problems = {0};
    saves->options_file.path = folders_user_file(folders, "options.ini");
    saves->progress_file.path = folders_user_file(folders, "progress.ini");
    progress_load(&saves->progress, &saves->progress_file, &problems);
    options_load(&saves->options, &saves->options_file, &problems);
    saves->options_written = saves->options;
    toast_problems(toast, "A save could not be read.", &problems);
}

void saves_close(Saves *saves)
{
    progress_free(&saves->progress);
    save_file_free(&saves->options_file);
    save_file_free(&saves->progress_file);
}

void saves_write_options(Saves *saves, Toast *toast)
{
    Problems problems = {0};
    if (options_save(&saves->options, &saves->options_written, &saves->options_file, &problems)) {
        saves->options_written = saves->options;
    }
    toast_problems(toast, "The options could not be saved, but play can go on.", &problems);
}

bool is_campaign_level(const LevelFile *file)
{
    return file->shipped &&
           (text_starts_with(file->name, "campaign/") || text_starts_with(file->name, "rooms/"));
}

Result saves_finish_level(Saves *saves, const LevelFile *file, const Attempt *attempt,
                          const Folders *folders, Toast *toast)
{
    Problems problems = {0};
    if (is_campaign_level(file) && !attempt->moved) { // another game may have done better meanwhile
        progress_load(&saves->progress, &saves->progress_file, &problems);
    }
    Record record = {tuning_hash(replay_tuning(&attempt->replay, 0)),
                     round(attempt->world.movers.time * 1000) / 1000};
    Result result = {
        record.seconds, progress_best(&saves->progress, file->name, record.tuning_hash),
        is_campaign_level(file) && !attempt->assisted && attempt->replay.retune_count == 1};
    if (!is_campaign_level(file) || attempt->moved) {
        return result;
    }
    const LevelProgress *before = progress_find(&saves->progress, file->name);
    result.new_coins = (int)max_of(attempt->world.coins.count - (before ? before->coins : 0), 0);
    bool is_best = progress_finish(&saves->progress, file->name, attempt->world.coins.count,
                                   result.counts ? &record : NULL);
    bool saved = progress_save(&saves->progress, &saves->progress_file, &problems);
    // Saving may have found a better time from another game, whose ghost must stay.
    is_best &= progress_best(&saves->progress, file->name, record.tuning_hash) == record.seconds;
    saved = saved && (!is_best || ghost_save(&attempt->replay, folders, &problems));
    toast_problems(toast, saved ? "" : "Progress could not be saved, but play can go on.",
                   &problems);
    return result;
}
