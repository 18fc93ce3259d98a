// What the items that several screens share do.
#include "app.h"

// The key that left a menu must not also jump.
static void close_screens(App *app, int depth)
{
    app->menus.depth = depth;
    controls_forget_presses(&app->controls);
}

void action_back(App *app, int argument, int step)
{
    (void)argument, (void)step;
    close_screens(app, app->menus.depth - 1);
}

void action_restart(App *app, int argument, int step)
{
    (void)argument, (void)step;
    close_screens(app, 0);
    play_restart(app);
}

int campaign_frontier(const App *app, const Names *campaign)
{
    int index = 0;
    while (index < campaign->count && progress_find(&app->saves.progress, campaign->items[index])) {
        index++;
    }
    return index;
}

void action_open_levels(App *app, int argument, int step)
{
    (void)argument, (void)step;
    catalogue_load(&app->menus.campaign, "campaign", app->folders, &app->canvas);
    menus_push(app, &LEVELS_SCREEN);
    int current = names_find(&app->campaign, app->play.file.name);
    current = current >= 0 ? current : campaign_frontier(app, &app->campaign);
    app->menus.selected[app->menus.depth - 1] = current < app->campaign.count ? current : 0;
}

void action_open_options(App *app, int argument, int step)
{
    (void)argument, (void)step;
    menus_push(app, &OPTIONS_SCREEN);
}

void menus_start_level(App *app, const char *level)
{
    Problems problems = {0};
    const Replay *shown = app->play.shown;
    app->play.shown = NULL;
    if (play_open(app, level, &problems)) {
        close_screens(app, 0);
    } else {
        app->play.shown = shown;
    }
    toast_problems(&app->toast, "", &problems);
}

void action_title(App *app, int argument, int step)
{
    (void)argument, (void)step;
    menus_start_level(app, "");
    if (app->menus.depth == 0) {
        tuner_show(app, false);
        menus_push(app, &TITLE_SCREEN);
    }
}

void action_quit(App *app, int argument, int step)
{
    (void)argument, (void)step;
    if (desk_unsaved(&app->desk) >= 0) {
        menus_push(app, &UNSAVED_SCREEN);
    } else {
        app->quitting = true;
    }
}
