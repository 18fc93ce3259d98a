#include "rig.h"

#include "tuning_value.h"

#include <stdio.h>

static void add_drawn(Level *level, char letter, Box cell)
{
    Vec feet = box_bottom_centre(cell);
    const char *tile = strchr("#=^", letter);
    if (tile) {
        tile_grid_mark(&level->grid, box_centre(cell),
                       *tile == '#'   ? TILE_SOLID
                       : *tile == '=' ? TILE_ONE_WAY
                                      : TILE_HAZARD);
    } else if (letter == '/' || letter == '\\') {
        Vec top = vec(letter == '/' ? cell.max.x : cell.min.x, cell.min.y);
        level_add_outline(level, (Vec[]){vec(cell.min.x, cell.max.y), cell.max, top}, 3, true,
                          TILE_SOLID);
    } else if (letter == 'H') {
        tile_grid_mark(&level->grid, box_centre(cell), TILE_LADDER);
    } else if (letter == '@') {
        level->spawn = feet;
    } else if (letter == 'G' || letter == 'C' || letter == 'o') {
        box_set_add(&level->sets[letter == 'G'   ? BOXES_GOAL
                                 : letter == 'C' ? BOXES_CHECKPOINT
                                                 : BOXES_COIN],
                    cell);
    } else if (letter == 'S') {
        level_add_spring(level, box_at(cell.min.x, feet.y - 8, TILE, 8),
                         (Spring){DIRECTION_UP, 600});
    } else if (letter == 'w') {
        *APPEND(level->walkers, level->walker_count) = (WalkerStart){feet, 30, -1};
    } else if (letter == 'b') {
        *APPEND(level->balls, level->ball_count) = (BallStart){feet, vec(0, 0), 14, 1};
    }
}

Level level_drawn(const char *rows)
{
    int columns = (int)strcspn(rows, "\n");
    int count = (int)strlen(rows) / (columns + 1);
    assert_int_equal(count * (columns + 1), strlen(rows));
    Level level = level_new(vec(0, 0), vec(TILE, TILE), columns, count);
    for (int row = 0; row < count; row++) {
        for (int column = 0; column < columns; column++) {
            add_drawn(&level, rows[row * (columns + 1) + column],
                      box_at(column * TILE, row * TILE, TILE, TILE));
        }
    }
    return level;
}

Tuning tuning_with(const char *settings)
{
    Tuning tuning = tuning_defaults();
    Problems problems = {0};
    char *copy = heap_string(settings);
    char *cursor = copy;
    for (const char *setting; (setting = text_next_word(&cursor));) {
        if (!tuning_assign(&tuning, setting, whole_file("test"), &problems)) {
            fail_msg("%s", problems.messages[0]);
        }
    }
    free(copy);
    return tuning;
}

Rig *rig_start(Level level, const char *settings)
{
    static Rig rig;
    level_free(&rig.level);
    rig = (Rig){.level = level, .tuning = tuning_with(settings)};
    level_finish(&rig.level);
    world_start(&rig.world, &rig.level, &rig.tuning);
    return &rig;
}

Rig *rig_drawn(const char *rows, const char *settings)
{
    return rig_start(level_drawn(rows), settings);
}

Rig *rig_flat(const char *settings)
{
    return rig_start(level_flat(), settings);
}

const char *assisted_with(const char *format, ...)
{
    static char settings[2048] = ASSISTED;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(settings + strlen(ASSISTED), sizeof settings - strlen(ASSISTED), format, arguments);
    va_end(arguments);
    return settings;
}

void rig_run(Rig *rig, Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world_step(&rig->world, &rig->level, &rig->tuning, input, &rig->events);
        for (Event event = 0; rig->events.bits && event < EVENT_COUNT; event++) {
            rig->counts[event] += events_have(rig->events, event);
        }
    }
}

int rig_run_until(Rig *rig, Input input, Event event)
{
    for (int ticks = 1; ticks <= tuning_ticks(&rig->tuning, 60); ticks++) {
        rig_run(rig, input, 1);
        if (events_have(rig->events, event)) {
            return ticks;
        }
    }
    fail_msg("no '%s' came; the player is at %g, %g", EVENT_NAMES[event], rig_feet(rig).x,
             rig_feet(rig).y);
    return 0;
}

double rig_jump_height(Rig *rig, Input first, int first_ticks, Input rest)
{
    double start = rig_feet(rig).y;
    double height = 0;
    for (int tick = 0; tick == 0 || !events_have(rig->events, EVENT_LAND); tick++) {
        assert_true(tick < tuning_ticks(&rig->tuning, 60));
        rig_run(rig, tick < first_ticks ? first : rest, 1);
        height = max_of(height, start - rig_feet(rig).y);
    }
    return height;
}

Vec rig_feet(const Rig *rig)
{
    return body_bottom_centre(&rig->world.player.body);
}

Vec rig_velocity(const Rig *rig)
{
    return rig->world.player.body.velocity;
}
