#include "question.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

bool knob_turns(Knob knob, const Tuning *tuning, const TuningKey *key)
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

bool question_set_tuning(Question *question, const Tuning *tuning, Knob moved)
{
    if (question->changes > 0 && tuning_equal(&question->tuning, tuning)) {
        return false;
    }
    bool is_drag = question->changes > 0 && moved != NO_KNOB &&
                   could_be_made_by(moved, &question->tuning, tuning);
    if (!is_drag || moved != question->dragged) {
        question->dragged = is_drag ? moved : NO_KNOB;
        question->drag_start = question->changes;
    }
    question->tuning = *tuning;
    question->changes++;
    return true;
}

bool question_set_sight(Question *question, const KnobsInSight *sight)
{
    const KnobsInSight *old = &question->sight;
    bool changed = sight->count != old->count ||
                   memcmp(sight->knobs, old->knobs, (size_t)old->count * sizeof(Knob)) != 0;
    question->sight = *sight;
    return changed;
}

static void replace_text(char **text, const char *with)
{
    free(*text);
    *text = with ? heap_string(with) : NULL;
}

void question_set_level(Question *question, const LevelFile *file)
{
    const Names *pack = question->pack;
    replace_text(&question->level, file->name);
    replace_text(&question->legend, file->given_legend);
    question->tile_px = file->level.grid.cell_size.y;
    question->level_count = file->tuning_path ? 1 : (int)min_of(1 + pack->count, MOST_VERDICTS);
    int place = file->given_legend ? 0 : 1 + names_find(pack, file->name);
    question->place = place < question->level_count ? place : 0;
    question->loads++;
}

bool question_keeps(const Question *question, const Question *old, Knob knob)
{
    return question->tile_px == old->tile_px &&
           (question->changes == old->changes ||
            (knob == question->dragged && question->drag_start <= old->changes));
}

void question_copy(Question *to, const Question *from)
{
    question_free(to);
    *to = *from;
    to->level = to->legend = NULL;
    replace_text(&to->level, from->level);
    replace_text(&to->legend, from->legend);
}

void question_free(Question *question)
{
    replace_text(&question->level, NULL);
    replace_text(&question->legend, NULL);
}
