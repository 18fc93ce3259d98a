#include "slack_walk.h"

void slack_walk_begin(SlackWalk *walk, GameChecker *checker, Playthrough route, int tick)
{
    bool needs_coins = checker->info->goal == GOAL_ALL_COINS || checker->today.tour;
    *walk = (SlackWalk){checker,
                        route,
                        {&walk->route, tick, tick, needs_coins},
                        hash_start((uint64_t)route.inputs.count)};
}

ButtonChanges slack_walk_changes(const SlackWalk *walk)
{
    return button_changes_of(walk->route.inputs.items, walk->stretch.last);
}

static Playthrough play_to_win(const SlackWalk *walk, InputList inputs)
{
    Playthrough play;
    driver_record(&walk->checker->pool->drivers[0], inputs, &play);
    input_list_free(&inputs);
    if (!playthrough_wins(&play)) {
        playthrough_free(&play);
    }
    return play;
}

Playthrough slack_walk_search(const SlackWalk *walk, InputList start)
{
    GameChecker *checker = walk->checker;
    bool is_tour = walk->stretch.needs_coins;
    GameSearch *search = game_search_new((GameSearchPlan){
        checker->pool, checker->today.atlas, checker->compass, start, is_tour, walk->dice});
    search->bears_straying = true;
    SearchAim aim = {.win = true};
    aim.coins = is_tour ? playthrough_coins_kept(&walk->route, checker->info) : aim.coins;
    Playthrough play = {0};
    if (game_search_run(search, &aim, hunt_patience(checker->pool, HUNT_QUICK)) == SEARCH_FOUND) {
        play = play_to_win(walk, archive_inputs(search->archive, search->archive->win));
    }
    game_search_free(search);
    return play;
}

Playthrough slack_walk_finish(const SlackWalk *walk, InputList start)
{
    const InputList *rest = &walk->route.inputs;
    InputList inputs = {0};
    input_list_extend(&inputs, start.items, start.count);
    input_list_extend(&inputs, rest->items + walk->stretch.last,
                      (int)min_of(rest->count - walk->stretch.last, MOST_PLAY_TICKS - start.count));
    Playthrough play = play_to_win(walk, inputs);
    return play.seen ? play : slack_walk_search(walk, start);
}
