#include "stepper.h"

enum { MOST_WAIT_SECONDS = 40 };

static bool make_ready(Stepper *stepper, int32_t tick)
{
    Model *model = stepper->model;
    if (model->need_ticks && (tick < stepper->ready_from || tick >= stepper->ready_until)) {
        stepper->ready_from = tick - tick % MOST_MOVE_TICKS;
        stepper->ready_until = stepper->ready_from + MOST_MOVE_TICKS;
        if (!model->need_ticks(model, stepper->ready_from, stepper->ready_until - 1, true,
                               &stepper->budget)) {
            stepper->budget.spent = true;
        }
    }
    return !stepper->budget.spent;
}

void stepper_reset(Stepper *stepper)
{
    stepper->model->reset(stepper->game, &stepper->seen);
    make_ready(stepper, stepper->tick = 0);
}

void stepper_load(Stepper *stepper, const void *state, int32_t tick)
{
    stepper->model->load(stepper->game, state, &stepper->seen);
    make_ready(stepper, stepper->tick = tick);
}

bool stepper_step(Stepper *stepper, Input input)
{
    stepper->steps++;
    if (make_ready(stepper, ++stepper->tick)) {
        stepper->model->step(stepper->game, input, &stepper->seen);
    } else {
        stepper->seen.at.fate = FATE_DEAD;
    }
    return stepper->seen.at.fate == FATE_ALIVE;
}

// Places on a ladder or a wall are larger, since the player may be anywhere across or along them.
uint64_t stepper_place(const Stepper *stepper)
{
    const Situation *at = &stepper->seen.at;
    if (!stepper_is_supported(stepper)) {
        return 0;
    }
    int ride = stepper->model->ride ? stepper->model->ride(stepper->game) : 0;
    uint64_t key = hash_mix(hash_mix(hash_mix(0, at->changes), (uint64_t)ride),
                            (uint64_t)at->posture << 8 | at->down);
    double px = stepper->model->scale.px * (at->posture == POSTURE_GROUND ? 1 : 4);
    return (ride ? key : key_mix_point(key, at->position, px)) | 1;
}

int32_t stepper_wait_ticks(const Stepper *stepper)
{
    const Model *model = stepper->model;
    int32_t ticks = model->wait_ticks ? model->wait_ticks(stepper->game) : 0;
    return (int32_t)min_of(ticks, MOST_WAIT_SECONDS * stepper->second);
}

CloseKeys stepper_close_keys(const Stepper *stepper, double px)
{
    const Model *model = stepper->model;
    if (model->close_keys) {
        return model->close_keys(stepper->game, px);
    }
    StateKeys keys = {0};
    model->state_key(stepper->game, &keys);
    uint64_t key = px < model->scale.px ? hash_mix(keys.coarse, keys.fine) : keys.coarse;
    return (CloseKeys){key_mix_point(key, stepper->seen.at.position, px), keys.timed[0]};
}

Input stepper_offers(const Stepper *stepper)
{
    Input choices[MOST_CHOICES];
    Input buttons = 0;
    for (int i = stepper->model->choices(stepper->game, choices); i-- > 0;) {
        buttons |= choices[i];
    }
    return buttons;
}

Input stepper_idle(const Stepper *stepper, Input held)
{
    const Model *model = stepper->model;
    const Situation *at = &stepper->seen.at;
    if (at->posture == POSTURE_GROUND) {
        return held & (Input)~stepper_offers(stepper);
    }
    return model->carry_on && !at->has_footing ? held & (Input)~model->carry_on(stepper->game, held)
                                               : 0;
}
