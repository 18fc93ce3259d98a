// What looks like an exit of a Godot scene in which no goal was found.
#include "answer.h"

#include "godot/godot.h"

static Answered answered(const LevelReport *level)
{
    return json_array_size(level->unchecked_exits) > 0 ? ANSWER_WHOLE : ANSWER_NONE;
}

static void describe(SentenceWriter *writer)
{
    const json_t *exits = writer->level->unchecked_exits;
    for (size_t i = 0; i < json_array_size(exits) && i < MOST_LISTED; i++) {
        sentence_add(writer, SENTENCE_WARNING, NULL, godot_exit_warning(json_array_get(exits, i)));
    }
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "unchecked_exits", json_deep_copy(level->unchecked_exits));
}

const Answer UNCHECKED_EXITS_ANSWER = {
    .name = "unchecked_exits", .answered = answered, .describe = describe, .add_json = add_json};
