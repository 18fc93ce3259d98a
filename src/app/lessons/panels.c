#include "panels.h"

#include "card.h"
#include "draw/font.h"
#include "graphs.h"
#include "input/prompts.h"
#include "stage.h"
#include "widgets/paint.h"

enum { CODE_PITCH = 2 * LINE_HEIGHT + 1 };

// A line that ran in this tick is lit. One that ran earlier says when.
static void draw_line(const Canvas *canvas, SDL_Rect code, int y, const ShownLine *line,
                      SDL_Color colour)
{
    int below = y + LINE_HEIGHT - 1;
    if (line->ran) {
        canvas_fill(canvas, (SDL_Rect){0, y, code.w, CODE_PITCH - 1}, PANEL);
        canvas_fill(canvas, (SDL_Rect){0, y, 2, CODE_PITCH - 1}, colour);
        font_draw(canvas, 18, below, (Pen){colour}, line->values);
    } else if (line->tick > 0) {
        font_print(canvas, 18, below, (Pen){colour}, "tick %d: %s", (int)line->tick, line->values);
    }
    font_draw(canvas, 6, y, (Pen){line->ran ? CREAM : MIST}, line->quotation.text);
    if (line->quotation.file) {
        font_draw(canvas, code.w - 4, below, (Pen){HAZE, ALIGN_RIGHT}, line->quotation.file);
    }
}

static void draw_code(const Canvas *canvas, SDL_Rect code, const LessonState *state)
{
    const CodeListing *listing = &state->listings[state->watched];
    int y = code.y;
    canvas_fill(canvas, code, INK);
    if (listing->is_fault) {
        font_draw(canvas, 6, y, (Pen){ROSE}, "✗ The fault, in a sketch of how one might write it.");
        font_print(canvas, 18, y + LINE_HEIGHT - 1, (Pen){MIST},
                   "Minus is up. For Hangtime's own lines, choose the label \"%s\".",
                   lesson_page(state)->actors[state->actor_count - 1].label);
        y += CODE_PITCH;
    }
    for (int i = 0; i < listing->count; i++) {
        draw_line(canvas, code, y + i * CODE_PITCH, &listing->lines[i],
                  actor_colour(state->watched));
    }
}

static void draw_tag(const Ui *ui, const Widget *widget)
{
    const Canvas *canvas = &ui->canvas;
    const LessonState *state = &ui->lesson_ui->state;
    int index = widget->id.index;
    Metric metric = lesson_page(state)->metric;
    SDL_Rect rect = widget->rect;
    bool focused = widget_same(widget->id, ui->widgets.focus) && !state->by_hand;
    bool waits = lesson_awaits_answer(state) && index + 1 == state->actor_count;
    canvas_panel(canvas, rect, focused ? SLATE : INK,
                 focused       ? CREAM
                 : widget->lit ? actor_colour(index)
                               : SLATE);
    font_draw(canvas, rect.x + (metric ? 4 : rect.w / 2), rect.y + 2,
              (Pen){actor_colour(index), metric ? ALIGN_LEFT : ALIGN_CENTRE}, widget->label);
    if (metric) {
        font_draw(canvas, rect.x + rect.w - 4, rect.y + 2, (Pen){CREAM, ALIGN_RIGHT},
                  waits ? "?" : metric_text(metric, state->actors[index].metrics[metric]).text);
    }
}

static void draw_notice(const Canvas *canvas, SDL_Rect notice)
{
    canvas_fill(canvas, notice, PLUM);
    font_draw(canvas, notice.x + 5, notice.y + 5, (Pen){GOLD},
              "With the changed tuning, the fish may be out of reach.");
}

static void draw_prompt(const Ui *ui, const LessonLayout *layout)
{
    const LessonState *state = &ui->lesson_ui->state;
    if (state->by_hand) {
        const char *text =
            state->lesson->buttons & BUTTON_JUMP
                ? "{key:left} {key:right} run   {key:jump} jumps   {key:pause} when done"
                : "The arrows steer   {key:pause} when done";
        font_draw(&ui->canvas, layout->stage.w - 5, layout->stage.y + 16,
                  (Pen){CREAM, ALIGN_RIGHT, .outlined = true},
                  prompt_fill(&ui->controls, text).text);
    } else if (lesson_awaits_answer(state)) {
        const char *text = "↑ ↓ choose   {key:confirm} or a click answers";
        font_draw(&ui->canvas, layout->transport.w - 5, layout->transport.y + 6,
                  (Pen){MIST, ALIGN_RIGHT}, prompt_fill(&ui->controls, text).text);
    }
}

void panels_draw(const Ui *ui)
{
    const Canvas *canvas = &ui->canvas;
    const LessonState *state = &ui->lesson_ui->state;
    LessonLayout layout;
    lesson_lay_out(&layout, ui);
    stage_draw(ui, layout.stage);
    canvas_fill(canvas, layout.bar, INK);
    canvas_fill(canvas, layout.tags, INK);
    canvas_fill(canvas, layout.transport, INK);
    if (!SDL_RectEmpty(&layout.notice)) {
        draw_notice(canvas, layout.notice);
    }
    if (!SDL_RectEmpty(&layout.code)) {
        draw_code(canvas, layout.code, state);
    }
    card_draw(ui, &layout);
    graphs_draw(canvas, layout.graphs, state);
    draw_prompt(ui, &layout);
    int x = 74 + font_print(canvas, 66, 5, (Pen){MIST}, "%d of %d", ui->lesson_ui->lesson + 1,
                            COURSE_LENGTH)
                     .x;
    x += font_draw(canvas, x, 5, (Pen){GOLD}, state->lesson->title).x + 6;
    font_draw(canvas, x, 5, (Pen){MINT},
              course_is_done(&ui->game.saves.progress, state->lesson) ? "✓" : "");
    for (int i = 0; i < layout.widgets.count; i++) {
        const Widget *widget = &layout.widgets.items[i];
        if (widget->id.kind == LESSON_ACTOR) {
            draw_tag(ui, widget);
        } else if (widget->id.kind != LESSON_CONTROL) {
            paint_button(canvas, state->by_hand ? NULL : &ui->widgets, widget);
        }
    }
}
