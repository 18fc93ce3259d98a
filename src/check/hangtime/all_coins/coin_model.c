#include "coin_model.h"

#include "heap.h"

#include <string.h>

static size_t saved_bytes(const LevelModel *model)
{
    return offsetof(CoinsTaken, set) +
           (size_t)coin_words(coin_model_total(model)) * sizeof(uint64_t);
}

// The last coin wins even if the player dies in the same tick, as it does in the step itself.
static void observe_coins(const CoinGame *game, Observation *seen)
{
    seen->at.changes = game->taken.hash;
    if ((int)game->taken.count == coin_model_total(game->plain.model)) {
        seen->at.fate = FATE_WON;
    }
}

static void *open_game(const Model *model)
{
    CoinGame *game = heap_alloc(1, sizeof *game);
    game->plain.model = (const LevelModel *)model;
    return game;
}

static void reset(void *opened, Observation *seen)
{
    CoinGame *game = opened;
    game->plain.model->plain.reset(game, seen);
    game->taken = (CoinsTaken){0};
}

static void save(void *opened, void *state)
{
    CoinGame *game = opened;
    game->plain.model->plain.save(game, state);
    memcpy((LevelState *)state + 1, &game->taken, saved_bytes(game->plain.model));
}

void coin_model_load(void *opened, const void *state, Observation *seen)
{
    CoinGame *game = opened;
    game->plain.model->plain.load(game, state, seen);
    memcpy(&game->taken, (const LevelState *)state + 1, saved_bytes(game->plain.model));
    observe_coins(game, seen);
}

// False if it had them all already.
static bool take(CoinsTaken *taken, const uint64_t *coins, int total)
{
    uint32_t before = taken->count;
    uint64_t hash = 0;
    for (int i = 0; i < coin_words(total); i++) {
        for (uint64_t fresh = coins[i] & ~taken->set.words[i]; fresh; fresh &= fresh - 1) {
            taken->count++;
        }
        taken->set.words[i] |= coins[i];
        hash = hash_mix(hash, taken->set.words[i]);
    }
    taken->hash = (uint32_t)(hash >> 32) | 1;
    return taken->count > before;
}

// The plain model has every coin back after a load, so it also tells of those that are gone.
void coin_model_step(void *opened, Input input, Observation *seen)
{
    CoinGame *game = opened;
    const LevelModel *model = game->plain.model;
    model->plain.step(game, input, seen);
    if (seen->pickups) {
        coin_set_join(&game->touched, seen->pickups, coin_model_total(model));
        bool is_new = take(&game->taken, seen->pickups, coin_model_total(model));
        seen->pickups = is_new ? game->taken.set.words : NULL;
    }
    observe_coins(game, seen);
}

void coin_model_extend(LevelModel *model)
{
    model->played.needs_all_coins = false;
    model->played.sets[BOXES_COIN] = model->level->sets[BOXES_COIN];
    model->plain = model->model;
    model->model.state_size += saved_bytes(model);
    model->model.open = open_game;
    model->model.reset = reset;
    model->model.save = save;
    model->model.load = coin_model_load;
    model->model.step = coin_model_step;
}
