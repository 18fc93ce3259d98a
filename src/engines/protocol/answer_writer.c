#include "answer_writer.h"

#include "game_output.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

// Takes over `answer`.
static void write_answer(FILE *out, json_t *answer)
{
    char *text = json_dumps(answer, 0);
    fprintf(out, ANSWER_MARK "%s\n", text);
    fflush(out);
    free(text);
    json_decref(answer);
}

static json_t *pair_of(Vec pair)
{
    return json_pack("[f f]", pair.x, pair.y);
}

static json_t *keys_of(const GameInfo *info)
{
    json_t *keys = json_object();
    for (int i = 0; i < info->key_count; i++) {
        const GameKey *key = &info->keys[i];
        json_object_set_new(keys, key->name,
                            key->whole ? json_pack("{s:f s:b}", "value", key->value, "whole", true)
                                       : json_real(key->value));
    }
    return keys;
}

static json_t *shapes_of(const GameInfo *info)
{
    json_t *shapes = json_array();
    for (int i = 0; i < info->shape_count; i++) {
        const GameShape *shape = &info->shapes[i];
        json_t *points = json_array();
        for (int j = 0; j < shape->count; j++) {
            json_array_append_new(points, json_real(shape->points[j].x));
            json_array_append_new(points, json_real(shape->points[j].y));
        }
        json_array_append_new(
            shapes,
            json_pack("{s:s s:o}", "kind", GAME_SHAPE_KIND_NAMES[shape->kind], "points", points));
    }
    return shapes;
}

static json_t *goal_of(const GameInfo *info)
{
    return info->goal == GOAL_ALL_COINS ? json_string("all:coin")
           : info->goal == GOAL_NONE    ? json_string("none")
           : info->has_goal_point       ? pair_of(info->goal_point)
                                        : NULL;
}

void answer_write_first(FILE *out, const GameInfo *info)
{
    json_t *buttons = json_array();
    for (int i = 0; i < info->buttons.count; i++) {
        json_array_append_new(buttons, json_string(info->buttons.items[i]));
    }
    json_t *coins = json_object();
    for (int i = 0; i < info->coin_count; i++) {
        json_object_set_new(coins, info->coins[i].name, pair_of(info->coins[i].at));
    }
    write_answer(out, json_pack("{s:i s:o s:f s:f s:b s:I s:o* s:o s:o s:o s:o}", "version", 1,
                                "buttons", buttons, "tick_rate", info->tick_rate, "tile_size",
                                info->tile_size, "can_save", info->can_save, "state_size",
                                (json_int_t)info->state_size, "goal", goal_of(info), "keys",
                                keys_of(info), "coins", coins, "size", pair_of(info->player_size),
                                "shapes", shapes_of(info)));
}

void answer_write_report(FILE *out, const GameInfo *info, const TickReport *report)
{
    json_t *got = NULL;
    for (int i = 0; i < info->coin_count; i++) {
        if (bits_have(report->got.words, i)) {
            got = got ? got : json_array();
            json_array_append_new(got, json_string(info->coins[i].name));
        }
    }
    json_t *key = report->key ? json_string(word_format("%" PRIx64, report->key).text) : NULL;
    write_answer(out, json_pack("{s:f s:f s:s s:o* s:o*}", "x", report->feet.x, "y", report->feet.y,
                                "state", GAME_STATE_NAMES[report->state], "key", key, "got", got));
}

void answer_write_error(FILE *out, const char *sentence)
{
    write_answer(out, json_pack("{s:s}", "error", sentence));
}
