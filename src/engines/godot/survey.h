// Has assets/godot/survey.gd find out how a level is played. What it finds is kept until a file of
// the project or the legend changes.
#pragma once

#include "workspace.h"

typedef struct {
    char *legend;     // the path of the one in use, or NULL
    char *setup;      // the file from which our other scripts play the level
    json_t *findings; // see assets/godot/survey/findings.gd
    int tick_rate;
} GodotSurvey;

// Call godot_survey_free whether or not this succeeds.
bool godot_survey(GodotSurvey *survey, const Workspace *workspace, bool heeds_legend,
                  Problems *problems);
void godot_survey_free(GodotSurvey *survey);
