// What each level's route and picture are called in the folders of --save and --map.
//
// A level has a short name, as in "level", and a long one that has its path, as in
// "world2-level.txt". The long one is for when the short one would be shared. Every saved file says
// which level it is of, so a level keeps its name whatever else is checked with it.
#pragma once

#include "options.h"

// One for each of the levels, and no two alike. The folders must exist.
Names saved_names_choose(const CheckOptions *options);
