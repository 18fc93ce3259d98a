// The tuner: a panel of sliders beside the running game. Its edits, their saving and the search are
// in src/game.
//
//   tuner_screen.c  on the stack            panel.c    the panel's frame and buttons
//   layout.c        where each widget is    sliders.c  its sliders, and the ranges on them
//   input.c         keys and pads           help.c     what it says of the chosen widget
//   pointer.c       clicks and drags        marks.c    a mark for each level
//   typing.c        typed values and names  repair.c   a broken level's jump, and its fixes
//   tools.c         what each button does   route.c    the way that the search found
//   overlay.c       arcs over the game      handles.c  the arc's top and landing, to drag
#pragma once

#include "knob_scale.h"
#include "overlay.h"
#include "screens/screen.h"

enum { TUNER_WIDTH = 244, TUNER_FOOTER_HEIGHT = 19 };

typedef enum { PAGE_BASICS, PAGE_KEYS, PAGE_COUNT } Page;

typedef enum {
    WIDGET_NONE,
    WIDGET_PAGE, // `index` is a Page
    WIDGET_CLOSE,
    WIDGET_PRESET,
    WIDGET_SLIDER, // a Knob
    WIDGET_HANDLE, // the Knob that it turns
    WIDGET_SCROLL_BAR,
    WIDGET_HERE,    // this level's verdict
    WIDGET_MARK,    // of Findings.verdicts
    WIDGET_SUMMARY, // of the marks
    WIDGET_FIX,     // of Findings.fixes
    WIDGET_TOOL,    // a Tool
} WidgetKind;

// What the checker knew at the start of this frame.
typedef struct {
    LevelVerdict verdicts[MOST_VERDICTS]; // this level's, and then those of `others`
    const Names *others;
    int verdict_count;
    Blocked blocked;
    Fix fixes[MOST_FIXES];
    int fix_count;
    bool fixes_done;
} Findings;

// The plain controls' values are measured, so they are kept until the tuning changes.
typedef struct {
    Tuning of;
    double values[PLAIN_KNOB_COUNT];
    bool known;
} Readings;

typedef struct {
    WidgetId widget; // WIDGET_NONE if nothing is being dragged
    SDL_Point from;
    double value; // at the start
} Drag;

typedef enum { TYPING_NOTHING, TYPING_VALUE, TYPING_PRESET_NAME } Typing;

typedef struct Tuner {
    bool was_opened;
    Page page;
    WidgetId focus, hover;
    SDL_Point pointer;
    int scroll; // the first row of the keys that shows
    Drag drag;
    bool holds_arc; // the keys that pick and nudge move the arc's handles instead
    Knob moved;     // by the latest change, or NO_KNOB
    Typing typing;
    Word typed;
    bool typed_is_suggestion; // the first key typed replaces it
    double repeat_seconds;    // until a held pad button repeats
    Readings in_force, saved;
    Findings findings;
    bool seeks_jump; // the player is to be taken to the jump that falls short, once that is found
    Overlay overlay;
    int levels_loaded; // the game's, when the overlay was last reset
} Tuner;

// tuner_screen.c
Events tuner_tick(Ui *ui);

// input.c
Request tuner_handle(Ui *ui, Action action);
void tuner_repeat_pad(Ui *ui, double elapsed_seconds);
Request tuner_activate(Ui *ui, WidgetId widget);
void tuner_scroll_to(Tuner *tuner, int row);

// A turn goes on from where edit_remember was last called.
void tuner_turn(Ui *ui, Knob knob, double value);
void tuner_reset(Ui *ui, Knob knob);

// pointer.c
Request pointer_handle(Ui *ui, Action action);

// typing.c. The first key typed replaces the suggestion.
void typing_begin(Ui *ui, Typing what, Word suggestion);
bool typing_handle(Ui *ui, Action action); // whether the action is used up
void typing_draw(const Ui *ui, SDL_Rect box);

// tools.c
typedef struct {
    const char *label, *help;
} ToolInfo;

extern const ToolInfo TOOLS[TOOL_COUNT];
Request tool_use(Ui *ui, Tool tool);
bool tool_is_there(const Ui *ui, Tool tool);
bool tool_is_lit(const Ui *ui, Tool tool);

// values.c
KnobScale value_scale(const Ui *ui, Knob knob);
double value_in_force(const Ui *ui, Knob knob);
double value_saved(const Ui *ui, Knob knob);
Word value_number(const Ui *ui, Knob knob, double value); // rounded to fit the panel
Word value_with_unit(const Ui *ui, Knob knob, double value);

// panel.c, sliders.c, help.c and route.c
void panel_draw(const Ui *ui);
void panel_draw_button(const Ui *ui, WidgetId widget, SDL_Rect rect, bool lit, const char *label);
void sliders_draw(const Ui *ui, Knob knob, SDL_Rect row);
void help_draw(const Ui *ui, SDL_Rect box);
void route_draw(LiveChecker *checker, const Canvas *canvas, const View *view);

// The level whose limit on a slider is under the pointer, as an index of the verdicts; or 0.
int sliders_limit_pointed_at(const Ui *ui, Knob knob, double *value, bool *is_least);

// marks.c. A mark is an index of Findings.verdicts.
bool mark_is_broken(const Ui *ui, int mark);
bool mark_is_room(const Ui *ui, int mark);
const char *mark_level(const Ui *ui, int mark);
Word mark_title(const Ui *ui, int mark);
int marks_next_broken(const Ui *ui); // 0 if there is none
void marks_draw(const Ui *ui, WidgetId widget, SDL_Rect rect);

// repair.c
Request repair_visit(Ui *ui, int mark);
void repair_update(Ui *ui);
void repair_apply(Ui *ui, int fix);
void repair_draw(const Ui *ui);

// handles.c. The handles are KNOB_JUMP_HEIGHT and KNOB_AIR_TIME. An empty rectangle is no handle.
SDL_Rect handle_rect(const Ui *ui, Knob knob);
double handle_dragged_value(const Ui *ui, SDL_Point to);
void handles_draw(const Ui *ui);
