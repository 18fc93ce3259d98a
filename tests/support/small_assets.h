// A small game to test with.
#pragma once

#include "program.h"

// Assets like the shipped ones, in the scratch folder, but with this text for tuning.ini and a
// campaign of two short levels: "campaign/1" is won by running right; "campaign/2" has a 32 px
// step.
const Folders *small_assets(const char *tuning);
