// One search under way. search.c runs it in rounds: schedule.c chooses a round's tasks, threads do
// them, and intake.c takes in what they found.
#pragma once

#include "crew.h"
#include "playback.h"
#include "task.h"

enum { MOST_TASKS = 64, KINDS_OF_TURN = 3 };

// How far a round has got: so many of its tasks have their movers at hand, are done, and are taken
// in.
typedef struct {
    bool under_way;
    int held, done, taken;
    int64_t nodes;
} Round;

struct Search {
    const Level *level;
    const Tuning *tuning;
    SearchLimits limits;
    Budget budget;
    Crew *crew;
    Known known;
    SearchResult finding;
    Playback proof; // of the route to `won_at`, which it owns

    Pile queue;       // of the turns that are all taken before the search gives up
    Pile spare_queue; // of finer ones, taken while there is effort to spare
    Pile targets;     // listed when they are first needed
    bool sparing;     // the first queue has run out at least once
    bool has_targets;
    uint32_t *first_in_cell; // of the field; its nodes are a list
    uint32_t *crowding;      // turns of each kind queued in each cell
    uint32_t least_distance; // to the goal, of any node
    uint32_t won_at;         // a node

    int64_t first_nodes;      // spent before this search was last started
    int64_t progress_nodes;   // spent when it last stood somewhere new
    int64_t polish_nodes;     // the next polishing is due when so many are spent
    size_t targets_looked_at; // so far, for the polishing that is due
    bool needs_polish;        // there may be near misses that have had none
    bool over;
    int rounds;
    Task tasks[MOST_TASKS];
    int task_count;
    Round round;
};

// Sets up a little more of a search that has just begun. False once it is ready.
bool search_set_up(Search *search);

// Forgets where it has been, and starts again from this state.
void search_restart(Search *search, const Player *player, int32_t tick, Aim aim);

// Fills `tasks`. It leaves none if there is nothing more to try. False if it is not ready
// yet, and must be called again.
bool schedule_round(Search *search);

// The same, to come as near as can be to one target.
void schedule_polish(Search *search, Target *target, int count);

// Lists the targets, and notes how near the search has come to each.
void schedule_note_misses(Search *search);
bool schedule_is_reached(const Search *search, Target *target);

void schedule_need_targets(Search *search);
Task *schedule_add_task(Search *search, TaskKind kind, uint32_t node);

static inline Target *target_at(const Search *search, size_t index)
{
    return (Target *)search->targets.items + index;
}

void intake_first(Search *search, const Player *player, int32_t tick);
void intake_task(Search *search, const Task *task);

// Queue a node to be waited at, if that can help; and to be tried finely.
void intake_wait(Search *search, uint32_t index);
void intake_spare(Search *search, uint32_t node);

// Does one of the round's tasks, or takes one in. False once the round is over.
bool search_work_on_round(Search *search);
