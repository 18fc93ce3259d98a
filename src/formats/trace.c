#include "trace.h"

#include <inttypes.h>
#include <math.h>

// Keeps a rounding error below zero from printing as -0.000000.
static double tidy(double value)
{
    return fabs(value) <= 5e-7 ? 0 : value;
}

void trace_print_header(FILE *out)
{
    fputs(TRACE_HEADER "\n", out);
}

void trace_print_row(FILE *out, const World *world, Events events)
{
    const Body *body = &world->player.body;
    Vec feet = body_bottom_centre(body);
    fprintf(out, "%" PRId64 ",%.6f,%.6f,%.6f,%.6f,%.6f,%d,", world->tick, world->movers.time,
            tidy(feet.x), tidy(feet.y), tidy(body->velocity.x), tidy(body->velocity.y),
            player_grounded(&world->player));

    const char *space = "";
    for (Event event = 0; events.bits && event < EVENT_COUNT; event++) {
        int times = event == EVENT_COIN ? events.coins : events_have(events, event);
        for (int i = 0; i < times; i++) {
            fprintf(out, "%s%s", space, EVENT_NAMES[event]);
            space = " ";
        }
    }
    fputc('\n', out);
}
