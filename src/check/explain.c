#include "explain.h"

#include "heap.h"
#include "level/zones.h"
#include "player/choices.h"
#include "search/explorer.h"

// A box can stand on a ledge with its middle over the drop. The tile to name is the ledge's.
static Vec onto_ledge(Vec centre, Direction down, const Level *level, Vec half)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    double side = half.on[axis_across(heading->axis)];
    half.on[axis_across(heading->axis)] = 2 * SKIN;
    const double shifts[] = {0, side - 0.001, 0.001 - side, side + 0.1, -side - 0.1};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Vec shifted = vec_add(centre, floor_frame(down, shifts[i], 0));
        if (terrain_within(&terrain, box_grown_by(box_of_point(shifted), half), heading->axis,
                           heading->sign, 0.1)) {
            return shifted;
        }
    }
    return centre;
}

Vec tile_of_place(Vec centre, Direction down, const Level *level, const Tuning *tuning)
{
    Vec half = vec_scale(tuning_player_size(tuning), 0.5);
    Vec feet = vec_add(onto_ledge(centre, down, level, half),
                       floor_frame(down, 0, half.on[HEADINGS[down].axis] + 0.01));
    return vec(floor(feet.x / level->grid.cell_size.x), floor(feet.y / level->grid.cell_size.y));
}

static double change_of(const KeyFix *fix, const Tuning *tuning)
{
    return fabs(fix->value / tuning_get(tuning, fix->key) - 1);
}

// Leaves in `route` that of the first fix.
static void find_fixes(Explanation *explanation, Script *route, const Search *search)
{
    static const char *const KEYS[] = {"jump.speed", "jump.height", "world.gravity",
                                       "jump.time_to_apex", "run.speed"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const TuningKey *key = tuning_find(KEYS[i]);
        KeyFix fix;
        Script its_route = {0};
        if (!tuning_states(search->tuning, key) ||
            !fix_find(&fix, &its_route, search->level, search->tuning, key, search->limits)) {
            continue;
        }
        int at = explanation->fix_count++;
        for (; at > 0 && change_of(&fix, search->tuning) <
                             change_of(&explanation->fixes[at - 1], search->tuning);
             at--) {
            explanation->fixes[at] = explanation->fixes[at - 1];
        }
        explanation->fixes[at] = fix;
        script_free(at == 0 ? route : &its_route);
        *route = at == 0 ? its_route : *route;
    }
}

static Blocked find_blocked(Search *search, const Explanation *explanation, const Script *route)
{
    Tuning working = *search->tuning;
    if (explanation->fix_count > 0) {
        tuning_set(&working, explanation->fixes[0].key, explanation->fixes[0].value);
    }
    BlockedJumpSearch *inquest = blocked_jump_search_begin(search, &working, route);
    while (blocked_jump_search_go_on(inquest)) {
    }
    return blocked_jump_search_end(inquest);
}

SearchResult explain_level(Explanation *explanation, const Level *level, const Tuning *tuning,
                           const Script *hint, SearchLimits limits)
{
    *explanation = (Explanation){0};
    SearchResult finding = {.by_hint = true};
    if (hint && limits.law == LAW_FREE && route_accept(&finding, level, tuning, hint)) {
        return finding;
    }
    limits.most_bytes /= 2; // this search is kept while others look for fixes
    Search *search = search_begin(level, tuning, limits);
    while (search_go_on(search)) {
    }
    finding = search->finding;
    if (finding.verdict != VERDICT_BEATABLE && finding.verdict != VERDICT_CANCELLED) {
        Script route = {0};
        find_fixes(explanation, &route, search);
        if (finding.verdict == VERDICT_NOT_FOUND ||
            finding.nodes >= finding.progress_nodes + STUCK_NODES) {
            explanation->blocked = find_blocked(search, explanation, &route);
        }
        script_free(&route);
    }
    search_end(search);
    return finding;
}
