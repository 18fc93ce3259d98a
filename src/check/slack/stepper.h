// The one running game that all parts of the slack take turns with, and what they have spent.
#pragma once

#include "model.h"

typedef struct {
    Model *model;
    void *game;
    int32_t second; // in ticks
    Budget budget;
    int64_t steps; // Effort is counted in these, so that every machine gives the same answer.

    Observation seen; // now
    int32_t tick;
    int32_t ready_from, ready_until; // see Model.need_ticks
} Stepper;

// A saved state, and the buttons that are down from then on.
typedef struct {
    const void *state;
    int32_t tick;
    Input held;
} Moment;

void stepper_reset(Stepper *stepper);
void stepper_load(Stepper *stepper, const void *state, int32_t tick);

// False if the player has died or won. With no memory left, every step is a death.
bool stepper_step(Stepper *stepper, Input input);

static inline void stepper_save(const Stepper *stepper, void *state)
{
    stepper->model->save(stepper->game, state);
}

static inline bool stepper_has_won(const Stepper *stepper)
{
    return stepper->seen.at.fate == FATE_WON;
}

// Whether the player stands, climbs or slides down a wall.
static inline bool stepper_is_supported(const Stepper *stepper)
{
    return stepper->seen.at.posture != POSTURE_AIR;
}

// The place where the player is supported, or 0. All of a lift is one place.
uint64_t stepper_place(const Stepper *stepper);

// For how long it may be worth waiting here; 0 if nothing that moves is near.
int32_t stepper_wait_ticks(const Stepper *stepper);

CloseKeys stepper_close_keys(const Stepper *stepper, double px);

// The buttons that are in any of the model's choices.
Input stepper_offers(const Stepper *stepper);

// Those of the held buttons that no longer do anything.
Input stepper_idle(const Stepper *stepper, Input held);

// For how long a player must stay on a floor, to be sure of time for the next press.
static inline int settling_ticks(const Stepper *stepper, int width)
{
    return (int)min_of(width, ceil(stepper->second / 3.0));
}

// About a thirtieth of a second: the closest together that a walk is looked at.
static inline int stepper_fine_ticks(const Stepper *stepper)
{
    return (stepper->model->scale.span_ticks + 2) / 3;
}

enum { ARROWS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN };

// The buttons that one finger works: an arrow and its opposite, or any other button alone.
static inline Input finger_of(Input button)
{
    const Input across = BUTTON_LEFT | BUTTON_RIGHT;
    const Input upright = BUTTON_UP | BUTTON_DOWN;
    return button & across ? across : button & upright ? upright : button;
}

// The first finger that has any of these buttons.
static inline Input first_finger(Input buttons)
{
    return finger_of((Input)(buttons & -buttons));
}

// `held`, with one finger doing as it does in `wanted`.
static inline Input with_finger(Input held, Input finger, Input wanted)
{
    return (Input)((held & ~finger) | (wanted & finger));
}
