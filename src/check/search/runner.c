#include "task.h"

#include "heap.h"
#include "player/choices.h"
#include "step.h"

Find *runner_link(Runner *runner, const Node *node)
{
    Task *task = runner->task;
    if (task->find_count == task->find_room) {
        task->find_room = 2 * task->find_room + 32;
        task->finds = heap_resize(task->finds, (size_t)task->find_room * sizeof(Find));
    }
    Find *find = &task->finds[task->find_count++];
    find->node = *node;
    find->starts_run = runner->fresh;
    find->only_a_link = true;
    find->must_keep = find->wins = runner->fresh = false;
    find->wait_ticks = 0;
    return find;
}

Find *runner_offer(Runner *runner, const Node *node)
{
    const Known *known = runner->known;
    Find *find = runner_link(runner, node);
    find->only_a_link = false;
    keys_of(&find->keys, &node->player, node->tick, &known->timeline, &known->gauge);
    find->wins =
        known->aim.havens && find->keys.place && seen_has(known->aim.havens, find->keys.place);
    runner->task->nodes++;
    return find;
}

bool runner_step(Runner *runner, Input input)
{
    const Known *known = runner->known;
    Node *node = &runner->node;
    input = choices_keep_to(&node->player, input, known->law);
    if (input != node->input && node->tick > node_at(&known->nodes, runner->task->node)->tick) {
        runner_link(runner, node);
    }
    MoversView movers = timeline_peek(&known->timeline, ++node->tick);
    node->input = input;
    runner->events = (Events){0};
    player_step(&node->player, &runner->task->coins, &movers, &known->level, known->timeline.tuning,
                input, &runner->events);
    if (node->player.state == PLAYER_FINISHED ||
        (node->player.state == PLAYER_DEAD && known->aim.death_will_do)) {
        runner_link(runner, node)->wins = true;
    }
    if (events_have(runner->events, EVENT_CHECKPOINT)) {
        runner_link(runner, node)->must_keep = true;
    }
    return node->player.state == PLAYER_ALIVE;
}

void runner_follow(Runner *runner, const Input *inputs, int count)
{
    Node *node = &runner->node;
    node->carried_on = node->committed = false;
    int every = (runner->known->gauge.span_ticks + 1) / 2;
    for (int i = 0; i < count; i++) {
        bool stood = choices_can_stay(&node->player);
        if (!runner_step(runner, inputs[i])) {
            return;
        }
        if (i % every == 0 || i + 1 == count || choices_reopened(runner->events) ||
            stood != choices_can_stay(&node->player)) {
            runner_offer(runner, node);
        }
    }
}
