#include "svg_map.h"

#include "answers/answers.h"
#include "escape.h"
#include "file_out.h"
#include "heap.h"
#include "output/level_svg.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define SKY "fill=\"#eef1f8\""
#define REACHED "fill=\"#bfe8cf\""
#define PLAYER "fill=\"#f28b3c\" stroke=\"#1b1730\" rx=\"2\""
#define ROUTE "stroke=\"#d9661a\" stroke-width=\"2\""
#define RULER "font-size=\"10\" fill=\"#7d7794\" "

enum { MOST_POINTS = 2048, MOST_NOTES = 6 };
enum { MARGIN = 36, LINE_PX = 20, LEAST_WIDTH = 784, KEY_PX = 112 };

// A search stops at the goal, so beside coins, traps or slack its patchy area would mislead.
static bool shows_reached(const Report *report)
{
    return report->search.verdict != VERDICT_BEATABLE ||
           !(report->search.by_hint || report->has.slack || report->has.coins || report->has.traps);
}

// Neighbours in a row are joined, which keeps a large map's file small.
static void draw_reached(const Picture *picture)
{
    const DistanceField *field = &picture->level->report->search.field;
    fputs("<g shape-rendering=\"crispEdges\">\n", picture->out);
    for (int cell = 0; cell < field->columns * field->rows; cell++) {
        int first = cell;
        while (field->visits[cell] && (cell + 1) % field->columns != 0 && field->visits[cell + 1]) {
            cell++;
        }
        Box run = box_union(field_box(field, first), field_box(field, cell));
        if (field->visits[first] && box_overlaps(run, picture->frame)) {
            svg_rect(
                picture->out,
                (Box){box_nearest(picture->frame, run.min), box_nearest(picture->frame, run.max)},
                REACHED);
        }
    }
    fputs("</g>\n", picture->out);
}

// Column and row numbers, so that a tile named in a sentence can be found.
static void draw_rulers(const Picture *picture)
{
    const Level *level = picture->level->report->level;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double cell = level->grid.cell_size.on[axis];
        int step = 5 * (int)ceil(12 / cell);
        for (int tile = step * (int)ceil(level->bounds.min.on[axis] / cell / step);
             tile * cell < level->bounds.max.on[axis]; tile += step) {
            double middle = (tile + 0.5) * cell;
            svg_text(picture->out,
                     axis == AXIS_X ? vec(middle, picture->frame.max.y + 14)
                                    : vec(picture->frame.min.x - 5, middle + 4),
                     axis == AXIS_X ? RULER "text-anchor=\"middle\"" : RULER "text-anchor=\"end\"",
                     text_from_number(tile).text);
        }
    }
}

// A blocked jump says more, where there is one.
static void draw_closest(Picture *picture)
{
    const Report *report = picture->level->report;
    if (!report->blocked.known || report->blocked.arc_count == 0) {
        svg_circle(picture->out, report->search.closest, 10, PICTURE_RING);
        picture_label(picture, report->search.closest, 10, PICTURE_RED, "closest");
    }
}

static void draw_heading(const Picture *picture, const LevelFile *file, const Sentences *sentences,
                         int lines)
{
    Vec at = vec(picture->frame.min.x, picture->frame.min.y - lines * LINE_PX - 20);
    char *heading = text_format("%s: %s", file->title,
                                picture->level->report->has.verdict
                                    ? VERDICT_NAMES[picture->level->report->search.verdict]
                                    : "no_goal");
    svg_text(picture->out, at, "font-size=\"20\" font-weight=\"bold\"", heading);
    free(heading);
    for (int i = 0; i < lines; i++) {
        bool more = i + 1 == lines && lines < sentences->count;
        svg_text(picture->out, vec(at.x, at.y + 3 + (i + 1) * LINE_PX), "font-size=\"14\"",
                 more ? "The report has more." : sentences->items[i].text);
    }
}

// Only what this level has.
static void add_things_to_key(Picture *picture)
{
    const Level *level = picture->level->report->level;
    if (level->sets[BOXES_HAZARD].count || (level->grid.kinds & TILE_HAZARD) ||
        level->has_hazard_outlines) {
        picture_add_to_key(picture, svg_style_of(BOXES_HAZARD), "hazard");
    }
    if (level->sets[BOXES_ONE_WAY].count || (level->grid.kinds & TILE_ANY_ONE_WAY)) {
        picture_add_to_key(picture, svg_style_of(BOXES_ONE_WAY), "one-way");
    }
    if (level->track_count > 0) {
        picture_add_to_key(picture, SVG_PLATFORM, "platform");
    }
    if (level->walker_count > 0) {
        picture_add_to_key(picture, SVG_WALKER, "walker");
    }
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        if (svg_shows_thing(kind) && level->sets[kind].count > 0) {
            picture_add_to_key(picture, svg_style_of(kind), BOX_KINDS[kind].name);
        }
    }
}

static void draw_key(const Picture *picture)
{
    int across = (int)(max_of(box_size(picture->frame).x, LEAST_WIDTH) / KEY_PX);
    for (int i = 0; i < picture->key_count; i++) {
        int row = i / across;
        Vec at = vec(picture->frame.min.x + i % across * KEY_PX,
                     picture->frame.max.y + 28 + row * LINE_PX);
        svg_rect(picture->out, box_at(at.x, at.y, 12, 12), picture->key[i].style);
        svg_text(picture->out, vec(at.x + 17, at.y + 11), "", picture->key[i].name);
    }
}

#define SHIPPED_MARK "<metadata>level "
#define FILE_MARK "<metadata>level-file "

// As in a replay, a map is named by the way to it from this file.
static void print_level(FILE *out, const char *path, const LevelFile *file)
{
    char *level = file->shipped ? heap_string(file->name) : level_path_from(path, file->name);
    char *encoded = percent_encode(level);
    fprintf(out, "%s%s</metadata>\n", file->shipped ? SHIPPED_MARK : FILE_MARK, encoded);
    free(encoded);
    free(level);
}

char *picture_level(const char *path)
{
    char head[1 << 14] = "";
    FILE *in = system_open(path, "rb");
    if (in) {
        head[fread(head, 1, sizeof head - 1, in)] = '\0';
        fclose(in);
    }
    char *shipped = strstr(head, SHIPPED_MARK);
    char *mark = shipped ? shipped : strstr(head, FILE_MARK);
    if (!mark) {
        return NULL;
    }
    char *encoded = strchr(mark, ' ') + 1;
    encoded[strcspn(encoded, "<")] = '\0';
    char *name = percent_decode(encoded);
    char *level = shipped ? heap_string(name) : path_beside(path, name);
    free(name);
    return level;
}

bool picture_save(const char *path, const LevelReport *level, const Sentences *sentences,
                  Problems *problems)
{
    const Report *report = level->report;
    const LevelFile *file = level->file;
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    // The hardest jump is one of the forgiving route's, so that is the route to show with it.
    const Slack *slack = &report->slack;
    Vec points[MOST_POINTS];
    int count = route_points(report->level, &report->question->tuning,
                             slack->route.count > 0 ? &slack->route : &report->search.route, points,
                             MOST_POINTS);

    Picture picture = {out.stream, level, file->level.bounds};
    Box *frame = &picture.frame;
    if (count > 0) {
        frame->min.y =
            floor(clamp(topmost_point(points, count).y - 8, frame->min.y - 480, frame->min.y));
    }
    int lines = (int)min_of(sentences->count, MOST_NOTES);
    Vec corner = vec(frame->min.x - MARGIN, frame->min.y - lines * LINE_PX - 54);
    svg_open(out.stream,
             (Box){corner, vec(max_of(frame->max.x, frame->min.x + LEAST_WIDTH) + MARGIN,
                               frame->max.y + 32 + 2 * LINE_PX)});
    print_level(out.stream, path, file);
    svg_rect(out.stream, file->level.bounds, SKY);
    if (shows_reached(report)) {
        draw_reached(&picture);
    }
    svg_level(out.stream, &file->level);
    Body spawn = body_standing_at(file->level.spawn, tuning_player_size(&report->question->tuning));
    svg_rect(out.stream, body_box(&spawn), PLAYER);
    picture_add_to_key(&picture, PLAYER, "spawn");
    if (report_is_beatable(report)) {
        svg_polyline(out.stream, points, count, ROUTE);
        picture_add_to_key(&picture, "fill=\"#d9661a\"", "route");
    } else if (report->has.verdict) {
        draw_closest(&picture);
    }
    answers_draw(&picture);
    if (shows_reached(report)) {
        picture_add_to_key(&picture, REACHED, "reached");
    }
    add_things_to_key(&picture);
    draw_rulers(&picture);
    draw_heading(&picture, file, sentences, lines);
    draw_key(&picture);
    svg_close(out.stream);
    return file_out_commit(&out, problems);
}
