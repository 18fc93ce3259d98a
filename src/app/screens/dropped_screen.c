// Choosing one of several maps that were dropped together.
#include "files/drop.h"
#include "menu.h"
#include "widgets/interact.h"

enum { MAPS_A_PAGE = 10 };

static Request play(Ui *ui, int map, int step)
{
    (void)step;
    return drop_play_map(&ui->game, map) ? (Request){REQUEST_SHOW, SCREEN_TUNER} : STAY;
}

static Request turn_page(Ui *ui, int first, int step)
{
    (void)step;
    ui->first_dropped = first < ui->game.dropped.maps.count ? first : 0;
    menu_select(ui, 0);
    widgets_let_go(&ui->widgets);
    return STAY;
}

static void opened(Ui *ui)
{
    turn_page(ui, 0, 0);
}

static void build(const Ui *ui, Menu *menu)
{
    const Names *maps = &ui->game.dropped.maps;
    int end = SDL_min(ui->first_dropped + MAPS_A_PAGE, maps->count);
    menu->heading = "Your maps";
    for (int i = ui->first_dropped; i < end; i++) {
        menu_add_handled(menu, path_file_name(maps->items[i]), play, i);
    }
    if (maps->count > MAPS_A_PAGE) {
        menu_add_handled(menu, "More…", turn_page, end);
    }
    menu_add(menu, "Back", BACK);
    menu_lay_out(menu, 360, 0);
}

const Screen DROPPED_SCREEN = {build, menu_draw_panel, .opened = opened};
