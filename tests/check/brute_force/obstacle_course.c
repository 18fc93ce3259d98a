#include "obstacle_course.h"

#include <stdio.h>

enum { FLOOR_ROW = COURSE_ROWS - 1, FLOOR_Y = FLOOR_ROW * TILE };

// A course, as it is drawn from left to right. Heights count tiles, and the floor is at height 0.
typedef struct {
    Dice dice;
    char cells[COURSE_ROWS][COURSE_MOST_COLUMNS];
    int columns;
    bool has_track;
    Vec track[2];
} CourseSketch;

static int roll(CourseSketch *sketch, int least, int most)
{
    return least + dice_below(&sketch->dice, most - least + 1);
}

// Adds columns that are all alike, spelt from the floor up.
static void add_columns(CourseSketch *sketch, int count, const char *upward)
{
    for (; count > 0; count--, sketch->columns++) {
        for (int height = 0; height < COURSE_ROWS; height++) {
            sketch->cells[FLOOR_ROW - height][sketch->columns] =
                (char)(height < (int)strlen(upward) ? upward[height] : '.');
        }
    }
}

// Draws over the last `count` columns.
static void fill(CourseSketch *sketch, int count, int lowest, int highest, char letter)
{
    for (int column = sketch->columns - count; column < sketch->columns; column++) {
        for (int height = lowest; height <= highest; height++) {
            sketch->cells[FLOOR_ROW - height][column] = letter;
        }
    }
}

static void add_roof(CourseSketch *sketch, int count, int height, char underside)
{
    fill(sketch, count, height, FLOOR_ROW, '#');
    fill(sketch, count, height, height, underside);
}

static void add_gap(CourseSketch *sketch)
{
    add_columns(sketch, roll(sketch, 1, 6), "");
}

static void add_spikes(CourseSketch *sketch)
{
    add_columns(sketch, roll(sketch, 1, 4), "#^");
}

static void add_step(CourseSketch *sketch)
{
    add_columns(sketch, roll(sketch, 0, 3), "");
    add_columns(sketch, 1, roll(sketch, 0, 1) ? "##" : "###");
}

static void add_low_roof(CourseSketch *sketch)
{
    int width = roll(sketch, 1, 3);
    add_columns(sketch, width, roll(sketch, 0, 1) ? "#^" : "");
    int height = roll(sketch, 3, 5);
    add_roof(sketch, width, height, roll(sketch, 0, 1) ? '^' : '#');
}

static void add_pillar(CourseSketch *sketch)
{
    add_columns(sketch, roll(sketch, 2, 4), "");
    add_columns(sketch, 1, roll(sketch, 0, 2) ? "#" : "##");
    add_columns(sketch, roll(sketch, 2, 4), "");
}

// A hole in a wall, beyond a gap.
static void add_slot(CourseSketch *sketch)
{
    add_columns(sketch, roll(sketch, 1, 3), "");
    add_columns(sketch, 1, "#");
    fill(sketch, 1, 1, FLOOR_ROW, roll(sketch, 0, 1) ? '^' : '#');
    int height = roll(sketch, 2, 3);
    fill(sketch, 1, height, height + roll(sketch, 0, 1), '.');
}

// The player starts in the air, and must steer through a hole in a layer of spikes.
static void add_drop(CourseSketch *sketch)
{
    int before = roll(sketch, 1, 3);
    int hole = roll(sketch, 1, 2);
    int height = roll(sketch, 2, 4);
    add_columns(sketch, 1, "........@");
    add_columns(sketch, before - 1, "");
    fill(sketch, before, height, height, '^');
    add_columns(sketch, hole, "#");
    add_columns(sketch, 1, "#");
    fill(sketch, 1, height, FLOOR_ROW, '^');
}

// It throws the player at a ceiling of spikes, past a hole in a wall.
static void add_spring(CourseSketch *sketch)
{
    int gap = roll(sketch, 0, 2);
    add_columns(sketch, 1, "#S");
    add_columns(sketch, gap, "");
    add_roof(sketch, gap + 1, roll(sketch, 7, 8), '^');
    add_columns(sketch, 1, roll(sketch, 0, 1) ? "#^^^^^^^^" : "#########");
    int height = roll(sketch, 3, 5);
    fill(sketch, 1, height, height + roll(sketch, 1, 2), '.');
}

static void add_ball(CourseSketch *sketch)
{
    int height = roll(sketch, 2, 5);
    add_columns(sketch, 1, "#");
    fill(sketch, 1, height, height, 'b');
    if (height <= 3 && roll(sketch, 0, 1)) {
        add_roof(sketch, 1, 4, '#');
    }
    add_columns(sketch, roll(sketch, 0, 2), "");
}

// It paces an island.
static void add_walker(CourseSketch *sketch)
{
    int width = roll(sketch, 2, 3);
    add_columns(sketch, roll(sketch, 1, 2), "");
    add_columns(sketch, 1, "#w");
    add_columns(sketch, width - 1, "#");
    if (roll(sketch, 0, 1)) {
        add_roof(sketch, width, 4, '#');
    }
    add_columns(sketch, roll(sketch, 1, 2), "");
}

static void add_track(CourseSketch *sketch, Vec from, Vec move)
{
    sketch->track[0] = from;
    sketch->track[1] = vec_add(from, move);
    sketch->has_track = true;
}

static void add_ferry(CourseSketch *sketch)
{
    add_track(sketch, vec((sketch->columns + 1) * TILE, FLOOR_Y), vec(4 * TILE, 0));
    add_columns(sketch, roll(sketch, 6, 7), "");
}

static void add_lift(CourseSketch *sketch)
{
    add_columns(sketch, roll(sketch, 0, 1), "");
    add_track(sketch, vec((sketch->columns + 1) * TILE, FLOOR_Y), vec(0, -2 * TILE));
    add_columns(sketch, roll(sketch, 2, 3), "");
    add_columns(sketch, 1, "####");
}

typedef struct {
    const char *name;
    void (*add)(CourseSketch *sketch);
} Obstacle;

// The first few can come in pairs, and the last few move or throw.
enum { PAIRED_OBSTACLES = 5, MOVING_OBSTACLES = 5 };
static const Obstacle OBSTACLES[] = {
    {"gap", add_gap},   {"spikes", add_spikes}, {"step", add_step},   {"low roof", add_low_roof},
    {"slot", add_slot}, {"pillar", add_pillar}, {"drop", add_drop},   {"spring", add_spring},
    {"ball", add_ball}, {"walker", add_walker}, {"ferry", add_ferry}, {"lift", add_lift},
};

// The less that a player can take back, the closer together are the two figures.
static const char *const HANDLINGS[] = {"", NO_STEERING, NO_STOPPING};

static void add_settings(ObstacleCourse *course, const char *settings)
{
    size_t length = strlen(course->settings);
    snprintf(course->settings + length, sizeof course->settings - length, "%s ", settings);
}

// At 32 ticks a second the player runs 4 px a tick, and gravity adds 1 px a tick to a fall. Movers
// and springs multiply the states, so with them there is no room for the extras.
static void choose_lattice_tuning(ObstacleCourse *course, CourseSketch *sketch, bool moves)
{
    static const char *const JUMPS[] = {"jump.speed=224", "jump.speed=256", "jump.speed=288",
                                        "jump.speed=320", "jump.speed=352"};
    static const char *const EXTRAS[] = {
        "world.tick_rate=64",
        "world.tick_rate=64 jump.coyote_time=0.05",
        "jump.coyote_time=0.1 jump.buffer_time=0.1",
        "jump.release_speed=64",
        "jump.release_gravity=3",
        "run.acceleration=2048 run.braking=2048 run.turning=2048",
        "run.speed=64",
    };
    add_settings(course, "world.tick_rate=32 world.gravity=1024 run.speed=128 fall.max_speed=384 "
                         "player.stomp_speed=192");
    add_settings(course, JUMPS[roll(sketch, 0, moves ? 1 : COUNT_OF(JUMPS) - 1)]);
    add_settings(course, roll(sketch, 0, 2) ? "player.size=8" : "player.size=16");
    if (!moves) {
        add_settings(course, EXTRAS[roll(sketch, 0, COUNT_OF(EXTRAS) - 1)]);
    }
}

// With the speeds and heights of things changed to ones that keep to the lattice.
static Level level_of(const ObstacleCourse *course, CourseSketch *sketch)
{
    Level level = level_drawn(course->rows);
    for (int i = 0; i < level.sets[BOXES_SPRING].count; i++) {
        ((Spring *)level.sets[BOXES_SPRING].data)[i].speed = 448;
    }
    for (int i = 0; i < level.walker_count; i++) {
        level.walkers[i].speed = course->on_lattice ? 128 : 40;
    }
    for (int i = 0; i < level.ball_count; i++) {
        int fall_ticks = 4 + 2 * (int)(FLOOR_Y - level.balls[i].feet.y) / TILE;
        level.balls[i].feet.y = FLOOR_Y - fall_ticks * fall_ticks / 2.0;
    }
    if (sketch->has_track) {
        Track track = {.size = vec(TILE * roll(sketch, 1, 2), 8),
                       .speed = course->on_lattice ? 128 : 64};
        track.phase = roll(sketch, 0, 3) / 4.0;
        level_add_track(&level, track, sketch->track, 2, false);
    }
    return level;
}

ObstacleCourse obstacle_course(int seed)
{
    CourseSketch sketch = {{(uint64_t)seed << 32}};
    int kind = roll(&sketch, 0, COUNT_OF(OBSTACLES) - 1);
    ObstacleCourse course = {.on_lattice = seed % 4 != 3, .obstacles = {OBSTACLES[kind].name, ""}};
    bool moves = kind >= COUNT_OF(OBSTACLES) - MOVING_OBSTACLES;
    bool drops = OBSTACLES[kind].add == add_drop;
    bool steers = !course.on_lattice || drops || OBSTACLES[kind].add == add_spring;
    int handling = steers ? 0 : roll(&sketch, 0, COUNT_OF(HANDLINGS) - 1);
    if (!drops) {
        add_columns(&sketch, 1, "#@");
        add_columns(&sketch, roll(&sketch, handling > 0, moves ? 1 : 4), "#");
    }
    OBSTACLES[kind].add(&sketch);
    if (!moves && roll(&sketch, 0, 3) == 0) {
        const Obstacle *second = &OBSTACLES[roll(&sketch, 0, PAIRED_OBSTACLES - 1)];
        add_columns(&sketch, roll(&sketch, 1, 3), "#");
        second->add(&sketch);
        course.obstacles[1] = second->name;
    }
    add_columns(&sketch, 1, "#");
    add_columns(&sketch, 1, "#GGGGGGGG");
    for (int row = 0, length = 0; row < COURSE_ROWS; row++) {
        length += snprintf(course.rows + length, sizeof course.rows - (size_t)length, "%.*s\n",
                           sketch.columns, sketch.cells[row]);
    }

    if (course.on_lattice) {
        choose_lattice_tuning(&course, &sketch, moves);
    } else {
        add_settings(&course, ASSISTED "world.tick_rate=60");
    }
    add_settings(&course, HANDLINGS[handling]);
    course.rig = rig_start(level_of(&course, &sketch), course.settings);
    return course;
}

void obstacle_course_print(const ObstacleCourse *course)
{
    const Level *level = &course->rig->level;
    printf("%s%s\n", course->rows, course->settings);
    for (int i = 0; i < level->sets[BOXES_SPRING].count; i++) {
        const Spring *spring = level_thing(level, BOXES_SPRING, i);
        printf("the spring throws at %g px/s\n", spring->speed);
    }
    for (int i = 0; i < level->walker_count; i++) {
        printf("the walker goes at %g px/s\n", level->walkers[i].speed);
    }
    for (int i = 0; i < level->ball_count; i++) {
        printf("the ball drops from %g px\n", FLOOR_Y - level->balls[i].feet.y);
    }
    for (int i = 0; i < level->track_count; i++) {
        const Track *track = &level->tracks[i];
        printf("a platform %g px wide goes from %g, %g to %g, %g at %g px/s, with phase %g\n",
               track->size.x, track->points[0].x, track->points[0].y, track->points[1].x,
               track->points[1].y, track->speed, track->phase);
    }
}
