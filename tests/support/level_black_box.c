#include "level_black_box.h"

#include "heap.h"
#include "level/shapes.h"

#include <stdlib.h>

static const char *const KEYS[] = {"jump.speed", "world.gravity", "run.speed"};

typedef struct {
    BlackBox box;
    const Level *level;
    Tuning tuning;
    size_t slot_size;
} LevelBlackBox;

typedef struct {
    const LevelBlackBox *game;
    Tuning tuning;
    World world;
    char *slots; // each a tuning, and then a snapshot
    int slot_count;
} LevelCopy;

static GameCopy *open_copy(BlackBox *box, Problems *problems)
{
    (void)problems;
    LevelCopy *copy = heap_alloc(1, sizeof *copy);
    copy->game = (const LevelBlackBox *)box;
    return (GameCopy *)copy;
}

static void close_copy(GameCopy *copy)
{
    free(((LevelCopy *)copy)->slots);
    free(copy);
}

static Tuning *slot_of(LevelCopy *copy, int slot)
{
    size_t size = copy->game->slot_size;
    for (; copy->slot_count <= slot; copy->slot_count++) {
        copy->slots = array_grow(copy->slots, (size_t)copy->slot_count, size);
    }
    return (Tuning *)(void *)(copy->slots + (size_t)slot * size);
}

static void obey(LevelCopy *copy, const GameRequest *request)
{
    const Level *level = copy->game->level;
    Events events;
    if (request->action == DO_STEP) {
        world_step(&copy->world, level, &copy->tuning, request->buttons, &events);
    } else if (request->action == DO_RESET) {
        copy->tuning = copy->game->tuning;
        for (int i = 0; request->values && i < COUNT_OF(KEYS); i++) {
            tuning_set(&copy->tuning, tuning_find(KEYS[i]), request->values[i]);
        }
        world_start(&copy->world, level, &copy->tuning);
    } else if (request->action == DO_SAVE) {
        Tuning *slot = slot_of(copy, request->slot);
        *slot = copy->tuning;
        snapshot_save(slot + 1, &copy->world, level);
    } else {
        const Tuning *slot = slot_of(copy, request->slot);
        copy->tuning = *slot;
        snapshot_restore(&copy->world, slot + 1, level);
    }
}

static bool exchange(GameCopy *opaque, const GameRequest *requests, int count, TickReport *reports,
                     Problems *problems)
{
    (void)problems;
    LevelCopy *copy = (LevelCopy *)opaque;
    const Player *player = &copy->world.player;
    for (int i = 0; i < count; i++) {
        obey(copy, &requests[i]);
        reports[i] = (TickReport){body_bottom_centre(&player->body),
                                  player->state == PLAYER_DEAD       ? STATE_DEAD
                                  : player->state == PLAYER_FINISHED ? STATE_WON
                                  : player->mode == MODE_GROUND      ? STATE_GROUND
                                                                     : STATE_AIR,
                                  (uint64_t)player->air_jumps_used << 16 | player->down << 1 |
                                      player->bending};
        coin_set_join(&reports[i].got, copy->world.coins.taken, copy->game->box.info.coin_count);
    }
    return true;
}

static void destroy(BlackBox *box)
{
    game_info_free(&box->info);
    free(box);
}

static void add_shape(const LevelShape *shape, void *context)
{
    GameInfo *info = context;
    if (shape->tile & (TILE_SOLID | TILE_ONE_WAY | TILE_HAZARD) && !shape->edges) {
        Box box = shape->box;
        Vec points[] = {box.min, vec(box.max.x, box.min.y), box.max, vec(box.min.x, box.max.y)};
        *APPEND(info->shapes, info->shape_count) =
            (GameShape){shape->tile == TILE_SOLID     ? SHAPE_SOLID
                        : shape->tile == TILE_ONE_WAY ? SHAPE_ONE_WAY
                                                      : SHAPE_HAZARD,
                        heap_copy(points, sizeof points), COUNT_OF(points)};
    }
}

BlackBox *level_black_box_new(const Level *level, const Tuning *tuning, BlackBoxTraits traits)
{
    static const char *const BUTTONS[] = {"left", "right", "up", "down", "jump", "bend"};
    const BoxSet *goals = &level->sets[BOXES_GOAL];
    const BoxSet *coins = &level->sets[BOXES_COIN];
    GameInfo info = {.tick_rate = tuning->world.tick_rate,
                     .tile_size = level->grid.cell_size.x,
                     .can_save = traits.can_save,
                     .state_size = sizeof(Tuning) + (snapshot_size(level) + 7) / 8 * 8,
                     .goal = level->needs_all_coins ? GOAL_ALL_COINS
                             : goals->count > 0     ? GOAL_WON
                                                    : GOAL_NONE,
                     .has_goal_point = traits.has_goal_point && goals->count > 0,
                     .goal_point = goals->count > 0 ? box_centre(goals->boxes[0]) : vec(0, 0)};
    for (int i = 0; i < COUNT_OF(BUTTONS) - (level->sets[BOXES_LAW].count == 0); i++) {
        names_add(&info.buttons, BUTTONS[i]);
    }
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        *APPEND(info.keys, info.key_count) =
            (GameKey){heap_string(KEYS[i]), tuning_get(tuning, tuning_find(KEYS[i]))};
    }
    for (int i = 0; i < coins->count; i++) {
        *APPEND(info.coins, info.coin_count) =
            (GameCoin){text_format("coin %d", i), box_centre(coins->boxes[i])};
    }
    if (traits.has_shapes) {
        World world;
        world_start(&world, level, tuning);
        info.player_size = body_size(&world.player.body);
        level_visit_shapes(level, (ShapeVisitor){level->bounds, true, add_shape, &info});
    }
    LevelBlackBox *game = heap_alloc(1, sizeof *game);
    *game = (LevelBlackBox){{info, INT32_MAX, open_copy, close_copy, exchange, destroy},
                            level,
                            *tuning,
                            info.state_size};
    return &game->box;
}
