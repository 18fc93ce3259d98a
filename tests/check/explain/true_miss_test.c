// On random levels, `short_by` is held to what it means: the level is built again with the
// destination moved by a hair more, and by clearly less.
#include "explained.h"
#include "player/wall.h"
#include "random_level.h"

enum { COLUMNS = 26, ROWS = 14, FLOOR_Y = (ROWS - 1) * TILE, EDGE_X = 112 };

#define HAIR_PX 0.02

typedef enum { A_CLIFF, A_SLAB, A_PLANK, A_GOAL, SHAPE_COUNT } DestinationShape;

static void add_helper_or_hindrance(Level *level, Dice *dice)
{
    double amount = dice_between(dice, 0, 1);
    switch (dice_below(dice, 8)) {
    case 0: // a low roof
        box_set_add(&level->sets[BOXES_SOLID], box_at(0, 0, EDGE_X, FLOOR_Y - 27 - 30 * amount));
        break;
    case 1:
        level_add_spring(level, box_at(EDGE_X - 40, FLOOR_Y - 4, 12, 4),
                         (Spring){DIRECTION_UP, 200 + 150 * amount});
        break;
    case 2:
        level_add_track(level, (Track){.size = vec(32, 4), .speed = 40, .one_way = true},
                        (Vec[]){vec(72, FLOOR_Y - 2), vec(72, FLOOR_Y - 10 - 30 * amount)}, 2,
                        false);
        break;
    case 3:
        *APPEND(level->walkers, level->walker_count) =
            (WalkerStart){vec(EDGE_X - 16, FLOOR_Y), 20 + 20 * amount, -1};
        break;
    case 4:
        level_add_outline(
            level,
            (Vec[]){vec(64, FLOOR_Y), vec(EDGE_X, FLOOR_Y - 30 * amount - 2), vec(EDGE_X, FLOOR_Y)},
            3, true, TILE_SOLID);
        break;
    default:
        break;
    }
}

// The destination stands across a pit, or over the floor, and is moved by `moved`.
static Rig *random_jump(int seed, Vec moved)
{
    Dice dice = {(uint64_t)seed << 32};
    Level level = level_new(vec(0, 0), vec(TILE, TILE), COLUMNS, ROWS);
    level.spawn = vec(24, FLOOR_Y);
    bool has_pit = dice_below(&dice, 2);
    double gap = has_pit ? dice_between(&dice, 60, 220) : dice_between(&dice, 20, 60);
    double rise = has_pit ? dice_between(&dice, -10, 40) : dice_between(&dice, 40, 130);
    box_set_add(&level.sets[BOXES_SOLID], box_at(0, FLOOR_Y, has_pit ? EDGE_X : 999, TILE));
    DestinationShape shape = (DestinationShape)dice_below(&dice, SHAPE_COUNT);
    Vec corner = vec_add(vec(EDGE_X + gap, FLOOR_Y - rise), moved);
    if (shape == A_GOAL) {
        box_set_add(&level.sets[BOXES_GOAL], box_at(corner.x, corner.y - 32, TILE, TILE));
    } else {
        box_set_add(&level.sets[shape == A_PLANK ? BOXES_ONE_WAY : BOXES_SOLID],
                    box_at(corner.x, corner.y, 999, shape == A_CLIFF ? 999 : 8));
        box_set_add(&level.sets[BOXES_GOAL], box_at(COLUMNS * TILE - 8, corner.y - 40, 8, 8));
    }
    add_helper_or_hindrance(&level, &dice);
    return rig_start(level, random_level_tuning(seed));
}

static Vec move_of(const Blocked *blocked, double px)
{
    double toward_player = sign_of(blocked->arc[blocked->arc_count - 1].x - blocked->to.x);
    return blocked->too_high ? vec(0, px) : vec(toward_player * px, 0);
}

// Jump is held, but let go for a tick whenever there is a wall to jump from.
static Input climbing_input(const Rig *rig)
{
    const Player *player = &rig->world.player;
    StepContext context = step_context_of(&rig->level, NULL, &rig->tuning);
    bool lets_go =
        (player->held & JUMP) && player->lock_ticks == 0 && wall_can_jump(player, &context);
    return lets_go ? RIGHT : RIGHT | JUMP;
}

// Plays the best try, and then holds its last buttons, steers for the destination, or climbs it.
static bool try_gets_there(Rig *rig, const Report *report, Vec to)
{
    const Script *inputs = &report->best_try;
    const Player *player = &rig->world.player;
    while (rig->world.tick + 1 < script_ticks(inputs)) {
        rig_run(rig, script_input(inputs, rig->world.tick), 1);
    }
    World end = rig->world;
    Input last = script_input(inputs, end.tick);
    const Input afterward[] = {last, RIGHT, 0};
    for (int way = 0; way <= COUNT_OF(afterward); way++) {
        bool climbs = way == COUNT_OF(afterward);
        rig->world = end;
        rig_run(rig, climbs ? last & RIGHT : last, 1);
        for (int tick = 0; tick < 600 && player->state != PLAYER_DEAD; tick++) {
            if (player->state == PLAYER_FINISHED ||
                (player_grounded(player) && fabs(player->body.position.y - to.y) < 0.001 &&
                 player->body.position.x > to.x - 0.01 && player->carried.y == 0)) {
                return true;
            }
            rig_run(rig, climbs ? climbing_input(rig) : afterward[way], 1);
        }
    }
    return false;
}

static struct {
    int beatable, no_cause, measured, by_its_own_try, not_reached, reached_with_less, fixes;
} counts;

static void hold_to_its_miss(int seed, const Report *report)
{
    const SearchLimits brief = {30000, LIMITS.most_bytes};
    Blocked blocked = report->cause.blocked;
    Vec more = move_of(&blocked, blocked.short_by + HAIR_PX);
    Rig *rig = random_jump(seed, more);
    bool by_try = try_gets_there(rig, report, vec_add(blocked.to, more));
    bool reached = by_try || is_beaten(&rig->level, &rig->tuning, LIMITS);
    double less = blocked.short_by - 1 - blocked.short_by / 20;
    rig = random_jump(seed, move_of(&blocked, less));
    bool with_less = less > 0 && is_beaten(&rig->level, &rig->tuning, brief);
    counts.measured++;
    counts.by_its_own_try += by_try;
    counts.not_reached += !reached;
    counts.reached_with_less += with_less;
    if (!reached || with_less) {
        print_message("seed %d: %.2f px too %s is too %s\n", seed, blocked.short_by,
                      blocked.too_high ? "high" : "far", reached ? "much" : "little");
    }
}

TEST(a_destination_moved_by_short_by_is_reached_and_one_moved_by_less_is_not)
{
    int seeds = seed_count(10);
    for (int seed = 0; seed < seeds; seed++) {
        Rig *rig = random_jump(seed, vec(0, 0));
        const Report *report =
            seed % 19 ? explained_quickly(rig) : explained_with(rig, (Question){0});
        assert_false(report->cause.shut.proved || report->cause.opening.known);
        for (int i = 0; i < report->fix_count; i++, counts.fixes++) {
            assert_true(is_beaten(&rig->level, &report->fixes[i].tuning, LIMITS));
        }
        if (!report->cause.blocked.known && !report_is_beatable(report)) {
            print_message("seed %d: no single cause\n", seed);
        }
        if (report->cause.blocked.known) {
            hold_to_its_miss(seed, report);
        } else {
            ++*(report_is_beatable(report) ? &counts.beatable : &counts.no_cause);
        }
    }
    print_message("%d levels: %d beatable, %d with no single cause, %d measured, %d fixes\n", seeds,
                  counts.beatable, counts.no_cause, counts.measured, counts.fixes);
    print_message("moved by short_by: %d reached by the best try itself, %d not reached at all; "
                  "%d reached with less\n",
                  counts.by_its_own_try, counts.not_reached, counts.reached_with_less);
    assert_true(counts.measured > 0);
    assert_int_equal(counts.not_reached, 0);
    // A ledge that is moved may give a new way, as by a kick off its side.
    assert_true(counts.reached_with_less <= counts.measured / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_destination_moved_by_short_by_is_reached_and_one_moved_by_less_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
