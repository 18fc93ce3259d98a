// The words of a page, how its goal stands, and its pinned controls.
#include "classroom.h"
#include "draw/font.h"
#include "draw/slider.h"

#include <string.h>

#define TEXT_LEFT (CARD_RECT.x + CARD_PAD)
#define TEXT_WIDTH (CARD_RECT.w - 2 * CARD_PAD)

enum { PARAGRAPH_GAP = 4 };

// Each of these returns the y below what it drew.
static int draw_paragraph(const Canvas *canvas, int y, SDL_Color colour, const char *text)
{
    return y + PARAGRAPH_GAP +
           font_draw(canvas, TEXT_LEFT, y, (Pen){colour, .wrap = TEXT_WIDTH}, text).y;
}

static int draw_words(const Canvas *canvas, int y, const Lab *lab)
{
    const char *text = lab_text(lab);
    const char *second = strchr(text, '\n');
    char first[512];
    SDL_strlcpy(first, text,
                second ? SDL_min((size_t)(second - text) + 1, sizeof first) : sizeof first);
    y = draw_paragraph(canvas, y, lab->goal_met ? MINT : CREAM, first);
    bool asks = lab->page == PAGE_QUESTION && !lab->explained;
    return second ? draw_paragraph(canvas, y,
                                   asks                      ? GOLD
                                   : lab->page == PAGE_FAULT ? MINT
                                                             : CREAM,
                                   second + 1)
                  : y;
}

static int draw_verdict(const Canvas *canvas, int y, const Lab *lab)
{
    const Lesson *lesson = lab->lesson;
    if (lab->answer != lesson->answer) {
        y +=
            font_print(canvas, TEXT_LEFT, y, (Pen){ROSE}, "✗ %s", lesson->choices[lab->answer].text)
                .y;
    }
    return y + PARAGRAPH_GAP +
           font_print(canvas, TEXT_LEFT, y, (Pen){MINT}, "✓ %s",
                      lesson->choices[lesson->answer].text)
               .y;
}

static void draw_target(const Canvas *canvas, int y, const Lab *lab, const GoalFigure *target)
{
    const ReadingLabel *label = &READING_LABELS[target->reading];
    double value = lab->subjects[0].readings[target->reading];
    bool met = lab_target_met(lab, target);
    font_print(canvas, TEXT_LEFT, y, (Pen){CREAM}, "%s: %s", label->name,
               reading_text(target->reading, value).text);
    Pen pen = {!lab_is_over(lab) ? MIST : met ? MINT : ROSE, ALIGN_RIGHT};
    font_print(canvas, TEXT_LEFT + TEXT_WIDTH, y, pen, "%swant %g to %g",
               !lab_is_over(lab) ? ""
               : met             ? "✓ "
                                 : "✗ ",
               target->value - target->tolerance, target->value + target->tolerance);
}

static void draw_pin(const Canvas *canvas, const Classroom *room, const ScreenPart *part)
{
    const Lab *lab = &room->lab;
    const Pin *pin = &lab_page(lab)->pins[part->id.index];
    double value = lab->pinned[lab->page][part->id.index];
    bool focused = part_is(part->id, room->focus) && !lab->by_hand;
    SDL_Rect track = pin_track(part);
    canvas_panel(canvas, part->rect, focused ? SLATE : PANEL, focused ? CREAM : SLATE);
    font_draw(canvas, part->rect.x + 5, part->rect.y + 1, (Pen){CREAM}, pin->label);
    if (!pin->names[0]) {
        SDL_Rect less = pin_arrow(part, -1);
        SDL_Rect more = pin_arrow(part, 1);
        draw_button(canvas, less, (ButtonLook){0}, "←");
        draw_button(canvas, more, (ButtonLook){0}, "→");
        font_print(canvas, (less.x + less.w + more.x) / 2, less.y, (Pen){GOLD, ALIGN_CENTRE},
                   "%g %s", value, tuning_find(pin->key)->unit);
        draw_slider(canvas, track, (value - pin->least) / (pin->most - pin->least), GOLD);
        return;
    }
    int count = pin_positions(pin);
    for (int i = 0; i < count; i++) {
        SDL_Rect rect = {track.x + i * track.w / count, track.y, track.w / count - 1, track.h};
        draw_button(canvas, rect, (ButtonLook){lround((value - pin->least) / pin->step) == i},
                    pin->names[i]);
    }
    if (lab->by_hand && part->id.index == 0) {
        font_draw(canvas, part->rect.x + part->rect.w - 5, part->rect.y + 1,
                  (Pen){MIST, ALIGN_RIGHT}, "↓ switches");
    }
}

int classroom_draw_card(const Ui *ui, const Parts *parts)
{
    const Canvas *canvas = &ui->canvas;
    const Lab *lab = &ui->classroom->lab;
    canvas_fill(canvas, CARD_RECT, PANEL);
    int y = CARD_RECT.y + 5;
    if (lab->page == PAGE_QUESTION && lab->explained) {
        y = draw_verdict(canvas, y, lab);
    }
    y = draw_words(canvas, y, lab);
    const GoalFigure *targets = lab->lesson->targets;
    if (lab->page == PAGE_GOAL && lab->by_hand) {
        y = draw_paragraph(canvas, y, MIST, "Press Done to try for the fish.");
    }
    for (int i = 0;
         lab->page == PAGE_GOAL && !lab->by_hand && i < MOST_TARGETS && targets[i].reading; i++) {
        draw_target(canvas, y, lab, &targets[i]);
        y += LINE_HEIGHT;
    }
    for (int i = 0; i < parts->count; i++) {
        if (parts->items[i].id.kind == PART_PIN) {
            draw_pin(canvas, ui->classroom, &parts->items[i]);
        }
    }
    return y;
}
