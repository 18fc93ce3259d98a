#include "trails.h"

#include "draw/font.h"

static int most_dots(const LessonState *state, int index)
{
    return (int)(lesson_page(state)->seconds * state->actors[index].tuning.world.tick_rate) + 1;
}

// A whole run's trail takes the room that there is to the actor's left.
static int dots_of(const View *view, const LessonState *state, int index,
                   TrailDot dots[TRAIL_TICKS])
{
    const LessonPage *page = lesson_page(state);
    const LessonActor *actor = &state->actors[index];
    double ticks = page->seconds * actor->tuning.world.tick_rate;
    double room = page->spacing.x > 0 ? page->spacing.x * 0.8 : 150 / view->zoom;
    return trail_dots(&actor->trail, room / ticks, dots,
                      SDL_min(most_dots(state, index), TRAIL_TICKS));
}

// At a very slow tick rate, each dot has its tick's number.
static void draw_trail(const Canvas *canvas, const View *view, const LessonState *state, int index)
{
    TrailDot dots[TRAIL_TICKS];
    int most = most_dots(state, index);
    for (int i = 0, count = dots_of(view, state, index, dots); i < count; i++) {
        SDL_Point at = view_point(view, dots[i].position);
        canvas_dot(canvas, at, most < 40 ? 3 : 2,
                   with_alpha(actor_colour(index), 1 - 0.6 * i / most));
        if (state->actors[index].tuning.world.tick_rate < 2) {
            font_print(canvas, at.x, at.y - LINE_HEIGHT - 3, (Pen){MIST, ALIGN_CENTRE}, "%d",
                       (int)dots[i].tick);
        }
    }
}

static int dots_near(const View *view, const LessonState *state, SDL_Rect rect)
{
    enum { GAP = 3 };
    SDL_Rect grown = {rect.x - GAP, rect.y - GAP, rect.w + 2 * GAP, rect.h + 2 * GAP};
    TrailDot dots[TRAIL_TICKS];
    int count = 0;
    for (int i = 0; i < state->actor_count; i++) {
        for (int d = dots_of(view, state, i, dots) - 1; d >= 0; d--) {
            SDL_Point at = view_point(view, dots[d].position);
            count += SDL_PointInRect(&at, &grown) ? 1 : 0;
        }
    }
    return count;
}

// Of the places round a dot that are on the stage, the first with the fewest dots under it.
static SDL_Rect clearest_place(const View *view, const LessonState *state, SDL_Point dot,
                               SDL_Point size)
{
    enum { REACH = 8 };
    static const SDL_Point WAYS[] = {{-1, -1}, {-1, 0}, {1, -1}, {1, 0}, {-1, 1}, {1, 1}};
    SDL_Rect best = {dot.x, dot.y, size.x, size.y};
    int fewest = SDL_MAX_SINT32;
    for (size_t i = 0; i < SDL_arraysize(WAYS) && fewest > 0; i++) {
        SDL_Rect rect = {dot.x - size.x / 2 + WAYS[i].x * (REACH + size.x / 2),
                         dot.y - size.y / 2 + WAYS[i].y * (REACH + size.y / 2), size.x, size.y};
        int count = dots_near(view, state, rect);
        if (count < fewest && rect.x >= 0 && rect.x + rect.w <= view->width) {
            fewest = count;
            best = rect;
        }
    }
    return best;
}

static void draw_mark(const Canvas *canvas, const View *view, const LessonState *state, int index)
{
    const LessonActor *actor = &state->actors[index];
    const char *word = state->lesson->marks_presses ? "press" : "let go";
    int64_t tick = state->lesson->marks_presses ? actor->pressed_tick : actor->released_tick;
    Pen pen = {CREAM, .outlined = true};
    TrailDot dots[TRAIL_TICKS];
    for (int d = dots_of(view, state, index, dots) - 1; d >= 0; d--) {
        if (dots[d].tick + 1 == tick) { // the dot from which that tick set out
            SDL_Point at = view_point(view, dots[d].position);
            SDL_Rect place = clearest_place(view, state, at, font_measure(canvas, pen, word));
            canvas_panel(canvas, (SDL_Rect){at.x - 3, at.y - 3, 7, 7}, actor_colour(index), CREAM);
            font_draw(canvas, place.x, place.y, pen, word);
        }
    }
}

void trails_draw(const Canvas *canvas, const View *view, const LessonState *state)
{
    bool marked = state->lesson->marks_presses || state->lesson->marks_releases;
    for (int i = 0; i < state->actor_count; i++) {
        draw_trail(canvas, view, state, i);
    }
    for (int i = 0; marked && i < state->actor_count; i++) {
        draw_mark(canvas, view, state, i);
    }
}
