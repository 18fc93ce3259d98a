#include "law_words.h"

#include "heap.h"
#include "player/bend.h"
#include "tuning_value.h"

#include <stdio.h>
#include <string.h>

// A key's section is left out where it adds nothing: "gravity", but "run speed".
static Word key_words(const TuningKey *key)
{
    bool plain = text_starts_with(key->name, "world.") || text_starts_with(key->name, "player.");
    Word word = text_excerpt(plain ? strchr(key->name, '.') + 1 : key->name);
    for (char *mark; (mark = strpbrk(word.text, "._"));) {
        *mark = ' ';
    }
    return word;
}

static Word value_words(const TuningKey *key, double value)
{
    return tuning_value_text(key, round(value * 100) / 100);
}

static void add_other(LawWords *words, const char *text)
{
    size_t used = strlen(words->others);
    snprintf(words->others + used, sizeof words->others - used, "%s", text);
}

static void add_change(LawWords *words, const char *what, const char *from, const char *to)
{
    char text[sizeof words->headline];
    snprintf(text, sizeof text, "%.30s %.30s → %.30s", what, from, to);
    if (!*words->headline) {
        memcpy(words->headline, text, sizeof text);
        return;
    }
    add_other(words, *words->others ? ",  " : "");
    for (const char *letter = text; *letter; letter++) { // no line is to break inside a change
        add_other(words, *letter == ' ' ? "\u00a0" : (char[]){*letter, '\0'});
    }
}

// Tiled sorts a law's keys by name, so their order says nothing of which one matters most.
static const char *const BY_WEIGHT[] = {"world.", "player.", "run.speed", "fall.max_speed", ""};

static int rank_of(const TuningKey *key)
{
    int rank = 0;
    while (!text_starts_with(key->name, BY_WEIGHT[rank])) {
        rank++;
    }
    return rank;
}

// A quarter, or four times, is as far as it goes.
static double lean_of(double from, double to)
{
    return from == to ? 0 : clamp(log2(fabs(to / from)) / 2, -1, 1);
}

LawWords law_words_here(const Frame *frame)
{
    static const char *const WAYS[DIRECTION_COUNT] = {
        "down", "up", "left", "right", "down-left", "down-right", "up-left", "up-right"};
    const Player *player = &frame->world->player;
    const Law *always = bend_law_here(player, &frame->file->level, true);
    const Law *bent = bend_law_here(player, &frame->file->level, false);
    LawWords words = {bent ? bent : always};
    if (!words.law) {
        return words;
    }
    Tuning before = bent && always ? law_applied(always, frame->tuning) : *frame->tuning;
    Tuning after = law_applied(words.law, &before);
    if (words.law->turns_gravity) {
        add_change(&words, "gravity", WAYS[DIRECTION_DOWN], WAYS[words.law->down]);
        words.lean = -1;
    }
    for (int rank = 0; rank < COUNT_OF(BY_WEIGHT); rank++) {
        for (int i = 0; i < words.law->change_count; i++) {
            const TuningKey *key = words.law->changes[i].key;
            double from = tuning_get(&before, key);
            double to = tuning_get(&after, key);
            if (from != to && rank_of(key) == rank) {
                add_change(&words, key_words(key).text, value_words(key, from).text,
                           value_words(key, to).text);
                words.lean = words.lean != 0 ? words.lean : lean_of(from, to);
            }
        }
    }
    return words;
}
