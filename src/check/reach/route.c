// The route that the level is known to have joins the graph, so that others need only lead to it.
#include "sweep.h"

// Its ticks up to the last on which the player stands with no coin taken.
static int64_t ticks_before_coins(Explorer *explorer, const Script *route)
{
    int64_t standing = 0;
    Play play;
    bool has_room = play_start(&play, explorer, 0);
    for (int64_t tick = 0; has_room && tick < script_ticks(route) && !play.has_coin; tick++) {
        standing = play.seen.at.posture == POSTURE_GROUND ? tick : standing;
        if (tick % MOST_MOVE_TICKS == 0) {
            Observation seen = play.seen;
            has_room = play_start_probe(&play, explorer, &seen, (int32_t)tick);
        }
        play_step(&play, script_input(route, tick));
    }
    return standing;
}

// Coins stay taken. So whoever gets to where the route has yet to take any can go on to win.
static void add_start_of_tour(Explorer *explorer, const Script *route)
{
    Script start = script_copy(route);
    script_cut(&start, ticks_before_coins(explorer, route));
    Play play;
    if (play_script(&play, explorer, 0, &start) &&
        play_start(&play, explorer, play_keep(&play, NODE_PASSING))) {
        sweep_probe(&play, play_idle_input(&play));
        int32_t anchor = play_finish(&play);
        if (anchor != NONE) {
            reach_graph_give_win(&explorer->graph, anchor);
        }
    }
    script_free(&start);
}

bool route_go_on(Explorer *explorer)
{
    const Script *route = explorer->question.route;
    if (!route || explorer->has_route) {
        return false;
    }
    explorer->has_route = true;
    if (explorer->question.is_won_by_coins) {
        add_start_of_tour(explorer, route);
    }
    Play play;
    if (play_script(&play, explorer, 0, route)) {
        play_finish(&play);
    }
    if (!node_has_way(explorer_node(explorer, 0), ENDING_WIN)) { // a saved route may die on its way
        reach_graph_give_win(&explorer->graph, 0);
    }
    return true;
}
