// A level that the tuning has broken: going there, the jump that falls short, and its fixes.
#pragma once

#include "layout.h"

// Goes to a mark's level and, if that is broken, to its jump.
Request repair_visit(Ui *ui, int mark);
void repair_update(Ui *ui);
void repair_apply(Ui *ui, int fix);
void repair_draw(const Ui *ui, const TunerLayout *layout);
