// Another game that does not play the same inputs the same way each time.
#include "answer.h"

#include "heap.h"

static const struct {
    const char *name, *plays, *causes;
} KINDS[] = {
    [PARTED_FRESH] = {"fresh", "Two fresh copies of the game",
                      "random numbers with no fixed seed, the real clock, a time step that varies, "
                      "threads, and a file that the game saved"},
    [PARTED_AFTER_RESET] = {"reset", "A fresh copy of the game and one that was reset",
                            "a global or static variable, a timer or a random seed that a reset "
                            "leaves as it was"},
    [PARTED_AFTER_LOAD] = {
        "load", "A copy of the game that played on and one that loaded its save",
        "a timer, an enemy, the buttons held or a random seed that a save leaves "
        "out"}};

static Answered answered(const LevelReport *level)
{
    return level->game && level->game->parting.kind != PARTED_NEVER ? ANSWER_WHOLE : ANSWER_NONE;
}

// With every digit, as two plays often part by less than a pixel.
static void add_player(char **text, const Waypoint *point)
{
    static const char *const STATES[] = {[STATE_GROUND] = "on the ground",
                                         [STATE_AIR] = "in the air",
                                         [STATE_DEAD] = "dead",
                                         [STATE_WON] = "at the goal"};
    text_append(text, "%s at (%s, %s)", STATES[point->state], text_from_number(point->feet.x).text,
                text_from_number(point->feet.y).text);
}

static void describe(SentenceWriter *writer)
{
    const Parting *parting = &writer->level->game->parting;
    SentenceKind kind =
        writer->level->verdict == VERDICT_NOT_DETERMINISTIC ? SENTENCE_CAUSE : SENTENCE_WARNING;
    char *text =
        text_format("%s were given the same inputs, and parted at tick %d: the player was ",
                    KINDS[parting->kind].plays, (int)parting->tick);
    add_player(&text, &parting->one);
    if (parting->only_key) {
        text_append(&text, " in both, but their `key` or their coins differed.");
    } else {
        text_append(&text, " in one, and ");
        add_player(&text, &parting->other);
        text_append(&text, " in the other.");
    }
    sentence_add(writer, kind, NULL, text);
    sentence_add(writer, kind, NULL,
                 text_format("The usual causes are %s.", KINDS[parting->kind].causes));
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const Parting *parting = &level->game->parting;
    json_object_set_new(entry, "parted_at_tick", json_integer(parting->tick));
    json_object_set_new(entry, "parted",
                        json_pack("{s:s, s:[o, o]}", "when", KINDS[parting->kind].name, "px",
                                  json_point(parting->one.feet), json_point(parting->other.feet)));
}

static void draw(Picture *picture)
{
    const Parting *parting = &picture->level->game->parting;
    double radius = 10 / picture->scale;
    svg_circle(picture->out, parting->one.feet, radius, PICTURE_RING);
    picture_label(picture, parting->one.feet, radius, PICTURE_RED,
                  word_format("parted at tick %d", (int)parting->tick).text);
}

const Answer PARTING_ANSWER = {.name = "parting",
                               .answered = answered,
                               .describe = describe,
                               .add_json = add_json,
                               .draw = draw};
