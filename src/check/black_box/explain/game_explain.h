// Why a black box's goal, or one of its coins, is out of reach; and what would mend that. If the
// work comes upon a route under today's own values, today's hunt has it afterwards.
#pragma once

#include "../game_checker.h"

void game_explain(GameChecker *checker);
