// The lessons in teaching order, with a tick beside each that is done.
#include "classroom.h"
#include "draw/font.h"
#include "input/prompts.h"
#include "screens/menu.h"

enum { LEFT = 110, WIDTH = PICTURE_WIDTH - 2 * LEFT, TOP = 62, PITCH = 24 };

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
    ui->selected = current >= 0 ? current : first;
}

static void build(const Ui *ui, Menu *menu)
{
    (void)ui;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        menu_add(menu, COURSE[i]->title, PLAY_LESSON(i))->rect =
            (SDL_Rect){LEFT, TOP + i * PITCH, WIDTH, PITCH - 2};
    }
    menu_add(menu, "Title screen", TO_TITLE)->rect =
        (SDL_Rect){PICTURE_WIDTH / 2 - 60, TOP + COURSE_LENGTH * PITCH + 5, 120, PITCH - 2};
}

// Back leads out of the lessons, and not into the one that it has just come from.
static Request handle(Ui *ui, Action action)
{
    bool leaves = action.kind >= ACTION_BACK && action.kind <= ACTION_LEAVE;
    return leaves && course_find(&ui->game.file) >= 0 ? TO_TITLE : PASS;
}

static void draw(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    int done = 0;
    canvas_fill(canvas, WHOLE_PICTURE, INK);
    for (int i = 0; i < menu->count; i++) {
        SDL_Rect rect = menu->items[i].rect;
        bool selected = i == menu->selected;
        Pen pen = {selected ? GOLD : CREAM};
        canvas_panel(canvas, rect, selected ? SLATE : PANEL, selected ? GOLD : SLATE);
        if (i == COURSE_LENGTH) {
            pen.align = ALIGN_CENTRE;
            font_draw(canvas, rect.x + rect.w / 2, rect.y + 5, pen, menu->items[i].label);
            continue;
        }
        font_print(canvas, rect.x + 22, rect.y + 5, (Pen){MIST, ALIGN_RIGHT}, "%d", i + 1);
        font_draw(canvas, rect.x + 32, rect.y + 5, pen, COURSE[i]->title);
        font_draw(canvas, rect.x + 145, rect.y + 5, (Pen){selected ? CREAM : MIST},
                  COURSE[i]->summary);
        canvas_sprite(canvas, FISH(is_done(ui, i) ? 0 : FISH_MISSING), rect.x + rect.w - 24,
                      rect.y + 3);
        font_draw(canvas, rect.x + rect.w - 28, rect.y + 5, (Pen){MINT, ALIGN_RIGHT},
                  is_done(ui, i) ? "✓" : "");
        done += is_done(ui, i);
    }
    font_draw(canvas, LEFT, 14, (Pen){GOLD, .scale = 2}, "Lessons");
    font_draw(canvas, LEFT, 42, (Pen){MIST},
              "How a jump works: predict it, tune it, then see it go wrong.");
    font_print(canvas, LEFT + WIDTH, 22, (Pen){CREAM, ALIGN_RIGHT}, "%d of %d done", done,
               COURSE_LENGTH);
    font_draw(
        canvas, PICTURE_WIDTH / 2, PICTURE_HEIGHT - 19, (Pen){MIST, ALIGN_CENTRE},
        prompt_fill(&ui->controls, "↑ ↓ choose     {key:confirm} starts     {key:back} goes back")
            .text);
}

const Screen LESSONS_SCREEN = {build, draw, handle, .opened = opened, .hides_game = true};
