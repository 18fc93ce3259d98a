// A draft on its way: what the files of this folder share.
#pragma once

#include "legend/survey.h"
#include "legend/vocabulary.h"
#include "trial.h"

enum { MOST_DRAFT_LINES = 40 };

// Lines are proposed from the most particular to the most general, since the first match wins.
typedef struct {
    const Map *map;
    bool is_text;
    Survey survey;
    Piece *pieces;
    int piece_count;
    int most_trials; // for each spawn; a huge map gets none, and is drafted by its names alone
    int trials_left;

    Legend legend;
    Role *roles;           // of each piece
    bool *taken;           // by a line
    const char *goal_note; // a comment on a goal that has no name
} LegendDraft;

// lines.c

// Adds a line, unless it would change the meaning of nothing that no earlier line has taken.
bool draft_add(LegendDraft *draft, Role role, const char *selectors);

// Adds a line whatever it changes, and before those for solids.
void draft_add_before_ground(LegendDraft *draft, Role role, const char *selectors);
void draft_drop(LegendDraft *draft, int line);
void draft_drop_from(LegendDraft *draft, int first_line);
Trial draft_try(LegendDraft *draft, TrialMoves moves);

// How many tiles and objects have the role.
int draft_count(const LegendDraft *draft, Role role);

// features.c

// What a feature's name suggests, given what kind of thing it is the name of.
Guess feature_guess(const LegendDraft *draft, const Feature *feature);
bool feature_has(const Feature *feature, const Piece *piece);

// Adds a line for the feature, narrowed to keep out what is only art.
bool draft_add_feature(LegendDraft *draft, const Feature *feature, Role role);

// ground.c

// Only for a spawn that `is_sure` does it doubt ground that is plainly named, if that fails it.
void draft_ground(LegendDraft *draft, bool spawn_is_sure);

// ends.c

// The selectors that may be the spawn, the likeliest first. "" is the map's own. The first
// `sure_count` are plainly named as the player. If none is, the last are edges.
Names draft_list_spawns(const LegendDraft *draft, int *sure_count);

// Keeps the goal that was found by its name, or finds another.
void draft_settle_goal(LegendDraft *draft);
