#include "look.h"

SearchLimits look_limits(Look look, int64_t usual_nodes, SearchLimits limits)
{
    if (look != WHOLE_SEARCH) {
        double nodes = look == GLANCE ? 10000 : 45000;
        double usual = usual_nodes > 0 ? (double)usual_nodes : nodes;
        limits.most_idle_nodes = (int64_t)max_of(nodes, 0.6 * (double)usual_nodes);
        limits.most_nodes = (int64_t)min_of((double)limits.most_nodes, nodes + 1.3 * usual);
    }
    return limits;
}

bool look_is_possible(const Level *level, const Tuning *tuning)
{
    Terrain terrain = terrain_of(level, NULL);
    Body body = body_standing_at(level->spawn, tuning_player_size(tuning));
    return !tuning_key_out_of_range(tuning) && !terrain_overlaps(&terrain, body_box(&body)) &&
           (tuning->form != FORM_HEIGHT || tuning->jump.time_to_apex > tuning->jump.hold_time);
}
