// The orderly part of the search: hold one input, and offer a state wherever another might be
// chosen.
#include "task.h"

#include "mix.h"
#include "player/choices.h"
#include "player/jump.h"

static bool is_new(const Runner *runner, const Keys *keys)
{
    const Seen *seen = &runner->known->seen;
    bool fresh = !seen_has(seen, runner->task->fine ? keys->fine : keys->coarse);
    for (int i = 0; i < keys->timed_count && !fresh; i++) {
        fresh = !seen_has(seen, keys->timed[i]);
    }
    return fresh;
}

// The last tick on a ledge, and the last of coyote time, are where the longest jumps start. They
// would fall between two offers, so they get one of their own.
static bool step_noting_ledges(Runner *runner, Input input)
{
    if (!jump_has_footing(&runner->node.player)) {
        return runner_step(runner, input);
    }
    const Known *known = runner->known;
    Node before = runner->node;
    bool alive = runner_step(runner, input);
    if (alive && before.input == input &&
        before.tick > node_at(&known->nodes, runner->task->node)->tick &&
        choices_passed_ledge(&before.player, &runner->node.player)) {
        before.carried_on = true;
        runner_offer(runner, &before)->keys.coarse =
            key_of_last_chance(&before.player, known->timeline.tuning, &known->gauge);
    }
    runner->node.committed |= events_have(runner->events, EVENT_JUMP);
    return alive;
}

// What of a state says that it is time for another offer.
typedef struct {
    Vec position;
    double speed; // along the floor
    int32_t tick;
    bool rising;
} Sample;

static Sample sample_of(const Node *node)
{
    const Player *player = &node->player;
    return (Sample){player->body.position, fabs(player->body.velocity.on[player_run_axis(player)]),
                    node->tick, player_falling_speed(player) < 0};
}

static bool is_due(const Runner *runner, Sample last, Sample now)
{
    const Gauge *gauge = &runner->known->gauge;
    int span = runner->task->fine ? (gauge->span_ticks + 2) / 3 : gauge->span_ticks;
    if (now.tick - last.tick >= span || (last.speed > 0 && now.speed == 0)) {
        return true;
    }
    const Player *player = &runner->node.player;
    return choices_can_stay(player) ? key_of_place(now.position, player->down, gauge) !=
                                          key_of_place(last.position, player->down, gauge)
                                    : last.rising != now.rising;
}

// A full jump or a throw is followed to its end even through states that were seen, and so is a run
// that is still gaining speed. Otherwise a slightly worse one that got there first would shut out
// the one that clears the gap by a pixel.
static void hold(const Known *known, Task *task, Input input, uint64_t first_key)
{
    const Tuning *tuning = known->timeline.tuning;
    Runner runner = runner_start(known, task);
    Node *node = &runner.node;
    bool thrown = node->player.mode == MODE_AIR && !node->carried_on;
    node->committed =
        thrown || (node->committed && choices_keep_jumping(&node->player, input, tuning));
    int32_t end = node->tick + MOST_MOVE_TICKS;
    uint64_t last_key = first_key;
    for (Sample last = sample_of(node); step_noting_ledges(&runner, input);) {
        Sample now = sample_of(node);
        bool stops = choices_reopened(runner.events) || node->tick == end;
        input = choices_carry_on(&node->player, input, &known->level, tuning);
        if (!stops && !is_due(&runner, last, now)) {
            continue;
        }
        node->committed &= !stops && node->player.mode != MODE_WALL;
        node->carried_on = !stops;
        Find *find = runner_offer(&runner, node);
        uint64_t key = task->fine ? find->keys.fine : find->keys.coarse;
        bool moved =
            fabs(now.position.x - last.position.x) + fabs(now.position.y - last.position.y) > SKIN;
        bool gaining = find->keys.place && now.speed > last.speed + SKIN;
        bool on_its_way =
            key == last_key ? moved || node->player.windup_ticks > 0 : is_new(&runner, &find->keys);

        // A flight that outlasts a task goes on in the next, until it is back in the map.
        if (node->tick == end && body_is_above(&node->player.body, &known->level)) {
            double speed = player_falling_speed(&node->player);
            double height = tuning->world.gravity > 0 && speed > 0 ? now.position.y / 256 : 0;
            find->keys.coarse =
                hash_mix(hash_mix(key, (uint64_t)(int64_t)(speed / 64)), (uint64_t)(int64_t)height);
        }
        if (stops || !(on_its_way || gaining || node->committed)) {
            return;
        }
        last = now;
        last_key = key;
    }
}

void task_branch(const Known *known, Task *task)
{
    const Node *from = node_at(&known->nodes, task->node);
    const Tuning *tuning = known->timeline.tuning;
    MoversView movers = timeline_peek(&known->timeline, from->tick);
    StepContext context = step_context_of(&known->level, movers.platforms, tuning);
    Keys keys;
    keys_of(&keys, &from->player, from->tick, &known->timeline, &known->gauge);

    Input choices[MOST_CHOICES];
    Input tried = choices_carry_on(&from->player, from->input, &known->level, tuning);
    for (int i = 0, count = choices_list(&from->player, known->law, &context, choices); i < count;
         i++) {
        if (choices[i] != tried || !from->carried_on || task->fine) {
            hold(known, task, choices[i], task->fine ? keys.fine : keys.coarse);
        }
    }
}

// A long wait is done a piece at a time, since a task may only look so far ahead.
void task_wait(const Known *known, Task *task)
{
    Runner runner = runner_start(known, task);
    runner.node.carried_on = true;
    runner.node.committed = false;
    int ticks = (int)min_of(task->wait_ticks, MOST_MOVE_TICKS);
    for (int tick = 1; tick <= ticks && runner_step(&runner, runner.node.player.held & BUTTON_BEND);
         tick++) {
        bool stops = !choices_can_stay(&runner.node.player);
        runner.node.carried_on = !stops;
        if (stops || tick == ticks || tick % known->gauge.span_ticks == 0) {
            Find *find = runner_offer(&runner, &runner.node);
            find->wait_ticks = tick == ticks && !stops ? task->wait_ticks - ticks : 0;
        }
        if (stops) {
            return;
        }
    }
}
