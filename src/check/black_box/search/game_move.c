#include "game_move.h"

// Ticks are sent a few at a time, as every wait for an answer costs about as much as a tick.
enum { CHUNK_TICKS = 3 };

static const double STILL_SECONDS = 0.1, FLIGHT_SECONDS = 2.5, APPROACH_SECONDS = 5;

void game_move_add(GameMove *move, Input input, int ticks)
{
    for (int i = 0; i < ticks && move->count < MOST_PLANNED_TICKS; i++) {
        move->inputs[move->count++] = input;
    }
}

void game_move_set(GameMove *move, int first, int ticks, Input mask, Input buttons)
{
    game_move_add(move, move->count > 0 ? move->inputs[move->count - 1] : 0,
                  first + ticks + 1 - move->count);
    for (int i = first; i < first + ticks && i < move->count; i++) {
        move->inputs[i] = (Input)((move->inputs[i] & ~mask) | buttons);
    }
}

// A move under way.
typedef struct {
    Driver *driver;
    const GameInfo *info;
    TickReport *reports;
    int count;
    Sighting now;
    Vec velocity;
    int still_ticks;
    bool has_moved, has_landed, has_failed;
} MoveInPlay;

static bool can_go_on(const MoveInPlay *play)
{
    return !play->has_failed && !state_is_over(play->now.state) &&
           play->count + MOST_BATCH_TICKS <= MOST_TRIED_TICKS &&
           play->driver->tick + MOST_BATCH_TICKS <= MOST_PLAY_TICKS;
}

static void step(MoveInPlay *play, const Input *inputs, int count)
{
    play->has_failed = !driver_play(play->driver, inputs, count, play->reports + play->count);
    for (int i = 0; i < count && !play->has_failed && !state_is_over(play->now.state); i++) {
        const TickReport *report = &play->reports[play->count++];
        play->velocity = vec_sub(report->feet, play->now.feet);
        bool is_still = play->velocity.x == 0 && play->velocity.y == 0;
        play->still_ticks = is_still ? play->still_ticks + 1 : 0;
        play->has_moved |= play->velocity.x != 0;
        play->has_landed |= play->now.state == STATE_AIR && report->state == STATE_GROUND;
        play->now = (Sighting){report->feet, report->key, report->state};
    }
}

// Walks until one more step would take it past the spot.
static void approach(MoveInPlay *play, double x)
{
    int side = sign_of(x - play->now.feet.x);
    Input arrow = game_info_arrow(play->info, side);
    Input inputs[CHUNK_TICKS] = {arrow, arrow, arrow};
    while (can_go_on(play) && play->count < ticks_in(play->info, APPROACH_SECONDS) &&
           play->still_ticks < 2 * ticks_in(play->info, STILL_SECONDS)) {
        double left = side * (x - play->now.feet.x);
        double speed = max_of(side * play->velocity.x, game_unit_px(play->info) / 32);
        if (left < speed * 0.99) {
            break;
        }
        step(play, inputs, left > 3 * CHUNK_TICKS * speed ? CHUNK_TICKS : 1);
    }
}

static bool is_done(const GameMove *move, const MoveInPlay *play, int tick)
{
    const GameInfo *info = play->info;
    if (play->now.state == STATE_GROUND) {
        return play->has_landed || tick >= move->count ||
               play->still_ticks > 2 * ticks_in(info, STILL_SECONDS);
    }
    return (tick >= move->count && play->still_ticks > ticks_in(info, STILL_SECONDS)) ||
           tick > move->count + ticks_in(info, FLIGHT_SECONDS) ||
           (move->stops_at_wall && play->has_moved && play->velocity.x == 0 &&
            play->velocity.y >= 0);
}

int game_move_play(const GameMove *move, const GameNode *from, Driver *driver, TickReport *reports)
{
    MoveInPlay play = {driver, &driver->setup->box->info, reports, .now = from->seen,
                       .velocity = from->velocity};
    if (move->approaches) {
        approach(&play, move->start_x);
    }
    play.still_ticks = 0;
    for (int tick = 0, count = 0; can_go_on(&play); tick += count) {
        if (tick <= move->least_ticks) {
            play.has_landed = play.has_landed && tick == move->least_ticks && tick >= move->count;
            play.still_ticks = 0;
        }
        if (tick > 0 && tick >= move->least_ticks && is_done(move, &play, tick)) {
            break;
        }
        Input inputs[4 * CHUNK_TICKS];
        count = (int)clamp(move->least_ticks - tick, 0, 4 * CHUNK_TICKS);
        count = count > 0 ? count : CHUNK_TICKS;
        for (int i = 0; i < count; i++) {
            inputs[i] = move->inputs[tick + i < move->count ? tick + i : move->count - 1];
        }
        step(&play, inputs, count);
    }
    return play.has_failed ? -1 : play.count;
}
