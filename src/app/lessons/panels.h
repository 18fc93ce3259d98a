// The whole lesson screen: the bar, the code, and every button, round the stage and the card.
#pragma once

#include "lesson_ui.h"

void panels_draw(const Ui *ui);
