#include "level_model.h"

#include "all_coins/coin_model.h"
#include "distances.h"
#include "heap.h"
#include "level_reach.h"
#include "moves.h"
#include "player/bend.h"
#include "player/jump.h"
#include "player/life.h"
#include "state_key.h"
#include "step.h"
#include "targets.h"

#include <stdlib.h>

#define TOUCHING_PX 0.5

// For how long movers are watched: at first, which is enough for most routes, and before giving up.
enum { FIRST_WATCH_SECONDS = 12, LONG_WATCH_SECONDS = 150 };

_Static_assert((int)MAX_COINS == MOST_PICKUPS, "coins are the pickups");
_Static_assert((int)PLAYER_DEAD == FATE_DEAD && (int)PLAYER_FINISHED == FATE_WON, "as a Fate");
_Static_assert((int)MODE_GROUND == POSTURE_GROUND && (int)MODE_WALL == POSTURE_SLIDING &&
                   (int)MODE_LADDER == POSTURE_CLIMBING,
               "a Mode is a Posture");

static inline void observe(const Player *player, const Level *level, Observation *seen)
{
    const Body *body = &player->body;
    *seen = (Observation){{body->position, .fate = (uint8_t)player->state,
                           .posture = (uint8_t)player->mode, .down = (uint8_t)player->down,
                           .has_footing = jump_has_footing(player),
                           .is_still = body->velocity.x == 0 && body->velocity.y == 0,
                           .is_outside = body_is_above(body, level)},
                          .speed = fabs(body->velocity.on[player_run_axis(player)]),
                          .is_rising = player_falling_speed(player) < 0,
                          .is_winding_up = player->windup_ticks > 0};
}

static void *open_game(const Model *model)
{
    LevelGame *game = heap_alloc(1, sizeof *game);
    game->model = (const LevelModel *)model;
    return game;
}

static void save(void *game, void *state)
{
    *(LevelState *)state = ((LevelGame *)game)->state;
}

static void load(void *opened, const void *state, Observation *seen)
{
    LevelGame *game = opened;
    game->state = *(const LevelState *)state;
    if (game->coins.count > 0) {
        game->coins = (Coins){0};
    }
    observe(&game->state.player, game->model->level, seen);
}

static void reset(void *opened, Observation *seen)
{
    const LevelModel *model = ((LevelGame *)opened)->model;
    World world;
    world_start(&world, model->level, model->tuning);
    load(opened, &(LevelState){world.player}, seen);
}

static void step(void *opened, Input input, Observation *seen)
{
    LevelGame *game = opened;
    const LevelModel *model = game->model;
    Player *player = &game->state.player;
    bool was_grounded = player_grounded(player);
    bool had_coyote_time = player->coyote_ticks > 0;
    MoversView movers = timeline_peek(&model->timeline, ++game->state.tick);
    Events events = {0};
    player_step(player, &game->coins, &movers, &model->played, model->tuning, input, &events);
    observe(player, model->level, seen);
    seen->lost_footing = (was_grounded || (had_coyote_time && player->coyote_ticks == 0)) &&
                         !player_grounded(player) && player->jump == JUMP_NONE;
    if (events.bits) {
        seen->took_off = events_have(events, EVENT_JUMP);
        seen->needs_choice = moves_need_choice(events);
        seen->is_milestone = events_have(events, EVENT_CHECKPOINT);
        seen->pickups = events.coins > 0 ? game->coins.taken : NULL;
    }
}

static const Player *player_of(const void *game)
{
    return &((const LevelGame *)game)->state.player;
}

static const LevelModel *model_of(const void *game)
{
    return ((const LevelGame *)game)->model;
}

static const Tuning *tuning_in_force(const void *game, Tuning *room)
{
    const LevelModel *model = model_of(game);
    return model->played.sets[BOXES_LAW].count > 0
               ? bend_tuning_in(room, player_of(game), &model->played, model->tuning)
               : model->tuning;
}

static void keys(void *opened, StateKeys *out)
{
    const LevelGame *game = opened;
    Tuning room;
    state_key(out, player_of(game), tuning_in_force(game, &room), game->state.tick,
              &game->model->timeline, &game->model->scale);
}

static int choices(void *opened, Input *out)
{
    const LevelGame *game = opened;
    const LevelModel *model = game->model;
    if (state_is_far_up(player_of(game), model->level, model->tuning, &model->scale)) {
        out[0] = moves_kept(player_of(game));
        return 1;
    }
    MoversView movers = timeline_peek(&model->timeline, game->state.tick);
    StepContext context = step_context_of(&model->played, movers.platforms, model->tuning);
    return moves_choices(player_of(game), model->law, &context, out);
}

static Input carry_on(void *game, Input input)
{
    return moves_carry_on(player_of(game), input, &model_of(game)->played, model_of(game)->tuning);
}

static bool prolongs_jump(void *game, Input input)
{
    return moves_prolong_jump(player_of(game), input, model_of(game)->tuning);
}

static Input random_input(void *game, unsigned dice, Input *mask)
{
    return moves_random_input(player_of(game), model_of(game)->level, dice, mask);
}

static uint64_t ledge_key(void *game)
{
    return state_ledge_key(player_of(game), model_of(game)->tuning, &model_of(game)->scale);
}

static uint64_t long_flight_key(void *game, uint64_t key)
{
    return state_long_flight_key(key, player_of(game), model_of(game)->tuning);
}

static int ride(void *opened)
{
    const LevelGame *game = opened;
    const Player *player = player_of(game);
    int count = player_grounded(player) ? game->model->level->track_count : 0;
    Box feet = box_moved(box_grown(body_box(&player->body), -TOUCHING_PX / 2),
                         vec_scale(HEADINGS[player->down].unit, TOUCHING_PX));
    for (int i = 0; i < count; i++) {
        MoversView movers = timeline_peek(&game->model->timeline, game->state.tick);
        if (box_overlaps(movers.platforms[i].box, feet)) {
            return i + 1;
        }
    }
    return 0;
}

static CloseKeys close_keys(void *opened, double px)
{
    const LevelGame *game = opened;
    return state_close_keys(player_of(game), game->state.tick, &game->model->timeline,
                            &game->model->scale, px);
}

static int32_t wait_ticks(void *game)
{
    if (!posture_can_stay((Posture)player_of(game)->mode)) {
        Tuning room;
        return state_bounce_ticks(model_of(game)->level, tuning_in_force(game, &room));
    }
    return state_wait_ticks(player_of(game), model_of(game)->level, &model_of(game)->scale);
}

static bool prepare(Model *base, bool thoroughly, Budget *budget)
{
    LevelModel *model = (LevelModel *)base;
    return scale_watch_movers(&model->scale, &model->timeline,
                              thoroughly ? LONG_WATCH_SECONDS : FIRST_WATCH_SECONDS, budget);
}

static bool need_ticks(Model *base, int32_t first, int32_t last, bool forget, Budget *budget)
{
    Timeline *timeline = &((LevelModel *)base)->timeline;
    if (forget) {
        timeline_next_round(timeline);
    }
    return timeline_hold(timeline, first, last, budget);
}

static void destroy(Model *base)
{
    timeline_free(&((LevelModel *)base)->timeline);
    free(((LevelModel *)base)->played.law_cache.applied);
    free(base);
}

static DistanceField measure_distances(const Model *base)
{
    return distances_measure(((const LevelModel *)base)->level, 2 * base->scale.px);
}

static void list_targets(const Model *base, const DistanceField *field, Targets *targets,
                         Budget *budget)
{
    const LevelModel *model = (const LevelModel *)base;
    targets_list(targets, model->level, model->tuning, field, &model->scale,
                 model->played.sets[BOXES_COIN].count > 0, budget);
}

static Box platform_box(const Model *base, const Target *platform, int32_t tick)
{
    const LevelModel *model = (const LevelModel *)base;
    return target_box_at(platform, tick / model->tuning->world.tick_rate, model->level,
                         &model->scale);
}

static Box reach(void *game)
{
    Vec jump = model_of(game)->scale.jump;
    Box around = box_grown_by(body_box(&player_of(game)->body), vec_scale(jump, 1.5));
    around.max.y += jump.y;
    return around;
}

static const Guide GUIDE = {measure_distances, list_targets, platform_box, reach};

// The reference: a whole World, with nothing shared or left out.
typedef struct {
    const LevelModel *model;
    World world;
} WholeGame;

static void *open_whole(const Model *reference)
{
    WholeGame *game = heap_alloc(1, sizeof *game);
    game->model = (const LevelModel *)((const char *)reference - offsetof(LevelModel, reference));
    return game;
}

static void reset_whole(void *opened, Observation *seen)
{
    WholeGame *game = opened;
    world_start(&game->world, game->model->level, game->model->tuning);
    observe(&game->world.player, game->model->level, seen);
}

static void step_whole(void *opened, Input input, Observation *seen)
{
    WholeGame *game = opened;
    Events events;
    world_step(&game->world, game->model->level, game->model->tuning, input, &events);
    observe(&game->world.player, game->model->level, seen);
    seen->pickups = events.coins > 0 ? game->world.coins.taken : NULL;
}

static void save_whole(void *opened, void *state)
{
    WholeGame *game = opened;
    snapshot_save(state, &game->world, game->model->level);
}

static void load_whole(void *opened, const void *state, Observation *seen)
{
    WholeGame *game = opened;
    snapshot_restore(&game->world, state, game->model->level);
    if (!game->model->level->needs_all_coins) { // pickups count from the load
        game->world.coins = (Coins){0};
    }
    observe(&game->world.player, game->model->level, seen);
}

static LawCache cache_laws(const Level *level, const Tuning *tuning)
{
    int count = level->sets[BOXES_LAW].count;
    LawCache cache = {tuning, heap_alloc((size_t)count, sizeof(Tuning))};
    for (int i = 0; i < count; i++) {
        cache.applied[i] = law_applied(level_thing(level, BOXES_LAW, i), tuning);
    }
    return cache;
}

LevelModel *level_model_new(const Level *level, const Tuning *tuning, LawUse law)
{
    LevelModel *model = heap_alloc(1, sizeof *model);
    model->level = level;
    model->tuning = tuning;
    model->law = law;
    model->played = *level;
    model->played.law_cache = cache_laws(level, tuning);
    level_model_show_all(model, false);
    timeline_start(&model->timeline, level, tuning);
    scale_start(&model->scale, level, tuning);
    model->reference = (Model){.state_size = snapshot_size(level),
                               .open = open_whole,
                               .close = free,
                               .reset = reset_whole,
                               .step = step_whole,
                               .save = save_whole,
                               .load = load_whole};
    model->model = (Model){.state_size = sizeof(LevelState),
                           .scale = model->scale.search,
                           .open = open_game,
                           .close = free,
                           .reset = reset,
                           .step = step,
                           .save = save,
                           .load = load,
                           .state_key = keys,
                           .choices = choices,
                           .guide = &GUIDE,
                           .reach_guide = &LEVEL_REACH_GUIDE,
                           .law_button = BUTTON_BEND,
                           .destroy = destroy,
                           .reference = &model->reference,
                           .carry_on = carry_on,
                           .prolongs_jump = prolongs_jump,
                           .random_input = random_input,
                           .ledge_key = ledge_key,
                           .long_flight_key = long_flight_key,
                           .ride = ride,
                           .close_keys = close_keys,
                           .wait_ticks = wait_ticks,
                           .prepare = prepare,
                           .need_ticks = need_ticks};
    if (level->needs_all_coins) {
        coin_model_extend(model);
    }
    return model;
}

void level_model_show_all(LevelModel *model, bool with_coins_and_checkpoints)
{
    const BoxSet *sets = model->level->sets;
    model->played.sets[BOXES_COIN] = with_coins_and_checkpoints ? sets[BOXES_COIN] : (BoxSet){0};
    model->played.sets[BOXES_CHECKPOINT] =
        with_coins_and_checkpoints ? sets[BOXES_CHECKPOINT] : (BoxSet){0};
}
