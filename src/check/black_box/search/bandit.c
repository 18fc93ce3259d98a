#include "bandit.h"

#include "dice.h"

// An arm is judged as if it had already done as well as the average, for this many ticks.
static const double BENEFIT_OF_DOUBT = 600;

// Each try leaves this share of what an arm did before.
static const double MEMORY = 0.98;

// No arm is ever less likely than this, beside an average one.
static const double LEAST_SHARE = 0.25;

int bandit_pick(const Bandit *bandit, uint64_t *dice)
{
    double reward = 1e-3;
    double ticks = 1;
    for (const Arm *arm = bandit->arms; arm < bandit->arms + MOST_ARMS; arm++) {
        reward += arm->reward;
        ticks += arm->ticks;
    }
    double weights[MOST_ARMS];
    double total = 0;
    for (int i = 0; i < MOST_ARMS; i++) {
        const Arm *arm = &bandit->arms[i];
        double merit =
            (arm->reward * ticks / reward + BENEFIT_OF_DOUBT) / (arm->ticks + BENEFIT_OF_DOUBT);
        weights[i] = arm->prior * (LEAST_SHARE + merit);
        total += weights[i];
    }
    double left = roll_share(dice) * total;
    int picked = 0;
    for (int i = 0; i < MOST_ARMS && left >= 0; i++) {
        picked = weights[i] > 0 ? i : picked;
        left -= weights[i];
    }
    return picked;
}

void bandit_learn(Bandit *bandit, int arm, double reward, int ticks)
{
    Arm *tried = &bandit->arms[arm];
    tried->reward = tried->reward * MEMORY + reward;
    tried->ticks = tried->ticks * MEMORY + ticks;
}
