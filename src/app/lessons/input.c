// The lesson screen's input. The arrows work the screen, until the player takes the subjects in
// hand; the pointer can do both at any time.
#include "classroom.h"
#include "draw/slider.h"

void classroom_react(Ui *ui, Events events)
{
    Classroom *room = ui->classroom;
    const Subject *subject = &room->lab.subjects[room->lab.watched];
    cat_motion_react(&room->cats[room->lab.watched], events,
                     player_falling_speed(&subject->previous.player));
    audio_react(&ui->audio, events);
}

static void play_by_hand(Ui *ui, bool by_hand)
{
    controls_forget_presses(&ui->controls, 0); // the key that chose this must not also jump
    ui->classroom->pointed = 0;
    lab_play_by_hand(&ui->classroom->lab, by_hand);
}

static void turn_to(Classroom *room, PageId page)
{
    lab_turn_to(&room->lab, page);
    room->focus = classroom_first_focus(room);
}

static void nudge_pin(Lab *lab, int index, int steps)
{
    lab_set_pin(lab, index,
                lab->pinned[lab->page][index] + steps * lab_page(lab)->pins[index].step);
}

static void flip_switch(Lab *lab, int index)
{
    const Pin *pin = &lab_page(lab)->pins[index];
    double value = lab->pinned[lab->page][index];
    lab_set_pin(lab, index, value >= pin->most ? pin->least : value + pin->step);
}

static void drag_pin(Lab *lab, const ScreenPart *part, int x)
{
    const Pin *pin = &lab_page(lab)->pins[part->id.index];
    double position = slider_position_at(pin_track(part), x);
    lab_set_pin(lab, part->id.index,
                pin->least + (pin->names[0] ? floor(position * pin_positions(pin)) * pin->step
                                            : position * (pin->most - pin->least)));
}

// Returns whether the click takes hold of the track. Above that, only a slider's arrows act.
static bool click_pin(Lab *lab, const ScreenPart *part, SDL_Point at)
{
    for (int step = -1; step <= 1 && !lab_page(lab)->pins[part->id.index].names[0]; step += 2) {
        SDL_Rect arrow = pin_arrow(part, step);
        if (SDL_PointInRect(&at, &arrow)) {
            nudge_pin(lab, part->id.index, step);
        }
    }
    return at.y >= pin_track(part).y;
}

// One pointer cannot hold two buttons, so a cat keeps running until its arrow is pressed again.
static Input buttons_that_stay_on(const Lab *lab)
{
    return lab->lesson->buttons & BUTTON_JUMP ? BUTTON_LEFT | BUTTON_RIGHT : 0;
}

static void point_at_button(Ui *ui, Input button)
{
    Classroom *room = ui->classroom;
    Input staying = buttons_that_stay_on(&room->lab);
    room->pointed = button & staying ? button & (Input)~room->pointed : room->pointed | button;
    ui->controls.tapped |= button & (Input)~staying; // a tap may end within this frame
}

static Request go_onward(Classroom *room)
{
    if (room->lab.page + 1 < PAGES_IN_A_LESSON) {
        turn_to(room, room->lab.page + 1);
        return STAY;
    }
    return room->lesson + 1 < COURSE_LENGTH ? PLAY_LESSON(room->lesson + 1) : OPEN(SCREEN_LESSONS);
}

static Request press(Ui *ui, PartId id)
{
    Classroom *room = ui->classroom;
    Lab *lab = &room->lab;
    if (id.kind != PART_BUTTON && id.kind != PART_STEP) {
        audio_play(&ui->audio, SOUND_MENU_SELECT);
    }
    switch (id.kind) {
    case PART_LIST:
        return OPEN(SCREEN_LESSONS);
    case PART_TUNER:
        return OPEN(SCREEN_TUNER);
    case PART_LESSON:
        return PLAY_LESSON(room->lesson + id.index);
    case PART_ONWARD:
        return go_onward(room);
    case PART_PAGE:
        turn_to(room, (PageId)id.index);
        break;
    case PART_CHOICE: // a prediction cannot be changed while it is coming true
        lab_answer(lab, lab_awaits_answer(lab) ? id.index : lab->answer);
        break;
    case PART_PIN:
        if (lab->goal_met) {
            return go_onward(room);
        }
        if (lab_page(lab)->pins[id.index].names[0]) {
            flip_switch(lab, id.index);
        } else {
            lab_restart(lab);
        }
        break;
    case PART_SUBJECT:
        lab->watched = id.index;
        break;
    case PART_PAUSE:
        lab->paused = !lab->paused;
        break;
    case PART_STEP:
        classroom_react(ui, lab_step(lab));
        break;
    case PART_SLOW:
        lab->slow = !lab->slow;
        break;
    case PART_AGAIN:
        room->pointed = 0;
        lab_restart(lab);
        break;
    case PART_BY_HAND:
        play_by_hand(ui, !lab->by_hand);
        break;
    case PART_BUTTON:
        point_at_button(ui, (Input)id.index);
        break;
    case PART_NONE:
        break;
    }
    return STAY;
}

// Parts are listed row by row, so this is the next along, or the first of the next row.
static PartId neighbour(const Parts *parts, const ScreenPart *from, int step, bool along_row)
{
    int index = (int)(from - parts->items);
    do {
        index = (index + step + parts->count) % parts->count;
    } while ((parts->items[index].row == from->row) != along_row);
    while (!along_row && index > 0 && parts->items[index - 1].row == parts->items[index].row) {
        index--;
    }
    return parts->items[index].id;
}

static void handle_arrow(Ui *ui, const Parts *parts, ActionKind arrow)
{
    Classroom *room = ui->classroom;
    const ScreenPart *focused = parts_find(parts, room->focus);
    int step = arrow == ACTION_LEFT || arrow == ACTION_UP ? -1 : 1;
    bool sideways = arrow == ACTION_LEFT || arrow == ACTION_RIGHT;
    if (sideways && room->focus.kind == PART_PIN) {
        nudge_pin(&room->lab, room->focus.index, step);
    } else {
        room->focus = neighbour(parts, focused, step, sideways);
    }
    audio_play(&ui->audio, SOUND_MENU_MOVE);
}

static Request handle_pointer(Ui *ui, const Parts *parts, Action action)
{
    Classroom *room = ui->classroom;
    room->hover = (PartId){PART_NONE};
    for (int i = 0; i < parts->count; i++) {
        room->hover =
            SDL_PointInRect(&action.at, &parts->items[i].rect) ? parts->items[i].id : room->hover;
    }
    if (action.kind == ACTION_CLICK && room->hover.kind) {
        room->focus = room->grabbed = room->hover;
        if (room->hover.kind != PART_PIN) {
            return press(ui, room->hover);
        }
        if (!click_pin(&room->lab, parts_find(parts, room->hover), action.at)) {
            room->grabbed = (PartId){PART_NONE};
        }
    }
    const ScreenPart *grabbed = parts_find(parts, room->grabbed);
    if (grabbed && grabbed->id.kind == PART_PIN) {
        drag_pin(&room->lab, grabbed, action.at.x);
    }
    return STAY;
}

// The buttons belong to the subjects. A cat has no use for Down, so that works the switch.
static void handle_by_hand(Ui *ui, Action action)
{
    Lab *lab = &ui->classroom->lab;
    bool b_plays = binding_of(ui->controls.options->pad, PAD_B) >= 0;
    if (action.kind == ACTION_PAUSE || action.kind == ACTION_LEAVE ||
        (action.kind == ACTION_BACK && !b_plays)) {
        play_by_hand(ui, false);
        ui->classroom->focus = (PartId){PART_BY_HAND};
    } else if (action.kind == ACTION_DOWN && (action.from_key || action.from_pad) &&
               !action.repeat && lab_page(lab)->pins[0].names[0]) {
        flip_switch(lab, 0);
    }
}

Request classroom_handle(Ui *ui, Action action)
{
    Classroom *room = ui->classroom;
    if (room->covered) { // what the tuner passes down is meant for the level that it shows
        return PASS;
    }
    Parts parts = classroom_parts(room);
    room->focus = parts_find(&parts, room->focus) ? room->focus : classroom_first_focus(room);
    if (action.kind == ACTION_TOGGLE_TUNER) {
        return OPEN(SCREEN_TUNER);
    }
    if (action.kind == ACTION_CLICK || action.kind == ACTION_POINT) {
        return handle_pointer(ui, &parts, action);
    }
    if (action.kind == ACTION_END_CLICK || action.kind == ACTION_FOCUS_LOST) {
        room->grabbed = (PartId){PART_NONE};
        room->pointed &= buttons_that_stay_on(&room->lab);
    } else if (action.kind == ACTION_RESTART) {
        return press(ui, (PartId){PART_AGAIN});
    } else if (room->lab.by_hand) {
        handle_by_hand(ui, action);
    } else if (action.kind >= ACTION_LEFT && action.kind <= ACTION_DOWN) {
        handle_arrow(ui, &parts, action.kind);
    } else if (action.kind == ACTION_CONFIRM) {
        return press(ui, room->focus);
    } else if (action.kind >= ACTION_BACK && action.kind <= ACTION_LEAVE) {
        return OPEN(SCREEN_LESSONS);
    }
    return STAY;
}
