// --traps: where the player can get stuck with no way to the goal.
#include "answer.h"

#include "heap.h"

static const char *const WHEN[] = {[TRAP_ALWAYS] = "",
                                   [TRAP_WITHOUT_CREATURE] = " once a walker has been stomped",
                                   [TRAP_WHEN_LATE] = " once a walker or a ball has left"};

static Answered answered(const LevelReport *level)
{
    return level->has.traps;
}

static void describe_traps(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    const Reach *reach = &report->reach;
    for (int i = 0; i < reach->trap_count && i < MOST_LISTED; i++) {
        const Trap *trap = &reach->traps[i];
        Word tile = tile_text(report_tile_of_player(report, trap->centre, trap->down));
        sentence_add(
            writer, SENTENCE_FAILURE, &trap->centre,
            trap->is_checkpoint
                ? text_format("The checkpoint at %s is a trap%s: no way leads from it to the goal.",
                              tile.text, WHEN[trap->cause])
                : text_format("The place at %s is a trap%s: no way leads out, not even by dying.",
                              tile.text, WHEN[trap->cause]));
    }
    if (reach->trap_count > MOST_LISTED) {
        sentence_add(writer, SENTENCE_FAILURE, NULL,
                     text_format("In all there are %d traps.", reach->trap_count));
    }
    if (report->has.traps == ANSWER_CUT_SHORT) {
        sentence_say(writer, SENTENCE_FAILURE,
                     "A limit cut the search for traps short, so some may be missed.");
    } else if (reach->trap_count == 0) {
        sentence_say(writer, SENTENCE_FACT, "No trap was found.");
    }
}

static json_t *traps_json(const Report *report)
{
    json_t *tiles = json_array();
    for (int i = 0; i < report->reach.trap_count; i++) {
        const Trap *trap = &report->reach.traps[i];
        json_array_append_new(tiles,
                              json_tile(report_tile_of_player(report, trap->centre, trap->down)));
    }
    return tiles;
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "traps", traps_json(level->report));
}

static void draw_traps(Picture *picture)
{
    const Report *report = picture->level->report;
    for (int i = 0; i < report->reach.trap_count; i++) {
        const Trap *trap = &report->reach.traps[i];
        double arm = 6 / picture->scale;
        for (int side = -1; side <= 1; side += 2) {
            svg_line(picture->out, vec_add(trap->centre, vec(side * arm, -arm)),
                     vec_add(trap->centre, vec(-side * arm, arm)), PICTURE_RING);
        }
        picture_label(picture, trap->centre, arm, PICTURE_RED,
                      trap->is_checkpoint ? "trap: checkpoint" : "trap");
    }
}

const Answer TRAPS_ANSWER = {.name = "traps",
                             .answered = answered,
                             .describe = describe_traps,
                             .add_json = add_json,
                             .draw = draw_traps};
