#include "leg.h"

enum { MOST_TICKS_TO_STOP = MOST_MOVE_TICKS };

// A leg that ended in a skid toward a pit, or under a ball, would make a good place seem a dead
// end.
static bool can_stop_safely(CoinGame *game, Input held, const LegRules *rules)
{
    const LevelModel *model = game->plain.model;
    int safe_ticks = mover_count(model->level) > 0 ? rules->safe_ticks : 0;
    LevelState before;
    model->plain.save(game, &before);
    Observation seen;
    bool is_safe = true;
    for (int tick = 1; is_safe && tick <= MOST_TICKS_TO_STOP; tick++) {
        model->plain.step(game, held & model->model.law_button, &seen);
        is_safe = seen.at.fate == FATE_ALIVE && posture_can_stay(seen.at.posture);
        if (seen.at.is_still && tick >= safe_ticks) {
            break;
        }
    }
    model->plain.load(game, &before, &seen);
    return is_safe;
}

// Only the coins of this leg tell its states apart, so they are few.
static void observe_leg(const CoinGame *game, Observation *seen)
{
    const LegRules *rules = game->plain.model->leg;
    uint32_t more = game->taken.count - rules->coins_before;
    seen->at.changes = more > 0 && rules->tells_coins_apart ? game->taken.hash : more;
}

static void load(void *opened, const void *state, Observation *seen)
{
    coin_model_load(opened, state, seen);
    observe_leg(opened, seen);
}

static void step(void *opened, Input input, Observation *seen)
{
    CoinGame *game = opened;
    const LevelModel *model = game->plain.model;
    const LegRules *rules = model->leg;
    coin_model_step(game, input, seen);
    observe_leg(game, seen);
    if (seen->at.fate != FATE_ALIVE || !posture_can_stay(seen->at.posture)) {
        return;
    }
    uint64_t place = place_key(seen->at.position, seen->at.down, &model->model.scale);
    const DeadEnd *end = dead_end_at(rules->dead_ends, place, &game->taken.set);
    if (end) {
        coin_set_join(&game->touched, end->within_reach.words, coin_model_total(model));
        seen->at.fate = FATE_DEAD;
    } else if (game->taken.count > rules->coins_before && can_stop_safely(game, input, rules)) {
        seen->at.fate = FATE_WON;
    }
}

static bool need_ticks(Model *base, int32_t first, int32_t last, bool forget, Budget *budget)
{
    return ((LevelModel *)base)
        ->plain.need_ticks(base, first, last + MOST_TICKS_TO_STOP, forget, budget);
}

LevelModel *leg_model_new(const Level *level, const Tuning *tuning, LawUse law,
                          const LegRules *rules)
{
    LevelModel *model = level_model_new(level, tuning, law);
    model->leg = rules;
    model->model.load = load;
    model->model.step = step;
    model->model.need_ticks = need_ticks;
    return model;
}
