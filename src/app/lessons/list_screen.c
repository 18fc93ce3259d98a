// The lessons in teaching order, with a tick beside each that is done.
#include "draw/font.h"
#include "input/prompts.h"
#include "lesson_ui.h"
#include "screens/menu.h"
#include "widgets/paint.h"

enum { WIDTH = 420, MARGIN = 8, HEADING_HEIGHT = 62, FOOTER_HEIGHT = 22, PITCH = 24 };

static bool is_done(const Ui *ui, int index)
{
    return course_is_done(&ui->game.saves.progress, COURSE[index]);
}

// On the lesson that was being taught, or else on the first still to do.
static void opened(Ui *ui)
{
    int first = 0;
    while (first < COURSE_LENGTH && is_done(ui, first)) {
        first++;
    }
    int current = course_find(&ui->game.file);
    menu_select(ui, current >= 0 ? current : first);
}

static void build(const Ui *ui, Menu *menu)
{
    SDL_Rect area = rect_centred(rect_inset(ui->picture, MARGIN, 0), WIDTH, ui->picture.h);
    menu->body = cut_top(&area, HEADING_HEIGHT);
    cut_bottom(&area, FOOTER_HEIGHT);
    SDL_Rect row = {area.x, area.y, area.w, PITCH - 2};
    for (int i = 0; i < COURSE_LENGTH; i++, row.y += PITCH) {
        menu_add(menu, COURSE[i]->title, PLAY_LESSON(i))->widget->rect = row;
    }
    row.y += 2;
    menu_add(menu, "Title screen", TO_TITLE)->widget->rect = rect_centred(row, 120, row.h);
    area.w += MARGIN; // for the scroll bar
    widgets_scroll(&menu->widgets, 0, area, PITCH, &ui->widgets);
}

// Back leads out of the lessons, and not into the one that it has just come from.
static Request handle(Ui *ui, Action action)
{
    return action_goes_back(action) && course_find(&ui->game.file) >= 0 ? TO_TITLE : PASS;
}

static void draw_row(const Ui *ui, const Widget *widget)
{
    const Canvas *canvas = &ui->canvas;
    int index = widget->id.index;
    SDL_Rect rect = widget->rect;
    bool selected = index == menu_selected(ui);
    canvas_panel(canvas, rect, selected ? SLATE : PANEL, selected ? GOLD : SLATE);
    if (index == COURSE_LENGTH) {
        paint_label(canvas, rect, selected ? GOLD : CREAM, widget->label);
        return;
    }
    font_print(canvas, rect.x + 22, rect.y + 5, (Pen){MIST, ALIGN_RIGHT}, "%d", index + 1);
    font_draw(canvas, rect.x + 32, rect.y + 5, (Pen){selected ? GOLD : CREAM}, widget->label);
    font_draw(canvas, rect.x + 145, rect.y + 5,
              (Pen){selected ? CREAM : MIST, .wrap = rect.w - 175, .most_lines = 1},
              COURSE[index]->summary);
    canvas_sprite(canvas, FISH(is_done(ui, index) ? 0 : FISH_MISSING), rect.x + rect.w - 24,
                  rect.y + 3);
    font_draw(canvas, rect.x + rect.w - 28, rect.y + 5, (Pen){MINT, ALIGN_RIGHT},
              is_done(ui, index) ? "✓" : "");
}

static void draw(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Rect picture = ui->picture;
    SDL_Rect heading = menu->body;
    int done = 0;
    canvas_fill(canvas, picture, INK);
    for (int i = 0; i < menu->widgets.count; i++) {
        done += i < COURSE_LENGTH && is_done(ui, i);
        if (!menu->widgets.items[i].hidden) {
            draw_row(ui, &menu->widgets.items[i]);
        }
    }
    font_draw(canvas, heading.x, 14, (Pen){GOLD, .scale = 2}, "Lessons");
    font_draw(canvas, heading.x, 42, (Pen){MIST},
              "How a jump works: predict it, tune it, then see it go wrong.");
    font_print(canvas, heading.x + heading.w, 22, (Pen){CREAM, ALIGN_RIGHT}, "%d of %d done", done,
               COURSE_LENGTH);
    paint_label(
        canvas, cut_bottom(&picture, FOOTER_HEIGHT + 4), MIST,
        prompt_fill(&ui->controls, "↑ ↓ choose     {key:confirm} starts     {key:back} goes back")
            .text);
}

const Screen LESSONS_SCREEN = {build, draw, handle, .opened = opened, .hides_game = true};
