#include "progress_bar.h"

#include "system.h"

enum { BAR_WIDTH = 20 };
#define REDRAW_SECONDS 0.05

ProgressBar progress_bar_new(void)
{
    double now = system_seconds();
    // Output that is piped to a pager or to `tee` comes back to the terminal, across the bar.
    bool is_piped = !system_is_terminal(stdout) && system_file_size(stdout) < 0;
    return (ProgressBar){system_is_terminal(stderr) && !is_piped, false, now, now};
}

void progress_bar_show(ProgressBar *bar, int done, int total, const char *work)
{
    double now = system_seconds();
    if (!bar->wanted || now - bar->last_drawn < REDRAW_SECONDS) {
        return;
    }
    char cells[BAR_WIDTH + 1] = {0};
    for (int64_t i = 0; i < BAR_WIDTH; i++) {
        cells[i] = (i + 1) * total <= (int64_t)done * BAR_WIDTH ? '#' : '.';
    }
    // Wrapping is off meanwhile, so that a narrow terminal cuts the line and does not scroll.
    fprintf(stderr, "\r\033[?7l[%s] %d of %d, %s, %.0f s\033[K\033[?7h", cells, done, total, work,
            now - bar->start);
    fflush(stderr);
    bar->shown = true;
    bar->last_drawn = now;
}

void progress_bar_clear(ProgressBar *bar)
{
    if (bar->shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    bar->shown = false;
}
