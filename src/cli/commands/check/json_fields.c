#include "json_fields.h"

#include "heap.h"

static json_t *tile_json(Vec tile)
{
    return json_pack("[I, I]", (json_int_t)tile.x, (json_int_t)tile.y);
}

static json_t *finite_or_null(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

static json_t *blocked_json(const Report *report)
{
    const Blocked *blocked = &report->blocked;
    if (!blocked->known) {
        return json_null();
    }
    return json_pack(
        "{s:o, s:o, s:f, s:s}", "from_tile",
        tile_json(report_tile_of_player(report, blocked->from, blocked->from_down)), "to_tile",
        tile_json(report_tile_of_player(report, blocked->to, blocked->to_down)), "short_by",
        round(blocked->short_by * 1e3) / 1e3, "too", blocked->too_high ? "high" : "far");
}

static json_t *fixes_json(const Report *report)
{
    json_t *fixes = json_array();
    for (int i = 0; i < report->fix_count; i++) {
        const Fix *fix = &report->fixes[i];
        json_array_append_new(
            fixes, json_pack("{s:s, s:f}", "key", knob_name(fix->knob), "value", fix->value));
    }
    return fixes;
}

static json_t *margin_json(const Report *report)
{
    return json_pack("{s:s, s:o, s:o}", "key", report->question->margin->name, "min",
                     finite_or_null(report->margin.least), "max",
                     finite_or_null(report->margin.most));
}

static json_t *hardest_json(const Report *report)
{
    const Slack *slack = &report->slack;
    if (!slack->found || isinf(slack->seconds)) {
        return json_null();
    }
    return json_pack("{s:o, s:o}", "from_tile", tile_json(report_tile_of_jump(report, slack->from)),
                     "to_tile", tile_json(report_tile_of_jump(report, slack->to)));
}

static json_t *coins_json(const Report *report)
{
    json_t *tiles = json_array();
    for (int i = 0; i < report->audit.lost_coin_count; i++) {
        Vec centre = box_centre(report_lost_coin(report, i));
        json_array_append_new(tiles, tile_json(report_tile_at(report, centre)));
    }
    return json_pack("{s:i, s:o}", "total", report->level->sets[BOXES_COIN].count, "unreached",
                     tiles);
}

static json_t *traps_json(const Report *report)
{
    json_t *tiles = json_array();
    for (int i = 0; i < report->audit.trap_count; i++) {
        const Trap *trap = &report->audit.traps[i];
        json_array_append_new(tiles,
                              tile_json(report_tile_of_player(report, trap->centre, trap->down)));
    }
    return tiles;
}

static void add_limits_met(json_t *entry, const Report *report)
{
    const SearchResult *result = &report->search;
    if (result->verdict == VERDICT_OUT_OF_BUDGET) {
        json_object_set_new(entry, "limit",
                            json_string(result->out_of_memory ? "memory"
                                        : result->out_of_time ? "seconds"
                                                              : "nodes"));
    }
    const struct {
        const char *name;
        Answered answered;
    } parts[] = {{"explain", report->has.explain},
                 {"margin", report->has.margin},
                 {"slack", report->has.slack},
                 {"coins", report->has.coins},
                 {"traps", report->has.traps}};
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

void json_fields_add(json_t *entry, const Report *report)
{
    if (report->search.verdict != VERDICT_BEATABLE) {
        json_object_set_new(entry, "closest_tile",
                            tile_json(report_tile_at(report, report->search.closest)));
    }
    if (report->search.leaves_top) {
        json_object_set_new(entry, "leaves_top", json_true());
    }
    if (report->has.explain) {
        json_object_set_new(entry, "blocked", blocked_json(report));
        json_object_set_new(entry, "fixes", fixes_json(report));
    }
    if (report->has.margin) {
        json_object_set_new(entry, "margin", margin_json(report));
    }
    if (report->has.slack == ANSWER_WHOLE) {
        json_object_set_new(entry, "slack_ms", finite_or_null(report_slack_ms(report)));
        json_object_set_new(entry, "hardest", hardest_json(report));
    }
    if (report->has.coins) {
        json_object_set_new(entry, "coins", coins_json(report));
    }
    if (report->has.traps) {
        json_object_set_new(entry, "traps", traps_json(report));
    }
    add_limits_met(entry, report);
}
