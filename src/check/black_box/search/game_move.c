#include "game_move.h"

// Ticks are sent a few at a time, as every wait for an answer costs about as much as a tick.
enum { CHUNK_TICKS = 2, LONG_CHUNK_TICKS = 12 };

static const double STILL_SECONDS = 0.1, FLIGHT_SECONDS = 2.5, APPROACH_SECONDS = 5;

void game_move_clear(GameMove *move, double pause_px)
{
    move->count = move->least_ticks = 0;
    move->approaches = move->leaps = move->is_aimed = move->stops_at_wall = move->has_paused =
        false;
    move->pause_px = pause_px;
}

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
    double top; // the y from which it has been falling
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
        play->top = play->velocity.y > 0 && report->state == STATE_AIR ? play->top : report->feet.y;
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
    Input inputs[CHUNK_TICKS] = {arrow, arrow};
    while (can_go_on(play) && play->count < ticks_in(play->info, APPROACH_SECONDS) &&
           play->still_ticks < 2 * ticks_in(play->info, STILL_SECONDS)) {
        double left = side * (x - play->now.feet.x);
        double speed = max_of(side * play->velocity.x, game_unit_px(play->info) / 32);
        if (left < speed * 0.99) {
            break;
        }
        step(play, inputs, left > 4 * CHUNK_TICKS * speed ? CHUNK_TICKS : 1);
    }
}

static bool should_pause(const GameMove *move, const MoveInPlay *play, int tick)
{
    while (tick + 1 < move->count && move->inputs[tick] == move->inputs[move->count - 1]) {
        tick++;
    }
    return tick + 1 >= move->count && play->now.state == STATE_AIR &&
           play->now.feet.y > play->top + move->pause_px;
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

static bool is_at_brink(const GameMove *move, const MoveInPlay *play)
{
    return move->leaps && play->now.state == STATE_GROUND && play->velocity.x != 0 &&
           compass_is_brink(move->compass, play->now.feet, (CHUNK_TICKS + 1) * play->velocity.x);
}

// Plays so many of the move's ticks, with more buttons held too. Gives `count`.
static int play_chunk(const GameMove *move, MoveInPlay *play, int first, int count, Input more)
{
    Input inputs[LONG_CHUNK_TICKS];
    for (int i = 0; i < count; i++) {
        inputs[i] = more | game_move_input(move, first + i);
    }
    step(play, inputs, count);
    return count;
}

static bool is_at_end_of_ledge(const GameMove *move, const MoveInPlay *play)
{
    Vec feet = play->now.feet;
    Vec ahead = vec(feet.x + 2 * play->velocity.x, feet.y);
    Vec behind = vec(feet.x - sign_of(play->velocity.x) * 2 * move->aim.half_width, feet.y);
    return play->now.state == STATE_GROUND && compass_ledge_at(move->compass, ahead) < 0 &&
           compass_ledge_at(move->compass, behind) >= 0;
}

static void play_aimed(GameMove *move, MoveInPlay *play)
{
    const GameInfo *info = play->info;
    AimedJump *jump = &move->aim;
    play->has_landed = false;
    play->still_ticks = 0;
    while (can_go_on(play) && !play->has_landed && jump->tick < ticks_in(info, APPROACH_SECONDS) &&
           play->still_ticks < 2 * ticks_in(info, STILL_SECONDS) && !move->has_paused) {
        Input input =
            aimed_jump_input(jump, info, play->now.feet, play->velocity,
                             play->now.state == STATE_AIR, is_at_end_of_ledge(move, play));
        step(play, &input, 1);
        move->has_paused = play->now.state == STATE_AIR && play->velocity.y > 0 &&
                           !aimed_jump_has_more(jump) &&
                           play->now.feet.y > jump->span.y + move->pause_px;
    }
}

int game_move_play(GameMove *move, const GameNode *from, Driver *driver, TickReport *reports)
{
    MoveInPlay play = {driver,
                       &driver->setup->box->info,
                       reports,
                       .now = from->seen,
                       .velocity = from->velocity,
                       .top = from->seen.feet.y};
    if (move->approaches) {
        approach(&play, move->start_x);
    }
    int tick = 0;
    while (can_go_on(&play) && tick < move->least_ticks) {
        int count = (int)min_of(move->least_ticks - tick, LONG_CHUNK_TICKS);
        play.has_landed = false;
        tick += play_chunk(move, &play, tick, count, 0);
    }
    if (move->is_aimed) {
        play_aimed(move, &play);
        return play.has_failed ? -1 : play.count;
    }
    play.has_landed &= tick >= move->count;
    play.still_ticks = 0;
    Input leap = 0;
    while (can_go_on(&play) && (tick == 0 || !is_done(move, &play, tick))) {
        move->has_paused = should_pause(move, &play, tick);
        if (move->has_paused) {
            break;
        }
        if (!leap && is_at_brink(move, &play)) {
            leap = play.info->controls.jump;
            tick = 0;
        }
        tick += play_chunk(move, &play, tick, CHUNK_TICKS, leap);
    }
    return play.has_failed ? -1 : play.count;
}
