#include "variations.h"

#include "dice.h"

static int roll_ticks_in(const GameInfo *info, double seconds, uint64_t *dice)
{
    return roll_dice(dice, 1 + ticks_in(info, seconds));
}

// Of those in the stretch, or -1.
static int roll_change(const Stretch *stretch, const ButtonChanges *changes, uint64_t *dice)
{
    int count = 0;
    while (count < changes->count &&
           changes->items[changes->count - 1 - count].tick >= stretch->first) {
        count++;
    }
    return count > 0 ? changes->count - 1 - roll_dice(dice, count) : -1;
}

static void set_from(InputList *inputs, int first, int end, Input mask, Input buttons)
{
    for (int tick = first; tick < end && tick < inputs->count; tick++) {
        inputs->items[tick] = (Input)((inputs->items[tick] & ~mask) | buttons);
    }
}

// How long a run takes to where the route takes off, at the fastest that the route ever runs.
static int ticks_to_take_off(const Stretch *stretch, int take_off, int side)
{
    const Sighting *seen = stretch->route->seen;
    double speed = SKIN;
    for (int tick = stretch->first; tick < stretch->last; tick++) {
        speed = max_of(speed, fabs(seen[tick + 1].feet.x - seen[tick].feet.x));
    }
    double way = side * (seen[take_off].feet.x - seen[stretch->first].feet.x);
    return (int)clamp(way / speed, 0, stretch->last - stretch->first);
}

// A run and one jump, as a person would make them: perhaps after a stop or a step back, and perhaps
// letting go before the landing. Any other button is used as the route uses it in its own jump.
static ButtonChanges plain_jump(const Stretch *stretch, const GameInfo *info, uint64_t *dice)
{
    const Playthrough *route = stretch->route;
    int take_off = (int)max_of(playthrough_last_stand(route, stretch->last - 1), stretch->first);
    int flight = stretch->last - take_off;
    int side = sign_of(route->seen[stretch->last].feet.x - route->seen[take_off].feet.x);
    Input arrow = game_info_arrow(info, side);
    Input plain = info->controls.left | info->controls.right | info->controls.jump;

    InputList inputs = {0};
    input_list_extend(&inputs, route->inputs.items, stretch->first);
    int back = roll_chance(dice, 0.3) ? roll_ticks_in(info, 0.5, dice) : 0;
    input_list_add(&inputs, 0, roll_chance(dice, 0.35) ? roll_ticks_in(info, 1.2, dice) : 0);
    input_list_add(&inputs, game_info_arrow(info, -side), back);
    int run = ticks_to_take_off(stretch, take_off, side) + back + ticks_in(info, 0.15);
    input_list_add(&inputs, arrow, (int)max_of(run - roll_ticks_in(info, 0.55, dice), 1));
    int press = inputs.count;
    for (int tick = take_off; tick < stretch->last; tick++) {
        input_list_add(&inputs, arrow | (route->inputs.items[tick] & ~plain), 1);
    }
    int hold = roll_chance(dice, 0.65) ? flight : 1 + roll_dice(dice, 1 + flight / 2);
    set_from(&inputs, press, press + hold, 0, info->controls.jump);
    if (roll_chance(dice, 0.4)) {
        set_from(&inputs, press + roll_dice(dice, flight), inputs.count, arrow, 0);
    }
    ButtonChanges changes = button_changes_of(inputs.items, inputs.count);
    input_list_free(&inputs);
    return changes;
}

ButtonChanges variation_of(const Stretch *stretch, const ButtonChanges *changes,
                           const GameInfo *info, uint64_t *dice)
{
    int index = roll_change(stretch, changes, dice);
    if (index < 0 || roll_chance(dice, 0.6)) {
        return plain_jump(stretch, info, dice);
    }
    ButtonChanges varied = button_changes_copy(changes);
    if (roll_chance(dice, 0.3)) {
        button_changes_drop(&varied, index);
    }
    for (int i = 0; i < 2 && (index = roll_change(stretch, &varied, dice)) >= 0; i++) {
        ButtonChanges shifted = button_changes_copy(&varied);
        int by = roll_ticks_in(info, 0.3, dice) - ticks_in(info, 0.15);
        bool is_sound = shifted.items[index].tick + by >= stretch->first &&
                        button_changes_shift(&shifted, index, by, roll_chance(dice, 0.5));
        button_changes_free(is_sound ? &varied : &shifted);
        varied = is_sound ? shifted : varied;
    }
    return varied;
}
