// Moving the player by your own game's rules, and reading what HangtimePlayer does not hold.
#ifndef HANGTIME_PLAYER_H
#define HANGTIME_PLAYER_H

#include <hangtime/world.h>

// The three that move the player are called between steps. They add no event, and fail while the
// player is dead or has finished.

// For a door. Puts its bottom centre here, and touches nothing on the way. A spot that is slightly
// inside a wall is moved clear, by up to half of the player's size; one that is deeper is refused.
//
// The velocity is kept, and so is a jump that is under way. On a floor the player is grounded at
// once, with its air jumps back. Lifted off one, it gets no coyote time. A zone turns gravity only
// in the next step, which reports it; until then a floor is what the old gravity pulls toward.
HANGTIME_API bool hangtime_world_set_position(HangtimeWorld *world, double x, double y,
                                              HangtimeError *error);

// Each part is up to 50,000 px/s either way. The player lets go of any ladder.
//
// A new vertical speed ends a jump, so that letting go of the button does not cut it short; pass
// the player's own `vy` to leave a jump alone. An upward one leaves the ground, with no coyote
// time. Air jumps are not given back.
//
// From the next step the tuning's braking and top speeds apply as ever. Where braking is instant,
// that undoes a sideways speed at once: use hangtime_world_throw.
HANGTIME_API bool hangtime_world_set_velocity(HangtimeWorld *world, double vx, double vy,
                                              HangtimeError *error);

// For a dash or a knock-back. The same, and then as after a sideways spring, the player faces and
// runs the way that it was thrown, whatever is held, for `seconds` (up to 2) or until it lands.
// Instant braking waits for that time too. Setting another sideways speed, or none, ends it.
HANGTIME_API bool hangtime_world_throw(HangtimeWorld *world, double vx, double vy, double seconds,
                                       HangtimeError *error);

typedef enum HangtimeMode {
    HANGTIME_MODE_AIR,
    HANGTIME_MODE_GROUND,
    HANGTIME_MODE_WALL, // sliding down one
    HANGTIME_MODE_LADDER
} HangtimeMode;

HANGTIME_API HangtimeMode hangtime_world_mode(const HangtimeWorld *world);

// The player's box, which need not be square. HangtimePlayer's `size` is its width.
HANGTIME_API HangtimeBox hangtime_world_player_box(const HangtimeWorld *world);

// The way that gravity pulls the player.
HANGTIME_API HangtimeDirection hangtime_world_gravity(const HangtimeWorld *world);

HANGTIME_API bool hangtime_world_bending(const HangtimeWorld *world);

// The name of the law that the button bends where the player is; NULL if there is none.
HANGTIME_API const char *hangtime_world_law(const HangtimeWorld *world);

// The last checkpoint touched, by its index for hangtime_level_box; or -1.
HANGTIME_API int hangtime_world_checkpoint(const HangtimeWorld *world);

// How many it has made since it last stood, climbed or met a spring.
HANGTIME_API int hangtime_world_air_jumps_used(const HangtimeWorld *world);

#endif
