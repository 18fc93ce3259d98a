// What follows a finished level.
#include "draw/font.h"
#include "draw/hud.h"
#include "menu.h"
#include "play/rooms.h"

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
    bool own = is_campaign_level(&ui->game.file) && !ui->game.shown_replay;
    bool quits = !own && !ui->in_browser;
    menu_add(menu, quits ? "Quit" : "Title screen", quits ? QUIT : TO_TITLE);
    menu_lay_out(menu, 230, STATS_HEIGHT);
}

static void draw_stat(const Ui *ui, int y, Sprite icon, const char *label, bool golden,
                      const char *value)
{
    enum { HALF_WIDTH = 84 };
    int sunk = icon.sheet == SHEET_CAT ? 4 : 0; // the cat's cell is larger than the others
    canvas_sprite(&ui->canvas, icon, ui->picture.w / 2 - HALF_WIDTH - sunk, y - 2 * sunk);
    font_draw(&ui->canvas, ui->picture.w / 2 - HALF_WIDTH + 24, y + 2, (Pen){MIST}, label);
    font_draw(&ui->canvas, ui->picture.w / 2 + HALF_WIDTH, y + 2,
              (Pen){golden ? GOLD : CREAM, ALIGN_RIGHT}, value);
}

static void draw_coins(const Ui *ui, int y, int taken, int all)
{
    bool fish = is_room(&ui->game.file);
    Sprite icon = fish ? FISH(0) : THING(ROW_COIN, 0);
    draw_stat(ui, y, taken == all ? THING(ROW_ODDS, ODD_STAR) : icon, fish ? "Fish" : "Coins",
              taken == all, word_format("%d/%d", taken, all).text);
}

static void draw_results(const Ui *ui, const Menu *menu)
{
    const Game *game = &ui->game;
    Result result = game->result;
    bool is_best = result.counts && result.seconds < result.best_before;
    int y = menu->body.y;
    menu_draw_panel(ui, menu);
    draw_stat(ui, y, THING(ROW_ODDS, ODD_CLOCK), "Time", is_best, time_text(result.seconds).text);
    draw_coins(ui, y + STAT_HEIGHT, game->attempt.world.coins.count,
               game->file.level.sets[BOXES_COIN].count);
    draw_stat(ui, y + 2 * STAT_HEIGHT, (Sprite){SHEET_CAT, 0, 0}, "Lives spent",
              game->attempt.deaths == 0, text_from_number(game->attempt.deaths).text);

    Pen pen = {is_best ? GOLD : MIST, ALIGN_CENTRE};
    y += 3 * STAT_HEIGHT + 3;
    if (is_best) {
        font_draw(&ui->canvas, ui->picture.w / 2, y, pen, "A new best time!");
    } else if (result.counts) {
        font_print(&ui->canvas, ui->picture.w / 2, y, pen, "Your best is %s",
                   time_text(result.best_before).text);
    } else if (is_campaign_level(&game->file) && !game->shown_replay) {
        font_draw(&ui->canvas, ui->picture.w / 2, y, pen, no_record_text(&game->attempt));
    }
}

const Screen RESULTS_SCREEN = {build_results, draw_results, .lets_game_run = true, .stays = true};
