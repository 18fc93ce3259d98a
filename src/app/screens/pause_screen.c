// The pause menu.
#include "menu.h"

static void build_pause(const Ui *ui, Menu *menu)
{
    menu->heading = "Paused";
    menu->restarts = true;
    menu->leave_quits = !ui->in_browser;
    menu->footer = ui->controls.on_pad && menu->leave_quits
                       ? "{key:pause} resumes, {key:leave} quits"
                       : "{key:pause} resumes";
    menu_add(menu, "Resume", BACK);
    menu_add(menu, "Restart", RESTART);
    if (!ui->game.shown_replay) {
        menu_add(menu, "Tuner", (Request){REQUEST_RESUME, SCREEN_TUNER});
    }
    if (ui->game.dropped.maps.count > 1) {
        menu_add(menu, "Your maps", OPEN(SCREEN_DROPPED));
    }
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, "Options", OPEN(SCREEN_OPTIONS));
    menu_add(menu, "Title screen", TO_TITLE);
    if (!ui->in_browser) {
        menu_add(menu, "Quit", QUIT);
    }
    menu_lay_out(menu, 170, 0);
}

const Screen PAUSE_SCREEN = {build_pause, menu_draw_panel};
