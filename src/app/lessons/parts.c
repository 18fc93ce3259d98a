// Where each thing that can be pressed lies. Drawing, the pointer and the keys all go by this.
#include "classroom.h"

enum { BUTTON_HEIGHT = 18, ROW_PITCH = 20, PIN_HEIGHT = 30, WIDEST_TAG = 132 };
enum { ROW_BAR, ROW_CARD, ROW_ONWARD = ROW_CARD + CHOICE_COUNT, ROW_TRANSPORT, ROW_SUBJECTS };

static void add(Parts *parts, ScreenPart part)
{
    parts->items[parts->count++] = part;
}

// The next button along a row, which moves `at` on.
static void add_along(Parts *parts, SDL_Point *at, int width, ScreenPart part)
{
    part.rect = (SDL_Rect){at->x, at->y, width, BUTTON_HEIGHT};
    part.row = at->y < STAGE_RECT.y ? ROW_BAR : ROW_TRANSPORT;
    add(parts, part);
    at->x += width + 2;
}

static void add_bar(Parts *parts, const Classroom *room)
{
    static const char *const PAGES[PAGES_IN_A_LESSON] = {"1 Predict", "2 Goal", "3 Fault and cure"};
    static const int WIDTHS[PAGES_IN_A_LESSON] = {66, 54, 102};
    SDL_Point at = {3, 2};
    add_along(parts, &at, 56, (ScreenPart){{PART_LIST}, .label = "Lessons"});
    at.x = 254;
    for (int page = 0; page < PAGES_IN_A_LESSON; page++) {
        add_along(parts, &at, WIDTHS[page],
                  (ScreenPart){
                      {PART_PAGE, page}, .label = PAGES[page], .lit = page == (int)room->lab.page});
    }
    at.x = 511;
    if (room->lesson > 0) {
        add_along(parts, &at, 70, (ScreenPart){{PART_LESSON, -1}, .label = "← Previous"});
    }
    at.x = 583;
    if (room->lesson + 1 < COURSE_LENGTH) {
        add_along(parts, &at, 54, (ScreenPart){{PART_LESSON, 1}, .label = "Next →"});
    }
}

// From the foot of the card upward, so that nothing moves when the words above change.
static void add_card(Parts *parts, const Classroom *room)
{
    const Lab *lab = &room->lab;
    const Pin *pins = lab_page(lab)->pins;
    SDL_Rect foot = {CARD_RECT.x + CARD_PAD, CARD_RECT.y + CARD_RECT.h - BUTTON_HEIGHT - 5,
                     CARD_RECT.w - 2 * CARD_PAD, BUTTON_HEIGHT};
    if (lab->page == PAGE_QUESTION && !lab->explained) {
        for (int i = 0; i < CHOICE_COUNT; i++) {
            SDL_Rect rect = foot;
            rect.y -= (CHOICE_COUNT - 1 - i) * ROW_PITCH;
            add(parts, (ScreenPart){{PART_CHOICE, i},
                                    rect,
                                    ROW_CARD + i,
                                    lab->lesson->choices[i].text,
                                    i == lab->answer});
        }
        return;
    }
    int count = !!pins[0].key + !!pins[1].key;
    for (int i = 0; i < count; i++) {
        SDL_Rect rect = {foot.x - 4, foot.y - 3 - (count - i) * (PIN_HEIGHT + 1), foot.w + 8,
                         PIN_HEIGHT};
        add(parts, (ScreenPart){{PART_PIN, i}, rect, ROW_CARD + i, pins[i].label});
    }
    const char *label = lab->page == PAGE_QUESTION ? "On to the goal →"
                        : lab->page == PAGE_GOAL   ? (lab->goal_met ? "On to the usual fault →"
                                                                    : "Skip to the usual fault →")
                        : room->lesson + 1 < COURSE_LENGTH ? "Next lesson →"
                                                           : "That is all: back to the list";
    add(parts, (ScreenPart){{PART_ONWARD}, foot, ROW_ONWARD, label, lab->goal_met});
}

static void add_transport(Parts *parts, const Classroom *room)
{
    static const char *const BUTTONS[] = {"←", "→", "↑", "↓", "Jump"};
    const Lab *lab = &room->lab;
    SDL_Point at = {3, TRANSPORT_RECT.y + 3};
    if (!lab_awaits_answer(lab)) {
        add_along(
            parts, &at, lab->by_hand ? 40 : 100,
            (ScreenPart){{PART_BY_HAND}, .label = lab->by_hand ? "Done" : "Play it yourself"});
        at.x += 6;
    }
    add_along(parts, &at, 40, (ScreenPart){{PART_AGAIN}, .label = "Again"});
    add_along(parts, &at, 40, (ScreenPart){{PART_PAUSE}, .label = "Pause", .lit = lab->paused});
    add_along(parts, &at, 36, (ScreenPart){{PART_STEP}, .label = "Step"});
    add_along(parts, &at, 36, (ScreenPart){{PART_SLOW}, .label = "Slow", .lit = lab->slow});

    at.x += 6;
    if (!lab->by_hand && !lab_awaits_answer(lab)) {
        at.x = TRANSPORT_RECT.w - 48;
        add_along(parts, &at, 44, (ScreenPart){{PART_TUNER}, .label = "Tuner"});
    }
    for (int i = 0; lab->by_hand && i < (int)SDL_arraysize(BUTTONS); i++) {
        int button = 1 << i;
        if (lab->lesson->buttons & button) {
            add_along(parts, &at, button == BUTTON_JUMP ? 82 : 40,
                      (ScreenPart){
                          {PART_BUTTON, button}, .label = BUTTONS[i], .lit = lab->held & button});
        }
    }
}

// Each subject's tag is as nearly under where it starts as its neighbours allow.
static void add_subjects(Parts *parts, const Classroom *room, double zoom)
{
    const LessonPage *page = lab_page(&room->lab);
    int count = room->lab.subject_count;
    int pitch = SDL_min(WIDEST_TAG + 2, (TAGS_RECT.w - 4) / count);
    int apart = SDL_max(pitch, (int)(page->spacing.x * zoom));
    int width = (count - 1) * apart + pitch;
    double middle = (page->start.x + (count - 1) * page->spacing.x / 2 - page->corner.x) * zoom;
    int left = (int)clamp(middle - width / 2.0, 3, TAGS_RECT.w - width - 1);
    for (int i = 0; i < count; i++) {
        SDL_Rect rect = {left + i * apart, TAGS_RECT.y + 2, pitch - 2, TAGS_RECT.h - 2};
        add(parts, (ScreenPart){{PART_SUBJECT, i},
                                rect,
                                ROW_SUBJECTS,
                                page->entrants[i].label,
                                i == room->lab.watched});
    }
}

Parts classroom_parts(const Classroom *room)
{
    Parts parts = {0};
    add_bar(&parts, room);
    add_card(&parts, room);
    add_transport(&parts, room);
    add_subjects(&parts, room, room->lab.lesson->zoom);
    return parts;
}

const ScreenPart *parts_find(const Parts *parts, PartId id)
{
    for (int i = 0; i < parts->count; i++) {
        if (part_is(parts->items[i].id, id)) {
            return &parts->items[i];
        }
    }
    return NULL;
}

SDL_Rect pin_track(const ScreenPart *part)
{
    return (SDL_Rect){part->rect.x + 8, part->rect.y + 13, part->rect.w - 16, 15};
}

SDL_Rect pin_arrow(const ScreenPart *part, int step)
{
    enum { WIDTH = 18, VALUE_WIDTH = 62 };
    int right = part->rect.x + part->rect.w - WIDTH - 3;
    return (SDL_Rect){step > 0 ? right : right - VALUE_WIDTH - WIDTH, part->rect.y + 1, WIDTH, 12};
}

int pin_positions(const Pin *pin)
{
    return 1 + (int)lround((pin->most - pin->least) / pin->step);
}

PartId classroom_first_focus(const Classroom *room)
{
    const Lab *lab = &room->lab;
    if (lab->page == PAGE_QUESTION) {
        return (PartId){lab->explained ? PART_ONWARD : PART_CHOICE};
    }
    return (PartId){lab_page(lab)->pins[0].key ? PART_PIN : PART_BY_HAND};
}
