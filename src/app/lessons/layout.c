#include "layout.h"

enum { BUTTON_HEIGHT = 18, GAP = 2, BAR_HEIGHT = BUTTON_HEIGHT + 2 * GAP };
enum { CARD_WIDTH = 250, CARD_HEIGHT = 182, TAGS_HEIGHT = 18, TRANSPORT_HEIGHT = 24 };
enum { CODE_HEIGHT = 100, GRAPHS_HEIGHT = 156, LEAST_WIDTH_FOR_COLUMNS = 620 };

static void divide_picture(LessonLayout *layout, SDL_Rect rest)
{
    bool wide = rest.w >= LEAST_WIDTH_FOR_COLUMNS;
    layout->bar = cut_top(&rest, wide ? BAR_HEIGHT : 2 * BAR_HEIGHT - GAP);
    if (wide) {
        layout->graphs = cut_right(&rest, CARD_WIDTH);
        layout->card = cut_top(&layout->graphs, CARD_HEIGHT);
        layout->code = cut_bottom(&rest, CODE_HEIGHT);
    } else {
        int spare = rest.h - CARD_HEIGHT - TAGS_HEIGHT - TRANSPORT_HEIGHT;
        layout->code = cut_bottom(&rest, spare > CODE_HEIGHT + 2 * GRAPHS_HEIGHT ? CODE_HEIGHT : 0);
        layout->graphs = cut_bottom(&rest, SDL_min(spare * 2 / 5, GRAPHS_HEIGHT));
        layout->card = cut_bottom(&rest, CARD_HEIGHT);
    }
    layout->transport = cut_bottom(&rest, TRANSPORT_HEIGHT);
    layout->tags = cut_bottom(&rest, TAGS_HEIGHT);
    layout->stage = rest;
}

// Takes it from the left of `row`.
static Widget *add_button(WidgetList *list, SDL_Rect *row, int width, WidgetId id,
                          const char *label)
{
    Widget *button = widgets_add(list, (Widget){id, cut_left(row, width), label});
    cut_left(row, GAP);
    return button;
}

// In a bar of two rows, the pages have the second.
static void add_bar(WidgetList *list, const LessonUi *lesson_ui, SDL_Rect bar)
{
    static const char *const PAGES[PAGES_IN_A_LESSON] = {"1 Predict", "2 Goal", "3 Fault and cure"};
    static const int WIDTHS[PAGES_IN_A_LESSON] = {66, 54, 102};
    bool wide = bar.h == BAR_HEIGHT;
    SDL_Rect rows = rect_inset(bar, 3, GAP);
    SDL_Rect row = cut_top(&rows, BUTTON_HEIGHT);
    SDL_Rect next = cut_right(&row, wide ? 54 : 36);
    cut_right(&row, GAP);
    SDL_Rect previous = cut_right(&row, wide ? 70 : 36);
    SDL_Rect pages = wide ? cut_right(&row, 257) : cut_bottom(&rows, BUTTON_HEIGHT);

    add_button(list, &row, 56, (WidgetId){LESSON_LIST}, "Lessons");
    for (int page = 0; page < PAGES_IN_A_LESSON; page++) {
        add_button(list, &pages, WIDTHS[page], (WidgetId){LESSON_PAGE, page}, PAGES[page])->lit =
            page == (int)lesson_ui->state.page;
    }
    if (lesson_ui->lesson > 0) {
        widgets_add(list, (Widget){{LESSON_OTHER_LESSON, -1}, previous, wide ? "← Previous" : "←"});
    }
    if (lesson_ui->lesson + 1 < COURSE_LENGTH) {
        widgets_add(list, (Widget){{LESSON_OTHER_LESSON, 1}, next, wide ? "Next →" : "→"});
    }
    widgets_end_row(list);
}

// A slider has an arrow on each side of its value. A switch has only its track.
static void add_control(WidgetList *list, const LessonControl *control, int index, SDL_Rect rect)
{
    enum { ARROW_WIDTH = 18, VALUE_WIDTH = 62 };
    Widget *widget = widgets_add_row(
        list, (Widget){{LESSON_CONTROL, index}, rect, control->label, .adjustable = true});
    SDL_Rect inner = rect_inset(rect, 3, 1);
    SDL_Rect top = cut_top(&inner, 12);
    widget->track = rect_inset(cut_top(&inner, 15), 5, 0);
    if (!control->names[0]) {
        widget->more = cut_right(&top, ARROW_WIDTH);
        cut_right(&top, VALUE_WIDTH);
        widget->less = cut_right(&top, ARROW_WIDTH);
    }
}

static const char *continue_label(const LessonUi *lesson_ui)
{
    switch (lesson_ui->state.page) {
    case PAGE_QUESTION:
        return "On to the goal →";
    case PAGE_GOAL:
        return lesson_ui->state.goal_met ? "On to the usual fault →" : "Skip to the usual fault →";
    default:
        return lesson_ui->lesson + 1 < COURSE_LENGTH ? "Next lesson →"
                                                     : "That is all: back to the list";
    }
}

// From the foot of the card upward, so that nothing moves when the words above change.
static void add_card(WidgetList *list, const LessonUi *lesson_ui, SDL_Rect card)
{
    enum { CONTROL_HEIGHT = 30 };
    const LessonState *state = &lesson_ui->state;
    const LessonControl *controls = lesson_page(state)->controls;
    SDL_Rect inner = rect_inset(card, CARD_PAD, 5);
    SDL_Rect foot = cut_bottom(&inner, BUTTON_HEIGHT);
    if (state->page == PAGE_QUESTION && !state->explained) {
        foot.y -= (CHOICE_COUNT - 1) * (BUTTON_HEIGHT + GAP);
        for (int i = 0; i < CHOICE_COUNT; i++, foot.y += BUTTON_HEIGHT + GAP) {
            widgets_add_row(list, (Widget){{LESSON_CHOICE, i},
                                           foot,
                                           state->lesson->choices[i].text,
                                           i == state->answer});
        }
        return;
    }
    int count = !!controls[0].key + !!controls[1].key;
    for (int i = 0; i < count; i++) {
        add_control(list, &controls[i], i,
                    (SDL_Rect){foot.x - 4, foot.y - 3 - (count - i) * (CONTROL_HEIGHT + 1),
                               foot.w + 8, CONTROL_HEIGHT});
    }
    widgets_add_row(list, (Widget){{LESSON_CONTINUE, (int)state->page},
                                   foot,
                                   continue_label(lesson_ui),
                                   state->goal_met});
}

static void add_transport(WidgetList *list, const LessonState *state, SDL_Rect transport)
{
    static const char *const BUTTONS[] = {"←", "→", "↑", "↓", "Jump"};
    SDL_Rect row = rect_inset(transport, 3, 3);
    if (!lesson_awaits_answer(state)) {
        add_button(list, &row, state->by_hand ? 40 : 100, (WidgetId){LESSON_BY_HAND},
                   state->by_hand ? "Done" : "Play it yourself");
        cut_left(&row, 6);
    }
    add_button(list, &row, 40, (WidgetId){LESSON_AGAIN}, "Again");
    add_button(list, &row, 40, (WidgetId){LESSON_PAUSE}, "Pause")->lit = state->paused;
    add_button(list, &row, 36, (WidgetId){LESSON_STEP}, "Step");
    add_button(list, &row, 36, (WidgetId){LESSON_SLOW}, "Slow")->lit = state->slow;
    cut_left(&row, 6);
    if (!state->by_hand && !lesson_awaits_answer(state)) {
        widgets_add(list, (Widget){{LESSON_TUNER}, cut_right(&row, 44), "Tuner"});
    }
    int pitch = SDL_min(row.w / 4, 42); // there are four arrows, or two and a wide Jump
    for (int i = 0; state->by_hand && i < (int)SDL_arraysize(BUTTONS); i++) {
        int button = 1 << i;
        if (state->lesson->buttons & button) {
            add_button(list, &row, (button == BUTTON_JUMP ? 2 : 1) * pitch - GAP,
                       (WidgetId){LESSON_BUTTON, button}, BUTTONS[i])
                ->lit = state->held & button;
        }
    }
    widgets_end_row(list);
}

// Each actor's tag is as nearly under where it starts as its neighbours allow.
static void add_tags(WidgetList *list, const LessonState *state, SDL_Rect tags)
{
    enum { WIDEST_TAG = 132 };
    const LessonPage *page = lesson_page(state);
    double zoom = state->lesson->zoom;
    int count = state->actor_count;
    int pitch = SDL_min(WIDEST_TAG + GAP, (tags.w - 4) / count);
    int furthest = (tags.w - 4 - pitch) / SDL_max(count - 1, 1);
    int apart = SDL_max(pitch, SDL_min((int)(page->spacing.x * zoom), furthest));
    int width = (count - 1) * apart + pitch;
    double middle = (page->start.x + (count - 1) * page->spacing.x / 2 - page->corner.x) * zoom;
    int left = (int)clamp(middle - width / 2.0, 3, tags.w - width - 1);
    for (int i = 0; i < count; i++) {
        SDL_Rect rect = {left + i * apart, tags.y + GAP, pitch - GAP, tags.h - GAP};
        widgets_add(list,
                    (Widget){{LESSON_ACTOR, i}, rect, page->actors[i].label, i == state->watched});
    }
    widgets_end_row(list);
}

void lesson_lay_out(LessonLayout *layout, const Ui *ui)
{
    const LessonState *state = &ui->lesson_ui->state;
    WidgetList *list = &layout->widgets;
    *layout = (LessonLayout){0};
    divide_picture(layout, ui->picture);
    add_bar(list, ui->lesson_ui, layout->bar);
    if (state->page == PAGE_GOAL && !tuning_equal(&state->in_force, &state->shipped)) {
        layout->notice = cut_top(&layout->stage, BAR_HEIGHT);
        SDL_Rect row = rect_inset(layout->notice, 3, GAP);
        widgets_add_row(list, (Widget){{LESSON_RESET_TUNING}, cut_right(&row, 44), "Reset"});
    }
    add_card(list, ui->lesson_ui, layout->card);
    add_transport(list, state, layout->transport);
    add_tags(list, state, layout->tags);
}

WidgetId lesson_first_focus(const LessonState *state)
{
    if (state->page == PAGE_QUESTION) {
        return state->explained ? (WidgetId){LESSON_CONTINUE, PAGE_QUESTION}
                                : (WidgetId){LESSON_CHOICE};
    }
    return (WidgetId){lesson_page(state)->controls[0].key ? LESSON_CONTROL : LESSON_BY_HAND};
}

int control_positions(const LessonControl *control)
{
    return 1 + (int)lround((control->most - control->least) / control->step);
}
