#include "svg_map.h"

#include "answers/answers.h"
#include "escape.h"
#include "file_out.h"
#include "heap.h"
#include "output/level_svg.h"
#include "picture_frame.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define SKY "fill=\"#eef1f8\""
#define REACHED "fill=\"#bfe8cf\""
#define PLAYER "fill=\"#f28b3c\" stroke=\"#1b1730\" rx=\"2\""
#define ROUTE "stroke=\"#d9661a\" stroke-width=\"2\""
#define RULER "font-size=\"10\" fill=\"#7d7794\" "

enum { MOST_POINTS = 2048, MOST_NOTES = 6 };
enum { MARGIN = 36, LINE_PX = 20, LETTER_PX = 7, KEY_PX = 112, KEY_ROOM = 20 };
enum { LEAST_WIDTH = 560, USUAL_WIDTH = 784 };

// One path, with the neighbours in a row joined, which keeps a large map's file small.
static void draw_reached(const Picture *picture, const ReachedArea *area)
{
    fprintf(picture->out,
            "<path " REACHED " shape-rendering=\"crispEdges\" "
            "transform=\"translate(%.10g %.10g) scale(%.10g)\" d=\"",
            area->origin.x, area->origin.y, area->cell_px);
    for (int cell = 0; cell < area->columns * area->rows; cell++) {
        int first = cell;
        while (area->cells[cell] && (cell + 1) % area->columns != 0 && area->cells[cell + 1]) {
            cell++;
        }
        if (area->cells[first]) {
            fprintf(picture->out, "M%d %dh%dv1H%dz", first % area->columns, first / area->columns,
                    cell - first + 1, first % area->columns);
        }
    }
    fputs("\"/>\n", picture->out);
}

// Column and row numbers, so that a tile named in a sentence can be found.
static void draw_rulers(const Picture *picture)
{
    Box frame = picture->frame;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double cell = picture->level->file->level.grid.cell_size.on[axis];
        double on_page = cell * picture->scale;
        int step = on_page > 32 ? 1 : 5 * (int)ceil(12 / on_page);
        for (int tile = step * (int)ceil(frame.min.on[axis] / cell / step);
             tile * cell < frame.max.on[axis]; tile += step) {
            Vec at = vec(frame.min.x, frame.max.y);
            at.on[axis] = (tile + 0.5) * cell;
            svg_text(
                picture->out,
                vec_add(picture_on_page(picture, at), axis == AXIS_X ? vec(0, 14) : vec(-5, 4)),
                axis == AXIS_X ? RULER "text-anchor=\"middle\"" : RULER "text-anchor=\"end\"",
                text_from_number(tile).text);
        }
    }
}

// Terrain hides a law's border, so that is drawn again on top, with its name where that fits.
static void draw_laws(const Picture *picture)
{
    const Level *level = &picture->level->file->level;
    const BoxSet *laws = &level->sets[BOXES_LAW];
    for (int i = 0; i < laws->count; i++) {
        const Law *law = level_thing(level, BOXES_LAW, i);
        Box box = {picture_on_page(picture, box_nearest(picture->frame, laws->boxes[i].min)),
                   picture_on_page(picture, box_nearest(picture->frame, laws->boxes[i].max))};
        box = box_grown(box, -1);
        Box tab = box_at(box.min.x, box.min.y, 6.4 * (double)strlen(law->name) + 10, 16);
        if (box_size(box).x > 0 && box_size(box).y > 0) {
            svg_rect(picture->out, box, "fill=\"none\" " SVG_LAW_BORDER);
        }
        if (*law->name && box_holds(box, tab)) {
            svg_rect(picture->out, tab, "fill=\"#e6d2f2\"");
            svg_text(picture->out, vec_add(tab.min, vec(5, 12)), "font-size=\"11\"", law->name);
        }
    }
}

// A cause says more, where there is one.
static void draw_closest(Picture *picture)
{
    const Report *report = picture->level->report;
    if (!cause_has_place(&report->cause)) {
        svg_circle(picture->out, report->search.closest, 10 / picture->scale, PICTURE_RING);
        picture_label(picture, report->search.closest, 10 / picture->scale, PICTURE_RED, "closest");
    }
}

// The first sentences, broken at spaces into lines of about this width.
static Names notes_of(const Sentences *sentences, double width)
{
    size_t most = (size_t)(width / LETTER_PX);
    Names lines = {0};
    for (int i = 0; i < sentences->count && i < MOST_NOTES; i++) {
        bool has_more = i + 1 == MOST_NOTES && MOST_NOTES < sentences->count;
        const char *rest = has_more ? "The report has more." : sentences->items[i].text;
        while (*rest) {
            size_t length = strcspn(rest, " ");
            for (size_t end = length; end <= most && end <= strlen(rest); end++) {
                length = rest[end] == ' ' || !rest[end] ? end : length;
            }
            names_take(&lines, text_format("%.*s", (int)length, rest));
            rest += length + strspn(rest + length, " ");
        }
    }
    return lines;
}

static void draw_heading(const Picture *picture, const Names *notes)
{
    const Report *report = picture->level->report;
    Vec at = vec(0, -notes->count * LINE_PX - 20);
    char *heading =
        text_format("%s: %s", picture->level->file->title,
                    report->has.verdict ? VERDICT_NAMES[report->search.verdict] : "no_goal");
    svg_text(picture->out, at, "font-size=\"20\" font-weight=\"bold\"", heading);
    free(heading);
    for (int i = 0; i < notes->count; i++) {
        svg_text(picture->out, vec(at.x, at.y + 3 + (i + 1) * LINE_PX), "font-size=\"14\"",
                 notes->items[i]);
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
    if (level->ball_count > 0) {
        picture_add_to_key(picture, SVG_BALL, "ball");
    }
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        if (BOX_KINDS[kind].effect != ACTS_AS_TERRAIN && level->sets[kind].count > 0) {
            picture_add_to_key(picture, svg_style_of(kind), BOX_KINDS[kind].name);
        }
    }
}

static void draw_key(const Picture *picture, double width)
{
    int across = (int)(width / KEY_PX);
    double top = picture_on_page(picture, picture->frame.max).y + 28;
    for (int i = 0; i < picture->key_count; i++) {
        int row = i / across;
        Vec at = vec(i % across * KEY_PX, top + row * LINE_PX);
        svg_rect(picture->out, box_at(at.x, at.y, 12, 12), picture->key[i].style);
        svg_text(picture->out, vec(at.x + 17, at.y + 11), "", picture->key[i].name);
    }
}

// In the level's own pixels. Lines keep their width at any scale.
static void draw_level(Picture *picture, const Vec *route, int count)
{
    const Report *report = picture->level->report;
    const Level *level = &picture->level->file->level;
    const ReachedArea *area = &picture->level->area;
    svg_open_view(picture->out, picture->frame, picture->scale);
    svg_rect(picture->out, level->bounds, SKY);
    draw_reached(picture, area);
    svg_level(picture->out, level);
    for (int i = 0; picture->level->file->goal_edges && i < level->sets[BOXES_GOAL].count; i++) {
        svg_rect(picture->out, box_grown(level->sets[BOXES_GOAL].boxes[i], 4 / picture->scale),
                 svg_style_of(BOXES_GOAL)); // a side of the map is too thin to see
    }
    Body spawn = body_standing_at(level->spawn, tuning_player_size(&report->question->tuning));
    svg_rect(picture->out, body_box(&spawn), PLAYER);
    picture_add_to_key(picture, PLAYER, "spawn");
    if (report_is_beatable(report)) {
        svg_polyline(picture->out, route, count, ROUTE);
        picture_add_to_key(picture, "fill=\"#d9661a\"", "route");
    } else if (report->has.verdict) {
        draw_closest(picture);
    }
    picture_add_to_key(picture, REACHED, area->finished ? "reached" : "reached so far");
    answers_draw(picture);
    add_things_to_key(picture);
    svg_close(picture->out);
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

    Box frame = picture_frame(level, points, count);
    Picture picture = {out.stream, level, frame, picture_scale(&file->level, frame, USUAL_WIDTH)};
    Vec size = picture_on_page(&picture, frame.max);
    double width = max_of(size.x, LEAST_WIDTH);
    double key_rows = ceil(KEY_ROOM / floor(width / KEY_PX));
    Names notes = notes_of(sentences, width);
    svg_open(out.stream, (Box){vec(-MARGIN, -notes.count * LINE_PX - 54),
                               vec(width + MARGIN, size.y + 28 + key_rows * LINE_PX)});
    print_level(out.stream, path, file);
    draw_level(&picture, points, count);
    draw_laws(&picture);
    picture_draw_labels(&picture);
    draw_rulers(&picture);
    draw_heading(&picture, &notes);
    draw_key(&picture, width);
    svg_close(out.stream);
    names_free(&notes);
    return file_out_commit(&out, problems);
}
