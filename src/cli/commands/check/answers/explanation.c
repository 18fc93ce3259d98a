// --explain: why a level cannot be beaten, and the values that fix it.
#include "answer.h"

#include "heap.h"
#include "tuning_value.h"

static Answered answered(const Report *report)
{
    return report->has.explain;
}

// "0.14 px too high"
static Word excess_text(double px, const char *too)
{
    return px >= 0.005 ? word_format("%.2f px too %s", px, too) : word_format("just too %s", too);
}

static Word shortfall_text(const Blocked *blocked)
{
    return excess_text(blocked->short_by, blocked->too_high ? "high" : "far");
}

static Word misfit_text(const Opening *opening)
{
    return excess_text(opening->short_by, misfit_name(opening->too));
}

// The caller frees it.
static char *blocked_text(const Report *report, const Blocked *blocked)
{
    static const char *const NAMES[] = {
        [TO_PLACE] = "ledge",   [TO_GOAL] = "goal",     [TO_PLATFORM] = "moving platform",
        [TO_SPRING] = "spring", [TO_LADDER] = "ladder", [TO_ZONE] = "gravity zone",
        [TO_COIN] = "coin"};
    const char *name = NAMES[blocked->what];
    Word from = tile_text(report_tile_of_player(report, blocked->from, blocked->from_down));
    Word to = tile_text(report_tile_of_destination(report));
    Word by = shortfall_text(blocked);
    if (!blocked->known) {
        return text_format(
            "The best try from %s for the %s at %s ends %.2f px below it and %.2f px to its side.",
            from.text, name, to.text, blocked->short_by, blocked->beside);
    }
    if (blocked->up_chimney) {
        return text_format("The %s at %s is %s for the best climb up the chimney from %s.", name,
                           to.text, by.text, from.text);
    }
    if (blocked->what != TO_PLACE) {
        return text_format("The %s at %s is %s from %s.", name, to.text, by.text, from.text);
    }
    return text_format("The %s from %s to %s is %s.", blocked->too_high ? "ledge" : "jump",
                       from.text, to.text, by.text);
}

static void describe_opening(SentenceWriter *writer, const Opening *opening)
{
    sentence_add(writer, SENTENCE_CAUSE, &opening->at,
                 text_format("The opening at %s is %s for the %g x %g px player.",
                             tile_text(report_tile_of_opening(writer->level->report)).text,
                             misfit_text(opening).text, opening->size.x, opening->size.y));
}

static void describe_shut(SentenceWriter *writer, const Cause *cause)
{
    const Report *report = writer->level->report;
    const Shut *shut = &cause->shut;
    Word goal = report->level->needs_all_coins
                    ? word_format("coin at %s", tile_text(report_tile_at(report, shut->goal)).text)
                    : (Word){"goal"};
    sentence_add(writer, SENTENCE_CAUSE, &shut->goal,
                 text_format("The way is shut: no opening%s joins the start to the %s.",
                             cause->opening.known ? " that the player fits" : "", goal.text));
    if (cause->opening.known) {
        describe_opening(writer, &cause->opening);
    }
    if (shut->by_top_wall) {
        sentence_add(writer, SENTENCE_CAUSE, &shut->top_wall,
                     text_format("The wall at %s reaches the top of the map, so it goes on upward "
                                 "and cannot be jumped over.",
                                 tile_text(report_tile_at(report, shut->top_wall)).text));
    }
}

static void describe_cause(SentenceWriter *writer, const Cause *cause, bool whole)
{
    if (cause->shut.proved) {
        describe_shut(writer, cause);
    } else if (cause->opening.known) {
        describe_opening(writer, &cause->opening);
    } else if (!cause->blocked.known && whole) {
        sentence_say(writer, SENTENCE_CAUSE, "No single cause could be shown.");
    }
    if (blocked_has_try(&cause->blocked)) {
        sentence_add(writer, SENTENCE_CAUSE, &cause->blocked.to,
                     blocked_text(writer->level->report, &cause->blocked));
    }
    if (cause->blocked.still_gains) {
        sentence_say(writer, SENTENCE_CAUSE,
                     "That climb still gains a little with each kick, so more kicks, exactly "
                     "timed, may get up.");
    }
}

static void describe_fixes(SentenceWriter *writer, const Report *report, bool whole)
{
    const Cause *cause = &report->cause;
    double least_ms = report->question->least_slack_ms;
    Word slack = least_ms > 0 ? word_format(" %g ms of slack", least_ms) : (Word){""};
    if (report->fix_count > 0) {
        char *text = text_format("It %s%s with", least_ms > 0 ? "would have" : "works", slack.text);
        for (int i = 0; i < report->fix_count; i++) {
            const Fix *fix = &report->fixes[i];
            text_append(&text, " %s%s %s%s", i > 0 ? "or " : "", knob_name(fix->knob),
                        tuning_value_text(knob_key(fix->knob), fix->value).text,
                        i + 1 < report->fix_count ? "," : ".");
        }
        sentence_add(writer, SENTENCE_CAUSE, NULL, text);
    } else if (whole && (!cause->shut.proved || cause->opening.known)) {
        sentence_add(writer, SENTENCE_CAUSE, NULL,
                     text_format("No change to %s was found to give a route%s%s.",
                                 cause->shut.proved ? "the player's size alone"
                                                    : "one key, up to threefold,",
                                 least_ms > 0 ? " with" : "", slack.text));
    }
}

static void describe_explanation(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    bool whole = report->has.explain == ANSWER_WHOLE;
    if (report_is_broken(report)) {
        describe_cause(writer, &report->cause, whole);
    }
    describe_fixes(writer, report, whole);
    if (!whole) {
        sentence_say(writer, SENTENCE_WARNING,
                     "Time ran out, so there may be nearer fixes, or another cause.");
    } else if (report->search.verdict == VERDICT_OUT_OF_BUDGET && !report->cause.shut.proved) {
        sentence_say(writer, SENTENCE_WARNING,
                     "A limit cut the search short, so it may work as it is.");
    }
}

static double to_thousandths(double px)
{
    return round(px * 1e3) / 1e3;
}

static json_t *blocked_json(const Report *report)
{
    const Blocked *blocked = &report->cause.blocked;
    if (!blocked->known) {
        return json_null();
    }
    json_t *json =
        json_pack("{s:o, s:o, s:f, s:s}", "from_tile",
                  json_tile(report_tile_of_player(report, blocked->from, blocked->from_down)),
                  "to_tile", json_tile(report_tile_of_destination(report)), "short_by",
                  to_thousandths(blocked->short_by), "too", blocked->too_high ? "high" : "far");
    if (blocked->still_gains) {
        json_object_set_new(json, "still_gains", json_true());
    }
    return json;
}

static json_t *opening_json(const Report *report)
{
    const Opening *opening = &report->cause.opening;
    if (!opening->known) {
        return json_null();
    }
    return json_pack("{s:o, s:f, s:s}", "tile", json_tile(report_tile_of_opening(report)),
                     "short_by", to_thousandths(opening->short_by), "too",
                     misfit_name(opening->too));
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

static void add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    const Shut *shut = &report->cause.shut;
    json_object_set_new(entry, "shut", json_boolean(shut->proved));
    if (shut->by_top_wall) {
        json_object_set_new(entry, "top_wall", json_tile(report_tile_at(report, shut->top_wall)));
    }
    json_object_set_new(entry, "opening", opening_json(report));
    json_object_set_new(entry, "blocked", blocked_json(report));
    json_object_set_new(entry, "fixes", fixes_json(report));
}

static void draw_blocked(Picture *picture, const Blocked *blocked)
{
    Vec last = blocked->arc[blocked->arc_count - 1];
    picture_jump(picture, blocked->arc, blocked->arc_count, PICTURE_RED);
    svg_line(picture->out, last, blocked->to, PICTURE_RING " stroke-dasharray=\"2 3\"");
    svg_circle(picture->out, blocked->to, 2.5, "fill=\"" PICTURE_RED "\"");
    picture_label(picture, blocked->to, 0, PICTURE_RED,
                  blocked->known ? shortfall_text(blocked).text : "not reached");
}

static void draw_cause(Picture *picture)
{
    const Cause *cause = &picture->level->report->cause;
    if (blocked_has_try(&cause->blocked)) {
        draw_blocked(picture, &cause->blocked);
    }
    if (cause->opening.known) {
        Box box = opening_player_box(&cause->opening);
        svg_rect(picture->out, box, PICTURE_RING);
        picture_label(picture, box_centre(box), box_size(box).y / 2, PICTURE_RED,
                      misfit_text(&cause->opening).text);
    } else if (cause->shut.proved) {
        svg_circle(picture->out, cause->shut.goal, 14, PICTURE_RING);
        picture_label(picture, cause->shut.goal, 14, PICTURE_RED, "shut off");
    }
    if (cause->shut.by_top_wall) {
        picture_label(picture, cause->shut.top_wall, 0, PICTURE_RED, "goes on upward");
    }
}

const Answer EXPLANATION_ANSWER = {.name = "explain",
                                   .answered = answered,
                                   .describe = describe_explanation,
                                   .add_json = add_json,
                                   .draw = draw_cause};
