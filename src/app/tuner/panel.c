// The tuner's panel: its frame and buttons, and a call for each other widget.
#include "draw/font.h"
#include "draw/slider.h"
#include "input/prompts.h"
#include "layout.h"
#include "tuning_value.h"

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

static void draw_file(const Ui *ui)
{
    const TuningFiles *tunings = &ui->game.tunings;
    const OpenTuning *file = tuning_files_active(tunings);
    const char *state = tunings->showing_saved                   ? "as saved"
                        : tuning_is_unsaved(file)                ? "unsaved"
                        : tunings->request.assignments.count > 0 ? "with --set"
                                                                 : "";
    int room = INNER_WIDTH - CLOSE_WIDTH - 56;
    font_draw(&ui->canvas, PICTURE_WIDTH - CLOSE_WIDTH - 4, FILE_Y,
              (Pen){tunings->showing_saved ? SKY : GOLD, ALIGN_RIGHT}, state);
    font_draw(&ui->canvas, INNER_LEFT, FILE_Y, (Pen){MIST, .wrap = room, .most_lines = 1},
              end_of_path(&ui->canvas, file->path, room));
}

void panel_draw_button(const Ui *ui, WidgetId widget, SDL_Rect rect, bool lit, const char *label)
{
    ButtonLook look = {lit, widget_same(widget, ui->tuner->focus),
                       widget_same(widget, ui->tuner->hover)};
    draw_button(&ui->canvas, rect, look, label);
}

static void draw_preset(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    const char *name = path_file_name(tuning_files_active(&ui->game.tunings)->path);
    char label[64] = "←  Presets  →";
    if (ui->game.tunings.active != ui->game.tunings.own) {
        snprintf(label, sizeof label, "←  %.*s  →", (int)SDL_min(strcspn(name, "."), 32), name);
    }
    panel_draw_button(ui, widget, rect, false, label);
}

static void draw_sections(const Canvas *canvas, int scroll)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        SDL_Rect rect = layout_starts_section(key)
                            ? layout_key_row_rect(layout_key_row(key) - 1, scroll)
                            : (SDL_Rect){0};
        if (!SDL_RectEmpty(&rect)) {
            Word name = tuning_key_section(key);
            int width = font_draw(canvas, INNER_LEFT, rect.y - 1, (Pen){GINGER}, name.text).x + 4;
            canvas_fill(canvas, (SDL_Rect){INNER_LEFT + width, rect.y + 6, INNER_WIDTH - width, 1},
                        SLATE);
        }
    }
    int rows = layout_key_row_count();
    canvas_fill(canvas, (SDL_Rect){PICTURE_WIDTH - 4, LIST_Y, 3, LIST_HEIGHT}, INK);
    canvas_fill(canvas,
                (SDL_Rect){PICTURE_WIDTH - 4, LIST_Y + LIST_HEIGHT * scroll / rows, 3,
                           LIST_HEIGHT * LIST_ROWS / rows},
                MIST);
}

static void draw_keys_hint(const Ui *ui)
{
    const Controls *controls = &ui->controls;
    int x = PANEL_LEFT + TUNER_WIDTH / 2;
    int y = PICTURE_HEIGHT - LINE_HEIGHT - 1;
    Pen pen = {MIST, ALIGN_CENTRE, .wrap = TUNER_WIDTH, .most_lines = 1};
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

static void draw_widget(const Ui *ui, WidgetId widget, SDL_Rect rect)
{
    switch (widget.kind) {
    case WIDGET_PAGE:
        panel_draw_button(ui, widget, rect, widget.index == (int)ui->tuner->page,
                          widget.index == PAGE_KEYS ? "All keys" : "Basics");
        break;
    case WIDGET_CLOSE:
        font_draw(&ui->canvas, rect.x + rect.w / 2, FILE_Y,
                  (Pen){widget_same(widget, ui->tuner->hover) ? CREAM : MIST, ALIGN_CENTRE}, "✗");
        break;
    case WIDGET_PRESET:
        draw_preset(ui, widget, rect);
        break;
    case WIDGET_SLIDER:
        sliders_draw(ui, widget.index, rect);
        break;
    case WIDGET_HERE:
    case WIDGET_MARK:
    case WIDGET_SUMMARY:
        marks_draw(ui, widget, rect);
        break;
    case WIDGET_TOOL:
        panel_draw_button(ui, widget, rect, tool_is_lit(ui, (Tool)widget.index),
                          TOOLS[widget.index].label);
        break;
    default: // it is over the game
        break;
    }
}

void panel_draw(const Ui *ui)
{
    const Canvas *canvas = &ui->canvas;
    canvas_fill(canvas, (SDL_Rect){PANEL_LEFT, 0, TUNER_WIDTH, PICTURE_HEIGHT}, PANEL);
    canvas_fill(canvas, (SDL_Rect){PANEL_LEFT, 0, 1, PICTURE_HEIGHT}, INK);
    canvas_fill(
        canvas,
        (SDL_Rect){0, PICTURE_HEIGHT - TUNER_FOOTER_HEIGHT, PANEL_LEFT, TUNER_FOOTER_HEIGHT},
        PANEL);
    draw_file(ui);
    if (ui->tuner->page == PAGE_KEYS) {
        draw_sections(canvas, ui->tuner->scroll);
    }
    Layout layout = layout_of(ui);
    for (const Placed *placed = layout.items; placed < layout.items + layout.count; placed++) {
        if (!SDL_RectEmpty(&placed->rect)) {
            draw_widget(ui, placed->widget, placed->rect);
        }
    }
    canvas_fill(canvas, (SDL_Rect){PANEL_LEFT + 1, HELP_Y, TUNER_WIDTH, HELP_HEIGHT}, INK);
    help_draw(ui, (SDL_Rect){INNER_LEFT, HELP_Y, INNER_WIDTH, HELP_HEIGHT});
    draw_keys_hint(ui);
}
