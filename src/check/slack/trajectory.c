#include "trajectory.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { SAVE_EVERY = 8, PLAY_AHEAD = 8, MOST_STOPS = 4 };

// The state at the end so far comes first.
static char *saved_state(const Trajectory *trajectory, int index)
{
    return trajectory->states + (size_t)index * trajectory->stepper->model->state_size;
}

static void make_room(Trajectory *trajectory)
{
    if (trajectory->limit >= trajectory->room) {
        trajectory->room = 2 * trajectory->limit + 1;
        size_t ticks = (size_t)trajectory->room;
        trajectory->positions =
            heap_resize(trajectory->positions, ticks * sizeof *trajectory->positions);
        trajectory->marks = heap_resize(trajectory->marks, ticks);
        trajectory->states = heap_resize(
            trajectory->states, (ticks / SAVE_EVERY + 2) * trajectory->stepper->model->state_size);
    }
}

void trajectory_begin(Trajectory *trajectory, Stepper *stepper, Moment start,
                      TrajectoryBounds bounds)
{
    trajectory->stepper = stepper;
    trajectory->bounds = bounds;
    trajectory->start_tick = start.tick;
    trajectory->held = start.held;
    trajectory->length = trajectory->stayed = trajectory->stops = 0;
    trajectory->limit = bounds.ticks;
    trajectory->stopped = -1;
    trajectory->has_waited = trajectory->is_over = trajectory->wins = false;
    make_room(trajectory);
    memcpy(saved_state(trajectory, 0), start.state, stepper->model->state_size);
    memcpy(saved_state(trajectory, 1), start.state, stepper->model->state_size);
    trajectory->positions[0] = stepper->seen.at.position;
}

void trajectory_free(Trajectory *trajectory)
{
    free(trajectory->positions);
    free(trajectory->marks);
    free(trajectory->states);
}

static void note_stopping(Trajectory *trajectory)
{
    const Stepper *stepper = trajectory->stepper;
    if (!stepper->seen.at.is_still || !stepper_is_supported(stepper)) {
        trajectory->stopped = -1;
    } else if (trajectory->stopped < 0 && trajectory->stops++ < MOST_STOPS) {
        trajectory->stopped = trajectory->length;
        int wait = stepper_wait_ticks(stepper);
        int until = trajectory->length + wait + trajectory->bounds.rest;
        if (wait == 0) {
            trajectory->limit = (int)max_of(until, trajectory->bounds.least_ticks);
            make_room(trajectory);
        } else if (until > trajectory->limit && trajectory->bounds.may_wait &&
                   !trajectory->has_waited) {
            trajectory->has_waited = true;
            trajectory->limit = until;
            make_room(trajectory);
        }
    }
}

static bool has_finished(Trajectory *trajectory)
{
    const Stepper *stepper = trajectory->stepper;
    trajectory->stayed = stepper_is_supported(stepper) ? trajectory->stayed + 1 : 0;
    return trajectory->bounds.finish && trajectory->stayed >= trajectory->bounds.settling &&
           hash_set_has(trajectory->bounds.finish, stepper_place(stepper));
}

bool trajectory_reach(Trajectory *trajectory, int tick)
{
    Stepper *stepper = trajectory->stepper;
    if (tick <= trajectory->length || trajectory->is_over) {
        return tick <= trajectory->length;
    }
    stepper_load(stepper, saved_state(trajectory, 0), trajectory->start_tick + trajectory->length);
    while (trajectory->length < tick) {
        if (trajectory->length == trajectory->limit || !stepper_step(stepper, trajectory->held) ||
            has_finished(trajectory)) {
            trajectory->wins =
                trajectory->length < trajectory->limit && stepper->seen.at.fate != FATE_DEAD;
            trajectory->is_over = true;
            return false;
        }
        trajectory->positions[++trajectory->length] = stepper->seen.at.position;
        note_stopping(trajectory);
        if (trajectory->length % SAVE_EVERY == 0) {
            stepper_save(stepper, saved_state(trajectory, 1 + trajectory->length / SAVE_EVERY));
        }
    }
    stepper_save(stepper, saved_state(trajectory, 0));
    return true;
}

bool trajectory_reach_stop(Trajectory *trajectory)
{
    while (trajectory->stopped < 0 &&
           trajectory_reach(trajectory, trajectory->length + PLAY_AHEAD)) {
    }
    return trajectory->stopped >= 0;
}

void trajectory_seek(const Trajectory *trajectory, int tick)
{
    bool is_at_end = tick == trajectory->length && !trajectory->is_over;
    int from = is_at_end ? tick : tick - tick % SAVE_EVERY;
    stepper_load(trajectory->stepper,
                 saved_state(trajectory, is_at_end ? 0 : 1 + tick / SAVE_EVERY),
                 trajectory->start_tick + from);
    for (; from < tick; from++) {
        stepper_step(trajectory->stepper, trajectory->held);
    }
}

// A tap may be remembered for a moment, so it has that long to make a difference.
bool trajectory_ignores(Trajectory *trajectory, int tick, Input held)
{
    Stepper *stepper = trajectory->stepper;
    Input pressed = held & (Input) ~(trajectory->held | ARROWS);
    if (!pressed) {
        return false;
    }
    int last = tick + (stepper->second + 2) / 3;
    trajectory_reach(trajectory, last);
    trajectory_seek(trajectory, tick);
    while (tick < last && tick < trajectory->length) {
        Vec plain = trajectory->positions[++tick];
        if (!stepper_step(stepper, held) || stepper->seen.at.position.x != plain.x ||
            stepper->seen.at.position.y != plain.y) {
            return false;
        }
    }
    return tick == last && (stepper_idle(stepper, held) & pressed);
}

static double distance_squared(const Trajectory *trajectory, int tick, Vec point)
{
    Vec off = vec_sub(trajectory->positions[tick], point);
    return vec_dot(off, off);
}

static bool has_tick(Trajectory *trajectory, int tick)
{
    if (tick > trajectory->length) {
        trajectory_reach(trajectory, tick + PLAY_AHEAD);
    }
    return tick <= trajectory->length;
}

// It plays no further than it must: to where the player has passed the point, or waits for good.
Passage trajectory_passage(Trajectory *trajectory, Vec point, int32_t tick, double radius)
{
    Passage passage = {0};
    bool is_waiting = false;
    double near = radius * radius;
    double least = distance_squared(trajectory, 0, point);
    for (int t = 1; has_tick(trajectory, t); t++) {
        double distance = distance_squared(trajectory, t, point);
        if (distance < least || (distance == least && trajectory->start_tick + t <= tick)) {
            least = distance;
            passage.nearest = t;
        } else if (least <= near && distance > near) {
            break;
        } else if (distance == least && trajectory->stopped >= 0) {
            is_waiting = true;
            break;
        }
    }
    passage.is_near = least <= near;
    passage.first = passage.last = passage.nearest;
    while (passage.first > 0 && distance_squared(trajectory, passage.first - 1, point) <= near) {
        passage.first--;
    }
    while (passage.last < trajectory->length &&
           distance_squared(trajectory, passage.last + 1, point) <= near) {
        passage.last++;
    }
    passage.last = is_waiting ? trajectory->limit : passage.last;
    return passage;
}
