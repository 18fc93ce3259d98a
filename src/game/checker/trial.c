#include "trial.h"

#include "look.h"

void trial_add_hint(Trial *trial, const Script *route)
{
    if (route->count > 0 && trial->hint_count < MOST_HINTS) {
        trial->hints[trial->hint_count++] = *route;
    }
}

bool trial_go_on(Trial *trial)
{
    const Level *level = &trial->file->level;
    if (!trial->begun) {
        trial->begun = true;
        trial->finding.verdict = VERDICT_NOT_FOUND;
        return level_file_place_spawn(trial->file, &trial->tuning) &&
               look_is_possible(level, &trial->tuning);
    }
    Playback *playback = &trial->playback;
    if (playback->level) {
        return (playback_go_on(playback) && !playback->has_died) ||
               !playback_end(playback, &trial->finding);
    }
    if (trial->hints_tried < trial->hint_count) {
        playback_begin(playback, level, &trial->tuning, &trial->hints[trial->hints_tried++]);
        return true;
    }
    if (!trial->search) {
        trial->search = search_begin(level, &trial->tuning, trial->limits);
        return true;
    }
    return search_go_on(trial->search);
}

SearchResult trial_end(Trial *trial)
{
    playback_end(&trial->playback, NULL);
    SearchResult finding = trial->search ? search_end(trial->search) : trial->finding;
    *trial = (Trial){0};
    return finding;
}
