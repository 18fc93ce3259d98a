#include "tools.h"

#include "godot_script.h"
#include "host.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"

#include <stdlib.h>

const ToolInfo TOOLS[TOOL_COUNT] = {
    [TOOL_SAVE] = {"Save", "Ctrl+S: keep these values, and start with them next time."},
    [TOOL_UNDO] = {"Undo", "Ctrl+Z: take back the last change."},
    [TOOL_RESET] = {"Reset", "Ctrl+R: go back to the saved values. Backspace, or a right click, "
                             "resets one slider."},
    [TOOL_FLIP] = {"Flip", "F: flip between the last two tunings, or between saved and changed."},
    [TOOL_PRACTICE] = {"Practice",
                       "A course of measured gaps, walls, ledges and corners to try a jump on."},
    [TOOL_GODOT] = {"Godot", "Export this jump as a script for a CharacterBody2D in Godot 4."},
    [TOOL_SHARE] = {"Share", "Copy a link that plays this level with this tuning."},
    [TOOL_DOWNLOAD] = {"Download", "Download this tuning as a file, with your changes in it."},
    [TOOL_ARC] = {"Grab arc", "G: move the arc's top with I and K, and its landing with J and L; "
                              "or both with the D-pad."},
    [TOOL_ROUTE] = {"Route", "V: show the route that was found, or the area that was reached."},
    [TOOL_BOXES] = {"Boxes", "H: show the hit boxes."},
    [TOOL_PAUSE] = {"Pause", "P: stop time. A run that does so sets no record."},
    [TOOL_STEP] = {"Step", "N: run the next tick, and pause."},
    [TOOL_SLOW] = {"Slow", "M: slow motion, at a quarter of the speed."},
    [TOOL_REWIND] = {"Rewind", "Hold B: go back, by up to 12 seconds."},
};

static void save(Ui *ui)
{
    if (save_needs_name(&ui->game, ui->game.tunings.active)) {
        ui_begin_typing(ui, (WidgetId){TUNER_TOOL, TOOL_SAVE}, INPUT_NAME,
                        save_suggested_name(&ui->game, ui->game.tunings.active));
    } else {
        save_tuning(&ui->game, ui->game.tunings.active, "");
    }
}

// A page downloads the script. Elsewhere it goes in the user's folder.
static void export_to_godot(Ui *ui)
{
    Game *game = &ui->game;
    Problems problems = {0};
    Names left_out = {0};
    char *script = godot_script(game_tuning(game), game->folders, &left_out, &problems);
    char *path = folders_user_file(game->folders, "exports/" GODOT_SCRIPT_NAME);
    if (script && ui->host.download) {
        ui->host.download(GODOT_SCRIPT_NAME, script);
    }
    if (script && (ui->host.download || godot_script_save(script, path, &problems))) {
        toast_show(
            &game->toast, TONE_SUCCESS,
            "Exported %s\nAttach it to a CharacterBody2D. Its first lines say what it leaves out.",
            ui->host.download ? GODOT_SCRIPT_NAME : path);
        names_add(&game->toast.log, game->toast.text);
        for (int i = 0; i < left_out.count; i++) {
            names_add(&game->toast.log, left_out.items[i]);
        }
        toast_log(&game->toast, &problems);
        problems_free(&problems);
    }
    toast_problems(&game->toast, "The script was not exported.", &problems);
    names_free(&left_out);
    free(path);
    free(script);
}

Events tuner_tick(Ui *ui)
{
    ui->game.awaits_input = false; // what is being tuned must be seen to move
    return ui_play_tick(ui);
}

// The flag that a tool switches on and off, or NULL.
static bool *switch_of(Ui *ui, Tool tool)
{
    bool *const SWITCHES[TOOL_COUNT] = {[TOOL_ARC] = &ui->tuner->holds_arc,
                                        [TOOL_ROUTE] = &ui->tuner->overlay.shows_route,
                                        [TOOL_BOXES] = &ui->tuner->overlay.shows_boxes,
                                        [TOOL_PAUSE] = &ui->game.time.paused,
                                        [TOOL_SLOW] = &ui->game.time.slow};
    return SWITCHES[tool];
}

Request tool_use(Ui *ui, Tool tool)
{
    switch (tool) {
    case TOOL_SAVE:
        save(ui);
        break;
    case TOOL_UNDO:
        edit_undo(&ui->game);
        break;
    case TOOL_RESET:
        edit_reset(&ui->game, NULL);
        break;
    case TOOL_FLIP:
        edit_flip(&ui->game);
        break;
    case TOOL_PRACTICE:
        return PLAY(PRACTICE_LEVEL);
    case TOOL_GODOT:
        export_to_godot(ui);
        break;
    case TOOL_SHARE:
        ui_share(ui);
        break;
    case TOOL_DOWNLOAD:
        ui_download_tuning(ui);
        break;
    case TOOL_REWIND:
        ui->game.time.rewinding = true;
        break;
    case TOOL_STEP:
        ui->game.time.paused = ui->game.attempt.assisted = true;
        tuner_tick(ui);
        break;
    default:
        *switch_of(ui, tool) ^= true;
    }
    return STAY;
}

bool tool_is_there(const Ui *ui, Tool tool)
{
    return (tool != TOOL_SHARE || ui->host.share) && (tool != TOOL_DOWNLOAD || ui->host.download);
}

bool tool_is_lit(const Ui *ui, Tool tool)
{
    const Tuner *tuner = ui->tuner;
    const TimeControl *time = &ui->game.time;
    const bool LIT[TOOL_COUNT] = {[TOOL_FLIP] = ui->game.tunings.showing_saved,
                                  [TOOL_ARC] = tuner->holds_arc,
                                  [TOOL_ROUTE] = tuner->overlay.shows_route,
                                  [TOOL_BOXES] = tuner->overlay.shows_boxes,
                                  [TOOL_PAUSE] = time->paused || time->unfocused,
                                  [TOOL_SLOW] = time->slow,
                                  [TOOL_REWIND] = time->rewinding};
    return LIT[tool];
}
