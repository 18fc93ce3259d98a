// The real app on the flat stage, with vsync off.
#pragma once

#include "app.h"
#include "bench.h"
#include "heap.h"

#include <stdlib.h>

#define FRAME_SECONDS (1.0 / 60)

static inline App *window_open(Bench *bench)
{
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    App *app = heap_alloc(1, sizeof *app);
    Problems problems = {0};
    app_open(app,
             &(Launch){.folders = &bench->folders, .request = &(TuningRequest){0}, .level = ""},
             &problems);
    bench_require(&problems);
    return app;
}

static inline void window_close(App *app)
{
    Problems problems = {0};
    ui_close(&app->ui, &problems);
    problems_free(&problems);
    free(app);
}
