#include "survey.h"

#include "escape.h"
#include "file_tree.h"
#include "godot_legend.h"
#include "heap.h"
#include "json_file.h"
#include "legend/legend.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SURVEY_SECONDS = 180 };

static json_t *json_path(const char *path)
{
    char *text = escape_to_utf8(path ? path : "");
    json_t *value = json_string(text);
    free(text);
    return value;
}

// Its path is relative if the scene's is.
static char *find_legend(const GodotScene *scene)
{
    if (scene->legend) {
        return heap_string(scene->legend);
    }
    Names tried = {0};
    char *path = legend_find(scene->scene, &tried);
    names_free(&tried);
    if (path && scene->scene[system_drive_length(scene->scene)] != '/') {
        char *from_here = path_from(PROJECT_FILE_NAME, path);
        free(path);
        return from_here;
    }
    return path;
}

static char *scene_file(const Workspace *workspace, const char *extension)
{
    const char *scene = workspace->project.scene;
    return text_format("%s/surveys/%016" PRIx64 ".%s", workspace->slot.folder,
                       hash_of_text(0, scene, strlen(scene)), extension);
}

// Takes over `lines`.
static json_t *make_plan(const GodotSurvey *survey, const Workspace *workspace, json_t *lines)
{
    const GodotProject *project = &workspace->project;
    char *findings = scene_file(workspace, "json");
    json_t *plan = json_pack(
        "{ss so so so so so so so}", "scene", project->scene, "name",
        json_path(workspace->scene.scene), "project", json_path(project->folder), "shown_folder",
        json_path(project->shown_folder), "legend", json_path(survey->legend), "lines", lines,
        "setup", json_path(survey->setup), "findings", json_path(findings));
    char *text = json_dumps(plan, 0);
    uint64_t stamp = hash_of_text(workspace->copy.stamp, text, strlen(text));
    json_object_set_new(plan, "stamp", json_sprintf("%016" PRIx64, stamp));
    free(text);
    free(findings);
    return plan;
}

// False unless there are findings for this very plan.
static bool read_findings(GodotSurvey *survey, const json_t *plan)
{
    FILE *file = system_open(json_member_text(plan, "findings", ""), "rb");
    json_decref(survey->findings);
    survey->findings = file ? json_loadf(file, 0, NULL) : NULL;
    if (file) {
        fclose(file);
    }
    survey->tick_rate = (int)json_number_value(json_object_get(survey->findings, "tick_rate"));
    return json_equal(json_object_get(survey->findings, "stamp"), json_object_get(plan, "stamp"));
}

static bool run(GodotSurvey *survey, const Workspace *workspace, json_t *plan, int tick_rate,
                Problems *problems)
{
    system_remove(survey->setup);
    system_remove(json_member_text(plan, "findings", ""));
    json_object_set_new(plan, "tick_rate", json_integer(tick_rate));
    char *path = scene_file(workspace, "plan");
    char *text = json_dumps(plan, 0);
    PipedGamePlan godot = workspace_plan(workspace, "survey.gd", tick_rate, false, path);
    bool ran = file_tree_write_file(path, text, problems);
    if (ran) {
        // Some games crash Godot as it ends, which does no harm once the findings are written.
        Problems failure = {0};
        bool ended_well = program_run(&godot, SURVEY_SECONDS, &failure);
        ran = read_findings(survey, plan);
        if (!ran && ended_well) {
            problems_add(problems, whole_file(workspace->scene.scene),
                         "the game ended Godot before its level had been looked at");
        } else if (!ran) {
            problems_repeat(problems, &failure);
        }
        problems_free(&failure);
    }
    workspace_plan_free(&godot);
    free(text);
    free(path);
    return ran;
}

static bool has_no_error(const GodotSurvey *survey, Problems *problems)
{
    const json_t *error = json_object_get(survey->findings, "error");
    Location where = {json_member_text(error, "file", ""),
                      (int)json_number_value(json_object_get(error, "line"))};
    return !error || problems_add(problems, where, "%s", json_member_text(error, "cause", ""));
}

bool godot_survey(GodotSurvey *survey, const Workspace *workspace, bool heeds_legend,
                  Problems *problems)
{
    *survey = (GodotSurvey){.legend = heeds_legend ? find_legend(&workspace->scene) : NULL,
                            .setup = scene_file(workspace, "setup")};
    json_t *lines = survey->legend ? godot_legend_load(survey->legend, problems) : json_array();
    if (!lines) {
        return false;
    }
    json_t *plan = make_plan(survey, workspace, lines);
    int tick_rate = workspace->project.tick_rate;
    bool done =
        (read_findings(survey, plan) && path_is_file(survey->setup)) ||
        (run(survey, workspace, plan, tick_rate, problems) && has_no_error(survey, problems));
    // A game may set its own rate as it starts.
    if (done && !path_is_file(survey->setup) && survey->tick_rate != tick_rate) {
        done = run(survey, workspace, plan, survey->tick_rate, problems) &&
               has_no_error(survey, problems);
    }
    json_decref(plan);
    return done && (path_is_file(survey->setup) ||
                    problems_add(problems, whole_file(workspace->scene.scene),
                                 "could not find out how this level is played"));
}

void godot_survey_free(GodotSurvey *survey)
{
    free(survey->legend);
    free(survey->setup);
    json_decref(survey->findings);
    *survey = (GodotSurvey){0};
}
