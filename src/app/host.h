// What passes between the game and a page that it runs in: links, dropped files and downloads.
#pragma once

#include "link.h"
#include "screens/screen.h"

// Give each one's answer to screens_obey. Both show their own errors.
Request ui_open_link(Ui *ui, const char *fragment);
Request ui_open_dropped(Ui *ui, const Names *paths);

// For when Ui.host has the function.
void ui_share(Ui *ui);
void ui_download_tuning(Ui *ui);
