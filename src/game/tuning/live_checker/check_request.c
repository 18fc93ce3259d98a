#include "check_request.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

static bool knob_turns(Knob knob, const Tuning *tuning, const TuningKey *key)
{
    const TuningKey *keys[MOST_KEYS_TO_A_KNOB];
    bool turns = false;
    for (int i = 0, count = knob_keys(knob, tuning, keys); i < count; i++) {
        turns |= keys[i] == key;
    }
    return turns;
}

// A file that is saved in the middle of a drag changes the tuning too.
static bool could_be_made_by(Knob knob, const Tuning *before, const Tuning *after)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (tuning_differs(before, after, key) && !knob_turns(knob, after, key)) {
            return false;
        }
    }
    return before->form == after->form && before->quirks == after->quirks;
}

bool check_request_set_tuning(CheckRequest *request, const Tuning *tuning, Knob moved)
{
    if (request->changes > 0 && tuning_equal(&request->tuning, tuning)) {
        return false;
    }
    bool is_drag = request->changes > 0 && moved != NO_KNOB &&
                   could_be_made_by(moved, &request->tuning, tuning);
    if (!is_drag || moved != request->dragged) {
        request->dragged = is_drag ? moved : NO_KNOB;
        request->drag_start = request->changes;
    }
    request->tuning = *tuning;
    request->changes++;
    return true;
}

bool check_request_set_sight(CheckRequest *request, const KnobsInSight *sight)
{
    const KnobsInSight *old = &request->sight;
    bool changed = sight->count != old->count ||
                   memcmp(sight->knobs, old->knobs, (size_t)old->count * sizeof(Knob)) != 0;
    request->sight = *sight;
    return changed;
}

static void replace_text(char **text, const char *with)
{
    free(*text);
    *text = with ? heap_string(with) : NULL;
}

void check_request_set_level(CheckRequest *request, const LevelFile *file)
{
    const Names *pack = request->pack;
    replace_text(&request->level, file->name);
    replace_text(&request->legend, file->given_legend);
    request->tile_px = file->level.grid.cell_size.y;
    request->level_count = file->tuning_path ? 1 : (int)min_of(1 + pack->count, MOST_VERDICTS);
    int place = file->given_legend ? 0 : 1 + names_find(pack, file->name);
    request->place = place < request->level_count ? place : 0;
    request->loads++;
}

bool check_request_keeps(const CheckRequest *request, const CheckRequest *old, Knob knob)
{
    return request->tile_px == old->tile_px &&
           (request->changes == old->changes ||
            (knob == request->dragged && request->drag_start <= old->changes));
}

void check_request_copy(CheckRequest *to, const CheckRequest *from)
{
    check_request_free(to);
    *to = *from;
    to->level = to->legend = NULL;
    replace_text(&to->level, from->level);
    replace_text(&to->legend, from->legend);
}

void check_request_free(CheckRequest *request)
{
    replace_text(&request->level, NULL);
    replace_text(&request->legend, NULL);
}
