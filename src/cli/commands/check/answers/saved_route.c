// --explain, of another game with a saved route: what has changed since, and where it now fails.
#include "answer.h"

#include "../game/game_report.h"
#include "../game/game_shapes.h"
#include "heap.h"

#define VIOLET "#7a3fc4"

static Answered answered(const LevelReport *level)
{
    return level->game && level->has.explain && level->game->question->saved ? ANSWER_WHOLE
                                                                             : ANSWER_NONE;
}

// In the game itself, and not by --set.
static bool has_changed(const GameReport *game, int key)
{
    const GameQuestion *asked = game->question;
    return asked->values[key] == game->info->keys[key].value && isfinite(asked->before[key]) &&
           asked->before[key] != asked->values[key];
}

static void describe_changed_keys(SentenceWriter *writer, const GameReport *game)
{
    char *text = NULL;
    int count = 0;
    for (int i = 0; i < game->info->key_count; i++) {
        if (has_changed(game, i) && count++ < MOST_LISTED) {
            text_append(&text, "%s %s %sfrom %s to %s", text ? "," : "Since the route was saved,",
                        game->info->keys[i].name, text ? "" : "has changed ",
                        text_from_number(game->question->before[i]).text,
                        text_from_number(game->question->values[i]).text);
        }
    }
    if (text) {
        text_append(&text, count > MOST_LISTED ? ", and more." : ".");
        sentence_add(writer, SENTENCE_CAUSE, NULL, text);
    }
}

static Vec tile_of(const GameReport *game, Vec feet)
{
    return game_tile_stood_on(game->info, feet);
}

static void describe(SentenceWriter *writer)
{
    static const char *const ENDS[] = {[STATE_GROUND] = "comes down at",
                                       [STATE_AIR] = "is still in the air at",
                                       [STATE_DEAD] = "dies at",
                                       [STATE_WON] = "wins early at"};
    const GameReport *game = writer->level->game;
    const RouteFailure *failure = &game->failure;
    describe_changed_keys(writer, game);
    if (failure->known) {
        sentence_add(
            writer, SENTENCE_CAUSE, NULL,
            text_format(
                "The saved route now fails at tick %d (%.1f s in): from %s it used to get to %s, "
                "and now it %s %s. In pixels, it went from %s to %s, and now ends at %s.",
                (int)failure->tick, failure->tick / game->info->tick_rate,
                tile_text(tile_of(game, failure->from)).text,
                tile_text(tile_of(game, failure->meant)).text, ENDS[failure->ends],
                tile_text(tile_of(game, failure->instead)).text, px_text(failure->from).text,
                px_text(failure->meant).text, px_text(failure->instead).text));
    }
}

static json_t *failure_json(const GameReport *game)
{
    const RouteFailure *failure = &game->failure;
    if (!failure->known) {
        return json_null();
    }
    return json_pack(
        "{s:i, s:o, s:o, s:s, s:o, s:o, s:o, s:o}", "tick", (int)failure->tick, "from_tile",
        json_tile(tile_of(game, failure->from)), "meant_tile",
        json_tile(tile_of(game, failure->meant)), "ends", GAME_STATE_NAMES[failure->ends],
        "at_tile", json_tile(tile_of(game, failure->instead)), "from_px", json_point(failure->from),
        "meant_px", json_point(failure->meant), "at_px", json_point(failure->instead));
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const GameReport *game = level->game;
    json_t *changed = json_array();
    for (int i = 0; i < game->info->key_count; i++) {
        if (has_changed(game, i)) {
            json_array_append_new(changed, json_pack("{s:o, s:f, s:f}", "key",
                                                     json_text(game->info->keys[i].name), "from",
                                                     game->question->before[i], "to",
                                                     game->question->values[i]));
        }
    }
    json_object_set_new(entry, "saved_route", failure_json(game));
    json_object_set_new(entry, "changed", changed);
}

static void draw(Picture *picture)
{
    const LevelReport *level = picture->level;
    const RouteFailure *failure = &level->game->failure;
    if (!failure->known || failure->path_count == 0) {
        return;
    }
    Vec arc[BLOCKED_POINTS];
    int count = game_report_centres(level, failure->path, failure->path_count, arc, BLOCKED_POINTS);
    picture_add_to_key(picture, "fill=\"" VIOLET "\"", "saved route");
    picture_jump(picture, arc, count, VIOLET);
    if (!level->cause.blocked.known) { // else the tag would hide that jump, which is much the same
        picture_label(picture, arc[count - 1], level->player_size.y / 2, VIOLET,
                      failure->ends == STATE_DEAD ? "saved route dies" : "saved route fails");
    }
}

const Answer SAVED_ROUTE_ANSWER = {.name = "saved_route",
                                   .answered = answered,
                                   .describe = describe,
                                   .add_json = add_json,
                                   .draw = draw};
