// The whole lesson screen: the bar, the code, and every button, round the stage and the card.
#include "classroom.h"
#include "draw/font.h"
#include "draw/slider.h"
#include "input/prompts.h"

enum { CODE_PITCH = 2 * LINE_HEIGHT + 1 };

// A line that ran in this tick is lit. One that ran earlier says when.
static void draw_line(const Canvas *canvas, int y, const ShownLine *line, SDL_Color colour)
{
    int below = y + LINE_HEIGHT - 1;
    if (line->ran) {
        canvas_fill(canvas, (SDL_Rect){0, y, CODE_RECT.w, CODE_PITCH - 1}, PANEL);
        canvas_fill(canvas, (SDL_Rect){0, y, 2, CODE_PITCH - 1}, colour);
        font_draw(canvas, 18, below, (Pen){colour}, line->values);
    } else if (line->tick > 0) {
        font_print(canvas, 18, below, (Pen){colour}, "tick %d: %s", (int)line->tick, line->values);
    }
    font_draw(canvas, 6, y, (Pen){line->ran ? CREAM : MIST}, line->quotation.text);
    if (line->quotation.file) {
        font_draw(canvas, CODE_RECT.w - 4, below, (Pen){HAZE, ALIGN_RIGHT}, line->quotation.file);
    }
}

static void draw_code(const Canvas *canvas, const Lab *lab)
{
    const Listing *listing = &lab->listings[lab->watched];
    int y = CODE_RECT.y;
    canvas_fill(canvas, CODE_RECT, INK);
    if (listing->is_fault) {
        font_draw(canvas, 6, y, (Pen){ROSE}, "✗ The fault, in a sketch of how one might write it.");
        font_print(canvas, 18, y + LINE_HEIGHT - 1, (Pen){MIST},
                   "Minus is up. For Hangtime's own lines, choose the label \"%s\".",
                   lab_page(lab)->entrants[lab->subject_count - 1].label);
        y += CODE_PITCH;
    }
    for (int i = 0; i < listing->count; i++) {
        draw_line(canvas, y + i * CODE_PITCH, &listing->lines[i], subject_colour(lab->watched));
    }
}

static void draw_tag(const Canvas *canvas, const Classroom *room, const ScreenPart *part)
{
    const Lab *lab = &room->lab;
    int index = part->id.index;
    Reading reading = lab_page(lab)->reading;
    SDL_Rect rect = part->rect;
    bool focused = part_is(part->id, room->focus) && !lab->by_hand;
    bool waits = lab_awaits_answer(lab) && index + 1 == lab->subject_count;
    canvas_panel(canvas, rect, focused ? SLATE : INK,
                 focused     ? CREAM
                 : part->lit ? subject_colour(index)
                             : SLATE);
    font_draw(canvas, rect.x + (reading ? 4 : rect.w / 2), rect.y + 2,
              (Pen){subject_colour(index), reading ? ALIGN_LEFT : ALIGN_CENTRE}, part->label);
    if (reading) {
        font_draw(canvas, rect.x + rect.w - 4, rect.y + 2, (Pen){CREAM, ALIGN_RIGHT},
                  waits ? "?" : reading_text(reading, lab->subjects[index].readings[reading]).text);
    }
}

static void draw_part(const Canvas *canvas, const Classroom *room, const ScreenPart *part)
{
    bool focused = part_is(part->id, room->focus) && !room->lab.by_hand;
    if (part->id.kind == PART_SUBJECT) {
        draw_tag(canvas, room, part);
    } else if (part->id.kind != PART_PIN) {
        SDL_Rect rect = part->rect;
        if (focused && part->lit) { // a pale border alone is lost on gold
            canvas_outline(canvas, (SDL_Rect){rect.x - 2, rect.y - 2, rect.w + 4, rect.h + 4},
                           CREAM);
        }
        draw_button(canvas, part->rect,
                    (ButtonLook){part->lit, focused, focused || part_is(part->id, room->hover)},
                    part->label);
    }
}

static void draw_prompt(const Ui *ui)
{
    const Lab *lab = &ui->classroom->lab;
    if (lab->by_hand) {
        const char *text =
            lab->lesson->buttons & BUTTON_JUMP
                ? "{key:left} {key:right} run   {key:jump} jumps   {key:pause} when done"
                : "The arrows steer   {key:pause} when done";
        font_draw(&ui->canvas, STAGE_RECT.w - 5, STAGE_RECT.y + 16,
                  (Pen){CREAM, ALIGN_RIGHT, .outlined = true},
                  prompt_fill(&ui->controls, text).text);
    } else if (lab_awaits_answer(lab)) {
        const char *text = "↑ ↓ choose   {key:confirm} or a click answers";
        font_draw(&ui->canvas, TRANSPORT_RECT.w - 5, TRANSPORT_RECT.y + 6, (Pen){MIST, ALIGN_RIGHT},
                  prompt_fill(&ui->controls, text).text);
    }
}

void classroom_draw(const Ui *ui)
{
    const Canvas *canvas = &ui->canvas;
    const Classroom *room = ui->classroom;
    const Lesson *lesson = room->lab.lesson;
    Parts parts = classroom_parts(room);
    classroom_draw_stage(ui); // first, since it spills over its edges
    canvas_fill(canvas, BAR_RECT, INK);
    canvas_fill(canvas, TAGS_RECT, INK);
    canvas_fill(canvas, TRANSPORT_RECT, INK);
    draw_code(canvas, &room->lab);
    classroom_draw_card(ui, &parts);
    classroom_draw_graphs(canvas, &room->lab);
    draw_prompt(ui);
    int x =
        74 + font_print(canvas, 66, 5, (Pen){MIST}, "%d of %d", room->lesson + 1, COURSE_LENGTH).x;
    x += font_draw(canvas, x, 5, (Pen){GOLD}, lesson->title).x + 6;
    font_draw(canvas, x, 5, (Pen){MINT},
              course_is_done(&ui->game.saves.progress, lesson) ? "✓" : "");
    for (int i = 0; i < parts.count; i++) {
        draw_part(canvas, room, &parts.items[i]);
    }
}
