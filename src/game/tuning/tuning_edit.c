#include "tuning_edit.h"

#include "tuning_value.h"

#include <stdlib.h>

static Undo *newest_undo(TuningFiles *tunings)
{
    return &tunings->undos[(tunings->undo_next + UNDO_DEPTH - 1) % UNDO_DEPTH];
}

void edit_remember(Game *game)
{
    TuningFiles *tunings = &game->tunings;
    game->tunings.showing_saved = false;
    const Tuning *current = &tuning_files_active(&game->tunings)->current;
    tunings->undos[tunings->undo_next] = (Undo){game->tunings.active, *current, *current};
    tunings->undo_next = (tunings->undo_next + 1) % UNDO_DEPTH;
    tunings->undo_count += tunings->undo_count < UNDO_DEPTH;
}

// A drag or a held key can outlast its step of undo, if Undo, Flip or a preset comes in between. It
// then starts another.
static void continue_step(Game *game)
{
    TuningFiles *tunings = &game->tunings;
    const Undo *step = newest_undo(tunings);
    if (tunings->undo_count == 0 || step->file != tunings->active || tunings->showing_saved ||
        !tuning_equal(&step->after, &tuning_files_active(tunings)->current)) {
        edit_remember(game);
    }
}

// Only the keys that a step changed go back, so that an edit made since in a text editor stays.
static bool take_back(Tuning *current, const Undo *undo)
{
    Tuning undone = *current;
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (tuning_differs(&undo->after, &undo->before, key)) {
            tuning_set(&undone, key, tuning_get(&undo->before, key));
        }
    }
    bool changes = !tuning_equal(current, &undone) && !tuning_key_out_of_range(&undone);
    *current = changes ? undone : *current;
    return changes;
}

void edit_undo(Game *game)
{
    // A change that was refused, or that changed nothing, left a step with nothing to undo.
    TuningFiles *tunings = &game->tunings;
    for (bool undone = false; !undone && tunings->undo_count > 0; tunings->undo_count--) {
        const Undo *undo = newest_undo(tunings);
        tuning_files_refresh(tunings, undo->file);
        undone = take_back(&game->tunings.files[undo->file].current, undo);
        tunings->undo_next = (int)(undo - tunings->undos);
        if (undone) {
            edit_use(game, undo->file);
        }
    }
}

static void put_in_force(Game *game, const Tuning *tuning)
{
    tuning_files_active(&game->tunings)->current = *tuning;
    newest_undo(&game->tunings)->after = *tuning;
    game->toast.seconds_left = 0; // any complaint was about the value before
}

// When the jump changes form, its other key becomes a stated value too, and may be saved. It
// should then be 0.3545, and not 0.35454545454545455.
static void tidy_partner(Tuning *tuning, const TuningKey *changed)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (key != changed && key->form == changed->form) {
            Word rounded = word_format("%.4g", tuning_get(tuning, key));
            double value = key->initial; // for when there was no gravity to work it out from
            tuning_set(tuning, key, text_to_number(rounded.text, &value) ? value : key->initial);
        }
    }
}

static void put_if_valid(Game *game, const Tuning *tuning)
{
    Problems problems = {0};
    if (tuning_validate(tuning, whole_file("Not changed"), &problems)) {
        put_in_force(game, tuning);
    } else {
        toast_show(&game->toast, TONE_ERROR, "%s", problems.messages[0]);
    }
    problems_free(&problems);
}

void edit_set(Game *game, const TuningKey *key, double value)
{
    continue_step(game);
    const Tuning *current = &tuning_files_active(&game->tunings)->current;
    Tuning changed = *current;
    tuning_set(&changed, key, value);
    if (changed.form != current->form) {
        tidy_partner(&changed, key);
    }
    put_if_valid(game, &changed);
}

// The tuning in force, but with the keys of a knob as `from` has them.
static Tuning with_keys_of(const Game *game, Knob knob, const Tuning *from)
{
    Tuning tuning = tuning_files_active(&game->tunings)->current;
    const TuningKey *keys[MOST_KEYS_TO_A_KNOB];
    for (int i = 0, count = knob_keys(knob, from, keys); i < count; i++) {
        tuning_set(&tuning, keys[i], tuning_get(from, keys[i]));
    }
    return tuning;
}

void edit_turn(Game *game, Knob knob, double value)
{
    if (knob_key(knob)) {
        edit_set(game, knob_key(knob), value);
        return;
    }
    continue_step(game);
    Tuning turned = with_keys_of(game, knob, &newest_undo(&game->tunings)->before);
    knob_set(knob, &turned, value);
    put_if_valid(game, &turned);
}

void edit_adopt(Game *game, const Tuning *tuning)
{
    edit_remember(game);
    put_if_valid(game, tuning);
}

void edit_reset_knob(Game *game, Knob knob)
{
    if (knob_key(knob)) {
        edit_reset(game, knob_key(knob));
        return;
    }
    const OpenTuning *file = tuning_files_active(&game->tunings);
    Tuning reset = with_keys_of(game, knob, &file->saved);
    if (knob == KNOB_JUMP_HEIGHT || knob == KNOB_AIR_TIME) { // they share keys, and one must stay
        Knob other = knob == KNOB_JUMP_HEIGHT ? KNOB_AIR_TIME : KNOB_JUMP_HEIGHT;
        double kept = knob_get(other, &file->current);
        if (fabs(kept / knob_get(other, &reset) - 1) > 0.003) {
            knob_set(other, &reset, kept);
        }
    }
    edit_adopt(game, &reset);
}

void edit_reset(Game *game, const TuningKey *key)
{
    OpenTuning *file = tuning_files_active(&game->tunings);
    edit_remember(game);
    if (!key) {
        put_in_force(game, &file->saved);
        return;
    }
    // If the jump has changed form, no one key of it can go back alone.
    bool whole_jump = key->form != FORM_NEITHER &&
                      (file->saved.form != file->current.form || key->form != file->saved.form);
    for (const TuningKey *each = TUNING_KEYS; each < TUNING_KEYS + TUNING_KEY_COUNT; each++) {
        if (whole_jump ? each->form == file->saved.form : each == key) {
            edit_set(game, each, tuning_get(&file->saved, each));
        }
    }
}

void edit_discard_all(Game *game)
{
    for (int i = 0; i < game->tunings.count; i++) {
        game->tunings.files[i].current = game->tunings.files[i].saved;
    }
}

void edit_use(Game *game, int file)
{
    TuningFiles *tunings = &game->tunings;
    tunings->other = file == tunings->active ? tunings->other : tunings->active;
    tuning_files_activate(tunings, file);
    if (!game->file.tuning_path) {
        tunings->campaign = file;
    }
}

// The index of each preset that can be read, after that of the level's own tuning.
static int open_presets(Game *game, int *files, int room)
{
    Names presets = folders_presets(game->folders);
    Problems problems = {0};
    int count = 0;
    files[count++] = game->tunings.own;
    for (int i = 0; i < presets.count && count < room; i++) {
        char *path = folders_preset_path(game->folders, presets.items[i], &problems);
        files[count] = path ? tuning_files_open(&game->tunings, path, &problems) : -1;
        count += files[count] >= 0 && files[count] != game->tunings.own;
        free(path);
    }
    toast_problems(&game->toast, "A preset was passed over.", &problems);
    names_free(&presets);
    return count;
}

void edit_pick_preset(Game *game, int step)
{
    enum { MOST_PRESETS = 256 };
    TuningFiles *tunings = &game->tunings;
    int files[MOST_PRESETS];
    int count = open_presets(game, files, MOST_PRESETS);
    int at = 0;
    while (at + 1 < count && files[at] != tunings->active) {
        at++;
    }
    // Presets that are only passed through are not worth flipping back to; one that was changed is.
    const OpenTuning *left = tuning_files_active(tunings);
    int other = tunings->other < 0 || tuning_is_unsaved(left) ? tunings->active : tunings->other;
    edit_use(game, files[(at + step + count) % count]);
    tunings->other = other == tunings->active ? -1 : other;
}

void edit_flip(Game *game)
{
    TuningFiles *tunings = &game->tunings;
    if (tunings->other >= 0) {
        edit_use(game, tunings->other);
    } else if (!tuning_is_unsaved(tuning_files_active(tunings)) && !tunings->showing_saved) {
        toast_show(
            &game->toast, TONE_PLAIN,
            "Change a value or pick a preset, and there will be two tunings to flip between.");
    } else {
        tunings->showing_saved = !tunings->showing_saved;
    }
}
