// The subjects' trails, and the word that marks where jump was pressed or let go.
#include "classroom.h"
#include "diagrams.h"
#include "draw/font.h"

// A whole run's trail takes the room that there is to the subject's left.
static TrailLook look_of(const View *view, const Lab *lab, int index)
{
    const LessonPage *page = lab_page(lab);
    double rate = lab->subjects[index].tuning.world.tick_rate;
    double ticks = page->seconds * rate;
    double room = page->spacing.x > 0 ? page->spacing.x * 0.8 : 150 / view->zoom;
    return (TrailLook){subject_colour(index), room / ticks, (int)ticks + 1, .numbered = rate < 2};
}

static int dots_of(const View *view, const Lab *lab, int index, TrailDot dots[TRAIL_TICKS])
{
    TrailLook look = look_of(view, lab, index);
    return trail_dots(&lab->subjects[index].trail, look.drift, dots,
                      SDL_min(look.most_dots, TRAIL_TICKS));
}

static int dots_near(const View *view, const Lab *lab, SDL_Rect rect)
{
    enum { GAP = 3 };
    SDL_Rect grown = {rect.x - GAP, rect.y - GAP, rect.w + 2 * GAP, rect.h + 2 * GAP};
    TrailDot dots[TRAIL_TICKS];
    int count = 0;
    for (int i = 0; i < lab->subject_count; i++) {
        for (int d = dots_of(view, lab, i, dots) - 1; d >= 0; d--) {
            SDL_Point at = view_point(view, dots[d].position);
            count += SDL_PointInRect(&at, &grown) ? 1 : 0;
        }
    }
    return count;
}

// Of the places round a dot that are on the stage, the first with the fewest dots under it.
static SDL_Rect clearest_place(const View *view, const Lab *lab, SDL_Point dot, SDL_Point size)
{
    enum { REACH = 8 };
    static const SDL_Point WAYS[] = {{-1, -1}, {-1, 0}, {1, -1}, {1, 0}, {-1, 1}, {1, 1}};
    SDL_Rect best = {dot.x, dot.y, size.x, size.y};
    int fewest = SDL_MAX_SINT32;
    for (size_t i = 0; i < SDL_arraysize(WAYS) && fewest > 0; i++) {
        SDL_Rect rect = {dot.x - size.x / 2 + WAYS[i].x * (REACH + size.x / 2),
                         dot.y - size.y / 2 + WAYS[i].y * (REACH + size.y / 2), size.x, size.y};
        int count = dots_near(view, lab, rect);
        if (count < fewest && rect.x >= 0 && rect.x + rect.w <= STAGE_RECT.w) {
            fewest = count;
            best = rect;
        }
    }
    return best;
}

static void draw_mark(const Canvas *canvas, const View *view, const Lab *lab, int index)
{
    const Subject *subject = &lab->subjects[index];
    const char *word = lab->lesson->marks_presses ? "press" : "let go";
    int64_t tick = lab->lesson->marks_presses ? subject->pressed_tick : subject->released_tick;
    Pen pen = {CREAM, .outlined = true};
    TrailDot dots[TRAIL_TICKS];
    for (int d = dots_of(view, lab, index, dots) - 1; d >= 0; d--) {
        if (dots[d].tick + 1 == tick) { // the dot from which that tick set out
            SDL_Point at = view_point(view, dots[d].position);
            SDL_Rect place = clearest_place(view, lab, at, font_measure(canvas, pen, word));
            canvas_panel(canvas, (SDL_Rect){at.x - 3, at.y - 3, 7, 7}, subject_colour(index),
                         CREAM);
            font_draw(canvas, place.x, place.y, pen, word);
        }
    }
}

void classroom_draw_trails(const Canvas *canvas, const View *view, const Lab *lab)
{
    bool marked = lab->lesson->marks_presses || lab->lesson->marks_releases;
    for (int i = 0; i < lab->subject_count; i++) {
        draw_trail(canvas, view, &lab->subjects[i].trail, look_of(view, lab, i));
    }
    for (int i = 0; marked && i < lab->subject_count; i++) {
        draw_mark(canvas, view, lab, i);
    }
}
