// The level select: a page of cards for each chapter of rooms, and then for the long levels.
#include "draw/font.h"
#include "draw/hud.h"
#include "input/prompts.h"
#include "menu.h"
#include "play/rooms.h"
#include "widgets/paint.h"

enum { MARGIN = 11, GAP = 6, BUTTON_HEIGHT = 18, HEADING_HEIGHT = 44, LEAST_TAB_WIDTH = 64 };
enum { CARD_WIDTH = THUMBNAIL_WIDTH + 6, CARD_HEIGHT = THUMBNAIL_HEIGHT + 48 };

static int page_count(const Ui *ui)
{
    return ui->levels.count ? ui->levels.levels[ui->levels.count - 1].page + 1 : 0;
}

static int shown_page(const Ui *ui)
{
    return menu_selected(ui) < ui->levels.count ? ui->levels.levels[menu_selected(ui)].page : 0;
}

// The level in that slot of a page, or else the page's last.
static int level_at(const Ui *ui, int page, int slot)
{
    int found = 0;
    for (int i = 0; i < ui->levels.count; i++) {
        const CatalogueLevel *level = &ui->levels.levels[i];
        found = level->page == page && level->slot <= slot ? i : found;
    }
    return found;
}

static void update(Ui *ui, double elapsed_seconds)
{
    (void)elapsed_seconds;
    catalogue_make_thumbnail(&ui->levels, shown_page(ui),
                             tuning_files_for_campaign(&ui->game.tunings), &ui->canvas,
                             ui->game.folders);
}

static void opened(Ui *ui)
{
    ui_list_levels(ui);
    const char *wanted =
        is_campaign_level(&ui->game.file) ? ui->game.file.name : game_level_to_continue(&ui->game);
    for (int i = 0; i < ui->levels.count; i++) {
        if (text_same(ui->levels.levels[i].name, wanted)) {
            menu_select(ui, i);
        }
    }
}

// The catalogue is the rooms and then the long levels. Each of the two opens in its own order.
static bool is_locked(const Ui *ui, int index)
{
    const Game *game = &ui->game;
    const Progress *progress = &game->saves.progress;
    const CatalogueLevel *level = &ui->levels.levels[index];
    if (progress_find(progress, level->name)) {
        return false;
    }
    if (index >= game->rooms.count) {
        return index - game->rooms.count > game_first_unfinished(game);
    }
    return room_is_extra(level->name)
               ? rooms_fish_found(&game->rooms, progress) < level->fish_needed
               : index > rooms_first_unfinished(&game->rooms, progress);
}

static Request turn_to(Ui *ui, int page, int step)
{
    (void)step;
    menu_select(ui, level_at(ui, page, 0));
    return STAY;
}

// Every level has a card, so that the focus goes on from one page into the next.
static void add_cards(const Ui *ui, Menu *menu, SDL_Rect area)
{
    int columns = SDL_max((area.w + GAP) / (CARD_WIDTH + GAP), 1);
    for (int i = 0; i < ui->levels.count; i++) {
        const CatalogueLevel *level = &ui->levels.levels[i];
        if (level->slot % columns > 0) {
            menu_continue_row(menu);
        }
        MenuItem *item = menu_add(menu, level->title, PLAY(level->name));
        item->locked = is_locked(ui, i);
        item->widget->hidden = level->page != shown_page(ui);
        item->widget->rect = (SDL_Rect){area.x + level->slot % columns * (CARD_WIDTH + GAP),
                                        area.y + level->slot / columns * (CARD_HEIGHT + GAP),
                                        CARD_WIDTH, CARD_HEIGHT};
    }
    area.w += GAP; // the scroll bar goes in the margin
    widgets_scroll(&menu->widgets, 0, area, CARD_HEIGHT + GAP, &ui->widgets);
}

static void place_for_pointer(const MenuItem *item, SDL_Rect rect)
{
    item->widget->rect = rect;
    item->widget->role = WIDGET_POINTER_ONLY;
}

// The items are the cards, then a tab for each page, and last Back.
static void build(const Ui *ui, Menu *menu)
{
    SDL_Rect area = rect_inset(ui->picture, MARGIN, 0);
    int tabs_across = SDL_max(SDL_min(area.w / LEAST_TAB_WIDTH, page_count(ui)), 1);
    int tab_rows = (page_count(ui) + tabs_across - 1) / tabs_across;
    cut_top(&area, HEADING_HEIGHT);
    SDL_Rect tabs = cut_top(&area, tab_rows * (BUTTON_HEIGHT + GAP) + 2);
    SDL_Rect footer = cut_bottom(&area, BUTTON_HEIGHT + 2);
    menu->widgets.is_grid = true;
    add_cards(ui, menu, area);
    for (int page = 0; page < page_count(ui); page++) {
        SDL_Rect row = {tabs.x, tabs.y + page / tabs_across * (BUTTON_HEIGHT + GAP), tabs.w,
                        BUTTON_HEIGHT};
        place_for_pointer(menu_add_handled(menu, "", turn_to, page),
                          rect_column(row, page % tabs_across, tabs_across, GAP));
    }
    cut_bottom(&footer, 2);
    place_for_pointer(menu_add(menu, "← Back", BACK), cut_left(&footer, 56));
    menu->body = footer;
}

// The wheel turns the pages.
static Request handle(Ui *ui, Action action)
{
    int page = shown_page(ui) + action.value;
    if (action.kind != ACTION_SCROLL || page == shown_page(ui) || page < 0 ||
        page >= page_count(ui)) {
        return PASS;
    }
    audio_play(&ui->audio, SOUND_MENU_MOVE);
    return turn_to(ui, page, 0);
}

// Along the foot of a card: what was collected, the best time, and the par.
static void draw_record(const Ui *ui, const CatalogueLevel *level, SDL_Rect card)
{
    const Canvas *canvas = &ui->canvas;
    int y = card.y + card.h - 29;
    int coins = catalogue_coins_found(level, &ui->game.saves.progress);
    bool all = coins == level->coins;
    if (level->coins > 0) {
        Sprite icon = *level->chapter ? FISH(all ? 0 : FISH_MISSING)
                      : all           ? THING(ROW_ODDS, ODD_STAR)
                                      : THING(ROW_COIN, 0);
        canvas_sprite(canvas, icon, card.x + 6, y + 5);
        font_print(canvas, card.x + 26, y + 7, (Pen){all ? GOLD : MIST}, "%d/%d", coins,
                   level->coins);
    }
    double best = game_best_time(&ui->game, level->name);
    bool on_par = best <= level->par_seconds;
    int right = card.x + card.w - 6;
    if (on_par) {
        canvas_sprite(canvas, THING(ROW_ODDS, ODD_STAR), right - 88, y + 5);
    }
    font_print(canvas, right, level->par_seconds > 0 ? y + 1 : y + 7,
               (Pen){on_par        ? GOLD
                     : isinf(best) ? MIST
                                   : CREAM,
                     ALIGN_RIGHT},
               "best %s", time_text(best).text);
    if (level->par_seconds > 0) {
        font_print(canvas, right, y + 1 + LINE_HEIGHT, (Pen){MIST, ALIGN_RIGHT}, "par %s",
                   time_text(level->par_seconds).text);
    }
}

static void draw_card(const Ui *ui, const MenuItem *item, bool selected)
{
    const Canvas *canvas = &ui->canvas;
    const CatalogueLevel *level = &ui->levels.levels[item->widget->id.index];
    SDL_Rect card = item->widget->rect;
    SDL_Rect picture = {card.x + 3, card.y + 3, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};
    canvas_panel(canvas, card, selected ? SLATE : PANEL, selected ? GOLD : SLATE);
    if (level->thumbnail) {
        SDL_RenderCopy(canvas->renderer, level->thumbnail, NULL, &picture);
    }
    int text_y = picture.y + picture.h + 3;
    Pen title = {selected       ? GOLD
                 : item->locked ? MIST
                                : CREAM,
                 .wrap = card.w - 24, .most_lines = 1};
    font_draw(canvas, card.x + 6, text_y, title, level->title);
    if (progress_find(&ui->game.saves.progress, level->name)) {
        font_draw(canvas, card.x + card.w - 6, text_y, (Pen){MINT, ALIGN_RIGHT}, "✓");
    }
    if (!item->locked) {
        draw_record(ui, level, card);
    } else {
        canvas_fill(canvas, picture, with_alpha(INK, 0.7));
        canvas_sprite(canvas, THING(ROW_ODDS, ODD_PADLOCK), card.x + card.w / 2 - 8, card.y + 35);
    }
    if (item->locked && level->fish_needed > 0) {
        canvas_sprite(canvas, FISH(0), card.x + 6, card.y + card.h - 24);
        font_print(canvas, card.x + 26, card.y + card.h - 22, (Pen){GOLD}, "Opens with %d fish",
                   level->fish_needed);
    }
    if (selected) {
        int frame = (int)(ui->game.seconds_open * 4) % 4;
        canvas_sprite(canvas, (Sprite){SHEET_CAT, frame, 0}, card.x + 2,
                      picture.y + picture.h - 24);
    }
}

static void draw_tab(const Ui *ui, int page, SDL_Rect tab)
{
    int first = level_at(ui, page, 0);
    int last = level_at(ui, page, LEVELS_PER_PAGE);
    int rooms = ui->game.rooms.count;
    bool shown = page == shown_page(ui);
    Pen pen = {shown ? INK : is_locked(ui, first) ? MIST : CREAM, ALIGN_CENTRE};
    canvas_panel(&ui->canvas, tab, shown ? GOLD : PANEL, shown ? GINGER : SLATE);
    SDL_Point at = {tab.x + tab.w / 2, tab.y + 3};
    if (first >= rooms) {
        font_print(&ui->canvas, at.x, at.y, pen, "Long %d-%d", first - rooms + 1, last - rooms + 1);
    } else if (last + 1 == rooms) {
        font_draw(&ui->canvas, at.x, at.y, pen, "Finale");
    } else {
        font_print(&ui->canvas, at.x, at.y, pen, "Chapter %d", page + 1);
    }
}

static void draw(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    const char *chapter =
        ui->levels.count ? ui->levels.levels[level_at(ui, shown_page(ui), 0)].chapter : "";
    canvas_fill(canvas, ui->picture, INK);
    font_draw(canvas, MARGIN, 11, (Pen){GOLD, .scale = 2}, *chapter ? chapter : "The Long Levels");
    int all_fish = 0;
    for (int i = 0; i < ui->game.rooms.count; i++) {
        all_fish += ui->levels.levels[i].coins;
    }
    int width =
        font_print(canvas, ui->picture.w - MARGIN, 18, (Pen){CREAM, ALIGN_RIGHT}, "%d of %d fish",
                   rooms_fish_found(&ui->game.rooms, &ui->game.saves.progress), all_fish)
            .x;
    canvas_sprite(canvas, FISH(0), ui->picture.w - MARGIN - width - 20, 16);
    for (int page = 0; page < page_count(ui); page++) {
        draw_tab(ui, page, menu->widgets.items[ui->levels.count + page].rect);
    }
    for (int i = 0; i < ui->levels.count; i++) {
        if (!menu->widgets.items[i].hidden) {
            draw_card(ui, &menu->items[i], i == menu_selected(ui));
        }
    }
    paint_button(canvas, &ui->widgets, &menu->widgets.items[menu->widgets.count - 1]);
    paint_label(canvas, menu->body, MIST,
                prompt_fill(&ui->controls, "↑ ↓ turn the pages.     Best times are for the tuning "
                                           "in force.     {key:back} goes back.")
                    .text);
}

const Screen LEVELS_SCREEN = {build, draw, handle, .update = update, .opened = opened};
