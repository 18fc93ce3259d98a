#include "saved_routes.h"

#include "heap.h"

#include <string.h>

static Script inputs_today(const Script *inputs, const Names *buttons, const GameInfo *info)
{
    Script today = {0};
    for (int i = 0; i < inputs->count; i++) {
        Input held = 0;
        for (int button = 0; button < buttons->count; button++) {
            if (inputs->spans[i].input >> button & 1) {
                held |= game_info_button(info, buttons->items[button]);
            }
        }
        script_add(&today, held, inputs->spans[i].end - script_ticks(&today));
    }
    return today;
}

GameRoutes saved_routes_of(const GameReplay *replay, const GameInfo *info, const char *path,
                           Problems *problems)
{
    GameRoutes routes = {0};
    Input used = 0;
    for (int r = 0; r < replay->route_count; r++) {
        const ReplayRoute *saved = &replay->routes[r];
        GameRoute route = {inputs_today(&saved->inputs, &replay->buttons, info)};
        for (int i = 0; i < saved->point_count; i++) {
            const ReplayPoint *point = &saved->points[i];
            *APPEND(route.waypoints, route.waypoint_count) =
                (Waypoint){point->tick, point->feet, (GameState)point->state};
        }
        for (int i = 0; i < saved->inputs.count; i++) {
            used |= saved->inputs.spans[i].input;
        }
        *APPEND(routes.items, routes.count) = route;
    }
    for (int i = 0; i < replay->buttons.count; i++) {
        if ((used >> i & 1) && !game_info_button(info, replay->buttons.items[i])) {
            problems_warn(problems, whole_file(path),
                          "the route presses '%s', and the game no longer has that button",
                          text_excerpt(replay->buttons.items[i]).text);
        }
    }
    return routes;
}

double saved_value_of(const GameReplay *replay, const char *key)
{
    for (int i = 0; i < replay->key_count; i++) {
        if (strcmp(replay->keys[i].name, key) == 0) {
            return replay->keys[i].value;
        }
    }
    return NAN;
}

static bool knows_coins(const GameReport *report)
{
    return report->question->coins || report->question->places;
}

bool saved_routes_take_more(const GameReplay *replay, const GameReport *report)
{
    const GameInfo *info = report->info;
    for (int i = 0; knows_coins(report) && i < info->coin_count; i++) {
        if (!bits_have(report->coins_reached.words, i) &&
            names_find(&replay->coins, info->coins[i].name) >= 0) {
            return true;
        }
    }
    return false;
}

static void add_route(GameReplay *replay, const GameRoute *route)
{
    ReplayRoute saved = {script_copy(&route->inputs)};
    for (int i = 0; i < route->waypoint_count; i++) {
        const Waypoint *point = &route->waypoints[i];
        *APPEND(saved.points, saved.point_count) =
            (ReplayPoint){point->tick, point->feet, (int)point->state};
    }
    *APPEND(replay->routes, replay->route_count) = saved;
}

GameReplay saved_routes_from(const GameReport *report, const GameReplay *saved)
{
    const GameInfo *info = report->info;
    const GameQuestion *question = report->question;
    GameReplay replay = {0};
    for (int i = 0; i < info->buttons.count; i++) {
        names_add(&replay.buttons, info->buttons.items[i]);
    }
    for (int i = 0; i < info->key_count; i++) {
        *APPEND(replay.keys, replay.key_count) =
            (ReplayKey){heap_string(info->keys[i].name), question->values[i],
                        question->values[i] != info->keys[i].value};
    }
    for (int i = 0; i < info->coin_count; i++) {
        if (knows_coins(report) ? bits_have(report->coins_reached.words, i)
                                : names_find(&saved->coins, info->coins[i].name) >= 0) {
            names_add(&replay.coins, info->coins[i].name);
        }
    }
    for (int i = 0; i < report->routes.count; i++) {
        add_route(&replay, &report->routes.items[i]);
    }
    for (int i = 1; !knows_coins(report) && question->saved && i < question->saved->count; i++) {
        add_route(&replay, &question->saved->items[i]);
    }
    return replay;
}
