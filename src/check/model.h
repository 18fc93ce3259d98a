// All that the search may know of a game. hangtime/level_model.c is the model of our own, and
// tests/check/model_test.c has a small one that fills in only what it must.
//
// A `game` is one running copy, from `open`, and never NULL. Each thread has its own. The same
// inputs from the same saved state must always lead to the same state, and a state holds everything
// that the player can change. The search never looks inside one.
#pragma once

#include "budget.h"
#include "input.h"
#include "mix.h"

enum {
    MOST_CHOICES = 64,
    MOST_PICKUPS = 4096,
    MOST_TIMED_KEYS = 3,
    MOST_MOVE_TICKS = 512 // that the search plays on from a state without saving another
};

typedef enum { FATE_ALIVE, FATE_DEAD, FATE_WON } Fate;

// The player could stay where it is on the ground or while climbing, but not in the other two.
typedef enum { POSTURE_AIR, POSTURE_GROUND, POSTURE_SLIDING, POSTURE_CLIMBING } Posture;

// What the search remembers of each state that it keeps.
typedef struct {
    Vec position;     // in pixels, with y down
    uint32_t changes; // a hash of what the player has changed, such as doors; 0 if nothing
    uint8_t fate, posture;
    uint8_t down;         // the Direction of gravity
    bool has_footing : 1; // a jump from the ground is possible, if only by coyote time
    bool is_still : 1;
    bool is_outside : 1; // of the level, where there is nothing to aim for
} Situation;

// What a game says of itself. It must give the position and the fate. All else only makes the
// search quicker or surer, and may be left 0.
typedef struct {
    Situation at;
    double speed; // along the floor, whichever way
    bool is_rising;
    bool is_winding_up; // a move has begun that does not show yet

    // What happened in a step.
    bool took_off, lost_footing; // by a jump from the ground, and by walking off a ledge
    bool needs_choice;           // a landing, a bounce or the like calls for a new input
    bool is_milestone;           // the state is to be kept, new or not
    const uint64_t *pickups;     // if it took one: MOST_PICKUPS bits, set for all since the load
} Observation;

// Exact states are far too many to try, so states that are nearly alike share a key, and only the
// first to have a key is followed. Keys decide only what is tried: the states themselves are never
// rounded. They are hashes, as from hash_mix. The search adds `changes` to each by itself.
typedef struct {
    uint64_t coarse;
    uint64_t fine; // for when the coarse ones have run out

    // One for each thing nearby that moves by itself. A state is followed if any key is new. One
    // key for all of the things together would multiply the states, where these only add.
    uint64_t timed[MOST_TIMED_KEYS];
    int timed_count;

    bool is_far_off; // from all else, so that a pixel more or less cannot matter
} StateKeys;

// Two keys that are equal only for states that are all but the same, and so have the same future.
typedef struct {
    uint64_t player;
    uint64_t movers; // that the player could meet within a jump or two
} CloseKeys;

// How large things are, so that the search suits tiles of 8 px and of 128 alike.
typedef struct {
    double px;      // the unit of the search: about half the player's width
    int span_ticks; // in mid-air, between two chances to change the input
} SearchScale;

// When a search may press or let go of the law's button.
typedef enum { LAW_FREE, LAW_NEVER, LAW_ALWAYS, LAW_GROUND } LawUse;

typedef struct Guide Guide;
typedef struct Model Model;
typedef struct ReachGuide ReachGuide;

// A game's own model is a struct that starts with one of these.
struct Model {
    size_t state_size;
    SearchScale scale;
    void *(*open)(const Model *model);
    void (*close)(void *game);
    void (*reset)(void *game, Observation *seen);
    void (*step)(void *game, Input input, Observation *seen);
    void (*save)(void *game, void *state);
    void (*load)(void *game, const void *state, Observation *seen);
    void (*state_key)(void *game, StateKeys *keys); // which start as 0

    // Lists the inputs worth trying now, the likeliest first, and returns how many: at least one.
    int (*choices)(void *game, Input choices[MOST_CHOICES]);

    // Everything from here on is optional.
    const Guide *guide;            // the level's geometry: see search/guide.h
    const ReachGuide *reach_guide; // for coins, traps and places: see reach/reach_guide.h
    Input law_button; // it changes the rules while it is held, so waiting does not let it go
    void (*destroy)(Model *model); // when the search ends

    // If this model takes shortcuts, the game without them, on which routes are replayed. Only its
    // `state_size`, `open`, `close`, `reset`, `step`, `save` and `load` are used.
    const Model *reference;

    // The input that plainly goes on from this one, such as jump let go once it does nothing.
    Input (*carry_on)(void *game, Input input);

    // Whether this input lets a jump that is under way go on to its full length.
    bool (*prolongs_jump)(void *game, Input input);

    // Picks some buttons by the dice, puts them in `mask`, and returns which of them to hold.
    Input (*random_input)(void *game, unsigned dice, Input *mask);

    // A finer coarse key, for the last tick before footing is lost, where a pixel matters.
    uint64_t (*ledge_key)(void *game);

    // A flight outside the level may outlast MOST_MOVE_TICKS. This adds to its key whatever shows
    // that it is on its way back.
    uint64_t (*long_flight_key)(void *game, uint64_t key);

    // A number for the moving thing that the player stands on, even if it has paused; or 0.
    int (*ride)(void *game);

    // For the slack. Positions that differ by `px` have different keys.
    CloseKeys (*close_keys)(void *game, double px);

    // How long it may be worth waiting here, for something that moves to come round. It is also
    // asked in mid-air after a bounce or the like, since bounces may grow by themselves.
    int32_t (*wait_ticks)(void *game);

    // Does a millisecond or so of whatever must be worked out first, and is true while there is
    // more. It is called before the search starts, and `thoroughly` before the search gives up.
    bool (*prepare)(Model *model, bool thoroughly, Budget *budget);

    // For a model whose games share what does not depend on the player; it needs a `reference`.
    // The search steps, and asks for keys and choices, only at ticks that it has named here since
    // it last set `forget`. False if there is no room for these ticks beside the others.
    bool (*need_ticks)(Model *model, int32_t first, int32_t last, bool forget, Budget *budget);
};

static inline bool posture_can_stay(Posture posture)
{
    return posture == POSTURE_GROUND || posture == POSTURE_CLIMBING;
}

// The nearest input to `input` that keeps to `use`. `held` is the input of the tick before.
static inline Input law_restrict(LawUse use, Input button, Input input, Input held, bool can_stay)
{
    if (use == LAW_FREE || (use == LAW_GROUND && can_stay)) {
        return input;
    }
    Input wanted = use == LAW_GROUND ? held : use == LAW_ALWAYS ? button : 0;
    return (Input)((input & ~button) | (wanted & button));
}

// Adds to a key which step of a scale a value is on.
static inline uint64_t key_mix_step(uint64_t key, double value, double step)
{
    return hash_mix(key, (uint64_t)(int64_t)(value / step + 0x1p32));
}

static inline uint64_t key_mix_point(uint64_t key, Vec point, double step)
{
    return key_mix_step(key_mix_step(key, point.x, step), point.y, step);
}

// The same for all who stand within one unit of the scale. It is never 0.
static inline uint64_t place_key(Vec position, Direction down, const SearchScale *scale)
{
    return key_mix_point(down + 1, position, scale->px) | 1;
}
