#include "svg.h"

#include "escape.h"

#include <stdlib.h>

void svg_open(FILE *out, Box view)
{
    Vec size = box_size(view);
    fprintf(out,
            SVG_OPENING
            "xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"%.0f %.0f %.0f %.0f\" font-family=\"sans-serif\" font-size=\"13\" "
            "fill=\"" SVG_INK "\">\n",
            size.x, size.y, view.min.x, view.min.y, size.x, size.y);
    svg_rect(out, view, "fill=\"" SVG_PAPER "\"");
}

void svg_open_view(FILE *out, Box view, double scale)
{
    Vec size = box_size(view);
    fprintf(out,
            "<style>svg svg * { vector-effect: non-scaling-stroke }</style>\n"
            "<svg width=\"%.10g\" height=\"%.10g\" viewBox=\"%.10g %.10g %.10g %.10g\">\n",
            size.x * scale, size.y * scale, view.min.x, view.min.y, size.x, size.y);
}

void svg_close(FILE *out)
{
    fputs("</svg>\n", out);
}

void svg_rect(FILE *out, Box box, const char *style)
{
    fprintf(out, "<rect x=\"%.10g\" y=\"%.10g\" width=\"%.10g\" height=\"%.10g\" %s/>\n", box.min.x,
            box.min.y, box_size(box).x, box_size(box).y, style);
}

void svg_circle(FILE *out, Vec centre, double radius, const char *style)
{
    fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" %s/>\n", centre.x, centre.y, radius,
            style);
}

static void end_with_points(FILE *out, const Vec *points, int count, const char *style)
{
    fprintf(out, "stroke-linejoin=\"round\" %s points=\"", style);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%.1f,%.1f", i ? " " : "", points[i].x, points[i].y);
    }
    fputs("\"/>\n", out);
}

void svg_polyline(FILE *out, const Vec *points, int count, const char *style)
{
    fputs("<polyline fill=\"none\" ", out);
    end_with_points(out, points, count, style);
}

void svg_polygon(FILE *out, const Vec *points, int count, const char *style)
{
    fputs("<polygon ", out);
    end_with_points(out, points, count, style);
}

void svg_line(FILE *out, Vec from, Vec to, const char *style)
{
    fprintf(out, "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" %s/>\n", from.x, from.y,
            to.x, to.y, style);
}

void svg_text(FILE *out, Vec at, const char *style, const char *text)
{
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" %s>", at.x, at.y, style);
    char *line = escape_to_line(text);
    for (text = line; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&') {
            fputs(*text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;", out);
        } else {
            fputc(*text, out);
        }
    }
    free(line);
    fputs("</text>\n", out);
}
