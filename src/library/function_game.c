#include "function_game.h"

#include "heap.h"
#include "protocol/game_limits.h"

#include <stdlib.h>

_Static_assert((int)HANGTIME_GAME_WON == STATE_WON && (int)HANGTIME_GOAL_NONE == GOAL_NONE &&
                   (int)HANGTIME_SHAPE_HAZARD == SHAPE_HAZARD,
               "states, goals and kinds of shape are passed straight through");

typedef struct {
    BlackBox box;
    const HangtimeGame *functions;
    const char *caller; // for messages
    double *shipped;
} FunctionGame;

// There is only the one game, so all that a copy owns is its saved states.
typedef struct {
    const FunctionGame *game;
    void **slots; // NULL until saved
    int slot_count;
} FunctionCopy;

static GameCopy *open_copy(BlackBox *box, Problems *problems)
{
    (void)problems;
    FunctionCopy *copy = heap_alloc(1, sizeof *copy);
    copy->game = (FunctionGame *)box;
    return (GameCopy *)copy;
}

static void close_copy(GameCopy *opened)
{
    FunctionCopy *copy = (FunctionCopy *)opened;
    for (int i = 0; copy && i < copy->slot_count; i++) {
        free(copy->slots[i]);
    }
    free(copy ? copy->slots : NULL);
    free(copy);
}

static void *slot_to_save(FunctionCopy *copy, int slot)
{
    while (copy->slot_count <= slot) {
        *APPEND(copy->slots, copy->slot_count) = NULL;
    }
    if (!copy->slots[slot]) {
        copy->slots[slot] = heap_alloc(copy->game->functions->state_size, 1);
    }
    return copy->slots[slot];
}

static bool obey(FunctionCopy *copy, const GameRequest *request, Fault *fault)
{
    const HangtimeGame *game = copy->game->functions;
    if (request->action == DO_RESET) {
        game->reset(game->context, request->values ? request->values : copy->game->shipped);
    } else if (request->action == DO_STEP) {
        game->step(game->context, request->buttons);
    } else if (request->action == DO_SAVE) {
        game->save(game->context, slot_to_save(copy, request->slot));
    } else if (request->slot < copy->slot_count && copy->slots[request->slot]) {
        game->load(game->context, copy->slots[request->slot]);
    } else {
        return fault_set(fault, "nothing has been saved in slot %d", request->slot);
    }
    return true;
}

static bool ask_for_report(const HangtimeGame *game, TickReport *report, Fault *fault)
{
    HangtimeGameReport said = game->report(game->context);
    *report = (TickReport){vec(said.x + 0.0, said.y + 0.0), (GameState)said.state, said.key};
    for (int i = 0; said.got && i < game->coin_count; i++) {
        if (said.got[i]) {
            bits_add(report->got.words, i);
        }
    }
    return game_point_within_limits("the player", report->feet, fault) &&
           ((unsigned)said.state <= HANGTIME_GAME_WON ||
            fault_set(fault, "a report's state is %d, which is no HangtimeGameState",
                      (int)said.state));
}

static bool exchange(GameCopy *opened, const GameRequest *requests, int count, TickReport *reports,
                     Problems *problems)
{
    FunctionCopy *copy = (FunctionCopy *)opened;
    Fault fault;
    for (int i = 0; i < count; i++) {
        if (!obey(copy, &requests[i], &fault) ||
            !ask_for_report(copy->game->functions, &reports[i], &fault)) {
            return problems_add(problems, whole_file(copy->game->caller), "%s", fault.text);
        }
    }
    return true;
}

static void destroy(BlackBox *box)
{
    game_info_free(&box->info);
    free(((FunctionGame *)box)->shipped);
    free(box);
}

static bool has_list(Call call, const char *name, const void *items, int count, int most)
{
    return call_in_range(call, word_format("the count of %s", name).text, count, 0, most) &&
           (count == 0 || call_has(call, name, items));
}

static bool has_its_parts(Call call, const HangtimeGame *game)
{
    if (!game->reset || !game->step || !game->report) {
        return call_refuse(call, "a game needs reset, step and report");
    }
    if (!game->save != !game->load || (game->save && game->state_size == 0)) {
        return call_refuse(call, "save, load and state_size go together");
    }
    bool good = call_in_range(call, "goal", game->goal, 0, HANGTIME_GOAL_NONE) &&
                has_list(call, "keys", game->keys, game->key_count, MOST_GAME_KEYS) &&
                has_list(call, "coins", game->coins, game->coin_count, MOST_GAME_COINS) &&
                has_list(call, "shapes", game->shapes, game->shape_count, MOST_SHAPE_POINTS);
    for (int i = 0; good && i < game->shape_count; i++) {
        const HangtimeGameShape *shape = &game->shapes[i];
        good = call_in_range(call, "a shape's kind", shape->kind, 0, HANGTIME_SHAPE_HAZARD) &&
               (!shape->points ||
                call_in_range(call, "point_count", shape->point_count, 2, MOST_SHAPE_POINTS));
    }
    return good;
}

static GameShape shape_of(const HangtimeGameShape *given)
{
    HangtimeBox box = given->box;
    const HangtimePoint corners[] = {{box.x, box.y},
                                     {box.x + box.width, box.y},
                                     {box.x + box.width, box.y + box.height},
                                     {box.x, box.y + box.height}};
    const HangtimePoint *points = given->points ? given->points : corners;
    int count = given->points ? given->point_count : COUNT_OF(corners);
    GameShape shape = {(GameShapeKind)given->kind, heap_alloc((size_t)count, sizeof(Vec)), count};
    for (int i = 0; i < count; i++) {
        shape.points[i] = vec(points[i].x, points[i].y);
    }
    return shape;
}

// A missing name becomes an empty one, which the limits refuse.
static GameInfo info_of(const HangtimeGame *game)
{
    const HangtimePoint *goal = game->goal == HANGTIME_GOAL_WON ? game->goal_point : NULL;
    GameInfo info = {.tick_rate = game->tick_rate,
                     .tile_size = game->tile_size,
                     .can_save = game->save != NULL,
                     .state_size = game->save ? game->state_size : 0,
                     .goal = (GameGoal)game->goal,
                     .has_goal_point = goal != NULL,
                     .goal_point = goal ? vec(goal->x, goal->y) : vec(0, 0),
                     .player_size = vec(game->player_width, game->player_height)};
    for (int i = 0; i < COUNT_OF(game->buttons) && game->buttons[i]; i++) {
        names_add(&info.buttons, game->buttons[i]);
    }
    for (int i = 0; i < game->key_count; i++) {
        HangtimeGameKey key = game->keys[i];
        *APPEND(info.keys, info.key_count) =
            (GameKey){heap_string(key.name ? key.name : ""), key.value, key.whole};
    }
    for (int i = 0; i < game->coin_count; i++) {
        HangtimeGameCoin coin = game->coins[i];
        *APPEND(info.coins, info.coin_count) =
            (GameCoin){heap_string(coin.name ? coin.name : ""), vec(coin.x, coin.y)};
    }
    for (int i = 0; i < game->shape_count; i++) {
        *APPEND(info.shapes, info.shape_count) = shape_of(&game->shapes[i]);
    }
    return info;
}

BlackBox *function_game_open(Call call, const HangtimeGame *game)
{
    if (!call_has(call, "game", game) || !has_its_parts(call, game)) {
        return NULL;
    }
    FunctionGame *made = heap_alloc(1, sizeof *made);
    *made = (FunctionGame){{.info = info_of(game),
                            .most_copies = 1,
                            .open = open_copy,
                            .close = close_copy,
                            .exchange = exchange,
                            .destroy = destroy},
                           game,
                           call.function};
    made->shipped = game_info_values(&made->box.info);
    Fault fault;
    if (!game_info_within_limits(&made->box.info, &fault)) {
        call_refuse(call, "the game is not valid: %s", fault.text);
        destroy(&made->box);
        return NULL;
    }
    return &made->box;
}
