#include "physics.h"

#include "system.h"

#include <math.h>
#include <string.h>

enum { DASH_TICKS = 8, FASTEST_FALL = 400 };
#define INSIDE 1e-6 // a box that only touches a tile is not in it

bool toy_level_read(ToyLevel *level, const char *path)
{
    FILE *file = system_open(path, "rb");
    if (!file) {
        return false;
    }
    for (; level->rows < MOST_ROWS && fgets(level->tiles[level->rows], MOST_COLUMNS + 2, file);
         level->rows++) {
        const char *row = level->tiles[level->rows];
        for (int column = 0; row[column] >= ' '; column++) {
            Cell cell = {column, level->rows};
            level->columns = column < level->columns ? level->columns : column + 1;
            if (row[column] == 'S' || row[column] == '@') {
                level->start = cell;
            } else if (row[column] == 'G') {
                level->goal = cell;
                level->has_goal = true;
            } else if (row[column] == 'o' && level->coin_count < MOST_COINS) {
                level->coins[level->coin_count++] = cell;
            }
        }
    }
    fclose(file);
    return true;
}

static int tile_at(const ToyLevel *level, int column, int row)
{
    return column < 0 || column >= level->columns ? '#'
           : row < 0 || row >= level->rows        ? '.'
                                                  : level->tiles[row][column];
}

static int tile_of(double px)
{
    return (int)floor(px / TILE);
}

static bool overlaps(const Toy *toy, Cell cell)
{
    return fabs(toy->x - (cell.column + 0.5) * TILE) < (WIDTH + TILE) / 2.0 - INSIDE &&
           fabs(toy->y - HEIGHT / 2.0 - (cell.row + 0.5) * TILE) < (HEIGHT + TILE) / 2.0 - INSIDE;
}

static bool touches(const Toy *toy, const ToyLevel *level, char tile)
{
    for (int row = tile_of(toy->y - HEIGHT + INSIDE); row <= tile_of(toy->y - INSIDE); row++) {
        if (tile_at(level, tile_of(toy->x - WIDTH / 2.0 + INSIDE), row) == tile ||
            tile_at(level, tile_of(toy->x + WIDTH / 2.0 - INSIDE), row) == tile) {
            return true;
        }
    }
    return false;
}

static bool is_blocked(const Toy *toy, const ToyLevel *level)
{
    return touches(toy, level, '#') || (!toy->has_key && touches(toy, level, 'D'));
}

// Moves one coordinate. The box reaches `before` px back from it, and `after` px on. False if it
// was stopped.
static bool move(Toy *toy, const ToyLevel *level, double *at, double px, double before,
                 double after)
{
    int parts = (int)ceil(fmin(fabs(px), 1000) / (TILE / 2.0));
    for (int i = 0; i < parts; i++) {
        *at += fmax(-1000, fmin(px, 1000)) / parts;
        if (is_blocked(toy, level)) {
            *at = px > 0 ? tile_of(*at + after) * TILE - after
                         : (tile_of(*at - before) + 1) * TILE + before;
            return false;
        }
    }
    return true;
}

Toy toy_start(const ToyLevel *level, const double *keys)
{
    Cell start = level->start;
    Toy toy = {.x = (start.column + 0.5) * TILE,
               .y = (start.row + 1) * TILE,
               .facing = 1,
               .grounded = tile_at(level, start.column, start.row + 1) == '#'};
    memcpy(toy.keys, keys, sizeof toy.keys);
    return toy;
}

// Returns the speed to the right.
static double steer(Toy *toy, unsigned buttons)
{
    unsigned pressed = buttons & ~toy->held;
    toy->held = buttons;
    int way = !!(buttons & RIGHT) - !!(buttons & LEFT);
    toy->facing = way && toy->dash_ticks == 0 ? way : toy->facing;
    if (pressed & DASH && !toy->dash_used && toy->keys[DASH_SPEED] > 0) {
        toy->dash_ticks = DASH_TICKS;
        toy->dash_used = true;
    }
    if (toy->dash_ticks > 0) {
        toy->dash_ticks--;
        toy->fall_speed = 0;
        return toy->facing * toy->keys[DASH_SPEED];
    }
    if (pressed & JUMP && toy->grounded) {
        toy->fall_speed = -toy->keys[JUMP_SPEED];
    }
    double pull = toy->keys[GRAVITY] * (toy->fall_speed < 0 && !(buttons & JUMP) ? 3 : 1);
    toy->fall_speed = fmin(toy->fall_speed + pull / TICK_RATE, FASTEST_FALL);
    return way * toy->keys[RUN_SPEED];
}

void toy_step(Toy *toy, const ToyLevel *level, unsigned buttons)
{
    toy->tick++;
    if (toy->dead || toy->won) {
        return;
    }
    move(toy, level, &toy->x, steer(toy, buttons) / TICK_RATE, WIDTH / 2.0, WIDTH / 2.0);
    bool stopped = !move(toy, level, &toy->y, toy->fall_speed / TICK_RATE, HEIGHT, 0);
    toy->grounded = stopped && toy->fall_speed > 0;
    toy->fall_speed = stopped ? 0 : toy->fall_speed;
    toy->dash_used &= !toy->grounded;
    toy->has_key |= touches(toy, level, 'k');
    for (int i = 0; i < level->coin_count; i++) {
        toy->coins |= (uint64_t)overlaps(toy, level->coins[i]) << i;
    }
    toy->dead = touches(toy, level, '^') || toy->y > (level->rows + 2) * TILE;
    toy->won = !toy->dead && touches(toy, level, 'G');
}
