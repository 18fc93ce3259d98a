// Looks for values of single keys under which a black box meets an objective again.
#pragma once

#include "../key_trial.h"

// Adds them to the report. It gives the trial that works with the least change, or a zeroed one.
KeyTrial game_fixes_find(GameChecker *checker, const Objective *objective);
