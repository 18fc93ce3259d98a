// Drawing the tuner's panel.
#include "draw/font.h"
#include "input/prompts.h"
#include "layout.h"
#include "tuning_value.h"

#include <stdio.h>
#include <string.h>

enum {
    TEXT_LEFT = PANEL_LEFT + PANEL_PAD,
    TEXT_RIGHT = PICTURE_WIDTH - PANEL_PAD,
    TEXT_WIDTH = TEXT_RIGHT - TEXT_LEFT
};

Word tuner_value_text(const TuningKey *key, double value)
{
    Word word = tuning_value_text(key, value);
    if (!key->choices && isfinite(value)) {
        snprintf(word.text, sizeof word.text, fabs(value) < 1000 ? "%.4g" : "%.0f", value);
    }
    return isinf(value) && !key->unlimited ? text_excerpt("endless") : word;
}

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
    const OpenTuning *file = tuning_files_active(&ui->game.tunings);
    bool unsaved = tuning_is_unsaved(file);
    const char *state = ui->game.tunings.showing_saved                   ? "as saved"
                        : unsaved                                        ? "unsaved"
                        : ui->game.tunings.request.assignments.count > 0 ? "with --set"
                                                                         : "";
    int room = TEXT_WIDTH - 56;
    font_draw(&ui->canvas, TEXT_RIGHT, FILE_Y,
              (Pen){ui->game.tunings.showing_saved ? SKY : GOLD, ALIGN_RIGHT}, state);
    font_draw(&ui->canvas, TEXT_LEFT, FILE_Y, (Pen){CREAM, .wrap = room, .most_lines = 1},
              end_of_path(&ui->canvas, file->path, room));
}

static void draw_button(const Ui *ui, int widget, bool lit, const char *label)
{
    const Tuner *tuner = ui->tuner;
    SDL_Rect rect = layout_widget_rect(widget, 0);
    canvas_panel(&ui->canvas, rect,
                 lit                      ? GOLD
                 : widget == tuner->hover ? SLATE
                                          : INK,
                 widget == tuner->focus ? CREAM : SLATE);
    font_draw(&ui->canvas, rect.x + rect.w / 2, rect.y + 1,
              (Pen){lit ? INK : CREAM, ALIGN_CENTRE, .wrap = rect.w - 4, .most_lines = 1}, label);
}

static void draw_preset(const Ui *ui)
{
    const char *name = path_file_name(tuning_files_active(&ui->game.tunings)->path);
    char label[64] = "←   Try a preset   →";
    if (ui->game.tunings.active != ui->game.tunings.own) {
        snprintf(label, sizeof label, "←   %.*s   →", (int)SDL_min(strcspn(name, "."), 32), name);
    }
    draw_button(ui, PRESET_WIDGET, false, label);
}

static void draw_slider(const Canvas *canvas, SDL_Rect slider, const TuningKey *key,
                        const OpenTuning *file, double value, SDL_Color colour)
{
    int y = slider.y + slider.h / 2;
    int at = (int)lround(slider_position(key, value) * slider.w);
    int saved_at = (int)lround(slider_position(key, tuning_get(&file->saved, key)) * slider.w);
    canvas_fill(canvas, (SDL_Rect){slider.x, y - 1, slider.w, 2}, INK);
    canvas_fill(canvas, (SDL_Rect){slider.x, y - 1, at, 2}, with_alpha(colour, 0.6));
    canvas_fill(canvas, (SDL_Rect){slider.x + saved_at, y - 3, 1, 6}, MIST);
    canvas_fill(canvas, (SDL_Rect){slider.x + at - 1, y - 4, 3, 8}, colour);
}

static void draw_typed(const Ui *ui, SDL_Rect box)
{
    const Tuner *tuner = ui->tuner;
    canvas_fill(&ui->canvas, box, INK);
    canvas_outline(&ui->canvas, box, GOLD);
    Pen pen = {tuner->typed_is_suggestion ? MIST : CREAM, .wrap = box.w - 8, .most_lines = 1};
    int width =
        font_draw(&ui->canvas, box.x + 3, box.y + (box.h - LINE_HEIGHT) / 2, pen, tuner->typed.text)
            .x;
    canvas_fill(&ui->canvas, (SDL_Rect){box.x + 5 + width, box.y + 2, 1, box.h - 4}, GOLD);
}

// A changed value is gold, and has a dot. One that follows from the jump's other form is dim.
static void draw_key(const Ui *ui, const TuningKey *key, SDL_Rect row)
{
    const Canvas *canvas = &ui->canvas;
    const Tuner *tuner = ui->tuner;
    const OpenTuning *file = tuning_files_active(&ui->game.tunings);
    const Tuning *tuning = tuning_files_in_force(&ui->game.tunings);
    double value = tuning_get(tuning, key);
    bool changed = tuning_differs(&file->saved, tuning, key);
    bool focused = widget_of_key(key) == tuner->focus;
    SDL_Color colour = changed ? GOLD : tuning_states(tuning, key) ? CREAM : MIST;

    if (focused || widget_of_key(key) == tuner->hover) {
        canvas_fill(canvas, row, with_alpha(SLATE, focused ? 1 : 0.45));
    }
    if (changed) {
        canvas_dot(canvas, (SDL_Point){row.x + 5, row.y + 6}, 3, GOLD);
    }
    font_draw(canvas, row.x + 10, row.y - 1, (Pen){colour}, tuning_key_short_name(key));
    SDL_Rect slider = layout_slider_rect(row);
    if (focused && tuner->typing == TYPING_VALUE) {
        draw_typed(ui, (SDL_Rect){slider.x, row.y, row.x + row.w - slider.x, row.h});
        return;
    }
    if (!key->choices) {
        draw_slider(canvas, slider, key, file, value, changed ? GOLD : SKY);
    }
    int right = row.x + row.w - 2;
    if (*key->unit && isfinite(value)) {
        right -= font_draw(canvas, right, row.y - 1, (Pen){MIST, ALIGN_RIGHT}, key->unit).x + 3;
    }
    font_draw(canvas, right, row.y - 1, (Pen){colour, ALIGN_RIGHT},
              tuner_value_text(key, value).text);
}

static void draw_list(const Ui *ui)
{
    const Canvas *canvas = &ui->canvas;
    int scroll = ui->tuner->scroll;
    int row = 0;
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        SDL_Rect rect = layout_starts_section(key) ? layout_row_rect(row++, scroll) : (SDL_Rect){0};
        if (!SDL_RectEmpty(&rect)) {
            int width = font_draw(canvas, TEXT_LEFT, rect.y - 1, (Pen){GINGER},
                                  tuning_key_section(key).text)
                            .x;
            canvas_fill(canvas,
                        (SDL_Rect){TEXT_LEFT + width + 4, rect.y + 6, TEXT_WIDTH - width - 4, 1},
                        SLATE);
        }
        rect = layout_row_rect(row++, scroll);
        if (!SDL_RectEmpty(&rect)) {
            draw_key(ui, key, rect);
        }
    }
    int height = LIST_ROWS * ROW_HEIGHT;
    int rows = layout_row_count();
    canvas_fill(canvas, (SDL_Rect){PICTURE_WIDTH - 3, LIST_Y, 2, height}, INK);
    canvas_fill(canvas,
                (SDL_Rect){PICTURE_WIDTH - 3, LIST_Y + height * scroll / rows, 2,
                           height * LIST_ROWS / rows},
                MIST);
}

static void draw_help(const Ui *ui)
{
    const Tuner *tuner = ui->tuner;
    int widget = tuner->hover != NO_WIDGET ? tuner->hover : tuner->focus;
    const char *help = "O: try another tuning. Changes to each are kept until you quit.";
    if (widget != PRESET_WIDGET) {
        help = widget_key(widget) ? widget_key(widget)->help : TOOLS[widget_tool(widget)].help;
    }
    canvas_fill(&ui->canvas,
                (SDL_Rect){PANEL_LEFT + 1, HELP_Y - 2, TUNER_WIDTH, 3 * LINE_HEIGHT + 2}, INK);
    if (tuner->typing == TYPING_PRESET_NAME) {
        font_draw(&ui->canvas, TEXT_LEFT, HELP_Y, (Pen){CREAM},
                  "Name your preset, and press Enter:");
        draw_typed(ui, (SDL_Rect){TEXT_LEFT, HELP_Y + 15, TEXT_WIDTH, 16});
    } else {
        font_draw(&ui->canvas, TEXT_LEFT, HELP_Y - 1,
                  (Pen){SKY, .wrap = TEXT_WIDTH, .most_lines = 3}, help);
    }
}

static void draw_keys_hint(const Ui *ui)
{
    const Controls *controls = &ui->controls;
    int x = PANEL_LEFT + TUNER_WIDTH / 2;
    Pen pen = {MIST, ALIGN_CENTRE, .wrap = TUNER_WIDTH, .most_lines = 1};
    if (!controls->on_pad) {
        font_draw(&ui->canvas, x, KEYS_HINT_Y, pen, "I K pick   J L nudge   0-9 type   Tab closes");
        return;
    }
    const char *use = prompt_pad_button(controls, action_tuner_button(controls->options, PAD_X));
    const char *undo = prompt_pad_button(controls, action_tuner_button(controls->options, PAD_B));
    bool has_room = strlen(use) + strlen(undo) == 2;
    font_print(&ui->canvas, x, KEYS_HINT_Y, pen, "%s%s uses   %s undoes   %s closes",
               has_room ? "D-pad tunes   " : "", use, undo, prompt_pad_button(controls, PAD_Y));
}

void tuner_draw_panel(const Ui *ui)
{
    const Tuner *tuner = ui->tuner;
    const Canvas *canvas = &ui->canvas;
    canvas_fill(canvas, (SDL_Rect){PANEL_LEFT, 0, TUNER_WIDTH, PICTURE_HEIGHT}, PANEL);
    canvas_fill(canvas, (SDL_Rect){PANEL_LEFT, 0, 1, PICTURE_HEIGHT}, INK);
    draw_file(ui);
    draw_preset(ui);
    checker_draw_verdicts(ui->game.checker, canvas, (SDL_Point){TEXT_LEFT, VERDICTS_Y});
    draw_list(ui);
    draw_help(ui);

    const bool lit[TOOL_COUNT] = {
        [TOOL_FLIP] = ui->game.tunings.showing_saved,
        [TOOL_ROUTE] = tuner->overlay.shows_route,
        [TOOL_PAUSE] = ui->game.time.paused || ui->game.time.unfocused,
        [TOOL_SLOW] = ui->game.time.slow,
        [TOOL_REWIND] = ui->game.time.rewinding,
        [TOOL_BOXES] = tuner->overlay.shows_boxes,
    };
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        draw_button(ui, widget_of_tool(tool), lit[tool], TOOLS[tool].label);
    }
    draw_keys_hint(ui);
}
