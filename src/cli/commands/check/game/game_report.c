#include "game_report.h"

#include "../picture.h"
#include "game_shapes.h"
#include "heap.h"

// A jump to a coin or to the goal ends within so many tiles of its middle, unless it is a large
// one.
enum { TOUCHING_TILES = 3 };

// A map shows what lies so far beyond all that the player gets to or needs to.
enum { MOST_TILES_BEYOND = 24, LEAST_TILES_ABOVE = 6 };

static Vec centre_above(const LevelReport *level, Vec feet)
{
    return vec(feet.x, feet.y - level->player_size.y / 2);
}

int game_report_centres(const LevelReport *level, const Vec *feet, int count, Vec *centres,
                        int room)
{
    int kept = count < room ? count : room;
    for (int64_t i = 0; i < kept; i++) {
        centres[i] = centre_above(level, feet[kept > 1 ? i * (count - 1) / (kept - 1) : 0]);
    }
    return kept;
}

static Site site_of_feet(const LevelReport *level, Vec feet)
{
    return (Site){centre_above(level, feet), game_tile_stood_on(level->game->info, feet), feet};
}

static Box box_round(Vec centre, Vec size)
{
    return box_grown_by(box_of_point(centre), vec_scale(size, 0.5));
}

static void add_things(LevelReport *level, const GameReport *game)
{
    const GameInfo *info = game->info;
    for (int i = 0; i < info->coin_count; i++) {
        bool is_reached = bits_have(game->coins_reached.words, i);
        bool is_fatal = bits_have(game->coins_only_by_dying.words, i);
        *APPEND(level->coins, level->coin_count) =
            (ReportedCoin){box_round(info->coins[i].at, vec_scale(level->tile_size, 0.625)),
                           game_info_tile_at(info, info->coins[i].at), info->coins[i].name,
                           is_reached ? COIN_REACHED
                           : is_fatal ? COIN_ONLY_BY_DYING
                                      : COIN_UNREACHED,
                           bits_have(game->coins_of_best_run.words, i) ? PICKUP_TAKEN
                           : is_reached                                ? PICKUP_LEFT
                                                                       : PICKUP_UNREACHED};
    }
    if (info->has_goal_point) {
        *APPEND(level->goals, level->goal_count) = box_round(info->goal_point, level->tile_size);
    }
    level->spawn = box_round(centre_above(level, game->start), level->player_size);
}

static double distance_between(Vec a, Vec b)
{
    return sqrt(vec_dot(vec_sub(a, b), vec_sub(a, b)));
}

// A coin or the goal is named by its own tile, as the user knows it by that.
static Site site_of_destination(const LevelReport *level, const GameBlocked *blocked)
{
    const GameInfo *info = level->game->info;
    Site site = site_of_feet(level, blocked->to);
    int count = blocked->to_coin ? info->coin_count : blocked->to_goal && info->has_goal_point;
    double least = TOUCHING_TILES * info->tile_size;
    for (int i = 0; i < count; i++) {
        Vec thing = blocked->to_coin ? info->coins[i].at : info->goal_point;
        if (distance_between(thing, blocked->to) < least) {
            least = distance_between(thing, blocked->to);
            site = (Site){thing, game_info_tile_at(info, thing), thing};
        }
    }
    return site;
}

static void add_explanation(LevelReport *level, const GameReport *game)
{
    const GameBlocked *found = &game->blocked;
    if (found->known) {
        level->blocked_from = site_of_feet(level, found->from);
        level->blocked_to = site_of_destination(level, found);
        Blocked *blocked = &level->cause.blocked;
        *blocked = (Blocked){.known = true,
                             .from = level->blocked_from.at,
                             .to = level->blocked_to.at,
                             .what = found->to_coin   ? TO_COIN
                                     : found->to_goal ? TO_GOAL
                                                      : TO_PLACE,
                             .short_by = found->short_by,
                             .too_high = found->too_high};
        bool has_try = found->arc_count > 0;
        blocked->arc_count =
            game_report_centres(level, has_try ? found->arc : &found->from,
                                has_try ? found->arc_count : 1, blocked->arc, BLOCKED_POINTS);
    }
    for (const GameFix *fix = game->fixes; fix < game->fixes + game->fix_count; fix++) {
        level->fixes[level->fix_count++] =
            (ReportedFix){fix->key->name, fix->value, text_from_number(fix->value), fix->key};
    }
}

static ReportedMargin margin_of(const GameReport *game)
{
    const GameKey *key = game->question->margin;
    Margin range = game->margin;
    return (ReportedMargin){key->name, range,
                            isfinite(range.least) ? text_from_number(range.least) : (Word){""},
                            isfinite(range.most) ? text_from_number(range.most) : (Word){""},
                            text_from_number(game->question->values[key - game->info->keys])};
}

// The first point of the route from `start` on that is nearest to these feet.
static int nearest_on_path(const GameReport *game, int start, Vec feet)
{
    int nearest = start;
    for (int i = start; i < game->path_count; i++) {
        if (distance_between(game->path[i], feet) < distance_between(game->path[nearest], feet)) {
            nearest = i;
        }
    }
    return nearest;
}

static void add_slack(LevelReport *level, const GameReport *game)
{
    const GameSlack *found = &game->slack;
    ReportedSlack *slack = &level->slack;
    slack->ms = game_slack_ms(found);
    slack->found = slack->ms > 0;
    for (int i = 0; i < game->info->buttons.count; i++) {
        slack->button = found->button >> i & 1 ? game->info->buttons.items[i] : slack->button;
    }
    if (!slack->button) {
        return;
    }
    slack->kind = text_same(slack->button, "jump") ? "jump" : "move";
    slack->is_press = found->is_press;
    slack->at = site_of_feet(level, found->at);
    slack->from = site_of_feet(level, found->from);
    slack->to = site_of_feet(level, found->to);

    HardestInput *hardest = &level->hardest;
    int first = nearest_on_path(game, 0, found->from);
    int count = nearest_on_path(game, first, found->to) - first + 1;
    hardest->window_first = hardest->window_last = slack->at.at;
    hardest->arc_count = game_report_centres(level, game->path ? game->path + first : &found->at,
                                             count, hardest->arc, SLACK_ARC_POINTS);
}

static Box box_within(Box box, Box bounds)
{
    return (Box){box_nearest(bounds, box.min), box_nearest(bounds, box.max)};
}

// A game may let the player fall or run for ever, and keep shapes far from the level.
static Box bounds_of(const LevelReport *level, const GameReport *game)
{
    double tile = game->info->tile_size;
    Box core = level->goal_count > 0 ? box_union(level->spawn, level->goals[0]) : level->spawn;
    for (int i = 0; i < level->coin_count; i++) {
        core = box_union(core, level->coins[i].box);
    }
    for (int i = 0; i < level->route_count; i++) {
        core = box_union(core, box_round(level->route[i], level->player_size));
    }
    for (int i = 0; i < game->place_count; i++) {
        core = box_union(core, box_of_point(game->places[i].feet));
    }
    Box bounds = core;
    if (game_has_terrain(game->info)) {
        Vec beyond =
            vec_add(box_size(core), vec(MOST_TILES_BEYOND * tile, MOST_TILES_BEYOND * tile));
        bounds = box_within(box_union(game_extent(game->info), core), box_grown_by(core, beyond));
    }
    Box air = box_grown(bounds, LEAST_TILES_ABOVE * tile);
    air.max.y = bounds.max.y + tile;
    for (int i = 0; i < game->area_count; i++) {
        Box player = box_round(centre_above(level, game->area[i]), level->player_size);
        bounds = box_union(bounds, box_within(player, air));
    }
    return box_grown(bounds, tile / 2);
}

static void add_what_is_drawn(LevelReport *level, const GameReport *game)
{
    level->route = heap_alloc(ROUTE_POINTS, sizeof *level->route);
    level->route_count =
        game_report_centres(level, game->path, game->path_count, level->route, ROUTE_POINTS);
    level->bounds = picture_whole_tiles(bounds_of(level, game), level->tile_size);
    level->area = reached_area_new(level->bounds, level->player_size);
    level->area.finished = game->has.places == ANSWER_WHOLE ||
                           (level->has.verdict && level->verdict == VERDICT_NOT_FOUND);
    double above =
        max_of(level->player_size.y - game->area_px, 0); // a square that the feet were in
    for (int i = 0; i < game->area_count; i++) {
        reached_area_mark(&level->area, vec(game->area[i].x, game->area[i].y - above / 2),
                          vec(game->area_px, game->area_px + above));
    }
    for (int i = 0; i < level->route_count; i++) { // a saved one took no search
        reached_area_mark(&level->area, level->route[i], level->player_size);
    }
}

LevelReport game_report(const GameReport *game, LevelId id, Changes *changes, bool is_drawn)
{
    const GameInfo *info = game->info;
    const GameQuestion *question = game->question;
    Vec tile = vec(info->tile_size, info->tile_size);
    LevelReport level = {.game = game,
                         .id = id,
                         .title = id.name,
                         .tile_size = tile,
                         .player_size = info->player_size.x > 0 && info->player_size.y > 0
                                            ? info->player_size
                                            : vec_scale(tile, 0.75),
                         .has = {.verdict = game->has.verdict,
                                 .explain = game->has.explain,
                                 .margin = game->has.margin,
                                 .slack = game->has.slack,
                                 .coins = question->coins ? game->has.coins : ANSWER_NONE,
                                 .places = changes ? game->has.places : ANSWER_NONE},
                         .verdict = game->verdict,
                         .out_of_memory = game->out_of_memory,
                         .out_of_time = game->out_of_time,
                         .by_saved_route = game->by_saved_route,
                         .nodes = game->ticks,
                         .margin = game->has.margin ? margin_of(game) : (ReportedMargin){0},
                         .slack = {.least_ms = question->least_slack_ms},
                         .changes = changes};
    if (level_report_is_beatable(&level)) {
        level.route_seconds = (double)script_ticks(&game->routes.items[0].inputs) / info->tick_rate;
    } else if (level_report_is_broken(&level) && info->goal == GOAL_ALL_COINS) {
        level.has.all_coins = ANSWER_WHOLE;
    }
    Vec closest = centre_above(&level, game->closest);
    level.closest = (Site){closest, game_info_tile_at(info, closest), game->closest};
    add_things(&level, game);
    add_explanation(&level, game);
    if (game->has.slack) {
        add_slack(&level, game);
    }
    if (is_drawn) {
        add_what_is_drawn(&level, game);
    }
    return level;
}
