// Coins, traps and places in seeded random rooms, against an answer that shares no code with the
// checker: random buttons on world_step, from the spawn and then from each ledge.
//
// Whatever those find, they have played from end to end. What they do not find may yet be there. So
// where the checker says that it is, they get ten and then a hundred times as long, and the search
// for a route may suggest inputs. Those too count only once they have been played here.
#include "../ask.h"
#include "bits.h"
#include "hangtime/level_model.h"
#include "random_level.h"
#include "search/search_state.h"

#include <stdio.h>

enum {
    SLOTS = 1 << 16,
    MOST_CELLS = SLOTS / 2,
    FIRST_TICKS = 100000,
    EFFORTS = 3,
    MOST_LEDGES = 256
};

typedef enum { FIND_ALL, FIND_WAY_OUT, FIND_GOAL, FIND_COIN, FIND_COIN_KEPT } Wish;

// One state for each small cell of position and speed, as a snapshot.
static struct {
    uint64_t keys[SLOTS];
    int cell_of_slot[SLOTS];
    int tries[MOST_CELLS];
    bool stands[MOST_CELLS];
    char *snapshots;
    int count;
} archive;

// What the random plays have found on their way.
static struct {
    World ledges[MOST_LEDGES];
    uint64_t ledge_keys[MOST_LEDGES];
    int ledge_count;
    bool tiles[32][32];
    World respawned;
    bool has_respawned; // at the checkpoint
    World taken;
    bool has_taken; // the coin, and then stood; this is the highest such place
} found;

static const Rig *room;
static bool room_is_beatable;
static const Script *room_route; // a head start for plays from the spawn; it may be empty
static Dice dice;

static void step(World *world, Input input)
{
    world_step(world, &room->level, &room->tuning, input, &(Events){0});
}

static void keep(const World *world, int coin, int effort)
{
    const Player *player = &world->player;
    bool stands = player->mode == MODE_GROUND;
    double px = stands ? 8 >> effort : 16 >> effort;
    const double parts[] = {player->body.position.x / px,
                            player->body.position.y / px,
                            player->body.velocity.x / 100,
                            player->body.velocity.y / 150,
                            player->air_jumps_used,
                            player->checkpoint,
                            stands,
                            coin >= 0 && bits_have(world->coins.taken, coin)};
    uint64_t key = player->stomped[0] + 1;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        key = hash_mix(key, (uint64_t)llround(parts[i]));
    }
    size_t slot = (key >> 20) % SLOTS;
    while (archive.keys[slot] && archive.keys[slot] != key) {
        slot = (slot + 1) % SLOTS;
    }
    if (!archive.keys[slot] && archive.count < MOST_CELLS) {
        archive.keys[slot] = key;
        archive.cell_of_slot[slot] = archive.count;
        archive.stands[archive.count] = stands;
        archive.tries[archive.count++] = 0;
    } else if (!archive.keys[slot] || archive.cell_of_slot[slot] == 0 ||
               dice_below(&dice, 16) > 0) {
        return; // but now and then a cell takes another state, at another time
    }
    size_t size = snapshot_size(&room->level);
    snapshot_save(archive.snapshots + (size_t)archive.cell_of_slot[slot] * size, world,
                  &room->level);
}

static void note_ledge(const World *world)
{
    Vec feet = body_bottom_centre(&world->player.body);
    int column = (int)floor(feet.x / TILE);
    int row = (int)floor((feet.y + 0.01) / TILE);
    if (row < 0 || fabs(feet.y - row * TILE) > 0.01 || column < 0 ||
        !tile_grid_has(&room->level.grid, box_at(column * TILE, row * TILE, TILE, TILE),
                       TILE_SOLID | TILE_ONE_WAY)) {
        return;
    }
    found.tiles[row][column] = true;
    uint64_t key = world->player.stomped[0] << 16 | (uint64_t)(row << 8 | column / 2);
    for (int i = 0; i < found.ledge_count; i++) {
        if (found.ledge_keys[i] == key) {
            return;
        }
    }
    if (found.ledge_count < MOST_LEDGES) {
        found.ledge_keys[found.ledge_count] = key;
        found.ledges[found.ledge_count++] = *world;
    }
}

static void note_respawn(const World *world)
{
    found.respawned = *world;
    found.has_respawned = true;
    while (found.respawned.player.state == PLAYER_DEAD) {
        step(&found.respawned, 0);
    }
}

static bool is_granted(const World *world, Wish wish, int coin)
{
    const Player *player = &world->player;
    bool has_won = player->state == PLAYER_FINISHED;
    bool stands = player->state == PLAYER_ALIVE && player->mode == MODE_GROUND;
    switch (wish) {
    case FIND_ALL:
        if (stands) {
            note_ledge(world);
        }
        if (player->state == PLAYER_DEAD && player->checkpoint >= 0 && !found.has_respawned) {
            note_respawn(world);
        }
        return false;
    case FIND_WAY_OUT:
        return player->state != PLAYER_ALIVE;
    case FIND_GOAL:
        return has_won;
    case FIND_COIN:
        return bits_have(world->coins.taken, coin);
    default:
        if (stands && bits_have(world->coins.taken, coin) &&
            (!found.has_taken || player->body.position.y < found.taken.player.body.position.y)) {
            found.taken = *world;
            found.has_taken = true;
        }
        return bits_have(world->coins.taken, coin) &&
               (has_won || (!room_is_beatable && stands && player->body.velocity.x == 0));
    }
}

// Of a few, the one least tried; and one on the ground counts as less tried.
static int pick_cell(void)
{
    int best = 0;
    for (int i = 0, least = INT32_MAX; i < 6; i++) {
        int cell = dice_below(&dice, archive.count);
        int tries = (archive.tries[cell] + 1) * (archive.stands[cell] ? 1 : 8);
        best = tries < least ? cell : best;
        least = tries < least ? tries : least;
    }
    archive.tries[best]++;
    return best;
}

static bool play_at_random(const World *start, Wish wish, int coin, int effort)
{
    static World world;
    size_t size = snapshot_size(&room->level);
    archive.snapshots = heap_resize(archive.snapshots, MOST_CELLS * size);
    archive.count = 0;
    memset(archive.keys, 0, sizeof archive.keys);
    keep(start, coin, effort);
    world = *start;
    for (int64_t tick = 0; start == &room->world && tick + 1 < script_ticks(room_route); tick++) {
        step(&world, script_input(room_route, tick));
        keep(&world, coin, effort);
    }
    int second = (int)room->tuning.world.tick_rate;
    for (int ticks = 0, most = FIRST_TICKS * (int)pow(10, effort); ticks < most;) {
        snapshot_restore(&world, archive.snapshots + (size_t)pick_cell() * size, &room->level);
        Input input = world.player.held;
        for (int tick = 0, until = 0; tick < second && world.player.state == PLAYER_ALIVE;
             tick++, ticks++) {
            if (tick == until) {
                const Input runs[] = {LEFT, RIGHT, LEFT, RIGHT, 0};
                input = dice_below(&dice, 2) ? input & (LEFT | RIGHT) : runs[dice_below(&dice, 5)];
                input |= (dice_below(&dice, 3) ? JUMP : 0) | (dice_below(&dice, 12) ? 0 : DOWN);
                until += 1 + dice_below(&dice, dice_below(&dice, 2) ? second * 2 / 3 : second / 12);
            }
            step(&world, input);
            if (is_granted(&world, wish, coin)) {
                return true;
            }
            if (world.player.state == PLAYER_ALIVE && world.tick % 3 == 0) {
                keep(&world, coin, effort);
            }
        }
    }
    return false;
}

// Plays what the search suggests for getting to a box.
static void play_suggestion(World *world, Box box)
{
    Level level = room->level;
    level.sets[BOXES_GOAL] = (BoxSet){0};
    box_set_add(&level.sets[BOXES_GOAL], box);
    box_set_index(&level.sets[BOXES_GOAL]);
    level.busy = NULL;
    level_find_quiet(&level);
    Search *search =
        search_begin(&level, &room->tuning, (SearchLimits){SEARCH_DEFAULT_NODES, 256 << 20});
    while (search_set_up(search)) {
    }
    LevelState start = {world->player, (int32_t)world->tick};
    search_restart(search, &start, start.tick, start.player.held, (Aim){.from_state = true});
    while (search_go_on(search)) {
    }
    Script route =
        search->won_at == NO_NODE ? (Script){0} : tree_route(&search->shared.tree, search->won_at);
    for (int64_t tick = 0; tick < script_ticks(&route) && world->player.state == PLAYER_ALIVE;
         tick++) {
        step(world, script_input(&route, tick));
    }
    script_free(&route);
    SearchResult result = search_end(search);
    search_result_free(&result);
    free(level.busy);
    box_set_free(&level.sets[BOXES_GOAL]);
}

// A coin is first taken as the last random play took it, if that did.
static bool can_by_suggestion(const World *start, Wish wish, int coin)
{
    static World world;
    world = *start;
    if (coin >= 0 && found.has_taken) {
        world = found.taken;
    } else if (coin >= 0) {
        play_suggestion(&world, room->level.sets[BOXES_COIN].boxes[coin]);
    }
    if (!is_granted(&world, wish, coin) && room_is_beatable) {
        play_suggestion(&world, room->level.sets[BOXES_GOAL].boxes[0]);
    }
    return is_granted(&world, wish, coin) || (coin >= 0 && world.player.state == PLAYER_ALIVE &&
                                              play_at_random(&world, wish, coin, 0));
}

static bool can(const World *start, Wish wish, int coin, bool checker_says_so)
{
    for (int effort = 0; effort < (checker_says_so ? EFFORTS : 1); effort++) {
        found.has_taken = false;
        if (play_at_random(start, wish, coin, effort) ||
            (checker_says_so && can_by_suggestion(start, wish, coin))) {
            return true;
        }
    }
    return false;
}

// At once, or else after a minute's wait.
static bool has_way_out(const World *ledge, bool checker_says_so)
{
    static World late;
    late = *ledge;
    int ticks = room->level.ball_count > 0 ? 60 * (int)room->tuning.world.tick_rate : 0;
    for (int i = 0; i < ticks && late.player.state == PLAYER_ALIVE; i++) {
        step(&late, 0);
    }
    return late.player.state != PLAYER_ALIVE || can(&late, FIND_WAY_OUT, -1, checker_says_so);
}

static bool has_trap(bool checker_says_no)
{
    for (int i = 0; i < found.ledge_count; i++) {
        if (!has_way_out(&found.ledges[i], checker_says_no)) {
            return true;
        }
    }
    return found.has_respawned && !can(&found.respawned, FIND_GOAL, -1, checker_says_no);
}

typedef struct {
    int asked, failed, passed_wrongly, failed_wrongly;
} Score;

static void score(Score *tally, const char *what, int seed, bool passes, bool should_pass)
{
    tally->asked++;
    tally->failed += !passes;
    tally->passed_wrongly += passes && !should_pass;
    tally->failed_wrongly += !passes && should_pass;
    if (passes != should_pass) {
        printf("seed %d: %s %s wrongly\n", seed, what, passes ? "pass" : "fail");
    }
}

static void judge_traps(Score *tally, int seed, const Reach *reach)
{
    bool passes = reach->trap_count == 0;
    bool is_trapped = has_trap(passes);
    for (int effort = 1; effort < EFFORTS && !passes && !is_trapped; effort++) {
        play_at_random(&room->world, FIND_ALL, -1, effort);
        is_trapped = has_trap(false);
    }
    score(tally, "traps", seed, passes, !is_trapped);
}

// A coin that leaves the player stuck counts as reached, so one is passed over where there is a
// trap.
static void judge_coins(Score *tally, int seed, const Reach *reach)
{
    for (int coin = 0; coin < reach->coin_count; coin++) {
        bool passes = reach->coins[coin] == COIN_REACHED;
        Wish wish = passes && reach->trap_count > 0 ? FIND_COIN : FIND_COIN_KEPT;
        score(tally, "coins", seed, passes, can(&room->world, wish, coin, passes));
    }
}

static void judge_places(Score *tally, int seed, const Report *report)
{
    bool has_all = true;
    for (int row = 0; row < 32; row++) {
        for (int column = 0; column < 32; column++) {
            has_all &= !found.tiles[row][column] || has_place(report, column, row);
        }
    }
    score(tally, "places", seed, has_all, true);
}

static bool is_good(const char *what, Score tally)
{
    printf("%s: %d asked, %d failed; %d passed wrongly, %d failed wrongly\n", what, tally.asked,
           tally.failed, tally.passed_wrongly, tally.failed_wrongly);
    return tally.passed_wrongly == 0 && 100 * tally.failed_wrongly <= tally.asked;
}

// Half of the rooms start on a bridge over it all, and have a weak jump, so that whatever lies
// below may be a trap.
static const Rig *room_of(int seed)
{
    Level level = random_level_room(seed, seed % 5 == 0 ? ROOM_WITHOUT_MOVERS : ROOM_WITH_MOVERS);
    bool has_bridge = seed / 6 % 2 == 1;
    if (has_bridge) {
        box_set_add(&level.sets[BOXES_ONE_WAY], box_at(0, 30, box_size(level.bounds).x, 2));
        level.spawn = vec(24, 30);
    }
    char *settings = text_format("%s %s", random_level_tuning(seed),
                                 has_bridge ? "wall.jump_speed=0 jump.speed=230" : "");
    const Rig *rig = rig_start(level, settings);
    free(settings);
    return rig;
}

TEST(random_buttons_agree_on_coins_traps_and_places)
{
    Score coins = {0};
    Score traps = {0};
    Score places = {0};
    for (int seed = 0; seed < seed_count(12); seed++) {
        room = room_of(seed);
        const Report *report =
            ask(room, (Question){.coins = true, .traps = true, .places = seed % 7 == 0});
        assert_true(report->reach.finished);
        room_is_beatable = report_is_beatable(report);
        room_route = &report->search.route;
        dice = (Dice){(uint64_t)seed};
        memset(found.tiles, 0, sizeof found.tiles);
        found.ledge_count = 0;
        found.has_respawned = false;
        play_at_random(&room->world, FIND_ALL, -1, 0);
        judge_coins(&coins, seed, &report->reach);
        if (room_is_beatable) {
            judge_traps(&traps, seed, &report->reach);
        }
        if (report->has.places) {
            judge_places(&places, seed, report);
        }
    }
    free(archive.snapshots);
    const bool good[] = {is_good("coins", coins), is_good("traps", traps),
                         is_good("places", places)};
    assert_true(good[0] && good[1] && good[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_buttons_agree_on_coins_traps_and_places),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
