// What the parts of the checker for a black box share. Each fills in its part of the report.
#pragma once

#include "hunt.h"

typedef struct {
    const GameQuestion *question;
    GameReport *report;
    const GameInfo *info;
    CopyPool *pool;
    Compass *compass;
    Hunt today; // under the question's own values
} GameChecker;

// A hunt that has begun, under other values. They must outlast it.
static inline Hunt game_checker_hunt(const GameChecker *checker, const double *values)
{
    Hunt hunt = {checker->pool, checker->compass, values, checker->question->seed};
    hunt_begin(&hunt);
    return hunt;
}
