#include "ui.h"

#include <stdio.h>

// The window waits for the first level to load, so that a bad file is reported without a window
// flashing up, and on a machine with no display.
static bool load_art(void *window, const LevelFile *file, Problems *problems)
{
    Ui *ui = window;
    const Folders *folders = ui->game.folders;
    Scene scene = {0};
    bool has_window =
        ui->video.window ||
        (video_open(&ui->video, ui->game.saves.options.full_screen, folders, problems) &&
         canvas_open(&ui->canvas, ui->video.renderer, folders, problems));
    bool loaded = has_window && scene_load(&scene, file, &ui->canvas, folders, problems);
    scene_free(loaded ? &ui->scene : &scene);
    if (loaded) {
        ui->scene = scene;
        audio_play_music(&ui->audio, folders, file->backdrop);
    }
    return loaded;
}

bool ui_open(Ui *ui, const Launch *launch, Problems *problems)
{
    ui->controls.options = &ui->game.saves.options;
    ui->game.load_art = load_art;
    ui->game.window = ui;
    bool opened = game_open(&ui->game, launch, problems);
    if (opened) {
        ui_reset_scene(ui);
    }
    ui_print_log(ui);
    return opened;
}

void ui_close(Ui *ui, Problems *problems)
{
    game_close(&ui->game, problems);
    catalogue_free(&ui->levels);
    scene_free(&ui->scene);
    audio_close(&ui->audio);
    canvas_close(&ui->canvas);
    video_close(&ui->video);
    SDL_Quit();
}

void ui_print_log(Ui *ui)
{
    for (int i = 0; i < ui->game.toast.log.count; i++) {
        fprintf(stderr, "%s\n", ui->game.toast.log.items[i]);
        fflush(stderr);
    }
    names_free(&ui->game.toast.log);
}

void ui_options_changed(Ui *ui)
{
    audio_set_volumes(&ui->audio, &ui->game.saves.options);
    video_set_full_screen(&ui->video, ui->game.saves.options.full_screen);
    saves_write_options(&ui->game.saves, &ui->game.toast);
}

// What cannot be made again, as when its image has been deleted, keeps its blank texture.
void ui_remake_textures(Ui *ui)
{
    const Folders *folders = ui->game.folders;
    Problems problems = {0};
    video_make_picture(&ui->video, &problems);

    Canvas canvas;
    bool opened = canvas_open(&canvas, ui->video.renderer, folders, &problems);
    canvas_close(opened ? &ui->canvas : &canvas);
    ui->canvas = opened ? canvas : ui->canvas;

    Scene scene;
    bool loaded = scene_load(&scene, &ui->game.file, &ui->canvas, folders, &problems);
    scene_free(loaded ? &ui->scene : &scene);
    if (loaded) {
        ui->scene.map_art = scene.map_art;
        ui->scene.backdrop = scene.backdrop;
    }
    catalogue_forget_thumbnails(&ui->levels);
    toast_problems(&ui->game.toast, "The pictures could not all be loaded again.", &problems);
}

void ui_list_levels(Ui *ui)
{
    if (ui->levels.count == 0) {
        catalogue_add(&ui->levels, &ui->game.rooms, ui->game.folders);
        catalogue_add(&ui->levels, &ui->game.campaign, ui->game.folders);
    }
}

void ui_begin_typing(Ui *ui, WidgetId id, InputMode mode, Word suggestion)
{
    ui->widgets.field = (TextField){mode, suggestion, .is_suggestion = true};
    ui->widgets.typed_in = id;
    controls_release_all(&ui->controls);
}

void ui_reset_scene(Ui *ui)
{
    Frame frame = game_frame(&ui->game);
    scene_reset(&ui->scene, &frame);
}

Events ui_tick(Ui *ui, Input input)
{
    Events events = {0};
    if (game_tick(&ui->game, input, &events)) {
        Frame frame = game_frame(&ui->game);
        scene_react(&ui->scene, &frame, events, ui->game.saves.options.shake);
    }
    return events;
}

Events ui_play_tick(Ui *ui)
{
    const Player *player = &ui->game.attempt.world.player;
    bool up_jumps = player_up_jumps(player, game_tuning(&ui->game));
    Events events = ui_tick(ui, controls_next_input(&ui->controls, up_jumps, player->bending));
    audio_react(&ui->audio, events);
    return events;
}
