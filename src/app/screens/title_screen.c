// The title.
#include "draw/font.h"
#include "input/prompts.h"
#include "menu.h"

// Behind the title the cat runs by itself, with a hop and a leap by turns.
static Events tick_title(Ui *ui)
{
    double beat = fmod(ui->game.attempt.world.movers.time, 3.2);
    bool jumps = (beat > 0.9 && beat < 0.98) || (beat > 2 && beat < 2.6);
    return ui_tick(ui, jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT);
}

static void build_title(const Ui *ui, Menu *menu)
{
    const Game *game = &ui->game;
    const char *next = game_level_to_continue(game);
    bool is_first = names_find(&game->rooms, next) == 0 ||
                    (game->rooms.count == 0 && names_find(&game->campaign, next) == 0);
    menu_add(menu, is_first ? "Play" : "Continue", PLAY(next));
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, "Tune the jump", (Request){REQUEST_PLAY, SCREEN_TUNER, "starter"});
    menu_add(menu, "Practice", (Request){REQUEST_PLAY, SCREEN_TUNER, PRACTICE_LEVEL});
    menu_add(menu, "Lessons", OPEN(SCREEN_LESSONS));
    menu_add(menu, "Options", OPEN(SCREEN_OPTIONS));
    if (!ui->in_browser) {
        menu_add(menu, "Quit", QUIT);
    }
    // The cat has the middle.
    menu_lay_out_at(menu, 136, (SDL_Point){ui->picture.w * 11 / 16, ui->picture.h * 17 / 45});
}

static void draw_title(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Rect logo;
    SDL_QueryTexture(canvas->sheets[SHEET_LOGO], NULL, NULL, &logo.w, &logo.h);
    logo.x = (ui->picture.w - logo.w) / 2;
    logo.y = 24 + (int)lround(2 * sin(ui->game.seconds_open * 2));
    SDL_RenderCopy(canvas->renderer, canvas->sheets[SHEET_LOGO], NULL, &logo);
    canvas_panel(canvas, menu->panel, with_alpha(PANEL, 0.92), INK);
    menu_draw_items(ui, menu);
    font_draw(canvas, ui->picture.w / 2, ui->picture.h - 30,
              (Pen){CREAM, ALIGN_CENTRE, .outlined = true},
              prompt_fill(&ui->controls, "↑ ↓ choose     {key:confirm} starts").text);
}

const Screen TITLE_SCREEN = {build_title, draw_title, .tick = tick_title, .lets_game_run = true,
                             .stays = true};
