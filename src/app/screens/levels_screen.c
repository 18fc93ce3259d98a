// The level select: a row of cards for each area, over a strip of that area's scenery.
#include "draw/font.h"
#include "draw/hud.h"
#include "input/prompts.h"
#include "menu.h"

enum {
    ROWS = 3,
    PER_PAGE = ROWS * LEVELS_PER_ROW,
    TOP = 42,
    LEFT = 16,
    STRIP_HEIGHT = 92,
    STRIP_GAP = 5
};
enum { CARD_WIDTH = 142, CARD_HEIGHT = 44, CARD_GAP = 8 };

static SDL_Rect strip_rect(int index)
{
    int row = index % PER_PAGE / LEVELS_PER_ROW;
    return (SDL_Rect){LEFT, TOP + row * (STRIP_HEIGHT + STRIP_GAP), PICTURE_WIDTH - 2 * LEFT,
                      STRIP_HEIGHT};
}

static void opened(Ui *ui)
{
    catalogue_load(&ui->campaign, "campaign", ui->game.folders, &ui->canvas);
    int current = names_find(&ui->game.campaign, ui->game.file.name);
    current = current >= 0 ? current : game_first_unfinished(&ui->game);
    ui->selected = current < ui->game.campaign.count ? current : 0;
}

static void build(const Ui *ui, Menu *menu)
{
    const Catalogue *campaign = &ui->campaign;
    int first_unfinished = game_first_unfinished(&ui->game);
    menu->columns = LEVELS_PER_ROW;
    for (int i = 0; i < campaign->count; i++) {
        MenuItem *item = menu_add(menu, campaign->levels[i].title, PLAY(campaign->levels[i].name));
        item->argument = i;
        item->locked = i > first_unfinished &&
                       !progress_find(&ui->game.saves.progress, campaign->levels[i].name);
        SDL_Rect strip = strip_rect(i);
        if (i / PER_PAGE == menu->selected / PER_PAGE) {
            item->rect =
                (SDL_Rect){strip.x + CARD_GAP + i % LEVELS_PER_ROW * (CARD_WIDTH + CARD_GAP),
                           strip.y + strip.h - CARD_HEIGHT - 6, CARD_WIDTH, CARD_HEIGHT};
        }
    }
}

static void draw_card(const Ui *ui, const MenuItem *item, bool selected)
{
    const Canvas *canvas = &ui->canvas;
    const CatalogueLevel *level = &ui->campaign.levels[item->argument];
    const Finished *finished = progress_find(&ui->game.saves.progress, level->name);
    SDL_Rect card = item->rect;
    canvas_panel(canvas, card, with_alpha(selected ? PANEL : INK, selected ? 1 : 0.85),
                 selected ? GOLD : SLATE);
    Pen title = {item->locked ? MIST
                 : selected   ? GOLD
                              : CREAM,
                 .wrap = card.w - 12, .most_lines = 1};
    font_print(canvas, card.x + 7, card.y + 5, title, "%d  %s", item->argument + 1, level->title);
    if (selected) {
        int frame = (int)(ui->game.seconds_open * 4) % 4;
        canvas_sprite(canvas, (Sprite){SHEET_CAT, frame, 0}, card.x + 6, card.y - 24);
    }

    int y = card.y + 22;
    if (item->locked) {
        canvas_sprite(canvas, THING(ROW_ODDS, ODD_PADLOCK), card.x + 5, y);
        return;
    }
    int coins = finished ? SDL_min(finished->coins, level->coins) : 0;
    bool all_coins = finished && coins == level->coins;
    canvas_sprite(canvas, all_coins ? THING(ROW_ODDS, ODD_STAR) : THING(ROW_COIN, 0), card.x + 5,
                  y);
    font_print(canvas, card.x + 24, y + 2, (Pen){all_coins ? GOLD : CREAM}, "%d/%d", coins,
               level->coins);

    double best = game_best_time(&ui->game, level->name);
    canvas_sprite(canvas, THING(ROW_ODDS, ODD_CLOCK), card.x + 72, y);
    font_draw(canvas, card.x + 92, y + 2, (Pen){isinf(best) ? MIST : CREAM}, time_text(best).text);
}

static void draw(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    canvas_fill(canvas, WHOLE_PICTURE, INK);
    font_draw(canvas, PICTURE_WIDTH / 2, 9, (Pen){GOLD, ALIGN_CENTRE, .scale = 2}, "Levels");
    for (int i = 0; i < menu->count; i++) {
        if (SDL_RectEmpty(&menu->items[i].rect)) {
            continue;
        }
        if (i % LEVELS_PER_ROW == 0) {
            backdrop_draw_strip(&ui->campaign.levels[i].backdrop, canvas, strip_rect(i));
            canvas_outline(canvas, strip_rect(i), SLATE);
        }
        draw_card(ui, &menu->items[i], i == menu->selected);
    }
    font_draw(canvas, PICTURE_WIDTH / 2, PICTURE_HEIGHT - 22, (Pen){MIST, ALIGN_CENTRE},
              prompt_fill(&ui->controls,
                          "Best times are for the tuning in force.     {key:back} goes back.")
                  .text);
}

const Screen LEVELS_SCREEN = {build, draw, .opened = opened};
