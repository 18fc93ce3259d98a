// The lesson screen's state, and its parts. The picture is laid out so:
//
//   bar         the list, the three pages, previous and next
//   stage       card: the words, the choices and the pinned controls
//   tags
//   transport   graphs
//   code
#pragma once

#include "lessons/course.h"
#include "lessons/lab.h"
#include "screens/screen.h"

#define BAR_RECT ((SDL_Rect){0, 0, PICTURE_WIDTH, 22})
#define STAGE_RECT ((SDL_Rect){0, 22, 390, 196})
#define TAGS_RECT ((SDL_Rect){0, 218, 390, 18})
#define TRANSPORT_RECT ((SDL_Rect){0, 236, 390, 24})
#define CODE_RECT ((SDL_Rect){0, 260, 390, 100})
#define CARD_RECT ((SDL_Rect){390, 22, 250, 182})
#define GRAPHS_RECT ((SDL_Rect){390, 204, 250, 156})
enum { CARD_PAD = 8 };

typedef enum {
    PART_NONE,
    PART_LIST,
    PART_PAGE,   // `index` is a PageId
    PART_LESSON, // `index` is -1 or 1
    PART_CHOICE,
    PART_PIN,
    PART_ONWARD,
    PART_SUBJECT,
    PART_PAUSE,
    PART_STEP,
    PART_SLOW,
    PART_AGAIN,
    PART_BY_HAND,
    PART_TUNER,
    PART_BUTTON, // `index` is one of the subjects' buttons
} PartKind;

// Something that can be pressed.
typedef struct {
    PartKind kind;
    int index;
} PartId;

typedef struct {
    PartId id;
    SDL_Rect rect;
    int row; // up and down go from row to row, and left and right along one
    const char *label;
    bool lit;
} ScreenPart;

enum { MOST_PARTS = 32 };

typedef struct {
    ScreenPart items[MOST_PARTS];
    int count;
} Parts;

typedef struct Classroom {
    Lab lab;
    int lesson;        // its place in the course
    int levels_loaded; // by the game, when the lab was opened
    bool covered;      // by another screen
    PartId focus, hover, grabbed;
    Input pointed; // the subjects' buttons that the pointer holds, or has left on
    CatMotion cats[MOST_SUBJECTS];
} Classroom;

// parts.c. They are built afresh whenever they are needed, so they cannot go stale.
Parts classroom_parts(const Classroom *room);
const ScreenPart *parts_find(const Parts *parts, PartId id); // or NULL
SDL_Rect pin_track(const ScreenPart *part);
SDL_Rect pin_arrow(const ScreenPart *part, int step); // of a slider; `step` is -1 or 1
int pin_positions(const Pin *pin);

// What a beginner would want to press next.
PartId classroom_first_focus(const Classroom *room);

static inline bool part_is(PartId a, PartId b)
{
    return a.kind == b.kind && a.index == b.index;
}

// input.c
Request classroom_handle(Ui *ui, Action action);
void classroom_react(Ui *ui, Events events);

// stage.c, trails.c, card.c, graphs.c and panels.c
void classroom_draw_stage(const Ui *ui);
void classroom_draw_trails(const Canvas *canvas, const View *view, const Lab *lab);
int classroom_draw_card(const Ui *ui, const Parts *parts); // returns the y below its words
void classroom_draw_graphs(const Canvas *canvas, const Lab *lab);
void classroom_draw(const Ui *ui);

static inline SDL_Color subject_colour(int index)
{
    const SDL_Color colours[MOST_SUBJECTS] = {GOLD, SKY, LILAC, CREAM};
    return colours[index];
}

#define PLAY_LESSON(index) ((Request){REQUEST_PLAY, SCREEN_LESSON, COURSE[index]->level})
