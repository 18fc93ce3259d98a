#include "search.h"

#include "heap.h"
#include "search/explorer.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_WATCH_SECONDS = 12 }; // of the movers, which is enough for most routes

const char *const VERDICT_NAMES[] = {"beatable", "not_found", "out_of_budget", "cancelled"};

static size_t cell_count(const Search *search)
{
    return (size_t)search->finding.field.columns * (size_t)search->finding.field.rows;
}

void search_restart(Search *search, const Player *player, int32_t tick, Aim aim)
{
    Known *known = &search->known;
    known->aim = aim;
    known->level = *search->level;
    if (!aim.everywhere) {
        known->level.sets[BOXES_COIN] = known->level.sets[BOXES_CHECKPOINT] = (BoxSet){0};
    }
    known->coins = (Coins){0};
    seen_free(&known->seen, &search->budget);
    seen_free(&known->stood, &search->budget);
    known->nodes.count = search->queue.count = search->spare_queue.count = 0;
    for (Target *target = search->targets.items; target < targets_end(&search->targets); target++) {
        target->reached = false;
        target->tries = 0;
        target->miss = INFINITY;
    }
    memset(search->first_in_cell, 0xff, cell_count(search) * sizeof(uint32_t));
    memset(search->crowding, 0, KINDS_OF_TURN * cell_count(search) * sizeof(uint32_t));
    memset(search->finding.field.visits, 0, cell_count(search) * sizeof(uint32_t));
    search->over = search->sparing = false;
    search->least_distance = UINT32_MAX;
    search->won_at = NO_NODE;
    search->first_nodes = search->progress_nodes = search->polish_nodes = search->finding.nodes;
    search->needs_polish = true;
    search->targets_looked_at = 0;
    search->finding.verdict = VERDICT_NOT_FOUND;
    intake_first(search, player, tick);
}

Search *search_begin(const Level *level, const Tuning *tuning, SearchLimits limits)
{
    Search *search = heap_alloc(1, sizeof *search);
    search->level = level;
    search->tuning = tuning;
    search->limits = limits;
    search->known.law = limits.law;
    search->budget.limit = limits.most_bytes;
    search->crew = crew_new(limits.threads > 1 ? limits.threads : 1);
    search->queue.item_size = search->spare_queue.item_size = sizeof(Turn);
    search->targets.item_size = sizeof(Target);
    timeline_start(&search->known.timeline, level, tuning);
    gauge_start(&search->known.gauge, tuning);
    return search;
}

bool search_set_up(Search *search)
{
    const Level *level = search->level;
    if (search->crowding) {
        return false;
    }
    if (gauge_watch(&search->known.gauge, &search->known.timeline, FIRST_WATCH_SECONDS,
                    &search->budget)) {
        return true;
    }
    search->finding.field = field_new(level, 2 * search->known.gauge.px);
    budget_claim(&search->budget, cell_count(search) * (4 + KINDS_OF_TURN) * sizeof(uint32_t));
    search->first_in_cell = heap_alloc(cell_count(search), sizeof(uint32_t));
    search->crowding = heap_alloc(KINDS_OF_TURN * cell_count(search), sizeof(uint32_t));

    World world;
    world_start(&world, level, search->tuning);
    search->finding.closest = world.player.body.position;
    search_restart(search, &world.player, 0, (Aim){0});
    return true;
}

typedef struct {
    const Known *known;
    Task *tasks;
} Shift;

// False once the task is done.
static bool work_on_task(const Known *known, Task *task)
{
    static void (*const WORK[])(const Known *, Task *) = {[TASK_BRANCH] = task_branch,
                                                          [TASK_WAIT] = task_wait,
                                                          [TASK_POLISH] = task_polish,
                                                          [TASK_WANDER] = task_wander};
    if (!task->paused) {
        task->find_count = 0;
        task->nodes = 0;
        if (known->aim.everywhere) {
            task->coins = known->coins;
        }
    }
    WORK[task->kind](known, task);
    return task->paused;
}

static void do_task(void *argument, int index)
{
    const Shift *shift = argument;
    while (work_on_task(shift->known, &shift->tasks[index])) {
    }
}

// The tasks are done in as few shifts as the timeline has room for, which is usually one.
static void begin_shift(Search *search)
{
    Known *known = &search->known;
    Round *round = &search->round;
    timeline_next_round(&known->timeline);
    for (; round->held < search->task_count; round->held++) {
        int32_t tick = node_at(&known->nodes, search->tasks[round->held].node)->tick;
        if (!timeline_hold(&known->timeline, tick, tick + MOST_MOVE_TICKS, &search->budget)) {
            break;
        }
    }
    search->budget.spent |= round->held == round->done;
}

bool search_work_on_round(Search *search)
{
    Round *round = &search->round;
    round->under_way = true;
    if (round->done == round->held && round->done < search->task_count && !search->budget.spent) {
        begin_shift(search);
    }
    if (round->done < round->held && search->limits.threads > 1) {
        crew_run(search->crew, round->held - round->done, do_task,
                 &(Shift){&search->known, search->tasks + round->done});
        round->done = round->held;
    } else if (round->done < round->held) {
        round->done += !work_on_task(&search->known, &search->tasks[round->done]);
    } else if (round->taken < search->task_count && !search->budget.spent) {
        int64_t nodes = search->finding.nodes;
        intake_task(search, &search->tasks[round->taken++]);
        round->nodes += search->finding.nodes - nodes;
    } else {
        if (search->limits.tally) {
            atomic_fetch_add(search->limits.tally, round->nodes);
        }
        search->rounds++;
        *round = (Round){0};
    }
    return round->under_way;
}

static void end_proof(Search *search)
{
    search->won_at = playback_end(&search->proof, &search->finding) ? search->won_at : NO_NODE;
    script_free(&search->proof.route);
}

// Works on the round, and then on replaying any route that it has found. False once both are done.
static bool work_or_prove(Search *search)
{
    const Aim *aim = &search->known.aim;
    if (search->proof.level) {
        if (!playback_go_on(&search->proof)) {
            end_proof(search);
        }
        return search->proof.level;
    }
    if ((!search->round.under_way && !schedule_round(search)) || search_work_on_round(search)) {
        return true;
    }
    if (search->won_at == NO_NODE || aim->everywhere) {
        return false;
    }
    // A search that began anywhere but at the spawn has no route to replay. It only answers a
    // question.
    if (aim->havens) {
        search->finding.verdict = VERDICT_BEATABLE;
        return false;
    }
    Script route = archive_route(&search->known.nodes, search->won_at);
    playback_begin(&search->proof, search->level, search->tuning, &route);
    return true;
}

bool search_go_on(Search *search)
{
    SearchResult *finding = &search->finding;
    const SearchLimits *limits = &search->limits;
    if (search->over) {
        return false;
    }
    if (search_set_up(search) || work_or_prove(search)) {
        return true;
    }
    if (finding->verdict == VERDICT_BEATABLE) {
        search->over = true;
    } else if (limits->cancel && atomic_load(limits->cancel)) {
        finding->verdict = VERDICT_CANCELLED;
    } else if (search->budget.spent || search->task_count > 0) {
        finding->out_of_memory = search->budget.spent;
        finding->out_of_time = limits->deadline > 0 && system_seconds() > limits->deadline;
        bool idle = limits->most_idle_nodes > 0 &&
                    finding->nodes - search->progress_nodes > limits->most_idle_nodes;
        if (finding->out_of_memory || finding->out_of_time || idle ||
            finding->nodes - search->first_nodes >= limits->most_nodes) {
            finding->verdict = VERDICT_OUT_OF_BUDGET;
        }
    }
    search->over |= search->task_count == 0 || finding->verdict != VERDICT_NOT_FOUND;
    return !search->over;
}

SearchResult search_so_far(const Search *search)
{
    SearchResult result = search->finding;
    result.progress_nodes = search->progress_nodes;
    result.route = (Script){0};
    result.field = (Field){0};
    return result;
}

SearchResult search_end(Search *search)
{
    if (search->proof.level) {
        end_proof(search);
    }
    SearchResult finding = search->finding;
    finding.progress_nodes = search->progress_nodes;
    Known *known = &search->known;
    crew_free(search->crew);
    timeline_free(&known->timeline, &search->budget);
    seen_free(&known->seen, &search->budget);
    seen_free(&known->stood, &search->budget);
    archive_free(&known->nodes, &search->budget);
    Pile *piles[] = {&search->queue, &search->spare_queue, &search->targets};
    for (int i = 0; i < COUNT_OF(piles); i++) {
        pile_free(piles[i], &search->budget);
    }
    for (int i = 0; i < MOST_TASKS; i++) {
        free(search->tasks[i].finds);
        free(search->tasks[i].paused);
    }
    free(search->first_in_cell);
    free(search->crowding);
    free(search);
    return finding;
}

SearchResult search_level(const Level *level, const Tuning *tuning, const Script *hint,
                          SearchLimits limits)
{
    SearchResult finding = {.by_hint = true};
    if (hint && limits.law == LAW_FREE && route_accept(&finding, level, tuning, hint)) {
        return finding;
    }
    Search *search = search_begin(level, tuning, limits);
    while (search_go_on(search)) {
    }
    return search_end(search);
}

void search_result_free(SearchResult *finding)
{
    script_free(&finding->route);
    field_free(&finding->field);
}
