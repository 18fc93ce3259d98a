#include "route_finder.h"

bool checked_level_under(CheckedLevel checked, const Tuning *tuning, Level *level)
{
    *level = *checked.level;
    if (checked.place_spawn && !checked.place_spawn(checked.map, tuning, &level->spawn)) {
        return false;
    }
    Terrain terrain = terrain_of(level, NULL);
    Body body = body_standing_at(level->spawn, tuning_player_size(tuning));
    return !tuning_key_out_of_range(tuning) && !terrain_overlaps(&terrain, body_box(&body)) &&
           (tuning->form != FORM_HEIGHT || tuning->jump.time_to_apex > tuning->jump.hold_time);
}

void route_finder_add_hint(RouteFinder *finder, const Script *route)
{
    if (route->count > 0 && finder->hint_count < MOST_HINTS && finder->limits.law == LAW_FREE) {
        finder->hints[finder->hint_count++] = *route;
    }
}

bool route_finder_go_on(RouteFinder *finder)
{
    if (!finder->begun) {
        finder->begun = true;
        finder->result.verdict = VERDICT_NOT_FOUND;
        return checked_level_under(finder->checked, &finder->tuning, &finder->level);
    }
    Playback *playback = &finder->playback;
    if (playback->level) {
        if (playback_go_on(playback) && (finder->hints_may_die || !playback->has_died)) {
            return true;
        }
        finder->result.by_hint = playback_end(playback, &finder->result);
        return !finder->result.by_hint;
    }
    if (finder->hints_tried < finder->hint_count) {
        playback_begin(playback, &finder->level, &finder->tuning,
                       &finder->hints[finder->hints_tried++]);
        return true;
    }
    if (finder->level.needs_all_coins && !finder->hints_only) {
        finder->tour = finder->tour ? finder->tour
                                    : tour_begin(&finder->level, &finder->tuning, finder->limits);
        return tour_go_on(finder->tour);
    }
    if (!finder->search && !finder->hints_only) {
        finder->search = search_begin(&finder->level, &finder->tuning, finder->limits);
        search_follow(finder->search, finder->trace);
        return true;
    }
    return finder->search && search_go_on(finder->search);
}

SearchResult route_finder_end(RouteFinder *finder)
{
    playback_end(&finder->playback, NULL);
    SearchResult result = finder->search ? search_end(finder->search)
                          : finder->tour ? tour_end(finder->tour)
                                         : finder->result;
    *finder = (RouteFinder){0};
    return result;
}
