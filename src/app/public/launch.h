// Starting the game. This header names nothing of SDL, so that src/cli can include it.
#pragma once

#include "game_launch.h"

// Runs until the player quits. False if it could not start, or could not write what was asked for.
bool launch_game(const Launch *launch, Problems *problems);
