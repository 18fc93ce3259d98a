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
    if (trial->hints_tried < trial->hint_count) {
        return !route_accept(&trial->finding, level, &trial->tuning,
                             &trial->hints[trial->hints_tried++]);
    }
    if (!trial->search) {
        trial->search = search_begin(level, &trial->tuning, trial->limits);
        return true;
    }
    return search_go_on(trial->search);
}

Finding trial_end(Trial *trial)
{
    Finding finding = trial->search ? search_end(trial->search) : trial->finding;
    *trial = (Trial){0};
    return finding;
}
