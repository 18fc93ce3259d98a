// The title, and the list of lessons that it leads to.
#include "app.h"
#include "draw/font.h"

static void play_campaign(App *app, int argument, int step)
{
    (void)argument, (void)step;
    int next = campaign_frontier(app, &app->campaign);
    menus_start_level(app, app->campaign.count > 0 ? app->campaign.items[next % app->campaign.count]
                                                   : "");
}

static void open_lessons(App *app, int argument, int step)
{
    (void)argument, (void)step;
    catalogue_load(&app->menus.lessons, "lessons", app->folders, NULL);
    menus_push(app, &LESSONS_SCREEN);
}

static void open_playground(App *app, int argument, int step)
{
    (void)argument, (void)step;
    menus_start_level(app, "");
    tuner_show(app, app->menus.depth == 0);
}

static void build_title(const App *app, Menu *menu)
{
    int next = campaign_frontier(app, &app->campaign);
    menu_add(menu, next > 0 && next < app->campaign.count ? "Continue" : "Play", play_campaign, 0);
    menu_add(menu, "Levels", action_open_levels, 0);
    menu_add(menu, "Tune the jump", open_playground, 0);
    menu_add(menu, "Lessons", open_lessons, 0);
    menu_add(menu, "Options", action_open_options, 0);
    menu_add(menu, "Quit", action_quit, 0);
    menu_lay_out(menu, 136, 0);
}

static void draw_title(const App *app, const Menu *menu)
{
    const Canvas *canvas = &app->canvas;
    SDL_Rect logo;
    SDL_QueryTexture(canvas->sheets[SHEET_LOGO], NULL, NULL, &logo.w, &logo.h);
    logo.x = (PICTURE_WIDTH - logo.w) / 2;
    logo.y = 24 + (int)lround(2 * sin(app->play.seconds_open * 2));
    SDL_RenderCopy(canvas->renderer, canvas->sheets[SHEET_LOGO], NULL, &logo);
    canvas_panel(canvas, menu->panel, with_alpha(PANEL, 0.92), INK);
    menu_draw_items(app, menu);
    font_draw(canvas, PICTURE_WIDTH / 2, PICTURE_HEIGHT - 30,
              (Pen){CREAM, ALIGN_CENTRE, .outlined = true}, "↑ ↓ choose     Space or Enter starts");
}

const Screen TITLE_SCREEN = {build_title, draw_title, .lets_game_run = true, .stays = true};

static void start_lesson(App *app, int index, int step)
{
    (void)step;
    menus_start_level(app, app->menus.lessons.levels[index].name);
}

static void build_lessons(const App *app, Menu *menu)
{
    menu->heading = "Lessons";
    menu->footer = "Six ways to fall, all from the one update step";
    for (int i = 0; i < app->menus.lessons.count; i++) {
        menu_add(menu, app->menus.lessons.levels[i].title, start_lesson, i);
    }
    menu_add(menu, "Back", action_back, 0);
    menu_lay_out(menu, 300, 0);
}

const Screen LESSONS_SCREEN = {build_lessons, menu_draw_panel};
