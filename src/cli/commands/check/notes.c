#include "notes.h"

#include "classes.h"
#include "heap.h"
#include "tuning_value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 8 }; // coins or traps; the JSON and the map have them all

typedef struct {
    const Answers *answers;
    const LevelFile *file;
    Notes notes;
} Writer;

// In a text map that is the point's row. In any other it is the smallest object there.
int line_of_point(const LevelFile *file, Vec point)
{
    Box bounds = file->level.bounds;
    if (file->is_text) {
        double y = clamp(point.y, bounds.min.y, bounds.max.y - 1) - bounds.min.y;
        return (int)(y / file->level.grid.cell_size.y) + 1;
    }
    int line = 0;
    double least = INFINITY;
    for (int l = 0; l < file->map.layer_count; l++) {
        const Layer *layer = &file->map.layers[l];
        for (int i = 0; i < layer->object_count; i++) {
            Box box = object_box(layer, &layer->objects[i]);
            Location where = layer->objects[i].label.where;
            double area = box_size(box).x * box_size(box).y;
            if (area < least && layer->roles[i] > ROLE_SCENERY && where.file &&
                box_holds(box_grown(box, 1), box_of_point(point)) &&
                strcmp(where.file, file->path) == 0) {
                line = where.line;
                least = area;
            }
        }
    }
    return line;
}

// Takes over `text`. `about` is the point that it concerns, or NULL.
static void add(Writer *writer, NoteKind kind, const Vec *about, char *text)
{
    Note *note = APPEND(writer->notes.items, writer->notes.count);
    note->kind = kind;
    note->text = text;
    note->line = about ? line_of_point(writer->file, *about) : 0;
}

static void say(Writer *writer, NoteKind kind, const char *text)
{
    add(writer, kind, NULL, heap_string(text));
}

static Word tile_text(Vec tile)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%d,%d", (int)tile.x, (int)tile.y);
    return word;
}

Word notes_shortfall(const Blocked *blocked)
{
    Word word = {"just out of reach"};
    if (blocked->short_by >= 0.005) {
        snprintf(word.text, sizeof word.text, "%.2f px too %s", blocked->short_by,
                 blocked->too_high ? "high" : "far");
    }
    return word;
}

static void note_blocked(Writer *writer, const Blocked *blocked)
{
    static const char *const THINGS[] = {
        [TO_GOAL] = "goal", [TO_PLATFORM] = "moving platform", [TO_THING] = "spring or ladder"};
    const Answers *answers = writer->answers;
    Word from = tile_text(answers_tile_of_player(answers, blocked->from, blocked->from_down));
    Word to = tile_text(answers_tile_of_player(answers, blocked->to, blocked->to_down));
    Word by = notes_shortfall(blocked);
    add(writer, NOTE_CAUSE, &blocked->to,
        blocked->what == TO_PLACE
            ? text_format("The %s from %s to %s is %s.", blocked->too_high ? "ledge" : "jump",
                          from.text, to.text, by.text)
            : text_format("The %s at %s is %s from %s.", THINGS[blocked->what], to.text, by.text,
                          from.text));
}

static void note_fixes(Writer *writer, const Explanation *explanation)
{
    char *text = heap_string("It works with");
    for (int i = 0; i < explanation->fix_count; i++) {
        const KeyFix *fix = &explanation->fixes[i];
        char *longer = text_format("%s %s%s %s%s", text, i > 0 ? "or " : "", fix->key->name,
                                   tuning_value_text(fix->key, fix->value).text,
                                   i + 1 < explanation->fix_count ? "," : ".");
        free(text);
        text = longer;
    }
    add(writer, NOTE_CAUSE, NULL, text);
}

static void note_explanation(Writer *writer)
{
    const Explanation *explanation = &writer->answers->explanation;
    bool whole = writer->answers->has.explain == ANSWER_WHOLE;
    if (explanation->blocked.known) {
        note_blocked(writer, &explanation->blocked);
    } else if (whole) {
        say(writer, NOTE_CAUSE, "No one jump was found to be the cause. The way may be shut.");
    }
    if (explanation->fix_count > 0) {
        note_fixes(writer, explanation);
    } else if (whole) {
        say(writer, NOTE_CAUSE,
            "No change to the jump, gravity or run speed alone, up to threefold, gave a route.");
    }
    if (!whole) {
        say(writer, NOTE_WARNING, "Time ran out, so there may be nearer fixes, or another cause.");
    } else if (writer->answers->finding.verdict == VERDICT_OUT_OF_BUDGET) {
        say(writer, NOTE_WARNING, "A limit cut the search short, so it may work as it is.");
    }
}

static void note_margin(Writer *writer)
{
    const Answers *answers = writer->answers;
    const TuningKey *key = answers->questions->margin;
    bool has_least = isfinite(answers->margin.least);
    bool has_most = isfinite(answers->margin.most);
    Word least = has_least ? tuning_value_text(key, answers->margin.least) : (Word){0};
    Word most = has_most ? tuning_value_text(key, answers->margin.most) : (Word){0};
    char *range = has_least && has_most ? text_format("from %s to %s", least.text, most.text)
                  : has_least           ? text_format("from %s up", least.text)
                  : has_most            ? text_format("up to %s", most.text)
                                        : heap_string("at every value tried");
    add(writer, NOTE_FACT, NULL,
        text_format("It works with %s %s (it is %s).", key->name, range,
                    tuning_value_text(key, tuning_get(answers->tuning, key)).text));
    free(range);
    if (answers->has.margin == ANSWER_CUT_SHORT) {
        say(writer, NOTE_WARNING, "Time ran out, so the range may be wider.");
    }
}

static void note_slack(Writer *writer)
{
    const Answers *answers = writer->answers;
    const Slack *slack = &answers->slack;
    double ms = answers_slack_ms(answers);
    double least = answers->questions->least_slack_ms;
    bool fails = ms < least;
    if (!slack->found) {
        say(writer, fails ? NOTE_FAILURE : NOTE_WARNING,
            answers->has.slack == ANSWER_CUT_SHORT ? "Time ran out before the slack was measured."
            : answers->tuning->player.control != CONTROL_RUN
                ? "Slack is measured only for a player that runs and jumps."
                : "No route with plain inputs was found, so the slack counts as 0 ms.");
    } else if (isinf(ms)) {
        say(writer, NOTE_FACT, "No jump needs timing.");
    } else {
        char *verdict = fails ? text_format(", which is less than %g ms", least) : heap_string("");
        add(writer, fails ? NOTE_FAILURE : NOTE_FACT, &slack->from,
            text_format("The hardest %s, from %s to %s, has %g ms of slack%s.",
                        slack->is_bend ? "bend" : "jump",
                        tile_text(answers_tile_of_jump(answers, slack->from)).text,
                        tile_text(answers_tile_of_jump(answers, slack->to)).text, ms, verdict));
        free(verdict);
    }
}

static void note_coins(Writer *writer)
{
    const Answers *answers = writer->answers;
    int total = answers->level->sets[BOXES_COIN].count;
    int lost = answers->audit.lost_coin_count;
    bool whole = answers->has.coins == ANSWER_WHOLE;
    if (lost == 0) {
        add(writer, NOTE_FACT, NULL,
            total > 1 ? text_format("All %d coins can be reached.", total)
                      : heap_string(total ? "Its coin can be reached." : "It has no coins."));
    }
    for (int i = 0; i < lost && i < MOST_LISTED; i++) {
        Vec centre = box_centre(answers_lost_coin(answers, i));
        add(writer, NOTE_FAILURE, &centre,
            text_format("The coin at %s %s.", tile_text(answers_tile_at(answers, centre)).text,
                        whole ? "is out of reach" : "was not reached"));
    }
    if (lost > MOST_LISTED) {
        add(writer, NOTE_FAILURE, NULL,
            text_format("In all, %d of %d coins were not reached.", lost, total));
    }
    if (!whole) {
        say(writer, NOTE_WARNING, "A limit cut the search short, so more coins may be in reach.");
    }
}

static void note_traps(Writer *writer)
{
    const Answers *answers = writer->answers;
    const Audit *audit = &answers->audit;
    for (int i = 0; i < audit->trap_count && i < MOST_LISTED; i++) {
        const Trap *trap = &audit->traps[i];
        Word tile = tile_text(answers_tile_of_player(answers, trap->centre, trap->down));
        add(writer, NOTE_FAILURE, &trap->centre,
            trap->is_checkpoint
                ? text_format("The checkpoint at %s is a trap: no way leads from it to the goal.",
                              tile.text)
                : text_format("The place at %s is a trap: no way leads out, not even by dying.",
                              tile.text));
    }
    if (audit->trap_count > MOST_LISTED) {
        add(writer, NOTE_FAILURE, NULL,
            text_format("In all there are %d traps.", audit->trap_count));
    }
    if (answers->has.traps == ANSWER_CUT_SHORT) {
        say(writer, NOTE_WARNING, "A limit cut the search for traps short, so some may be missed.");
    } else if (audit->trap_count == 0) {
        say(writer, NOTE_FACT, "No trap was found.");
    }
}

Notes notes_write(const Answers *answers, const LevelFile *file)
{
    Writer writer = {answers, file};
    if (answers->has.explain) {
        note_explanation(&writer);
    }
    if (answers->has.margin) {
        note_margin(&writer);
    }
    if (answers->has.slack) {
        note_slack(&writer);
    }
    if (answers->has.coins) {
        note_coins(&writer);
    }
    if (answers->has.traps) {
        note_traps(&writer);
    }
    return writer.notes;
}

void notes_free(Notes *notes)
{
    for (int i = 0; i < notes->count; i++) {
        free(notes->items[i].text);
    }
    free(notes->items);
    *notes = (Notes){0};
}
