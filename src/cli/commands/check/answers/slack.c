// --slack and --min-slack: the hardest jump, and how long a person has to press it.
#include "answer.h"

#include "heap.h"
#include "script_file.h"

#include <string.h>

static Answered answered(const Report *report)
{
    return report->has.slack;
}

static const char *kind_of(const HardestInput *hardest)
{
    return hardest->button == BUTTON_BEND ? "bend" : hardest->is_in_jump ? "jump" : "move";
}

// "press jump", or "let go of right"
static Word action_of(const HardestInput *hardest)
{
    return word_format("%s %s", hardest->is_press ? "press" : "let go of",
                       script_button_name(hardest->button));
}

static Word tile_at(const Report *report, Vec centre)
{
    return tile_text(report_tile_of_jump(report, centre));
}

// "The hardest jump, from 3,8 to 9,8,"
static char *subject_of(const Report *report)
{
    const HardestInput *hardest = &report->slack.hardest;
    Word from = tile_at(report, hardest->from);
    Word to = tile_at(report, hardest->to);
    return !hardest->button ? heap_string("The route")
           : strcmp(from.text, to.text) == 0
               ? text_format("The hardest %s, at %s,", kind_of(hardest), from.text)
               : text_format("The hardest %s, from %s to %s,", kind_of(hardest), from.text,
                             to.text);
}

static void describe_hardest(SentenceWriter *writer, SentenceKind kind)
{
    const Report *report = writer->level->report;
    const HardestInput *hardest = &report->slack.hardest;
    char *text = subject_of(report);
    text_append(&text, " has %g ms of slack", slack_ms(&report->slack));
    if (slack_ms(&report->slack) < report->question->least_slack_ms) {
        text_append(&text, ", which is less than %g ms", report->question->least_slack_ms);
    }
    text_append(&text, ".");
    if (hardest->button && !(hardest->button == BUTTON_JUMP && hardest->is_press)) {
        text_append(&text, " That is the time to %s, near %s.", action_of(hardest).text,
                    tile_at(report, hardest->at).text);
    }
    sentence_add(writer, kind, hardest->button ? &hardest->from : NULL, text);
}

static void describe_slack(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    double least = report->question->least_slack_ms;
    bool fails = slack_ms(&report->slack) < least;
    if (isinf(slack_ms(&report->slack))) {
        sentence_say(writer, SENTENCE_FACT, "No jump needs timing.");
    } else if (report->slack.found) {
        describe_hardest(writer, fails ? SENTENCE_FAILURE : SENTENCE_FACT);
    }
    if (report->has.slack == ANSWER_CUT_SHORT || !report->slack.found) {
        sentence_say(writer, least > 0 ? SENTENCE_FAILURE : SENTENCE_WARNING,
                     report->slack.found
                         ? "A limit cut the search short, so there may be more slack."
                     : report->has.slack == ANSWER_CUT_SHORT
                         ? "A limit was reached before the slack was measured."
                         : "No slack could be shown by replays, so it counts as 0 ms.");
    }
}

static json_t *hardest_json(const Report *report)
{
    const HardestInput *hardest = &report->slack.hardest;
    if (!hardest->button) {
        return json_null();
    }
    return json_pack("{s:o, s:o, s:s}", "from_tile",
                     json_tile(report_tile_of_jump(report, hardest->from)), "to_tile",
                     json_tile(report_tile_of_jump(report, hardest->to)), "input",
                     action_of(hardest).text);
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    if (report->has.slack == ANSWER_WHOLE) {
        json_object_set_new(entry, "slack_ms", json_finite_or_null(slack_ms(&report->slack)));
        json_object_set_new(entry, "hardest", hardest_json(report));
    }
}

// The window is the stretch over which the input can be made.
static void draw_hardest(Picture *picture)
{
    const HardestInput *hardest = &picture->level->report->slack.hardest;
    if (!hardest->button) {
        return;
    }
    picture_add_to_key(picture, "fill=\"" PICTURE_BLUE "\" rx=\"6\"", "window");
    picture_jump(picture, hardest->arc, hardest->arc_count, PICTURE_BLUE);
    Vec ends[] = {hardest->window_first, hardest->window_last};
    svg_line(picture->out, ends[0], ends[1], "stroke=\"" PICTURE_BLUE "\" stroke-width=\"5\"");
    for (int i = 0; i < COUNT_OF(ends); i++) {
        svg_circle(picture->out, ends[i], 3,
                   "fill=\"#ffffff\" stroke=\"" PICTURE_BLUE "\" stroke-width=\"2\"");
    }
    Word text = word_format("hardest %s: %g ms", kind_of(hardest),
                            slack_ms(&picture->level->report->slack));
    picture_label(picture, topmost_point(hardest->arc, hardest->arc_count), 0, PICTURE_BLUE,
                  text.text);
}

const Answer SLACK_ANSWER = {.name = "slack",
                             .answered = answered,
                             .describe = describe_slack,
                             .add_json = add_json,
                             .draw = draw_hardest};
