// Copies what today's hunt has found into the report.
#pragma once

#include "game_checker.h"

void findings_report(GameChecker *checker);
