// The usual faults, as a programmer would have written them.
//
// A faulty actor runs on the real step, under a tuning that moves it just as these lines would.
// The step's own lines would only tell of that tuning, so these are shown in their place, with
// values from the actor's world. In them, y is measured down from the floor.
#pragma once

#include "actor.h"
#include "listing.h"

typedef enum {
    FAULT_NONE,
    FAULT_GRAVITY_ON_POSITION,
    FAULT_ONE_VELOCITY_A_TICK, // either integrator but the exact one
    FAULT_GRAVITY_ONCE_A_FRAME,
    FAULT_NO_DT,
    FAULT_CLEARED_VELOCITY,
    FAULT_ONE_HEIGHT,
    FAULT_NO_COYOTE_TIME,
    FAULT_NO_BUFFER,
} Fault;

// Some faults have a switch, which cures them.
bool fault_is_present(Fault fault, const Tuning *tuning);

// What the fault's lines did in the actor's last tick.
CodeListing fault_listing(Fault fault, const LessonActor *actor);
