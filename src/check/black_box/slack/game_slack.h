// How exact a player must be to win a black box.
#pragma once

#include "../game_checker.h"

void game_slack(GameChecker *checker);
