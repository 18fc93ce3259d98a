#include "subject.h"

#include <stdio.h>

const ReadingLabel READING_LABELS[READING_COUNT] = {
    [READING_TOP] = {"Highest", "px", 2},
    [READING_REBOUND] = {"Back up to", "px", 1},
    [READING_HEIGHT] = {"Height", "px", 1},
    [READING_DROP] = {"Fallen", "px", 1},
    [READING_DISTANCE] = {"Across", "px", 0},
    [READING_SPEED_ACROSS] = {"Speed", "px/s", 0},
    [READING_AIR_SECONDS] = {"In the air", "s", 2},
    [READING_WAIT_TICKS] = {"Waited", "ticks", 0},
    [READING_SPARE_TICKS] = {"To spare", "ticks", 0},
};

Word reading_text(Reading reading, double value)
{
    const ReadingLabel *label = &READING_LABELS[reading];
    double scale = pow(10, label->decimals);
    bool of_jump = reading == READING_WAIT_TICKS || reading == READING_SPARE_TICKS;
    Word word;
    snprintf(word.text, sizeof word.text, "%g %s", round(value * scale) / scale + 0.0,
             of_jump && value == 1 ? "tick" : label->unit);
    return of_jump && value < 0 ? text_excerpt("no jump") : word;
}

static void measure_place(Subject *subject)
{
    const Body *body = &subject->world.player.body;
    double *readings = subject->readings;
    Vec moved = vec_sub(body->position, subject->trail.first[0].position);
    double height = subject->zero_y - body->position.y;
    readings[READING_HEIGHT] = height;
    readings[READING_TOP] = max_of(readings[READING_TOP], height);
    readings[READING_REBOUND] = subject->landings ? max_of(readings[READING_REBOUND], height) : 0;
    readings[READING_DROP] = moved.y;
    readings[READING_DISTANCE] = moved.x;
    readings[READING_SPEED_ACROSS] = body->velocity.x;
}

static void measure_timing(Subject *subject)
{
    const Player *before = &subject->previous.player;
    const Player *player = &subject->world.player;
    double *readings = subject->readings;
    if (subject->landings == 0 && !(player_grounded(before) && player_grounded(player))) {
        readings[READING_AIR_SECONDS] += 1 / subject->tuning.world.tick_rate;
    }
    subject->landings +=
        events_have(subject->events, EVENT_LAND) || events_have(subject->events, EVENT_BOUNCE);
    if (player->held & ~before->held & BUTTON_JUMP) {
        subject->pressed_tick = subject->world.tick;
    } else if (before->held & ~player->held & BUTTON_JUMP && !player_grounded(player)) {
        subject->released_tick = subject->world.tick;
    }
    if (events_have(subject->events, EVENT_JUMP) && !subject->tuning.jump.automatic) {
        readings[READING_TOP] = 0;
        readings[READING_WAIT_TICKS] = (double)(subject->world.tick - subject->pressed_tick);
        readings[READING_SPARE_TICKS] =
            max_of(max_of(before->coyote_ticks, before->buffer_ticks) - 1, 0);
    }
}

void subject_start(Subject *subject, const Level *level, Vec feet, double floor_y)
{
    Level moved = subject_level(level);
    moved.spawn = feet;
    *subject = (Subject){.tuning = subject->tuning};
    world_start(&subject->world, &moved, &subject->tuning);
    subject->previous = subject->world;
    subject->zero_y = floor_y - subject->world.player.body.half.y;
    subject->readings[READING_WAIT_TICKS] = subject->readings[READING_SPARE_TICKS] = -1;
    trail_add(&subject->trail, &subject->world);
    measure_place(subject);
}

void subject_step(Subject *subject, const Level *level, Input input)
{
    Level bare = subject_level(level);
    subject->previous = subject->world;
    world_step(&subject->world, &bare, &subject->tuning, input, &subject->events);
    trail_add(&subject->trail, &subject->world);
    measure_timing(subject);
    measure_place(subject);
}

TickFigures subject_figures(const Subject *subject, Axis axis)
{
    const Body *before = &subject->previous.player.body;
    const Player *player = &subject->world.player;
    const Tuning *tuning = &subject->tuning;
    TickFigures tick = {.first = before->velocity.on[axis],
                        .last = player->body.velocity.on[axis],
                        .moved = player->body.position.on[axis] - before->position.on[axis]};
    if (axis == AXIS_Y && events_have(subject->events, EVENT_JUMP)) {
        tick.first = -tuning->jump.speed;
    } else if (axis == AXIS_Y && tick.first >= 0 && subject->world.tick > 0) {
        tick.first = max_of(tick.first, tuning->fall.constant_speed);
    } else if (axis == AXIS_X && tuning->player.control == CONTROL_RUN &&
               isinf(input_along(player->held, axis) ? tuning->run.air_acceleration
                                                     : tuning->run.air_braking)) {
        tick.first = tick.last;
    }
    // A surface wipes out the tick's change, so then it is asked of the step's own function.
    double pull = player_thrust(player, player->held, tuning).on[axis] / tuning->world.tick_rate;
    tick.stopped = tuning->player.control == CONTROL_RUN
                       ? axis == AXIS_Y && (player_grounded(player) ||
                                            events_have(subject->events, EVENT_CEILING))
                       : fabs(tick.last - tick.first - pull) > 1e-6;
    tick.change = tick.stopped ? pull : tick.last - tick.first;
    return tick;
}

Vec subject_acceleration(const Subject *subject)
{
    Vec acceleration = {0};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        TickFigures tick = subject_figures(subject, axis);
        acceleration.on[axis] = tick.stopped ? 0 : tick.change * subject->tuning.world.tick_rate;
    }
    return acceleration;
}

double subject_plotted_position(const Subject *subject, const Sample *sample, Axis axis)
{
    return axis == AXIS_Y ? subject->zero_y - sample->position.y
                          : sample->position.x - subject->trail.first[0].position.x;
}

double subject_plotted_speed(const Sample *sample, Axis axis)
{
    return axis == AXIS_Y ? -sample->velocity.y : sample->velocity.x;
}
