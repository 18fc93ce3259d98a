#include "edit.h"

#include "tuning_value.h"

#include <stdio.h>
#include <stdlib.h>

static Undo *newest_undo(Tuner *tuner)
{
    return &tuner->undos[(tuner->undo_next + UNDO_DEPTH - 1) % UNDO_DEPTH];
}

void edit_remember(App *app)
{
    Tuner *tuner = &app->tuner;
    app->desk.showing_saved = false;
    const Tuning *current = &desk_active(&app->desk)->current;
    tuner->undos[tuner->undo_next] = (Undo){app->desk.active, *current, *current};
    tuner->undo_next = (tuner->undo_next + 1) % UNDO_DEPTH;
    tuner->undo_count += tuner->undo_count < UNDO_DEPTH;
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

void edit_undo(App *app)
{
    // A change that was refused, or that changed nothing, left a step with nothing to undo.
    Tuner *tuner = &app->tuner;
    for (bool undone = false; !undone && tuner->undo_count > 0; tuner->undo_count--) {
        const Undo *undo = newest_undo(tuner);
        undone = take_back(&app->desk.files[undo->file].current, undo);
        tuner->undo_next = (int)(undo - tuner->undos);
        if (undone) {
            edit_use(app, undo->file);
        }
    }
}

static void put_in_force(App *app, const Tuning *tuning)
{
    desk_active(&app->desk)->current = *tuning;
    newest_undo(&app->tuner)->after = *tuning;
    app->toast.seconds_left = 0; // any complaint was about the value before
}

// When the jump changes form, its other key becomes a stated value too, and may be saved. It
// should then be 0.3545, and not 0.35454545454545455.
static void tidy_partner(Tuning *tuning, const TuningKey *changed)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        if (key != changed && key->form == changed->form) {
            char text[32];
            snprintf(text, sizeof text, "%.4g", tuning_get(tuning, key));
            double value = key->initial; // for when there was no gravity to work it out from
            tuning_set(tuning, key, text_to_number(text, &value) ? value : key->initial);
        }
    }
}

void edit_set(App *app, const TuningKey *key, double value)
{
    const Tuning *current = &desk_active(&app->desk)->current;
    Tuning changed = *current;
    tuning_set(&changed, key, value);
    if (changed.form != current->form) {
        tidy_partner(&changed, key);
    }
    Problems problems = {0};
    if (tuning_validate(&changed, whole_file("Not changed"), &problems)) {
        put_in_force(app, &changed);
    } else {
        toast_show(&app->toast, ROSE, "%s", problems.messages[0]);
    }
    problems_free(&problems);
}

void edit_reset(App *app, const TuningKey *key)
{
    OpenTuning *file = desk_active(&app->desk);
    edit_remember(app);
    if (!key) {
        put_in_force(app, &file->saved);
        return;
    }
    // If the jump has changed form, no one key of it can go back alone.
    bool whole_jump = key->form != FORM_NEITHER &&
                      (file->saved.form != file->current.form || key->form != file->saved.form);
    for (const TuningKey *each = TUNING_KEYS; each < TUNING_KEYS + TUNING_KEY_COUNT; each++) {
        if (whole_jump ? each->form == file->saved.form : each == key) {
            edit_set(app, each, tuning_get(&file->saved, each));
        }
    }
}

void edit_use(App *app, int file)
{
    Desk *desk = &app->desk;
    desk->other = file == desk->active ? desk->other : desk->active;
    desk->active = file;
    desk->showing_saved = false;
    if (!app->play.file.tuning_path) {
        desk->campaign = file;
        desk->picked = file != desk->own;
    }
}

// The desk's index of each preset that can be read, after that of the level's own tuning.
static int open_presets(App *app, int *files, int room)
{
    Names presets = folders_presets(app->folders);
    Problems problems = {0};
    int count = 0;
    files[count++] = app->desk.own;
    for (int i = 0; i < presets.count && count < room; i++) {
        char *path = folders_preset_path(app->folders, presets.items[i], &problems);
        files[count] = path ? desk_open(&app->desk, path, &problems) : -1;
        count += files[count] >= 0 && files[count] != app->desk.own;
        free(path);
    }
    toast_problems(&app->toast, "A preset was passed over.", &problems);
    names_free(&presets);
    return count;
}

void edit_pick_preset(App *app, int step)
{
    enum { MOST_PRESETS = 256 };
    Desk *desk = &app->desk;
    int files[MOST_PRESETS];
    int count = open_presets(app, files, MOST_PRESETS);
    int at = 0;
    while (at + 1 < count && files[at] != desk->active) {
        at++;
    }
    // Presets that are only passed through are not worth flipping back to; one that was changed is.
    const OpenTuning *left = desk_active(desk);
    int other = desk->other < 0 || desk_is_unsaved(left) ? desk->active : desk->other;
    edit_use(app, files[(at + step + count) % count]);
    desk->other = other == desk->active ? -1 : other;
}

void edit_flip(App *app)
{
    Desk *desk = &app->desk;
    if (desk->other >= 0) {
        edit_use(app, desk->other);
    } else if (!desk_is_unsaved(desk_active(desk))) {
        toast_show(
            &app->toast, CREAM,
            "Change a value or pick a preset, and there will be two tunings to flip between.");
    } else {
        desk->showing_saved = !desk->showing_saved;
    }
}
