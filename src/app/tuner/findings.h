// Asking the checker, and reading its answers. A mark is an index of Findings.verdicts.
#pragma once

#include "tuner.h"

void findings_update(Ui *ui, const KnobsInSight *sight);

LevelVerdict mark_verdict(const Ui *ui, int mark);
bool mark_is_broken(const Ui *ui, int mark);
bool mark_is_room(const Ui *ui, int mark);
bool mark_is_this_level(const Ui *ui, int mark);
const char *mark_level(const Ui *ui, int mark);
int mark_level_number(const Ui *ui, int mark); // among the long levels, from 1; or 0
Word mark_title(const Ui *ui, int mark);
int marks_next_broken(const Ui *ui); // 0 if there is none
