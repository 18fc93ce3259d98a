// --slack and --min-slack: the hardest jump, and how long a person has to press it.
#include "answer.h"

#include "heap.h"

#include <stdlib.h>

static Answered answered(const Report *report)
{
    return report->has.slack;
}

static void describe_slack(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    const Slack *slack = &report->slack;
    double ms = report_slack_ms(report);
    double least = report->question->least_slack_ms;
    bool fails = ms < least;
    if (!slack->found) {
        sentence_say(writer, fails ? SENTENCE_FAILURE : SENTENCE_WARNING,
                     report->has.slack == ANSWER_CUT_SHORT
                         ? "Time ran out before the slack was measured."
                     : report->question->tuning.player.control != CONTROL_RUN
                         ? "Slack is measured only for a player that runs and jumps."
                         : "No route with plain inputs was found, so the slack counts as 0 ms.");
    } else if (isinf(ms)) {
        sentence_say(writer, SENTENCE_FACT, "No jump needs timing.");
    } else {
        char *verdict = fails ? text_format(", which is less than %g ms", least) : heap_string("");
        sentence_add(writer, fails ? SENTENCE_FAILURE : SENTENCE_FACT, &slack->from,
                     text_format("The hardest %s, from %s to %s, has %g ms of slack%s.",
                                 slack->is_bend ? "bend" : "jump",
                                 tile_text(report_tile_of_jump(report, slack->from)).text,
                                 tile_text(report_tile_of_jump(report, slack->to)).text, ms,
                                 verdict));
        free(verdict);
    }
}

static json_t *hardest_json(const Report *report)
{
    const Slack *slack = &report->slack;
    if (!slack->found || isinf(slack->seconds)) {
        return json_null();
    }
    return json_pack("{s:o, s:o}", "from_tile", json_tile(report_tile_of_jump(report, slack->from)),
                     "to_tile", json_tile(report_tile_of_jump(report, slack->to)));
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    if (report->has.slack == ANSWER_WHOLE) {
        json_object_set_new(entry, "slack_ms", json_finite_or_null(report_slack_ms(report)));
        json_object_set_new(entry, "hardest", hardest_json(report));
    }
}

// The window is the stretch over which the jump can be pressed.
static void draw_hardest(Picture *picture)
{
    const Slack *slack = &picture->level->report->slack;
    if (!slack->found || isinf(slack->seconds) || slack->arc_count == 0) {
        return;
    }
    picture_add_to_key(picture, "fill=\"" PICTURE_BLUE "\" rx=\"6\"", "window");
    picture_jump(picture, slack->arc, slack->arc_count, PICTURE_BLUE);
    Vec ends[] = {slack->window_first, slack->window_last};
    svg_line(picture->out, ends[0], ends[1], "stroke=\"" PICTURE_BLUE "\" stroke-width=\"5\"");
    for (int i = 0; i < COUNT_OF(ends); i++) {
        svg_circle(picture->out, ends[i], 3,
                   "fill=\"#ffffff\" stroke=\"" PICTURE_BLUE "\" stroke-width=\"2\"");
    }
    Word text = word_format("hardest %s: %g ms", slack->is_bend ? "bend" : "jump",
                            report_slack_ms(picture->level->report));
    picture_label(picture, topmost_point(slack->arc, slack->arc_count), 0, PICTURE_BLUE, text.text);
}

const Answer SLACK_ANSWER = {.name = "slack",
                             .answered = answered,
                             .describe = describe_slack,
                             .add_json = add_json,
                             .draw = draw_hardest};
