#include "card.h"

#include "draw/font.h"
#include "widgets/paint.h"

#include <string.h>

enum { PARAGRAPH_GAP = 4 };

// Each of these draws at the top of `space`, and takes from it what it has used.
static void draw_paragraph(const Canvas *canvas, SDL_Rect *space, SDL_Color colour,
                           const char *text)
{
    Pen pen = {colour, .wrap = space->w};
    cut_top(space, font_draw(canvas, space->x, space->y, pen, text).y + PARAGRAPH_GAP);
}

static void draw_words(const Canvas *canvas, SDL_Rect *space, const LessonState *state)
{
    const char *text = lesson_text(state);
    const char *second = strchr(text, '\n');
    char first[512];
    SDL_strlcpy(first, text,
                second ? SDL_min((size_t)(second - text) + 1, sizeof first) : sizeof first);
    draw_paragraph(canvas, space, state->goal_met ? MINT : CREAM, first);
    bool asks = state->page == PAGE_QUESTION && !state->explained;
    SDL_Color told = state->page == PAGE_FAULT ? MINT : CREAM;
    if (second) {
        draw_paragraph(canvas, space, asks ? GOLD : told, second + 1);
    }
}

static void draw_verdict(const Canvas *canvas, SDL_Rect *space, const LessonState *state)
{
    const Lesson *lesson = state->lesson;
    if (state->answer != lesson->answer) {
        SDL_Rect line = cut_top(space, LINE_HEIGHT);
        font_print(canvas, line.x, line.y, (Pen){ROSE}, "✗ %s",
                   lesson->choices[state->answer].text);
    }
    SDL_Rect line = cut_top(space, LINE_HEIGHT + PARAGRAPH_GAP);
    font_print(canvas, line.x, line.y, (Pen){MINT}, "✓ %s", lesson->choices[lesson->answer].text);
}

static void draw_target(const Canvas *canvas, SDL_Rect *space, const LessonState *state,
                        const GoalTarget *target)
{
    SDL_Rect line = cut_top(space, LINE_HEIGHT);
    double value = state->actors[0].metrics[target->metric];
    bool met = lesson_target_met(state, target);
    font_print(canvas, line.x, line.y, (Pen){CREAM}, "%s: %s", METRIC_LABELS[target->metric].name,
               metric_text(target->metric, value).text);
    Pen pen = {!lesson_is_over(state) ? MIST : met ? MINT : ROSE, ALIGN_RIGHT};
    const char *mark = met ? "✓ " : "✗ ";
    font_print(canvas, line.x + line.w, line.y, pen, "%swant %g to %g",
               lesson_is_over(state) ? mark : "", target->value - target->tolerance,
               target->value + target->tolerance);
}

static void draw_control(const Ui *ui, const Widget *widget)
{
    const Canvas *canvas = &ui->canvas;
    const LessonState *state = &ui->lesson_ui->state;
    const LessonControl *control = &lesson_page(state)->controls[widget->id.index];
    double value = state->control_values[state->page][widget->id.index];
    bool focused = widget_same(widget->id, ui->widgets.focus) && !state->by_hand;
    SDL_Rect rect = widget->rect;
    canvas_panel(canvas, rect, focused ? SLATE : PANEL, focused ? CREAM : SLATE);
    font_draw(canvas, rect.x + 5, rect.y + 1, (Pen){CREAM}, widget->label);
    if (!control->names[0]) {
        SDL_Rect less = widget->less;
        paint_button(canvas, NULL, &(Widget){.rect = less, .label = "←"});
        paint_button(canvas, NULL, &(Widget){.rect = widget->more, .label = "→"});
        font_print(canvas, (less.x + less.w + widget->more.x) / 2, less.y,
                   (Pen){GOLD, ALIGN_CENTRE}, "%g %s", value, tuning_find(control->key)->unit);
        paint_slider(canvas, widget->track,
                     (value - control->least) / (control->most - control->least), GOLD);
        return;
    }
    for (int i = 0, count = control_positions(control); i < count; i++) {
        paint_button(canvas, NULL,
                     &(Widget){.rect = rect_column(widget->track, i, count, 1),
                               .label = control->names[i],
                               .lit = lround((value - control->least) / control->step) == i});
    }
    if (state->by_hand && widget->id.index == 0) {
        font_draw(canvas, rect.x + rect.w - 5, rect.y + 1, (Pen){MIST, ALIGN_RIGHT}, "↓ switches");
    }
}

int card_draw(const Ui *ui, const LessonLayout *layout)
{
    const Canvas *canvas = &ui->canvas;
    const LessonState *state = &ui->lesson_ui->state;
    SDL_Rect space = rect_inset(layout->card, CARD_PAD, 5);
    canvas_fill(canvas, layout->card, PANEL);
    if (state->page == PAGE_QUESTION && state->explained) {
        draw_verdict(canvas, &space, state);
    }
    draw_words(canvas, &space, state);
    const GoalTarget *targets = state->lesson->targets;
    if (state->page == PAGE_GOAL && state->by_hand) {
        draw_paragraph(canvas, &space, MIST, "Press Done to try for the fish.");
    } else if (state->page == PAGE_GOAL) {
        for (int i = 0; i < MOST_TARGETS && targets[i].metric; i++) {
            draw_target(canvas, &space, state, &targets[i]);
        }
    }
    for (int i = 0; i < layout->widgets.count; i++) {
        if (layout->widgets.items[i].id.kind == LESSON_CONTROL) {
            draw_control(ui, &layout->widgets.items[i]);
        }
    }
    return space.y;
}
