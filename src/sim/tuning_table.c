// The tuning keys. A default must be neutral: a new key never changes what an old file does.
#include "heap.h"
#include "tuning.h"

#include <math.h>

#define KEY(member) .name = #member, .offset = offsetof(Tuning, member)
#define FASTEST 50000
#define HARDEST 1000000

static const char *const INTEGRATORS[] = {"exact", "euler", "semi_implicit", NULL};
static const char *const CONTROLS[] = {"run", "thrust", "gravity", NULL};
static const char *const SWITCH[] = {"off", "on", NULL};

// clang-format off
const TuningKey TUNING_KEYS[] = {
    // key, unit, default, least, most, end of slider, help
    {KEY(world.gravity), "px/s²", 1500, 0, HARDEST, 6000,
     "How fast a fall speeds up.", .form = FORM_SPEED},
    {KEY(world.tick_rate), "ticks/s", 120, 1, 1000, 240,
     "Update steps in a second."},
    {KEY(world.integrator), "", INTEGRATOR_EXACT, 0, 2, 2,
     "exact follows the true parabola; euler moves, then accelerates; semi_implicit the reverse.",
     .choices = INTEGRATORS},

    {KEY(jump.speed), "px/s", 480, 0, FASTEST, 1000,
     "Upward speed at take-off.", .form = FORM_SPEED},
    {KEY(jump.height), "px", 76.8, 0.01, HARDEST, 256,
     "Height of a full standing jump. With time_to_apex, it replaces gravity and speed.",
     .form = FORM_HEIGHT},
    {KEY(jump.time_to_apex), "s", 0.32, 0.01, 1000, 1.5,
     "Time to the top of a full standing jump. Goes with height.", .form = FORM_HEIGHT},
    {KEY(jump.run_bonus), "px/s", 0, 0, FASTEST, 200,
     "Take-off speed added at full run speed, and in proportion below it."},
    {KEY(jump.run_gravity), "×", 1, 0.05, 10, 2,
     "Gravity for the held rise of a jump taken at full run speed, and in proportion below it."},
    {KEY(jump.release_gravity), "×", 1, 1, 100, 8,
     "Gravity for the rest of the rise once jump is released."},
    {KEY(jump.release_speed), "px/s", INFINITY, 0, FASTEST, 600,
     "Releasing jump cuts the upward speed to this.", .unlimited = "none"},
    {KEY(jump.hold_time), "s", 0, 0, 2, 0.5,
     "The take-off speed is kept for this long while jump is held."},
    {KEY(jump.apex_speed), "px/s", 0, 0, FASTEST, 200,
     "A held jump is at its apex while it rises or falls slower than this."},
    {KEY(jump.apex_gravity), "×", 1, 0.05, 1, 1,
     "Gravity at the apex. Less gives more hang time."},
    {KEY(jump.coyote_time), "s", 0, 0, 2, 0.3,
     "A jump still works this long after running off a ledge."},
    {KEY(jump.buffer_time), "s", 0, 0, 2, 0.3,
     "A jump pressed this long before landing happens on landing."},
    {KEY(jump.corner_correction), "px", 0, 0, 32, 12,
     "A rising head that clips a corner by this much slips past it.", .whole = true},
    {KEY(jump.air_jumps), "jumps", 0, 0, 100, 5,
     "Extra jumps in mid-air; 1 is a double jump.", .whole = true},
    {KEY(jump.platform_carry), "×", 0, 0, 2, 2,
     "Share of a moving platform's speed that is added to a jump from it."},
    {KEY(jump.windup_time), "s", 0, 0, 2, 0.3,
     "Delay between pressing jump and leaving the ground."},
    {KEY(jump.automatic), "", 0, 0, 1, 1,
     "Jump again on every landing, with no button.", .choices = SWITCH},

    {KEY(run.speed), "px/s", 150, 0, FASTEST, 600,
     "Top running speed."},
    {KEY(run.acceleration), "px/s²", INFINITY, 0, HARDEST, 4000,
     "Speeding up on the ground.", .unlimited = "instant"},
    {KEY(run.braking), "px/s²", INFINITY, 0, HARDEST, 4000,
     "Slowing down on the ground, with no direction held or above top speed.",
     .unlimited = "instant"},
    {KEY(run.turning), "px/s²", INFINITY, 0, HARDEST, 4000,
     "Slowing down on the ground with the opposite direction held.", .unlimited = "instant"},
    {KEY(run.air_acceleration), "px/s²", INFINITY, 0, HARDEST, 4000,
     "Speeding up in the air.", .unlimited = "instant"},
    {KEY(run.air_braking), "px/s²", INFINITY, 0, HARDEST, 4000,
     "Slowing down in the air, with no direction held or above top speed.",
     .unlimited = "instant"},
    {KEY(run.air_turning), "px/s²", INFINITY, 0, HARDEST, 4000,
     "Slowing down in the air with the opposite direction held.", .unlimited = "instant"},
    {KEY(run.max_slope), "rise/run", 1, 0, 100, 3,
     "The steepest slope that can be walked; 1 is 45°. The player slides down a steeper one."},

    {KEY(fall.gravity_multiplier), "×", 1, 0, 100, 5,
     "Gravity on the way down. More makes a jump feel heavier."},
    {KEY(fall.max_speed), "px/s", INFINITY, 0, FASTEST, 1000,
     "The fastest fall.", .unlimited = "none"},
    {KEY(fall.fast_gravity), "×", 1, 1, 100, 5,
     "Fast fall: gravity while falling with Down held."},
    {KEY(fall.fast_extra_speed), "px/s", 0, 0, FASTEST, 500,
     "Fast fall: added to max_speed while Down is held."},
    {KEY(fall.constant_speed), "px/s", 0, 0, FASTEST, 1000,
     "Fall at this one speed instead of accelerating; 0 is off."},

    {KEY(wall.slide_speed), "px/s", INFINITY, 0, FASTEST, 400,
     "The fastest fall while pushing against a wall.", .unlimited = "none"},
    {KEY(wall.jump_speed), "px/s", 0, 0, FASTEST, 1000,
     "Upward speed of a wall jump; 0 is no wall jump."},
    {KEY(wall.jump_push), "px/s", 0, 0, FASTEST, 600,
     "Speed away from the wall."},
    {KEY(wall.jump_lock_time), "s", 0, 0, 2, 0.5,
     "Steering is held away from the wall for this long."},
    {KEY(wall.reach), "px", 0, 0, 32, 12,
     "A wall this near can be jumped from."},

    {KEY(climb.speed), "px/s", 90, 0, FASTEST, 400,
     "Speed on a ladder; 0 is no climbing."},

    {KEY(player.size), "px", 14, 1, 256, 32,
     "Side of the player's square box."},
    {KEY(player.width), "px", 0, 0, 1024, 64,
     "Width of the player's box; 0 follows size."},
    {KEY(player.height), "px", 0, 0, 1024, 64,
     "Height of the player's box; 0 follows size."},
    {KEY(player.stomp_speed), "px/s", 0, 0, FASTEST, 1000,
     "Upward speed after stomping a walker."},
    {KEY(player.stomp_held_speed), "px/s", 0, 0, FASTEST, 1000,
     "The same while jump is held, if this is more."},
    {KEY(player.control), "", CONTROL_RUN, 0, 2, 2,
     "What the arrows do: run, fire thrusters, or point gravity.", .choices = CONTROLS},
    {KEY(player.thrust), "px/s²", 400, 0, HARDEST, 2000,
     "Acceleration from each arrow when control is thrust."},
    {KEY(player.bounce), "×", 0, 0, 1, 1,
     "Share of its speed that the player keeps on hitting a surface."},
    {KEY(player.start_vx), "px/s", 0, -FASTEST, FASTEST, 500,
     "Starting velocity to the right."},
    {KEY(player.start_vy), "px/s", 0, -FASTEST, FASTEST, 500,
     "Starting velocity downward; negative is up."},
};
// clang-format on

const int TUNING_KEY_COUNT = COUNT_OF(TUNING_KEYS);

_Static_assert(COUNT_OF(TUNING_KEYS) <= TUNING_MAX_KEYS, "a set of keys must fit 64 bits");
