#include "fields.h"

#include "heap.h"

static json_t *tile_json(Vec tile)
{
    return json_pack("[I, I]", (json_int_t)tile.x, (json_int_t)tile.y);
}

static json_t *finite_or_null(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

static json_t *blocked_json(const Answers *answers)
{
    const Blocked *blocked = &answers->explanation.blocked;
    if (!blocked->known) {
        return json_null();
    }
    return json_pack(
        "{s:o, s:o, s:f, s:s}", "from_tile",
        tile_json(answers_tile_of_player(answers, blocked->from, blocked->from_down)), "to_tile",
        tile_json(answers_tile_of_player(answers, blocked->to, blocked->to_down)), "short_by",
        round(blocked->short_by * 1e3) / 1e3, "too", blocked->too_high ? "high" : "far");
}

static json_t *fixes_json(const Explanation *explanation)
{
    json_t *fixes = json_array();
    for (int i = 0; i < explanation->fix_count; i++) {
        const KeyFix *fix = &explanation->fixes[i];
        json_array_append_new(fixes,
                              json_pack("{s:s, s:f}", "key", fix->key->name, "value", fix->value));
    }
    return fixes;
}

static json_t *margin_json(const Answers *answers)
{
    return json_pack("{s:s, s:o, s:o}", "key", answers->questions->margin->name, "min",
                     finite_or_null(answers->margin.least), "max",
                     finite_or_null(answers->margin.most));
}

static json_t *hardest_json(const Answers *answers)
{
    const Slack *slack = &answers->slack;
    if (!slack->found || isinf(slack->seconds)) {
        return json_null();
    }
    return json_pack("{s:o, s:o}", "from_tile",
                     tile_json(answers_tile_of_jump(answers, slack->from)), "to_tile",
                     tile_json(answers_tile_of_jump(answers, slack->to)));
}

static json_t *coins_json(const Answers *answers)
{
    json_t *tiles = json_array();
    for (int i = 0; i < answers->audit.lost_coin_count; i++) {
        Vec centre = box_centre(answers_lost_coin(answers, i));
        json_array_append_new(tiles, tile_json(answers_tile_at(answers, centre)));
    }
    return json_pack("{s:i, s:o}", "total", answers->level->sets[BOXES_COIN].count, "unreached",
                     tiles);
}

static json_t *traps_json(const Answers *answers)
{
    json_t *tiles = json_array();
    for (int i = 0; i < answers->audit.trap_count; i++) {
        const Trap *trap = &answers->audit.traps[i];
        json_array_append_new(tiles,
                              tile_json(answers_tile_of_player(answers, trap->centre, trap->down)));
    }
    return tiles;
}

static void add_limits_met(json_t *entry, const Answers *answers)
{
    const SearchResult *finding = &answers->finding;
    if (finding->verdict == VERDICT_OUT_OF_BUDGET) {
        json_object_set_new(entry, "limit",
                            json_string(finding->out_of_memory ? "memory"
                                        : finding->out_of_time ? "seconds"
                                                               : "nodes"));
    }
    const struct {
        const char *name;
        Answered answered;
    } parts[] = {{"explain", answers->has.explain},
                 {"margin", answers->has.margin},
                 {"slack", answers->has.slack},
                 {"coins", answers->has.coins},
                 {"traps", answers->has.traps}};
    json_t *names = json_array();
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].answered == ANSWER_CUT_SHORT) {
            json_array_append_new(names, json_string(parts[i].name));
        }
    }
    if (json_array_size(names) > 0) {
        json_object_set(entry, "cut_short", names);
    }
    json_decref(names);
}

void fields_add(json_t *entry, const Answers *answers)
{
    if (answers->finding.verdict != VERDICT_BEATABLE) {
        json_object_set_new(entry, "closest_tile",
                            tile_json(answers_tile_at(answers, answers->finding.closest)));
    }
    if (answers->finding.leaves_top) {
        json_object_set_new(entry, "leaves_top", json_true());
    }
    if (answers->has.explain) {
        json_object_set_new(entry, "blocked", blocked_json(answers));
        json_object_set_new(entry, "fixes", fixes_json(&answers->explanation));
    }
    if (answers->has.margin) {
        json_object_set_new(entry, "margin", margin_json(answers));
    }
    if (answers->has.slack == ANSWER_WHOLE) {
        json_object_set_new(entry, "slack_ms", finite_or_null(answers_slack_ms(answers)));
        json_object_set_new(entry, "hardest", hardest_json(answers));
    }
    if (answers->has.coins) {
        json_object_set_new(entry, "coins", coins_json(answers));
    }
    if (answers->has.traps) {
        json_object_set_new(entry, "traps", traps_json(answers));
    }
    add_limits_met(entry, answers);
}
