// The questions that another game was asked and cannot answer. They fail the check.
#include "answer.h"

typedef struct {
    const char *name, *reason;
} Unanswered;

enum { MOST_UNANSWERED = 3 };

static int list_unanswered(const LevelReport *level, Unanswered list[MOST_UNANSWERED])
{
    int count = 0;
    if (level->unanswered.slack) {
        list[count++] = (Unanswered){SLACK_ANSWER.name, "that has no goal"};
    }
    if (level->unanswered.coins) {
        list[count++] = (Unanswered){COINS_ANSWER.name, "that lists no coins"};
    }
    if (level->unanswered.traps) {
        list[count++] = (Unanswered){TRAPS_ANSWER.name, "that is checked by its own code"};
    }
    return count;
}

static Answered answered(const LevelReport *level)
{
    Unanswered list[MOST_UNANSWERED];
    return list_unanswered(level, list) > 0 ? ANSWER_WHOLE : ANSWER_NONE;
}

static void describe(SentenceWriter *writer)
{
    Unanswered list[MOST_UNANSWERED];
    for (int i = 0, count = list_unanswered(writer->level, list); i < count; i++) {
        sentence_add(
            writer, SENTENCE_FAILURE, NULL,
            text_format("--%s cannot be answered for a game %s.", list[i].name, list[i].reason));
    }
}

static void add_json(json_t *entry, const LevelReport *level)
{
    Unanswered list[MOST_UNANSWERED];
    json_t *names = json_array();
    for (int i = 0, count = list_unanswered(level, list); i < count; i++) {
        json_array_append_new(names, json_string(list[i].name));
    }
    json_object_set_new(entry, "unanswered", names);
}

const Answer UNANSWERED_ANSWER = {
    .name = "unanswered", .answered = answered, .describe = describe, .add_json = add_json};
