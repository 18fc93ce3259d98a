// A multi-armed bandit: it picks among ways of trying, and favours those that have lately found the
// most for their ticks. So the search learns that a dash matters, or that a button does nothing.
#pragma once

#include <stdint.h>

enum { MOST_ARMS = 32 };

typedef struct {
    double prior; // how likely it is before anything is known; 0 is never
    double reward, ticks;
} Arm;

typedef struct {
    Arm arms[MOST_ARMS];
} Bandit;

int bandit_pick(const Bandit *bandit, uint64_t *dice);
void bandit_learn(Bandit *bandit, int arm, double reward, int ticks);
