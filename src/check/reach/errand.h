// An errand is a real search, with its near misses and its waiting, that starts from nodes of the
// graph and looks for something other than the goal. The search is given a Model that wraps the
// game's, and reports each find as a milestone. The way to each find joins the graph.
#pragma once

#include "play.h"

// What an errand remembers along one route, beside the game's state.
typedef struct {
    Wear wear;
    Vec removed_at;    // where it last removed a creature...
    bool is_near_that; // ...and whether it has stayed near there since
    uint64_t found;    // a key for the find that ends the route; or 0
    int32_t start;     // a node
    uint32_t changes;  // tells apart states that the game's keys do not
    int coin;          // that it has taken, and must now keep; or NONE
} ErrandNotes;

// One step of the search, for an errand to judge. It may be on any thread.
typedef struct {
    void *game;
    Input input;
    Observation *seen; // the errand may end the route by making the player dead
    ErrandNotes *notes;
    uint64_t met; // creatures
} ErrandStep;

typedef struct Errand Errand;

typedef struct {
    // A key for what the step has found, or 0. A second find with the same key is ignored.
    uint64_t (*finds)(const Errand *errand, ErrandStep step);

    // The rest is optional.
    bool (*is_done)(Errand *errand);          // asked after each find
    void (*take)(Errand *errand, Play *play); // in place of play_finish
    void (*fail)(Errand *errand);             // the search has ended, and it is not done
    bool takes_new_anchors;                   // as further starts, if they are in the window
    bool waits_anywhere;                      // and not only near a target
    int64_t most_nodes; // for a quick search, which never counts as cut short; 0 for a whole one
} ErrandKind;

struct Errand {
    Model model; // first, so that the search's calls can find the rest
    Guide guide;
    Explorer *explorer;
    const ErrandKind *kind;
    Search *search;
    size_t bytes;

    // For whoever begins it to fill in.
    NodeList starts;
    Box window;      // the part of the level that the search gets a map of
    Targets targets; // to head for; with none, it heads for the goal
    int subject;     // the kind's own
    Ending ending;

    int starts_added, anchors_added;
    HashSet found;
    bool has_news;
};

Errand *errand_begin(Explorer *explorer, const ErrandKind *kind);

// Sets the window to so many units round the starts.
void errand_surround_starts(Errand *errand, double units);

// Sets the window, and starts from every anchor in it, and from whatever flies through it.
void errand_start_within(Errand *errand, Box window);

// Adds a target. Only those that are `wanted` draw the search toward them.
void errand_add_target(Errand *errand, Target target, bool wanted);

// Adds every place and thing in the window that may lead further. The goal is only one of those.
void errand_add_stepping_stones(Errand *errand);

// A key for a find that is known only by where the step has ended.
uint64_t errand_key_here(ErrandStep step);

// Whether the step has ended where there is a way on. It must rely on no creature if `unaided`.
bool errand_leads_on(const Errand *errand, ErrandStep step, Ending ending, bool unaided);

// Ends a route that lands outside the window.
void errand_keep_within(const Errand *errand, ErrandStep step);
