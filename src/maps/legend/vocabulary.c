#include "vocabulary.h"

#include "heap.h"
#include "text.h"

#include <ctype.h>
#include <string.h>

enum { MOST_WORDS = 8 };

// The first row that has one of a name's words wins, so an "EnemySpawn" is not the spawn, nor a
// "SpikeBlock" solid. Two words in a row also count as one.
static const struct {
    Guess guess;
    const char *words;
} MEANINGS[] = {
    {{ROLE_SCENERY, SURE_STRONG},
     " background bg back backdrop foreground fg front decor decoration deco shadow texture "
     "parallax sky camera text no non not nocollision decorative decal art scenery detail cloud "
     "overlay tooltip hint label dialog dialogue message comment note "},
    {{ROLE_HAZARD, SURE_STRONG},
     " hazard spike lava acid saw thorn death deadly kill killer killzone lethal danger dangerous "
     "trap hurt harm donttouch killing killbox killplane deathzone damage fatal "},
    {{ROLE_WALKER, SURE_WEAK}, " enemy enemies monster mob slime goomba baddie "},
    {{ROLE_PLATFORM, SURE_STRONG}, " movingplatform mobileplatform elevator lift "},
    {{ROLE_ONE_WAY, SURE_STRONG},
     " oneway jumpthrough jumpthru passthrough dropthrough fallthrough semisolid "},
    {{ROLE_LADDER, SURE_STRONG}, " ladder climb climbable vine rope "},
    {{ROLE_SOLID, SURE_NOT}, " breakable destructible destroyable "},
    {{ROLE_NONE}, NULL}, // here come the roles' own synonyms
    {{ROLE_GOAL, SURE_STRONG}, " goal exit finish end endpoint win victory nextlevel "},
    {{ROLE_SPAWN, SURE_STRONG}, " player hero playerstart playerspawn "},
    {{ROLE_SPAWN, SURE_WEAK}, " spawn spawnpoint start startpoint entrance entry "},
    {{ROLE_GOAL, SURE_WEAK}, " flag flagpole portal door trigger teleport warp next "},
    {{ROLE_SOLID, SURE_STRONG},
     " solid collision collide collider collidable colliding blocked blocking impassable "},
    {{ROLE_ONE_WAY, SURE_WEAK}, " platform ledge "},
    {{ROLE_SOLID, SURE_WEAK}, " ground wall terrain floor ceiling land world slope ramp "},
    {{ROLE_SOLID, SURE_FAINT}, " block dirt stone rock brick grass obstacle static "},
    {{ROLE_HAZARD, SURE_FAINT}, " water "},
};

static bool starts_word(const char *name, size_t at)
{
    unsigned char before = at > 0 ? (unsigned char)name[at - 1] : ' ';
    return (!isalpha(before) && before != '\'') ||
           (islower(before) && isupper((unsigned char)name[at]));
}

static int split_words(const char *name, Word *words)
{
    int count = 0;
    for (size_t i = 0, length = 0; name[i]; i++) {
        if (!isalpha((unsigned char)name[i])) {
            continue;
        }
        if (count == 0 || starts_word(name, i)) {
            if (count == MOST_WORDS) {
                break;
            }
            words[count++] = (Word){0};
            length = 0;
        }
        if (length < sizeof words->text / 2 - 2) {
            words[count - 1].text[length++] = (char)tolower((unsigned char)name[i]);
        }
    }
    return count;
}

// Whether `list` has the two parts as one word, or its singular.
static bool is_listed(const char *list, const char *first, const char *second)
{
    Word word = word_format("%s%s", first, second);
    int length = (int)strlen(word.text);
    return strstr(list, word_format(" %s ", word.text).text) ||
           (text_ends_with(word.text, "s") &&
            strstr(list, word_format(" %.*s ", length - 1, word.text).text));
}

static bool has_any(const char *list, const Word *words, int count)
{
    for (int i = 0; list && i < count; i++) {
        if (is_listed(list, words[i].text, "") ||
            (i + 1 < count && is_listed(list, words[i].text, words[i + 1].text))) {
            return true;
        }
    }
    return false;
}

Guess guess_from_name(const char *name)
{
    Word words[MOST_WORDS];
    int count = split_words(name, words);
    for (int row = 0; row < COUNT_OF(MEANINGS); row++) {
        if (has_any(MEANINGS[row].words, words, count)) {
            return MEANINGS[row].guess;
        }
        for (Role role = 0; !MEANINGS[row].words && role < ROLE_COUNT; role++) {
            if (has_any(ROLES[role].synonyms, words, count)) {
                return (Guess){role, SURE_STRONG};
            }
        }
    }
    return (Guess){0};
}

bool name_suggests_motion(const char *name)
{
    Word words[MOST_WORDS];
    return has_any(" path patrol waypoint speed velocity move moving movement dx dy vx vy changex "
                   "changey elevator lift ",
                   words, split_words(name, words));
}

Role guess_from_character(const char *character, int count, const char *air)
{
    // An exit or a door, one or two tiles tall. Where - is air, as in the Video Game Level Corpus,
    // these letters are enemies.
    if (*air != '-' && count <= 2 && strstr("EeD", character)) {
        return ROLE_GOAL;
    }
    static const struct {
        Role role;
        bool only_one;
        const char *characters;
    } CHARACTERS[] = {
        {ROLE_SPAWN, true, "S@PMp"},
        {ROLE_GOAL, true, "GF"},
        {ROLE_HAZARD, false, "^~"},
        {ROLE_LADDER, false, "H"},
        {ROLE_COIN, false, "o$*"},
        {ROLE_ONE_WAY, false, "=%T-"},
        {ROLE_SOLID, false, "#XxSQ?<>[]BbW1t\xE2\x96\x88"},
    };
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++) {
        if (strstr(CHARACTERS[i].characters, character) &&
            (count == 1 || !CHARACTERS[i].only_one)) {
            return CHARACTERS[i].role;
        }
    }
    return ROLE_NONE;
}
