// Which of the guide's targets the search has nearly reached, and the node to climb to each from.
#pragma once

#include "search_state.h"

// The first call has the guide list them.
int targets_count(Search *search);
bool target_is_reached(const Search *search, Target *target);

// Before any climb, each target's nearest node is found. That is slow in a large search, so it is
// done for one target at a time. False once they all have been.
bool near_misses_look(Search *search);

// Adds a hill climb for at most `most` of the targets that have had fewer than `tries`; those near
// the goal first, and the nearest misses more often.
void near_misses_climb(Search *search, int most, int tries);

// Adds a hill climb that improves the way to the node `seed`. It starts from the ground, if that is
// not too long before.
void near_misses_add_climb(Search *search, Target *target, uint32_t seed);

// Adds a hill climb toward a point, from one of the nodes that are nearest to it, if any is within
// `reach`. Another number of `tries` picks another node.
void near_misses_climb_to_point(Search *search, Vec point, double reach, int tries);

// Notes how near the search has come to every target that it missed by less than `reach`.
void near_misses_measure(Search *search, double reach);
