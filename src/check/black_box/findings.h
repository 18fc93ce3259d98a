// Copies what today's hunt has found into the report.
#pragma once

#include "game_checker.h"

// To whatever its search has just been after.
void findings_note_closest(GameChecker *checker);

void findings_report(GameChecker *checker);
