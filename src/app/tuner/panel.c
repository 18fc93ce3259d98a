#include "panel.h"

#include "draw/font.h"
#include "help.h"
#include "input/prompts.h"
#include "marks.h"
#include "sliders.h"
#include "tuning_value.h"
#include "widgets/paint.h"

#include <stdio.h>
#include <string.h>

// As many of the path's last parts as fit.
static const char *end_of_path(const Canvas *canvas, const char *path, int width)
{
    while (strchr(path, '/') && font_measure(canvas, (Pen){0}, path).x > width) {
        path = strchr(path, '/') + 1;
    }
    return path;
}

static void draw_file(const Ui *ui, SDL_Rect row)
{
    const TuningFiles *tunings = &ui->game.tunings;
    const OpenTuning *file = tuning_files_active(tunings);
    const char *state = tunings->showing_saved                   ? "as saved"
                        : tuning_is_unsaved(file)                ? "unsaved"
                        : tunings->request.assignments.count > 0 ? "with --set"
                                                                 : "";
    int room = row.w - 2 * PANEL_PAD - 56;
    font_draw(&ui->canvas, row.x + row.w - 4, row.y + 2,
              (Pen){tunings->showing_saved ? SKY : GOLD, ALIGN_RIGHT}, state);
    font_draw(&ui->canvas, row.x + PANEL_PAD, row.y + 2, (Pen){MIST, .wrap = room, .most_lines = 1},
              end_of_path(&ui->canvas, file->path, room));
}

static void draw_presets(const Ui *ui, const Widget *widget)
{
    const char *name = path_file_name(tuning_files_active(&ui->game.tunings)->path);
    char label[64] = "←  Presets  →";
    if (ui->game.tunings.active != ui->game.tunings.own) {
        snprintf(label, sizeof label, "←  %.*s  →", (int)SDL_min(strcspn(name, "."), 32), name);
    }
    paint_button(&ui->canvas, &ui->widgets, &(Widget){widget->id, widget->rect, label});
}

static void draw_section(const Canvas *canvas, const Widget *widget)
{
    SDL_Rect rect = widget->rect;
    Word name = tuning_key_section(knob_key(widget->id.index));
    cut_left(&rect, PANEL_PAD - 1);
    cut_left(&rect, font_draw(canvas, rect.x, rect.y - 1, (Pen){GINGER}, name.text).x + 4);
    canvas_fill(canvas, (SDL_Rect){rect.x, rect.y + 6, rect.w - 1, 1}, SLATE);
}

static void draw_keys_hint(const Ui *ui, SDL_Rect row)
{
    const Controls *controls = &ui->controls;
    int x = row.x + row.w / 2;
    int y = row.y + 1;
    Pen pen = {MIST, ALIGN_CENTRE, .wrap = row.w, .most_lines = 1};
    if (!controls->on_pad) {
        font_draw(&ui->canvas, x, y, pen,
                  controls->on_touch ? "↑ ↓ pick   - + nudge   Tune closes"
                                     : "I K pick   J L nudge   0-9 type   Tab closes");
        return;
    }
    const char *use = prompt_pad_button(controls, action_tuner_button(controls->options, PAD_X));
    const char *undo = prompt_pad_button(controls, action_tuner_button(controls->options, PAD_B));
    bool has_room = strlen(use) + strlen(undo) == 2;
    font_print(&ui->canvas, x, y, pen, "%s%s uses   %s undoes   %s closes",
               has_room ? "D-pad tunes   " : "", use, undo, prompt_pad_button(controls, PAD_Y));
}

static void draw_widget(const Ui *ui, const Widget *widget)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Rect rect = widget->rect;
    switch ((TunerWidgetKind)widget->id.kind) {
    case TUNER_PAGE:
    case TUNER_TOOL:
        paint_button(canvas, &ui->widgets, widget);
        break;
    case TUNER_CLOSE:
        paint_label(canvas, rect, widget_same(widget->id, ui->widgets.hover) ? CREAM : MIST,
                    widget->label);
        break;
    case TUNER_PRESET:
        draw_presets(ui, widget);
        break;
    case TUNER_SECTION:
        draw_section(canvas, widget);
        break;
    case TUNER_HEADING:
        font_draw(canvas, rect.x, rect.y + rect.h - 13, (Pen){MIST}, widget->label);
        break;
    case TUNER_SLIDER:
        sliders_draw(ui, widget);
        break;
    case TUNER_VERDICT:
    case TUNER_MARK:
    case TUNER_SUMMARY:
        marks_draw(ui, widget);
        break;
    case TUNER_HANDLE:
    case TUNER_BROKEN:
    case TUNER_FIX: // these are over the game
        break;
    }
}

void panel_draw(const Ui *ui, const TunerLayout *layout)
{
    const Canvas *canvas = &ui->canvas;
    SDL_Rect panel = layout->panel;
    canvas_fill(canvas, layout->footer, PANEL);
    canvas_fill(canvas, panel, PANEL);
    canvas_fill(canvas, cut_left(&panel, 1), INK);
    draw_file(ui, layout->file);
    for (int i = 0; i < layout->widgets.count; i++) {
        if (!layout->widgets.items[i].hidden) {
            draw_widget(ui, &layout->widgets.items[i]);
        }
    }
    paint_scroll_bar(canvas, &layout->widgets.scroll);
    canvas_fill(canvas, rect_inset(layout->help, -PANEL_PAD, 0), INK);
    help_draw(ui, layout);
    draw_keys_hint(ui, layout->hint);
}
