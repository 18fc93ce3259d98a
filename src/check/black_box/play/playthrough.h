// One play of a black box from its start, tick by tick.
#pragma once

#include "../game_route.h"

enum { MOST_PLAY_TICKS = 1 << 17 };

// One for each tick.
typedef struct {
    Input *items;
    int count;
} InputList;

void input_list_add(InputList *list, Input input, int ticks);
void input_list_extend(InputList *list, const Input *inputs, int count);
InputList input_list_of_script(const Script *script); // at most MOST_PLAY_TICKS of it
void input_list_free(InputList *list);

// A TickReport without its coins.
typedef struct {
    Vec feet;
    uint64_t key;
    GameState state;
} Sighting;

static inline bool sightings_agree(Sighting a, Sighting b)
{
    return a.feet.x == b.feet.x && a.feet.y == b.feet.y && a.key == b.key && a.state == b.state;
}

// Adds the report's coins to `taken`. The last of them wins a game that needs them all.
Sighting sighting_of(const GameInfo *info, const TickReport *report, CoinSet *taken);

// It ends at a death or a win, if there is one.
typedef struct {
    InputList inputs;
    Sighting *seen;      // at the start, and after each input
    int32_t *coin_ticks; // when each coin was taken; INT32_MAX if it was not
} Playthrough;

Playthrough playthrough_begin(const GameInfo *info, const TickReport *start);
void playthrough_add(Playthrough *play, const GameInfo *info, Input input,
                     const TickReport *report);
void playthrough_free(Playthrough *play);

static inline Sighting playthrough_last(const Playthrough *play)
{
    return play->seen[play->inputs.count];
}

static inline bool playthrough_wins(const Playthrough *play)
{
    return play->seen && playthrough_last(play).state == STATE_WON;
}

CoinSet playthrough_coins_by(const Playthrough *play, const GameInfo *info, int tick);

// Those that it takes and then lives to stand somewhere, or wins.
CoinSet playthrough_coins_kept(const Playthrough *play, const GameInfo *info);

// The first tick at which two plays of the same inputs differ, or -1.
int playthrough_parting(const Playthrough *a, const Playthrough *b, const GameInfo *info);

// The first tick after `tick` at which it lands, or else its last.
int playthrough_next_landing(const Playthrough *play, int tick);

// The last tick up to `tick` at which it stands, or else 0.
int playthrough_last_stand(const Playthrough *play, int tick);

GameRoute playthrough_route(const Playthrough *play);

// Of the ticks from `first` to `last`, for the caller to free.
Vec *playthrough_path(const Playthrough *play, int first, int last, int *count);
