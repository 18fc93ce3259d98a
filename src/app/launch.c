// The main loop.
#include "launch.h"

#include "app.h"
#include "heap.h"
#include "system.h"

#include <stdlib.h>

static void run_loop(App *app)
{
    // Sound and pads can be slow to start, and the first picture need not wait for them.
    app_draw(app);
    app_open_devices(app);

    double last = system_seconds();
    while (!app->screens.quitting) {
        double now = system_seconds();
        app_update(app, now - last);
        last = now;
        app_draw(app);
        video_wait(&app->ui.video);
    }
}

bool launch_game(const Launch *launch, Problems *problems)
{
    App *app = heap_alloc(1, sizeof *app);
    if (app_open(app, launch, problems)) {
        run_loop(app);
    }
    ui_close(&app->ui, problems);
    free(app);
    return problems->errors == 0;
}
