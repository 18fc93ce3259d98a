// What follows a finished level, and the ending that follows the last.
#include "draw/font.h"
#include "draw/hud.h"
#include "input/prompts.h"
#include "menu.h"

enum { STAT_HEIGHT = 18, STATS_HEIGHT = 3 * STAT_HEIGHT + LINE_HEIGHT + 10 };

static void build_results(const Ui *ui, Menu *menu)
{
    int index = ui->game.shown_replay ? -1 : names_find(&ui->game.campaign, ui->game.file.name);
    menu->heading = ui->game.shown_replay ? "End of replay" : "Level clear!";
    menu->restarts = true;
    if (index >= 0) {
        bool last = index + 1 == ui->game.campaign.count;
        menu_add(menu, last ? "Onward" : "Next level",
                 last ? (Request){REQUEST_RESUME, SCREEN_ENDING}
                      : PLAY(ui->game.campaign.items[index + 1]));
    }
    menu_add(menu, ui->game.shown_replay ? "Watch again" : "Try again", RESTART);
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, index >= 0 ? "Title screen" : "Quit", index >= 0 ? TO_TITLE : QUIT);
    menu_lay_out(menu, 230, STATS_HEIGHT);
}

static void draw_stat(const Ui *ui, int y, Sprite icon, const char *label, bool golden,
                      const char *value)
{
    enum { HALF_WIDTH = 84 };
    int sunk = icon.sheet == SHEET_CAT ? 4 : 0; // the cat's cell is larger than the others
    canvas_sprite(&ui->canvas, icon, PICTURE_WIDTH / 2 - HALF_WIDTH - sunk, y - 2 * sunk);
    font_draw(&ui->canvas, PICTURE_WIDTH / 2 - HALF_WIDTH + 24, y + 2, (Pen){MIST}, label);
    font_draw(&ui->canvas, PICTURE_WIDTH / 2 + HALF_WIDTH, y + 2,
              (Pen){golden ? GOLD : CREAM, ALIGN_RIGHT}, value);
}

static void draw_coins(const Ui *ui, int y, int taken, int all)
{
    char text[32];
    SDL_snprintf(text, sizeof text, "%d/%d", taken, all);
    draw_stat(ui, y, taken == all ? THING(ROW_ODDS, ODD_STAR) : THING(ROW_COIN, 0), "Coins",
              taken == all, text);
}

static void draw_results(const Ui *ui, const Menu *menu)
{
    const Game *game = &ui->game;
    Result result = game->result;
    bool is_best = result.counts && result.seconds < result.best_before;
    int y = menu->items[0].rect.y - STATS_HEIGHT;
    menu_draw_panel(ui, menu);
    draw_stat(ui, y, THING(ROW_ODDS, ODD_CLOCK), "Time", is_best, time_text(result.seconds).text);
    draw_coins(ui, y + STAT_HEIGHT, game->attempt.world.coins.count,
               game->file.level.sets[BOXES_COIN].count);
    draw_stat(ui, y + 2 * STAT_HEIGHT, (Sprite){SHEET_CAT, 0, 0}, "Lives spent",
              game->attempt.deaths == 0, text_from_number(game->attempt.deaths).text);

    Pen pen = {is_best ? GOLD : MIST, ALIGN_CENTRE};
    y += 3 * STAT_HEIGHT + 3;
    if (is_best) {
        font_draw(&ui->canvas, PICTURE_WIDTH / 2, y, pen, "A new best time!");
    } else if (result.counts) {
        font_print(&ui->canvas, PICTURE_WIDTH / 2, y, pen, "Your best is %s",
                   time_text(result.best_before).text);
    } else if (is_campaign_level(&game->file) && !game->shown_replay) {
        font_draw(&ui->canvas, PICTURE_WIDTH / 2, y, pen, "Tuned along the way, so no record");
    }
}

const Screen RESULTS_SCREEN = {build_results, draw_results, .lets_game_run = true, .stays = true};

enum { FEAST_HEIGHT = 84, WORDS_HEIGHT = 3 * LINE_HEIGHT + 10 };

static void load_campaign(Ui *ui)
{
    catalogue_load(&ui->campaign, "campaign", ui->game.folders, &ui->canvas);
}

static void build_ending(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu->heading = "The End";
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, "Title screen", TO_TITLE);
    menu_lay_out(menu, 320, FEAST_HEIGHT + WORDS_HEIGHT + 2 * STAT_HEIGHT + 8);
}

// The cat, jumping for joy beside its fish.
static void draw_feast(const Ui *ui, SDL_Rect strip)
{
    const Canvas *canvas = &ui->canvas;
    double seconds = ui->game.seconds_open;
    double hop = max_of(sin(seconds * 4), 0);
    int row = hop == 0 ? 0 : cos(seconds * 4) > 0 ? 2 : 3;
    int ground = strip.y + strip.h - 4;
    backdrop_draw_strip(&ui->scene.backdrop, canvas, strip);
    canvas_fill(canvas, (SDL_Rect){strip.x, ground, strip.w, 4}, INK);
    canvas_outline(canvas, strip, SLATE);
    canvas_sprite_posed(canvas, (Sprite){SHEET_GOAL, (int)(seconds * 6) % 4, 0},
                        (SDL_Rect){PICTURE_WIDTH / 2, ground - 64, 64, 64}, (Pose){0});
    canvas_sprite_posed(canvas, (Sprite){SHEET_CAT, 0, row},
                        (SDL_Rect){PICTURE_WIDTH / 2 - 54, ground - 48 - (int)(hop * 24), 48, 48},
                        (Pose){0});
}

static void draw_ending(const Ui *ui, const Menu *menu)
{
    int coins = 0;
    int all_coins = 0;
    double seconds = 0;
    for (int i = 0; i < ui->campaign.count; i++) {
        const CatalogueLevel *level = &ui->campaign.levels[i];
        const Finished *finished = progress_find(&ui->game.saves.progress, level->name);
        coins += finished ? SDL_min(finished->coins, level->coins) : 0;
        all_coins += level->coins;
        seconds += game_best_time(&ui->game, level->name);
    }
    menu_draw_panel(ui, menu);
    int y = menu->items[0].rect.y - (FEAST_HEIGHT + WORDS_HEIGHT + 2 * STAT_HEIGHT + 8);
    draw_feast(ui, (SDL_Rect){menu->panel.x + 10, y, menu->panel.w - 20, FEAST_HEIGHT});
    y += FEAST_HEIGHT + 5;
    font_draw(&ui->canvas, PICTURE_WIDTH / 2, y, (Pen){CREAM, ALIGN_CENTRE},
              prompt_fill(&ui->controls, "The cat has its fish. Thank you for playing!\n"
                                         "Now the jump is yours: press {key:tuner} in any "
                                         "level,\nchange gravity, and see what breaks.")
                  .text);
    y += WORDS_HEIGHT - 5;
    draw_coins(ui, y, coins, all_coins);
    draw_stat(ui, y + STAT_HEIGHT, THING(ROW_ODDS, ODD_CLOCK), "Best times", false,
              time_text(seconds).text);
}

const Screen ENDING_SCREEN = {build_ending, draw_ending, .opened = load_campaign,
                              .lets_game_run = true, .stays = true};
