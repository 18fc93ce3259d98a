// What must hold for any level, tuning and input. Set HANGTIME_SEEDS to try more of them.
#include "random_scene.h"

enum { TICKS = 400, USUAL_SEEDS = 600, DIVIDER_PX = 2000 };

typedef struct {
    int seed, flip;
    Dice dice;
    Level level;
    Tuning tuning;
    World world;
    Input input;
    Events events;
    Edge divider;
} PropertyScene;

static bool sinks_into(Box box, Box solid)
{
    return box_overlaps(box_grown(box, -SKIN), solid);
}

// Looks at every solid in turn, so that it shares no short cut with the step.
static bool inside_a_solid(const PropertyScene *scene, const Body *body)
{
    const Level *level = &scene->level;
    Box box = body_box(body);
    bool inside = fabs(body->position.x) + body->half.x > HALF_WIDTH + 2 * SKIN ||
                  box.max.y > level->ground_y + 2 * SKIN;
    for (int row = 0; row < ROWS; row++) {
        bool level_with = box.max.y > row * TILE && box.min.y < (row + 1) * TILE;
        for (int column = 0; level_with && column < COLUMNS; column++) {
            inside |= (tile_grid_at(&level->grid, column + 1, row + 1) & TILE_SOLID) &&
                      sinks_into(box, box_at(column * TILE - HALF_WIDTH, row * TILE, TILE, TILE));
        }
    }
    for (int i = 0; i < level->sets[BOXES_SOLID].count; i++) {
        inside |= sinks_into(box, level->sets[BOXES_SOLID].boxes[i]);
    }
    for (int i = 0; i < level->sets[BOXES_OUTLINE].count; i++) {
        inside |=
            level->outlines[i].flag == TILE_SOLID &&
            outline_overlaps(&level->outlines[i], level->edges, (Sweep){box_grown(box, -4 * SKIN)});
    }
    for (int i = 0; i < level->track_count; i++) {
        const Platform *platform = &scene->world.movers.platforms[i];
        inside |= !platform->one_way && sinks_into(box, platform->box);
    }
    return inside;
}

typedef struct {
    const char *name;
    const Body *body;
    bool alive;
} Actor;

static int actor_count(const PropertyScene *scene)
{
    return 1 + scene->level.walker_count + scene->level.ball_count;
}

static Actor actor_at(const PropertyScene *scene, int index)
{
    const World *world = &scene->world;
    if (index == 0) {
        return (Actor){"the player", &world->player.body, world->player.state != PLAYER_DEAD};
    }
    if (index <= scene->level.walker_count) {
        const Walker *walker = &world->movers.walkers[index - 1];
        return (Actor){"a walker", &walker->body, !walker->gone};
    }
    const Ball *ball = &world->movers.balls[index - 1 - scene->level.walker_count];
    return (Actor){"a ball", &ball->body, !ball->gone};
}

static const char *who_is_stuck(const PropertyScene *scene)
{
    for (int i = 0; i < actor_count(scene); i++) {
        Actor actor = actor_at(scene, i);
        if (actor.alive && inside_a_solid(scene, actor.body)) {
            return actor.name;
        }
    }
    return NULL;
}

// A solid line with no thickness, right across the level and far beyond. It is upright, level or at
// any slant. Growth comes and goes all over the level.
static void add_divider(PropertyScene *scene)
{
    Dice *dice = &scene->dice;
    Vec through =
        vec_add(scene->level.spawn, vec(random_px(dice, -24, 24), random_px(dice, -32, 8)));
    Vec way = vec(1, one_in(dice, 3) ? 0 : dice_between(dice, -1, 1) / (one_in(dice, 2) ? 1 : 40));
    way = one_in(dice, 2) ? way : vec(way.y, way.x);
    Vec ends[] = {vec_sub(through, vec_scale(way, DIVIDER_PX)),
                  vec_add(through, vec_scale(way, DIVIDER_PX))};
    scene->divider = (Edge){ends[0], ends[1], vec(way.y, -way.x)};
    level_reopen(&scene->level);
    level_add_outline(&scene->level, ends, 2, false, TILE_SOLID);
    Law growth = {.changes = {{tuning_find("player.size"), random_px(dice, 16, 80)}}, 1};
    level_add_law(&scene->level, scene->level.bounds, &growth);
    level_finish(&scene->level);
}

// Rolls again until every body starts in the open.
static void scene_start_with(PropertyScene *scene, int seed, int flip, void (*add)(PropertyScene *))
{
    *scene = (PropertyScene){.seed = seed, .flip = flip, .dice = {(uint64_t)seed << 32}};
    do {
        level_free(&scene->level);
        scene->level = random_level(&scene->dice, flip);
        if (add) {
            add(scene);
        }
        scene->tuning = random_tuning(&scene->dice, flip);
        world_start(&scene->world, &scene->level, &scene->tuning);
    } while (who_is_stuck(scene));
}

static void scene_start(PropertyScene *scene, int seed, int flip)
{
    scene_start_with(scene, seed, flip, NULL);
}

// Now and then the tuning changes in mid-run, as it does under the tuner.
static void scene_step(PropertyScene *scene)
{
    if (one_in(&scene->dice, TICKS)) {
        scene->tuning = random_tuning(&scene->dice, scene->flip);
    }
    scene->input = random_input(&scene->dice, scene->input, scene->flip);
    world_step(&scene->world, &scene->level, &scene->tuning, scene->input, &scene->events);
}

static void require(bool holds, const PropertyScene *scene, const char *who, const char *fault)
{
    if (!holds) {
        fail_msg("seed %d, tick %d: %s %s", scene->seed, (int)scene->world.tick, who, fault);
    }
}

TEST(a_living_body_is_never_inside_a_solid_and_every_number_stays_finite)
{
    static PropertyScene scene;
    uint32_t seen = 0;
    for (int seed = 0; seed < seed_count(USUAL_SEEDS); seed++) {
        scene_start(&scene, seed, 1);
        for (int tick = 0; tick < TICKS; tick++) {
            scene_step(&scene);
            seen |= scene.events.bits;
            for (int i = 0; i < actor_count(&scene); i++) {
                Actor actor = actor_at(&scene, i);
                Vec sum = vec_add(actor.body->position, actor.body->velocity);
                require(isfinite(sum.x + sum.y), &scene, actor.name, "is not finite");
            }
            const char *stuck = who_is_stuck(&scene);
            require(!stuck, &scene, stuck, "is inside a solid");
        }
        level_free(&scene.level);
    }
    // The scenes are lively enough for everything to happen, but for a goal: they have none.
    assert_int_equal(seen | 1U << EVENT_GOAL, (1U << EVENT_COUNT) - 1);
}

// 0 for a body that is out of play, or so far off that it may have gone round the divider's end.
static int side_of_divider(const PropertyScene *scene, Actor actor)
{
    Vec position = actor.body->position;
    double tick_px = fabs(actor.body->velocity.y) / scene->tuning.world.tick_rate;
    bool in_play = actor.alive && position.y - tick_px > -DIVIDER_PX / 8.0;
    return in_play ? sign_of(vec_dot(vec_sub(position, scene->divider.from), scene->divider.normal))
                   : 0;
}

TEST(no_move_growth_or_correction_passes_through_anything_solid)
{
    static PropertyScene scene;
    for (int seed = 0; seed < seed_count(USUAL_SEEDS); seed++) {
        scene_start_with(&scene, seed, 1, add_divider);
        int sides[1 + MAX_WALKERS + MAX_BALLS] = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            for (int i = 0; i < actor_count(&scene); i++) {
                Actor actor = actor_at(&scene, i);
                int side = side_of_divider(&scene, actor);
                require(side * sides[i] >= 0, &scene, actor.name, "went through the line");
                sides[i] = side;
            }
            scene_step(&scene);
        }
        level_free(&scene.level);
    }
}

TEST(a_mirrored_level_with_mirrored_input_gives_the_mirrored_path)
{
    static PropertyScene scene;
    static PropertyScene mirror;
    const int rare[] = {17876, 19536, 25521}; // in these the player grows beside a slope
    for (int turn = 0; turn < COUNT_OF(rare) + seed_count(USUAL_SEEDS); turn++) {
        int seed = turn < COUNT_OF(rare) ? rare[turn] : turn - COUNT_OF(rare);
        scene_start(&scene, seed, 1);
        scene_start(&mirror, seed, -1);
        for (int tick = 0; tick < TICKS; tick++) {
            scene_step(&scene);
            scene_step(&mirror);
            for (int i = 0; i < actor_count(&scene); i++) {
                Actor actor = actor_at(&scene, i);
                Vec image = actor_at(&mirror, i).body->position;
                Vec miss = vec_sub(actor.body->position, vec(-image.x, image.y));
                require(miss.x == 0 && miss.y == 0, &scene, actor.name, "left its image");
            }
            require(scene.events.bits == mirror.events.bits, &scene, "the events", "differ");
        }
        level_free(&scene.level);
        level_free(&mirror.level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_living_body_is_never_inside_a_solid_and_every_number_stays_finite),
        cmocka_unit_test(no_move_growth_or_correction_passes_through_anything_solid),
        cmocka_unit_test(a_mirrored_level_with_mirrored_input_gives_the_mirrored_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
