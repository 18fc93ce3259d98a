// The few SVG elements that the plots are made of. `style` is attributes, written by us.
#pragma once

#include "geometry.h"

#include <stdio.h>

#define SVG_INK "#1b1730"
#define SVG_PAPER "#fffaf0"

#define SVG_OPENING "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg "

void svg_open(FILE *out, Box view);

// Until the next svg_close, shows `view` from the origin on, scaled and with all beyond it cut off.
void svg_open_view(FILE *out, Box view, double scale);
void svg_close(FILE *out);
void svg_rect(FILE *out, Box box, const char *style);
void svg_circle(FILE *out, Vec centre, double radius, const char *style);
void svg_line(FILE *out, Vec from, Vec to, const char *style);
void svg_polygon(FILE *out, const Vec *points, int count, const char *style);
void svg_polyline(FILE *out, const Vec *points, int count, const char *style);

// `text` may be a user's; it is escaped.
void svg_text(FILE *out, Vec at, const char *style, const char *text);
