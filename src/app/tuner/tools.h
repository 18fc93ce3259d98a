// The tuner's buttons.
#pragma once

#include "tuner.h"

typedef struct {
    const char *label, *help;
} ToolInfo;

extern const ToolInfo TOOLS[TOOL_COUNT];

Request tool_use(Ui *ui, Tool tool);
bool tool_is_there(const Ui *ui, Tool tool);
bool tool_is_lit(const Ui *ui, Tool tool);

// One tick of the game under the tuner, whether time runs or Step is pressed.
Events tuner_tick(Ui *ui);
