#include "svg_map.h"

#include "answers/answers.h"
#include "escape.h"
#include "file_out.h"
#include "game_command.h"
#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define SKY "fill=\"#eef1f8\""
#define REACHED "fill=\"#bfe8cf\""
#define PLAYER "fill=\"#f28b3c\" stroke=\"#1b1730\" rx=\"2\""
#define ROUTE "stroke=\"#d9661a\" stroke-width=\"2\""
#define RULER "font-size=\"10\" fill=\"#7d7794\" "

enum { MOST_NOTES = 6 };
enum { MARGIN = 36, LINE_PX = 20, LETTER_PX = 7, KEY_PX = 124, KEY_ROOM = 20 };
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
        double cell = picture->level->tile_size.on[axis];
        double on_page = cell * picture->scale;
        double step = on_page > 32 ? 1 : 5 * ceil(12 / on_page);
        double first = ceil(frame.min.on[axis] / cell / step);
        for (int i = 0; (first + i) * step * cell < frame.max.on[axis]; i++) {
            double tile = (first + i) * step;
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

// A cause says more, where there is one.
static void draw_closest(Picture *picture)
{
    const LevelReport *level = picture->level;
    if (!cause_has_place(&level->cause)) {
        svg_circle(picture->out, level->closest.at, 10 / picture->scale, PICTURE_RING);
        picture_label(picture, level->closest.at, 10 / picture->scale, PICTURE_RED, "closest");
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
    const LevelReport *level = picture->level;
    Vec at = vec(0, -notes->count * LINE_PX - 20);
    char *heading = text_format("%s: %s", level->title,
                                level->has.verdict ? VERDICT_NAMES[level->verdict] : "no_goal");
    svg_text(picture->out, at, "font-size=\"20\" font-weight=\"bold\"", heading);
    free(heading);
    for (int i = 0; i < notes->count; i++) {
        svg_text(picture->out, vec(at.x, at.y + 3 + (i + 1) * LINE_PX), "font-size=\"14\"",
                 notes->items[i]);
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
static void draw_level(Picture *picture, const Scenery *scenery)
{
    const LevelReport *level = picture->level;
    const ReachedArea *area = &level->area;
    svg_open_view(picture->out, picture->frame, picture->scale);
    svg_rect(picture->out, level->bounds, SKY);
    draw_reached(picture, area);
    scenery->draw(picture);
    svg_rect(picture->out, level->spawn, PLAYER);
    picture_add_to_key(picture, PLAYER, "spawn");
    if (level_report_is_beatable(level)) {
        svg_polyline(picture->out, level->route, level->route_count, ROUTE);
        picture_add_to_key(picture, "fill=\"#d9661a\"", "route");
    } else if (level_report_is_broken(level)) {
        draw_closest(picture);
    }
    picture_add_to_key(picture, REACHED, area->finished ? "reached" : "reached so far");
    answers_draw(picture);
    scenery->add_to_key(picture);
    svg_close(picture->out);
}

static const char *const MARKS[RECORD_KINDS] = {[RECORD_OF_FILE] = "<metadata>level-file ",
                                                [RECORD_OF_SHIPPED] = "<metadata>level ",
                                                [RECORD_OF_GAME] = "<metadata>game "};

// As in a replay, a map is named by the way to it from this file.
static void print_level(FILE *out, const char *path, LevelId id)
{
    char *level = level_id_name_in(id, path);
    char *encoded = percent_encode(level);
    fprintf(out, "%s%s</metadata>\n", MARKS[id.kind], encoded);
    free(encoded);
    free(level);
}

char *picture_level(const char *path, Names *command)
{
    char head[1 << 14] = "";
    FILE *in = system_open(path, "rb");
    if (in) {
        head[fread(head, 1, sizeof head - 1, in)] = '\0';
        fclose(in);
    }
    RecordKind kind = 0;
    char *mark = strstr(head, MARKS[kind]);
    while (!mark && ++kind < RECORD_KINDS) {
        mark = strstr(head, MARKS[kind]);
    }
    if (!mark) {
        return NULL;
    }
    char *encoded = strchr(mark, ' ') + 1;
    encoded[strcspn(encoded, "<")] = '\0';
    char *name = percent_decode(encoded);
    char *level = NULL;
    if (kind == RECORD_OF_GAME) {
        *command = game_command_from_line(name, path);
    } else {
        level = kind == RECORD_OF_SHIPPED ? heap_string(name) : path_beside(path, name);
    }
    free(name);
    return level;
}

bool picture_save(const char *path, const LevelReport *level, const Sentences *sentences,
                  Problems *problems)
{
    const Scenery *scenery = level->game ? &GAME_SCENERY : &MAP_SCENERY;
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    Box frame = scenery->frame(level);
    Picture picture = {out.stream, level, frame,
                       picture_scale(frame, level->tile_size.x, USUAL_WIDTH)};
    Vec size = picture_on_page(&picture, frame.max);
    double width = max_of(size.x, LEAST_WIDTH);
    double key_rows = ceil(KEY_ROOM / floor(width / KEY_PX));
    Names notes = notes_of(sentences, width);
    svg_open(out.stream, (Box){vec(-MARGIN, -notes.count * LINE_PX - 54),
                               vec(width + MARGIN, size.y + 28 + key_rows * LINE_PX)});
    print_level(out.stream, path, level->id);
    draw_level(&picture, scenery);
    if (scenery->draw_on_page) {
        scenery->draw_on_page(&picture);
    }
    picture_draw_labels(&picture);
    draw_rulers(&picture);
    draw_heading(&picture, &notes);
    draw_key(&picture, width);
    svg_close(out.stream);
    names_free(&notes);
    return file_out_commit(&out, problems);
}
