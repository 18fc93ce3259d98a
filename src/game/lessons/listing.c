#include "listing.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

ShownLine listing_say(bool ran, const char *format, ...)
{
    ShownLine shown = {.ran = ran};
    if (ran) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(shown.values, sizeof shown.values, format, arguments);
        va_end(arguments);
    }
    return shown;
}

double listing_round(double value)
{
    return round(value * 100) / 100 + 0.0;
}

void listing_update(CodeListing *listing, CodeListing latest, int64_t tick)
{
    for (int i = 0; i < latest.count; i++) {
        ShownLine *line = &latest.lines[i];
        if (tick == 0) {
            *line = (ShownLine){.quotation = line->quotation};
        } else if (line->ran) {
            line->tick = tick;
        } else if (line->quotation.text == listing->lines[i].quotation.text) {
            *line = listing->lines[i];
            line->ran = false;
        }
    }
    *listing = latest;
}
