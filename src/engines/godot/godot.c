#include "godot.h"

#include "escape.h"
#include "heap.h"
#include "json_file.h"
#include "survey.h"

#include <stdlib.h>

// The game behind its pipe, with the copy of the project that it needs for as long as it lasts.
typedef struct {
    BlackBox box;
    BlackBox *piped;
    Workspace workspace;
} GodotBox;

bool godot_is_scene(const char *path)
{
    char *name = text_lower(heap_string(path));
    bool is_scene = text_ends_with(name, ".tscn") || text_ends_with(name, ".scn");
    free(name);
    return is_scene;
}

static GameCopy *open_copy(BlackBox *box, Problems *problems)
{
    BlackBox *piped = ((GodotBox *)box)->piped;
    return piped->open(piped, problems);
}

static void destroy(BlackBox *box)
{
    GodotBox *godot = (GodotBox *)box;
    if (godot->piped) {
        godot->piped->destroy(godot->piped);
    }
    workspace_close(&godot->workspace);
    free(godot);
}

BlackBox *godot_open(const GodotScene *scene, GodotNotes *notes, Problems *problems)
{
    GodotBox *godot = heap_alloc(1, sizeof *godot);
    GodotSurvey survey = {0};
    if (workspace_open(&godot->workspace, scene, problems) &&
        godot_survey(&survey, &godot->workspace, true, problems)) {
        PipedGamePlan plan =
            workspace_plan(&godot->workspace, "serve.gd", survey.tick_rate, false, survey.setup);
        godot->piped = piped_game_open(&plan, problems);
        workspace_plan_free(&plan);
    }
    *notes = (GodotNotes){0};
    if (godot->piped) {
        notes->legend = survey.legend ? heap_string(survey.legend) : NULL;
        notes->unchecked_exits = json_incref(json_object_get(survey.findings, "unchecked_exits"));
    }
    godot_survey_free(&survey);
    if (!godot->piped) {
        destroy(&godot->box);
        return NULL;
    }
    godot->box = *godot->piped;
    godot->box.info.is_slow = true;
    godot->box.open = open_copy;
    godot->box.destroy = destroy;
    return &godot->box;
}

void godot_notes_free(GodotNotes *notes)
{
    free(notes->legend);
    json_decref(notes->unchecked_exits);
    *notes = (GodotNotes){0};
}

char *godot_exit_warning(const json_t *exit)
{
    const char *selector = json_member_text(exit, "selector", "");
    const char *seen = json_member_text(exit, "seen", "");
    return text_format("%s looks like an exit, but was not checked: at a touch, %s. If it is the "
                       "goal, put `goal = %s` under [legend] in hangtime-legend.ini; if the level "
                       "has none, `goal = none`.",
                       selector, *seen ? seen : "nothing was seen to happen", selector);
}

json_t *godot_inspect(const GodotScene *scene, bool heeds_legend, Problems *problems)
{
    Workspace workspace;
    GodotSurvey survey = {0};
    json_t *findings = NULL;
    if (workspace_open(&workspace, scene, problems) &&
        godot_survey(&survey, &workspace, heeds_legend, problems)) {
        char *name = escape_to_utf8(scene->scene);
        char *legend = survey.legend ? escape_to_utf8(survey.legend) : NULL;
        findings = json_pack("{ss ss? ss}", "map", name, "legend", legend, "godot",
                             workspace.godot.version.text);
        json_object_update(findings, survey.findings);
        json_object_del(findings, "stamp");
        free(legend);
        free(name);
    }
    godot_survey_free(&survey);
    workspace_close(&workspace);
    return findings;
}
