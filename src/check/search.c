#include "search.h"

#include "hangtime/all_coins/tour.h"
#include "hangtime/level_model.h"
#include "hangtime/moves.h"

Search *search_begin(const Level *level, const Tuning *tuning, SearchLimits limits)
{
    if (!move_is_in_level(MOVE_BEND, level)) { // then each use of the button is the same search
        limits.law = LAW_FREE;
    }
    return search_begin_model(&level_model_new(level, tuning, limits.law)->model, limits);
}

SearchResult search_level(const Level *level, const Tuning *tuning, SearchLimits limits)
{
    if (level->needs_all_coins) {
        Tour *tour = tour_begin(level, tuning, limits);
        while (tour_go_on(tour)) {
        }
        return tour_end(tour);
    }
    Search *search = search_begin(level, tuning, limits);
    while (search_go_on(search)) {
    }
    return search_end(search);
}
