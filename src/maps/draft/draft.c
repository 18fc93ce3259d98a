#include "draft.h"

#include "escape.h"
#include "heap.h"
#include "map_formats.h"
#include "state.h"

#include <stdlib.h>
#include <string.h>

#define CORPUS_SOLIDS "XS?Q<>[]Bb"
#define NO_SPAWN "Nothing is named like a start. You can also give a position, as at:X,Y."

enum { MOST_HINTS = 12, FEWEST_TRIALS = 24, MOST_TRIALS = 200, MOST_CELLS_TRIED = 1 << 25 };

static void add_all(LegendDraft *draft, Role role, Sureness sureness, bool layers)
{
    bool just_one = role == ROLE_GOAL && sureness == SURE_WEAK;
    for (int i = 0; i < draft->survey.count && draft->legend.line_count < MOST_DRAFT_LINES; i++) {
        const Feature *feature = &draft->survey.features[i];
        Guess guess = feature_guess(draft, feature);
        // Of many doors or triggers, most lead nowhere, and the nearest would make any level easy.
        if (guess.role == role && guess.sureness == sureness &&
            (feature->kind == SELECT_LAYER) == layers &&
            !(just_one && (feature->objects > 1 || draft_count(draft, role) > 0))) {
            draft_add_feature(draft, feature, role);
        }
    }
}

static void add_best(LegendDraft *draft, Role role)
{
    for (int pass = 0; pass < 4 && (pass < 2 || draft_count(draft, role) == 0); pass++) {
        add_all(draft, role, pass < 2 ? SURE_STRONG : SURE_WEAK, pass % 2 == 1);
    }
}

static void add_by_names(LegendDraft *draft)
{
    static const Role FIRST[] = {ROLE_GOAL, ROLE_HAZARD, ROLE_LADDER, ROLE_ONE_WAY, ROLE_PLATFORM};
    for (int i = 0; i < COUNT_OF(FIRST); i++) {
        add_best(draft, FIRST[i]);
    }
    for (Role role = ROLE_COUNT - 1; role > ROLE_SCENERY; role--) {
        if (ROLES[role].synonyms) {
            add_best(draft, role);
        }
    }
}

static void add_by_characters(LegendDraft *draft)
{
    const Feature *features = draft->survey.features;
    const char *air = "";
    for (int i = 0, most = 0; i < draft->survey.count; i++) {
        if (strchr(" .-", *features[i].text) && features[i].tiles > most) {
            most = features[i].tiles;
            air = features[i].text;
        }
    }
    for (Role role = ROLE_SOLID; role <= ROLE_COIN; role++) {
        if (role == ROLE_SPAWN) {
            continue;
        }
        char *characters = heap_string("");
        for (int i = 0; i < draft->survey.count; i++) {
            if (features[i].text != air &&
                guess_from_character(features[i].text, features[i].tiles, air) == role) {
                text_append(&characters, "%s", features[i].text);
            }
        }
        // The Video Game Level Corpus's set: the next level in the folder may use the rest of it.
        bool is_corpus = role == ROLE_SOLID && *air == '-' && strchr(characters, 'X') &&
                         strspn(characters, CORPUS_SOLIDS) == strlen(characters) &&
                         strpbrk(characters, "?Q<");
        char *selector =
            selector_spelled(SELECT_CHAR, is_corpus ? CORPUS_SOLIDS : characters, NULL);
        draft_add(draft, role, selector);
        free(selector);
        free(characters);
    }
}

// Such as a line that makes more coins than a level can hold.
static void drop_line_that_fails(LegendDraft *draft)
{
    Legend *legend = &draft->legend;
    int count = legend->line_count;
    while (legend->line_count > 1 && draft_try(draft, TRIAL_JUMPING).fails) {
        legend->line_count--;
    }
    int first_that_fails = legend->line_count;
    bool is_found = first_that_fails < count && !draft_try(draft, TRIAL_JUMPING).fails;
    legend->line_count = count;
    if (is_found) {
        draft_drop(draft, first_that_fails);
    }
}

static bool is_edge(const char *selector)
{
    return text_starts_with(selector, "edge:");
}

// Starts afresh, and drafts all but a goal that has no name. Returns how that plays.
static Trial draft_from(LegendDraft *draft, const char *spawn, bool is_sure)
{
    draft->trials_left = draft->most_trials;
    draft_drop_from(draft, 0);
    if (is_edge(spawn) && draft_count(draft, ROLE_SPAWN) > 0) {
        draft_add(draft, ROLE_SCENERY, "class:spawn"); // or it would win over the edge
    }
    draft_add(draft, ROLE_SPAWN, spawn);
    (draft->is_text ? add_by_characters : add_by_names)(draft);
    drop_line_that_fails(draft);
    draft_ground(draft, is_sure);
    return draft_try(draft, TRIAL_JUMPING);
}

// As on the roof of a closed room: the sky is in reach, and none of the things inside.
static bool is_shut_out(const Trial *trial, const Trial *inside)
{
    return (trial->edges & SIDE_TOP) && !(inside->edges & SIDE_TOP) && inside->reached > 0;
}

// The first spawn that stands is taken, unless it is an edge with little in reach, such as a roof.
static void draft_from_best_spawn(LegendDraft *draft)
{
    int sure_count = 0;
    Names spawns = draft_list_spawns(draft, &sure_count);
    Trial best = draft_from(draft, spawns.items[0], sure_count > 0);
    int chosen = 0;
    int last = 0;
    while (last + 1 < spawns.count && draft->most_trials > 0 &&
           (!best.stands || (is_edge(spawns.items[chosen]) && best.reached == 0))) {
        last++;
        Trial now = draft_from(draft, spawns.items[last], last < sure_count);
        if (now.stands &&
            (!best.stands || now.places > 2 * best.places || is_shut_out(&best, &now))) {
            best = now;
            chosen = last;
        }
    }
    if (chosen != last) {
        draft_from(draft, spawns.items[chosen], chosen < sure_count);
    }
    names_free(&spawns);
}

// Takes over `line`, which may quote the map.
static void write_line(char **text, char *line)
{
    char *shown = escape_to_line(line);
    text_append(text, "%s\n", shown);
    free(shown);
    free(line);
}

static bool has_class(const Survey *survey, const char *name)
{
    for (int i = 0; i < survey->count && survey->features[i].kind <= SELECT_CLASS; i++) {
        if (survey->features[i].kind == SELECT_CLASS && text_same(survey->features[i].text, name)) {
            return true;
        }
    }
    return false;
}

// Enemies move in their own game's ways, so a verdict is truer without them.
static void hint_at_the_rest(const LegendDraft *draft, char **text)
{
    Survey rest = survey_of(draft->map, &draft->legend);
    for (int i = 0, hints = 0; i < rest.count && hints < MOST_HINTS; i++) {
        const Feature *feature = &rest.features[i];
        Guess guess = guess_from_name(feature->text);
        bool is_sort = feature->kind == SELECT_CLASS || feature->kind == SELECT_VALUE ||
                       (feature->kind == SELECT_CHAR && !strchr(" .-", *feature->text)) ||
                       (feature->kind == SELECT_NAME && guess.role > ROLE_SCENERY &&
                        !has_class(&rest, feature->text));
        if (is_sort && feature->roles[ROLE_SCENERY] == feature->tiles + feature->objects) {
            if (hints++ == 0) {
                text_append(text, "# These do nothing until they have a line:\n");
            }
            write_line(text, text_format("# %-7s = %s", role_name(guess.role), feature->selector));
        }
    }
    survey_free(&rest);
}

static char *write_draft(const LegendDraft *draft)
{
    char *text = NULL;
    write_line(&text,
               text_format("# Guessed from %s. Save it beside the map as " LEGEND_FILE_NAME ".",
                           path_file_name(draft->map->label.where.file)));
    text_append(&text, "[legend]\n");
    for (int i = 0; i < draft->legend.line_count; i++) {
        const LegendLine *line = &draft->legend.lines[i];
        if (legend_line_is_position(line)) {
            text_append(&text, "# %s\n", line->role == ROLE_SPAWN ? NO_SPAWN : draft->goal_note);
        }
        write_line(&text, text_format("%-7s = %s", role_name(line->role), line->text));
    }
    hint_at_the_rest(draft, &text);
    text_append(
        &text,
        "\n[map]\n# tuning = physics.ini    # your game's gravity, jump, run and player size\n");
    return text;
}

static int trials_afforded(const Map *map)
{
    double cells = (double)map->cells.width * map->cells.height;
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        cells += (double)layer->cells.width * layer->cells.height / 4 + 4.0 * layer->object_count;
    }
    int trials = (int)min_of(MOST_CELLS_TRIED / (cells + 1), MOST_TRIALS);
    return trials < FEWEST_TRIALS ? 0 : trials;
}

char *legend_draft(const Map *map)
{
    LegendDraft draft = {map, map_format_of(map->label.where.file)->is_text};
    draft.survey = survey_of(map, &draft.legend);
    draft.pieces = pieces_of(map, &draft.piece_count);
    draft.taken = heap_alloc((size_t)draft.piece_count + 1, sizeof *draft.taken);
    draft.roles = heap_alloc((size_t)draft.piece_count + 1, sizeof *draft.roles);
    draft.most_trials = trials_afforded(map);
    draft_from_best_spawn(&draft);
    draft.trials_left = draft.most_trials;
    draft_settle_goal(&draft);
    char *text = write_draft(&draft);
    survey_free(&draft.survey);
    legend_free(&draft.legend);
    free(draft.pieces);
    free(draft.taken);
    free(draft.roles);
    return text;
}
