#include "floors.h"

#include "array.h"

// How far a walk goes. Past things that move it is shorter, since it does not dodge them.
enum { WALK_SECONDS = 2, SHORTER_PAST_MOVERS = 4 };

int floors_find(Floors *floors, uint64_t place, Budget *budget)
{
    return hash_set_has(&floors->places, place)
               ? floors->floor_ids[hash_set_number(&floors->places, place, budget)]
               : -1;
}

// Puts the stepper's place on the newest floor. False if the player does not stand anywhere.
static bool add_place(Floors *floors, Stepper *stepper)
{
    uint64_t place = stepper_place(stepper);
    int32_t newest = (int32_t)floors->count - 1;
    if (place && !hash_set_has(&floors->places, place) &&
        TRY_APPEND(floors->floor_ids, floors->place_count, &stepper->budget, newest)) {
        hash_set_add(&floors->places, place, &stepper->budget);
        hash_set_add(&floors->items[newest].places, place, &stepper->budget);
    }
    return place != 0;
}

int floors_add(Floors *floors, Stepper *stepper, Moment moment)
{
    floors->places.is_numbered = true;
    if (!TRY_APPEND(floors->items, floors->count, &stepper->budget, (Floor){0})) {
        return -1;
    }
    Input choices[1 + MOST_CHOICES] = {moment.held};
    stepper_load(stepper, moment.state, moment.tick);
    add_place(floors, stepper);
    int count = 1 + stepper->model->choices(stepper->game, choices + 1);
    int ticks = WALK_SECONDS * stepper->second;
    ticks /= stepper_wait_ticks(stepper) > 0 ? SHORTER_PAST_MOVERS : 1;
    for (int i = 0; i < count; i++) {
        stepper_load(stepper, moment.state, moment.tick);
        for (int left = ticks; left > 0 && stepper_step(stepper, choices[i]); left--) {
            if (!add_place(floors, stepper) || stepper->seen.at.is_still) {
                break;
            }
        }
    }
    return (int)floors->count - 1;
}

void floors_free(Floors *floors, Budget *budget)
{
    for (size_t i = 0; i < floors->count; i++) {
        hash_set_free(&floors->items[i].places, budget);
    }
    hash_set_free(&floors->places, budget);
    ARRAY_RELEASE(floors->items, floors->count, budget);
    ARRAY_RELEASE(floors->floor_ids, floors->place_count, budget);
}
