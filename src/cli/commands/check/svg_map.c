#include "svg_map.h"

#include "escape.h"
#include "file_out.h"
#include "heap.h"
#include "output/level_svg.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define RED "#c9345a"
#define BLUE "#1f66c2"
#define SKY "fill=\"#eef1f8\""
#define REACHED "fill=\"#bfe8cf\""
#define PLAYER "fill=\"#f28b3c\" stroke=\"#1b1730\" rx=\"2\""
#define ROUTE "stroke=\"#d9661a\" stroke-width=\"2\""
#define RING "fill=\"none\" stroke=\"#c9345a\" stroke-width=\"2.5\""
#define RULER "font-size=\"10\" fill=\"#7d7794\" "

enum { MOST_POINTS = 2048, MOST_LABELS = 24, MOST_NOTES = 6 };
enum { MARGIN = 36, LINE_PX = 20, LEAST_WIDTH = 784, LABEL_PX = 20, KEY_PX = 112 };

typedef struct {
    FILE *out;
    const Report *report;
    Box frame; // the level, and whatever flies above it
    Box labels[MOST_LABELS];
    int label_count;
} Picture;

// A search stops at the goal, so beside coins, traps or slack its patchy area would mislead.
static bool shows_reached(const Report *report)
{
    return report->search.verdict != VERDICT_BEATABLE ||
           !(report->search.by_hint || report->has.slack || report->has.coins || report->has.traps);
}

// Neighbours in a row are joined, which keeps a large map's file small.
static void draw_reached(const Picture *picture)
{
    const DistanceField *field = &picture->report->search.field;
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
    const Level *level = picture->report->level;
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

static bool covers_a_label(const Picture *picture, Box box)
{
    for (int i = 0; i < picture->label_count; i++) {
        if (box_overlaps(box_grown(box, 2), picture->labels[i])) {
            return true;
        }
    }
    return false;
}

// A tag on a string from a mark of this radius, as near above it as there is room, or else below.
static void draw_label(Picture *picture, Vec at, double radius, const char *colour,
                       const char *text)
{
    double width = 7.4 * (double)strlen(text) + 14;
    double x = max_of(min_of(at.x - width / 2, picture->frame.max.x - width), picture->frame.min.x);
    for (int i = 0; i < 8 && picture->label_count < MOST_LABELS; i++) {
        double away = 26 + (i % 4) * (LABEL_PX + 4);
        Box box = box_at(x, i < 4 ? at.y - away - LABEL_PX : at.y + away, width, LABEL_PX);
        if (box.min.y < picture->frame.min.y - 12 || covers_a_label(picture, box)) {
            continue;
        }
        char style[80];
        snprintf(style, sizeof style, "stroke=\"%s\" stroke-width=\"1.5\"", colour);
        svg_line(picture->out, vec(at.x, at.y + (i < 4 ? -radius : radius)), box_nearest(box, at),
                 style);
        snprintf(style, sizeof style, "fill=\"%s\" stroke=\"#ffffff\" rx=\"5\"", colour);
        svg_rect(picture->out, box, style);
        svg_text(picture->out, vec(box_centre(box).x, box.max.y - 6),
                 "text-anchor=\"middle\" font-size=\"12\" font-weight=\"bold\" fill=\"#ffffff\"",
                 text);
        picture->labels[picture->label_count++] = box;
        return;
    }
}

static Box player_at(const Picture *picture, Vec centre)
{
    return box_grown_by(box_of_point(centre),
                        vec_scale(tuning_player_size(&picture->report->question->tuning), 0.5));
}

// The flight, with the player outlined at both ends.
static void draw_jump(const Picture *picture, const Vec *arc, int count, const char *colour)
{
    char style[112];
    svg_polyline(picture->out, arc, count, "stroke=\"#ffffff\" stroke-width=\"5\"");
    snprintf(style, sizeof style, "stroke=\"%s\" stroke-width=\"2.5\"", colour);
    svg_polyline(picture->out, arc, count, style);
    snprintf(style, sizeof style, "fill=\"%s\" fill-opacity=\"0.3\" stroke=\"%s\" rx=\"2\"", colour,
             colour);
    svg_rect(picture->out, player_at(picture, arc[0]), style);
    svg_rect(picture->out, player_at(picture, arc[count - 1]), style);
}

static Vec top_of(const Vec *points, int count)
{
    Vec top = points[0];
    for (int i = 1; i < count; i++) {
        top = points[i].y < top.y ? points[i] : top;
    }
    return top;
}

static void draw_failure(Picture *picture)
{
    const Blocked *blocked = &picture->report->blocked;
    if (blocked->known && blocked->arc_count > 0) {
        Vec last = blocked->arc[blocked->arc_count - 1];
        draw_jump(picture, blocked->arc, blocked->arc_count, RED);
        svg_line(picture->out, last, blocked->to, RING " stroke-dasharray=\"2 3\"");
        svg_circle(picture->out, blocked->to, 2.5, "fill=\"" RED "\"");
        draw_label(picture, blocked->to, 0, RED, sentences_shortfall(blocked).text);
    } else {
        Vec closest = picture->report->search.closest;
        svg_circle(picture->out, closest, 10, RING);
        draw_label(picture, closest, 10, RED, "closest");
    }
}

// The window is the stretch over which the jump can be pressed.
static void draw_hardest(Picture *picture)
{
    const Slack *slack = &picture->report->slack;
    draw_jump(picture, slack->arc, slack->arc_count, BLUE);
    Vec ends[] = {slack->window_first, slack->window_last};
    svg_line(picture->out, ends[0], ends[1], "stroke=\"" BLUE "\" stroke-width=\"5\"");
    for (int i = 0; i < COUNT_OF(ends); i++) {
        svg_circle(picture->out, ends[i], 3,
                   "fill=\"#ffffff\" stroke=\"" BLUE "\" stroke-width=\"2\"");
    }
    Word text = word_format("hardest %s: %g ms", slack->is_bend ? "bend" : "jump",
                            report_slack_ms(picture->report));
    draw_label(picture, top_of(slack->arc, slack->arc_count), 0, BLUE, text.text);
}

static void draw_audit(Picture *picture)
{
    const Report *report = picture->report;
    for (int i = 0; i < report->audit.trap_count; i++) {
        const Trap *trap = &report->audit.traps[i];
        for (int side = -6; side <= 6; side += 12) {
            svg_line(picture->out, vec_add(trap->centre, vec(side, -6)),
                     vec_add(trap->centre, vec(-side, 6)), RING);
        }
        draw_label(picture, trap->centre, 8, RED,
                   trap->is_checkpoint ? "trap: checkpoint" : "trap");
    }
    // A level that is cut in two loses dozens of coins, and a tag on each would hide it.
    for (int i = 0; report->has.coins && i < report->audit.lost_coin_count; i++) {
        Vec centre = box_centre(report_lost_coin(report, i));
        svg_circle(picture->out, centre, 8, RING);
        if (i == 0 || report->audit.lost_coin_count <= 3) {
            draw_label(picture, centre, 8, RED, "lost coin");
        }
    }
}

static void draw_heading(const Picture *picture, const LevelFile *file, const Sentences *sentences,
                         int lines)
{
    Vec at = vec(picture->frame.min.x, picture->frame.min.y - lines * LINE_PX - 20);
    char *heading =
        text_format("%s: %s", file->title, VERDICT_NAMES[picture->report->search.verdict]);
    svg_text(picture->out, at, "font-size=\"20\" font-weight=\"bold\"", heading);
    free(heading);
    for (int i = 0; i < lines; i++) {
        bool more = i + 1 == lines && lines < sentences->count;
        svg_text(picture->out, vec(at.x, at.y + 3 + (i + 1) * LINE_PX), "font-size=\"14\"",
                 more ? "The report has more." : sentences->items[i].text);
    }
}

// Only what this picture has, in up to two rows.
static void draw_key(const Picture *picture)
{
    enum { KEY_OTHERS = 8 }; // the entries that come before the kinds of thing
    const Level *level = picture->report->level;
    const SearchResult *result = &picture->report->search;
    struct KeyEntry {
        const char *style, *name;
        int count;
    } entries[KEY_OTHERS + BOXES_COUNT] = {
        {PLAYER, "spawn", 1},
        {"fill=\"#d9661a\"", "route", result->verdict == VERDICT_BEATABLE},
        {"fill=\"" BLUE "\" rx=\"6\"", "window",
         picture->report->slack.found && isfinite(picture->report->slack.seconds)},
        {REACHED, "reached", shows_reached(picture->report)},
        {svg_style_of(BOXES_HAZARD), "hazard",
         level->sets[BOXES_HAZARD].count + (level->grid.kinds & TILE_HAZARD) +
             level->has_hazard_outlines},
        {svg_style_of(BOXES_ONE_WAY), "one-way",
         level->sets[BOXES_ONE_WAY].count + (level->grid.kinds & TILE_ANY_ONE_WAY)},
        {SVG_PLATFORM, "platform", level->track_count},
        {SVG_WALKER, "walker", level->walker_count}};
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        entries[KEY_OTHERS + kind] =
            (struct KeyEntry){svg_style_of(kind), BOX_KINDS[kind].name,
                              svg_shows_thing(kind) ? level->sets[kind].count : 0};
    }
    int across = (int)(max_of(box_size(picture->frame).x, LEAST_WIDTH) / KEY_PX);
    for (int i = 0, shown = 0; i < COUNT_OF(entries); i++) {
        int row = shown / across;
        Vec at = vec(picture->frame.min.x + shown % across * KEY_PX,
                     picture->frame.max.y + 28 + row * LINE_PX);
        if (entries[i].count > 0) {
            svg_rect(picture->out, box_at(at.x, at.y, 12, 12), entries[i].style);
            svg_text(picture->out, vec(at.x + 17, at.y + 11), "", entries[i].name);
            shown++;
        }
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

bool picture_save(const char *path, const LevelFile *file, const Report *report,
                  const Sentences *sentences, Problems *problems)
{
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

    Picture picture = {out.stream, report, file->level.bounds};
    Box *frame = &picture.frame;
    if (count > 0) {
        frame->min.y = floor(clamp(top_of(points, count).y - 8, frame->min.y - 480, frame->min.y));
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
    if (report->search.verdict == VERDICT_BEATABLE) {
        svg_polyline(out.stream, points, count, ROUTE);
    } else {
        draw_failure(&picture);
    }
    if (slack->found && isfinite(slack->seconds) && slack->arc_count > 0) {
        draw_hardest(&picture);
    }
    draw_audit(&picture);
    draw_rulers(&picture);
    draw_heading(&picture, file, sentences, lines);
    draw_key(&picture);
    svg_close(out.stream);
    return file_out_commit(&out, problems);
}
