#include "slack.h"

#include "hangtime/level_model.h"
#include "heap.h"
#include "search.h"
#include "slack/model_slack.h"

#include <stdlib.h>

#define LONGEST_WINDOW_SECONDS 30
#define ROUNDING_SECONDS 0.00005 // slack is given to a tenth of a millisecond

struct LevelSlack {
    const Level *level;
    const Tuning *tuning;
    SlackRequest request;
    Script route;
    int least, widest; // in ticks

    SlackSearch *search; // NULL once it is over
    bool asks_only_least;
    ModelSlack found;
};

static void begin_search(LevelSlack *measuring, bool only_least)
{
    const Tuning *tuning = measuring->tuning;
    SlackLimits limits = {(int)ceil(tuning->world.tick_rate),
                          only_least ? measuring->least : measuring->widest,
                          only_least ? measuring->least : 1, measuring->request.most_bytes};
    measuring->asks_only_least = only_least;
    measuring->search = model_slack_begin(
        &level_model_new(measuring->level, tuning, LAW_FREE)->model, &measuring->route, limits);
}

static void end_search(LevelSlack *measuring)
{
    ModelSlack found = model_slack_end(measuring->search);
    bool out_of_memory = found.out_of_memory || measuring->found.out_of_memory;
    if (found.width > measuring->found.width) {
        script_free(&measuring->found.route);
        measuring->found = found;
    } else {
        script_free(&found.route);
    }
    measuring->found.out_of_memory = out_of_memory;
    measuring->search = NULL;
}

LevelSlack *slack_begin(const Level *level, const Tuning *tuning, const Script *route,
                        SlackRequest request)
{
    double rate = tuning->world.tick_rate;
    double least = min_of(request.least_seconds, LONGEST_WINDOW_SECONDS);
    LevelSlack *measuring = heap_alloc(1, sizeof *measuring);
    *measuring = (LevelSlack){level, tuning, request, script_copy(route),
                              (int)max_of(ceil((least - ROUNDING_SECONDS) * rate), 1)};
    measuring->widest = (int)max_of(measuring->least, ceil(rate));
    begin_search(measuring, request.only_least);
    return measuring;
}

// A level that falls short is asked once more, for just what is wanted. That is also the question
// that is put to a fix, so a fix that has passed it passes here.
bool slack_go_on(LevelSlack *measuring)
{
    if (measuring->search && !model_slack_go_on(measuring->search)) {
        end_search(measuring);
        if (!measuring->asks_only_least && measuring->found.width < measuring->least) {
            begin_search(measuring, true);
        }
    }
    return measuring->search;
}

// The player's centre at each tick of a route, and whether it stands or climbs there.
typedef struct {
    Vec centre;
    bool is_supported;
} Footprint;

static Footprint *trace(const LevelSlack *measuring, const Script *route)
{
    Footprint *prints = heap_alloc((size_t)script_ticks(route) + 1, sizeof *prints);
    World *world = heap_alloc(1, sizeof *world);
    world_start(world, measuring->level, measuring->tuning);
    for (int64_t tick = 0; tick <= script_ticks(route); tick++) {
        prints[tick] =
            (Footprint){world->player.body.position, posture_can_stay((Posture)world->player.mode)};
        world_step(world, measuring->level, measuring->tuning, script_input(route, tick),
                   &(Events){0});
    }
    free(world);
    return prints;
}

static HardestInput describe(const LevelSlack *measuring, const ModelSlack *found)
{
    const ShownWindow *change = &found->hardest;
    Input pressed = change->after & (Input)~change->before;
    HardestInput hardest = {pressed ? pressed : change->before ^ change->after, pressed != 0,
                            .window_first = change->first_at, .window_last = change->last_at};
    Footprint *prints = trace(measuring, &found->route);
    int64_t first = change->tick;
    int64_t last = first + 1;
    while (first > 0 && !prints[first].is_supported) {
        first--;
    }
    while (last < script_ticks(&found->route) && !prints[last].is_supported) {
        last++;
    }
    for (int64_t tick = first; tick < last && last - first > 1; tick++) {
        hardest.is_in_jump |= (script_input(&found->route, tick) & BUTTON_JUMP) != 0;
    }
    hardest.at = prints[change->tick].centre;
    // On its last tick there, the player may be past the end of the floor.
    first -= first > 0 && prints[first - 1].is_supported;
    hardest.from = prints[first].centre;
    hardest.to = prints[last].centre;
    hardest.arc_count = (int)min_of((double)(last - first + 1), SLACK_ARC_POINTS);
    for (int i = 0; i < hardest.arc_count; i++) {
        hardest.arc[i] = prints[first + (last - first) * i / (hardest.arc_count - 1)].centre;
    }
    free(prints);
    return hardest;
}

Slack slack_end(LevelSlack *measuring)
{
    bool is_unfinished = measuring->search;
    if (is_unfinished) {
        end_search(measuring);
    }
    const ModelSlack *found = &measuring->found;
    Slack slack = {found->width > 0, is_unfinished || found->out_of_memory, found->out_of_memory,
                   found->width / measuring->tuning->world.tick_rate, .route = found->route};
    if (found->width >= measuring->widest &&
        measuring->request.least_seconds <= LONGEST_WINDOW_SECONDS) {
        slack.seconds = INFINITY;
    } else if (found->hardest.width > 0) {
        slack.hardest = describe(measuring, found);
    }
    script_free(&measuring->route);
    free(measuring);
    return slack;
}

Slack slack_of_level(const Level *level, const Tuning *tuning, SlackRequest request)
{
    SearchResult result =
        search_level(level, tuning, (SearchLimits){SEARCH_DEFAULT_NODES, request.most_bytes});
    Slack slack = {.cut_short = result.verdict == VERDICT_OUT_OF_BUDGET};
    if (result.verdict == VERDICT_BEATABLE) {
        LevelSlack *measuring = slack_begin(level, tuning, &result.route, request);
        while (slack_go_on(measuring)) {
        }
        slack = slack_end(measuring);
    }
    search_result_free(&result);
    return slack;
}

void slack_free(Slack *slack)
{
    script_free(&slack->route);
}
