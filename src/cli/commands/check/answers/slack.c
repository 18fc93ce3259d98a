// --slack and --min-slack: the hardest jump, and how long a person has to press it.
#include "answer.h"

#include "heap.h"

#include <string.h>

static Answered answered(const LevelReport *level)
{
    return level->has.slack;
}

// "press jump", or "let go of right"
static Word action_of(const ReportedSlack *slack)
{
    return word_format("%s %s", slack->is_press ? "press" : "let go of", slack->button);
}

// "The hardest jump, from 3,8 to 9,8,"
static char *subject_of(const ReportedSlack *slack)
{
    Word from = tile_text(slack->from.tile);
    Word to = tile_text(slack->to.tile);
    return !slack->button ? heap_string("The route")
           : strcmp(from.text, to.text) == 0
               ? text_format("The hardest %s, at %s,", slack->kind, from.text)
               : text_format("The hardest %s, from %s to %s,", slack->kind, from.text, to.text);
}

static void describe_hardest(SentenceWriter *writer, SentenceKind kind)
{
    const ReportedSlack *slack = &writer->level->slack;
    char *text = subject_of(slack);
    text_append(&text, " has %g ms of slack", slack->ms);
    if (slack->ms < slack->least_ms) {
        text_append(&text, ", which is less than %g ms", slack->least_ms);
    }
    text_append(&text, ".");
    if (slack->button && !(text_same(slack->button, "jump") && slack->is_press)) {
        text_append(&text, " That is the time to %s, near %s.", action_of(slack).text,
                    tile_text(slack->at.tile).text);
    }
    if (slack->button && writer->level->game) {
        text_append(&text, " In pixels, that is near %s.", px_text(slack->at.px).text);
    }
    sentence_add(writer, kind, slack->button ? &slack->from.at : NULL, text);
}

static void describe_slack(SentenceWriter *writer)
{
    const ReportedSlack *slack = &writer->level->slack;
    double least = slack->least_ms;
    bool fails = slack->ms < least;
    if (isinf(slack->ms)) {
        sentence_say(writer, SENTENCE_FACT, "No jump needs timing.");
    } else if (slack->found) {
        describe_hardest(writer, fails ? SENTENCE_FAILURE : SENTENCE_FACT);
    }
    if (writer->level->has.slack == ANSWER_CUT_SHORT || !slack->found) {
        sentence_say(writer, least > 0 ? SENTENCE_FAILURE : SENTENCE_WARNING,
                     slack->found ? "A limit cut the search short, so there may be more slack."
                     : writer->level->has.slack == ANSWER_CUT_SHORT
                         ? "A limit was reached before the slack was measured."
                         : "No slack could be shown by replays, so it counts as 0 ms.");
    }
}

static json_t *hardest_json(const ReportedSlack *slack)
{
    if (!slack->button) {
        return json_null();
    }
    return json_pack("{s:o, s:o, s:o}", "from_tile", json_tile(slack->from.tile), "to_tile",
                     json_tile(slack->to.tile), "input", json_text(action_of(slack).text));
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const ReportedSlack *slack = &level->slack;
    if (level->has.slack == ANSWER_WHOLE) {
        json_object_set_new(entry, "slack_ms", json_finite_or_null(slack->ms));
        json_object_set_new(entry, "hardest", hardest_json(slack));
    }
}

// The window is the stretch over which the input can be made.
static void draw_hardest(Picture *picture)
{
    const ReportedSlack *slack = &picture->level->slack;
    const HardestInput *hardest = &picture->level->hardest;
    if (!slack->button) {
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
    Word text = word_format("hardest %s: %g ms", slack->kind, slack->ms);
    picture_label(picture, topmost_point(hardest->arc, hardest->arc_count), 0, PICTURE_BLUE,
                  text.text);
}

const Answer SLACK_ANSWER = {.name = "slack",
                             .answered = answered,
                             .describe = describe_slack,
                             .add_json = add_json,
                             .draw = draw_hardest};
