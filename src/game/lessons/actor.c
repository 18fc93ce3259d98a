#include "actor.h"

const MetricLabel METRIC_LABELS[METRIC_COUNT] = {
    [METRIC_TOP] = {"Highest", "px", 2},
    [METRIC_REBOUND] = {"Back up to", "px", 1},
    [METRIC_HEIGHT] = {"Height", "px", 1},
    [METRIC_DROP] = {"Fallen", "px", 1},
    [METRIC_DISTANCE] = {"Across", "px", 0},
    [METRIC_SPEED_ACROSS] = {"Speed", "px/s", 0},
    [METRIC_AIR_SECONDS] = {"In the air", "s", 2},
    [METRIC_WAIT_TICKS] = {"Waited", "ticks", 0},
    [METRIC_SPARE_TICKS] = {"To spare", "ticks", 0},
};

Word metric_text(Metric metric, double value)
{
    const MetricLabel *label = &METRIC_LABELS[metric];
    double scale = pow(10, label->decimals);
    bool of_jump = metric == METRIC_WAIT_TICKS || metric == METRIC_SPARE_TICKS;
    Word word = word_format("%g %s", round(value * scale) / scale + 0.0,
                            of_jump && value == 1 ? "tick" : label->unit);
    return of_jump && value < 0 ? text_excerpt("no jump") : word;
}

static void measure_place(LessonActor *actor)
{
    const Body *body = &actor->world.player.body;
    double *metrics = actor->metrics;
    Vec moved = vec_sub(body->position, actor->trail.first[0].position);
    double height = actor->zero_y - body->position.y;
    metrics[METRIC_HEIGHT] = height;
    metrics[METRIC_TOP] = max_of(metrics[METRIC_TOP], height);
    metrics[METRIC_REBOUND] = actor->landings ? max_of(metrics[METRIC_REBOUND], height) : 0;
    metrics[METRIC_DROP] = moved.y;
    metrics[METRIC_DISTANCE] = moved.x;
    metrics[METRIC_SPEED_ACROSS] = body->velocity.x;
}

static void measure_timing(LessonActor *actor)
{
    const Player *before = &actor->previous.player;
    const Player *player = &actor->world.player;
    double *metrics = actor->metrics;
    if (actor->landings == 0 && !(player_grounded(before) && player_grounded(player))) {
        metrics[METRIC_AIR_SECONDS] += 1 / actor->tuning.world.tick_rate;
    }
    actor->landings +=
        events_have(actor->events, EVENT_LAND) || events_have(actor->events, EVENT_BOUNCE);
    if (player->held & ~before->held & BUTTON_JUMP) {
        actor->pressed_tick = actor->world.tick;
    } else if (before->held & ~player->held & BUTTON_JUMP && !player_grounded(player)) {
        actor->released_tick = actor->world.tick;
    }
    if (events_have(actor->events, EVENT_JUMP) && !actor->tuning.jump.automatic) {
        metrics[METRIC_TOP] = 0;
        metrics[METRIC_WAIT_TICKS] = (double)(actor->world.tick - actor->pressed_tick);
        metrics[METRIC_SPARE_TICKS] =
            max_of(max_of(before->coyote_ticks, before->buffer_ticks) - 1, 0);
    }
}

void actor_start(LessonActor *actor, const Level *level, Vec feet, double floor_y)
{
    Level moved = actor_level(level);
    moved.spawn = feet;
    *actor = (LessonActor){.tuning = actor->tuning};
    world_start(&actor->world, &moved, &actor->tuning);
    actor->previous = actor->world;
    actor->zero_y = floor_y - actor->world.player.body.half.y;
    actor->metrics[METRIC_WAIT_TICKS] = actor->metrics[METRIC_SPARE_TICKS] = -1;
    trail_add(&actor->trail, &actor->world);
    measure_place(actor);
}

void actor_step(LessonActor *actor, const Level *level, Input input)
{
    Level bare = actor_level(level);
    actor->previous = actor->world;
    world_step(&actor->world, &bare, &actor->tuning, input, &actor->events);
    trail_add(&actor->trail, &actor->world);
    measure_timing(actor);
    measure_place(actor);
}

TickFigures actor_figures(const LessonActor *actor, Axis axis)
{
    const Body *before = &actor->previous.player.body;
    const Player *player = &actor->world.player;
    const Tuning *tuning = &actor->tuning;
    TickFigures tick = {.first = before->velocity.on[axis],
                        .last = player->body.velocity.on[axis],
                        .moved = player->body.position.on[axis] - before->position.on[axis]};
    if (axis == AXIS_Y && events_have(actor->events, EVENT_JUMP)) {
        tick.first = -tuning->jump.speed;
    } else if (axis == AXIS_Y && tick.first >= 0 && actor->world.tick > 0) {
        tick.first = max_of(tick.first, tuning->fall.constant_speed);
    } else if (axis == AXIS_X && tuning->player.control == CONTROL_RUN &&
               isinf(input_along(player->held, axis) ? tuning->run.air_acceleration
                                                     : tuning->run.air_braking)) {
        tick.first = tick.last;
    }
    // A surface wipes out the tick's change, so then it is asked of the step's own function.
    double pull = player_thrust(player, player->held, tuning).on[axis] / tuning->world.tick_rate;
    tick.stopped = tuning->player.control == CONTROL_RUN
                       ? axis == AXIS_Y &&
                             (player_grounded(player) || events_have(actor->events, EVENT_CEILING))
                       : fabs(tick.last - tick.first - pull) > 1e-6;
    tick.change = tick.stopped ? pull : tick.last - tick.first;
    return tick;
}

Vec actor_acceleration(const LessonActor *actor)
{
    Vec acceleration = {0};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        TickFigures tick = actor_figures(actor, axis);
        acceleration.on[axis] = tick.stopped ? 0 : tick.change * actor->tuning.world.tick_rate;
    }
    return acceleration;
}

double actor_plotted_position(const LessonActor *actor, const Sample *sample, Axis axis)
{
    return axis == AXIS_Y ? actor->zero_y - sample->position.y
                          : sample->position.x - actor->trail.first[0].position.x;
}

double actor_plotted_speed(const Sample *sample, Axis axis)
{
    return axis == AXIS_Y ? -sample->velocity.y : sample->velocity.x;
}
