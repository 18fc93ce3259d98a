// A route in the game's own window, by assets/godot/show.gd.
#include "godot.h"

#include "file_tree.h"
#include "survey.h"

#include <stdlib.h>
#include <string.h>

static json_t *spans_json(const Script *inputs, const Names *buttons)
{
    json_t *spans = json_array();
    for (int i = 0; i < inputs->count; i++) {
        json_t *held = json_array();
        for (int bit = 0; bit < buttons->count; bit++) {
            if (inputs->spans[i].input >> bit & 1) {
                json_array_append_new(held, json_string(buttons->items[bit]));
            }
        }
        int64_t ticks = inputs->spans[i].end - (i > 0 ? inputs->spans[i - 1].end : 0);
        json_array_append_new(spans, json_pack("[Io]", (json_int_t)ticks, held));
    }
    return spans;
}

static bool add_setting(json_t *set, const char *setting, const GodotSurvey *survey,
                        const char *scene, Problems *problems)
{
    const char *equals = strrchr(setting, '=');
    char *name = text_format("%.*s", equals ? (int)(equals - setting) : 0, setting);
    double value = 0;
    bool is_known = equals && text_to_number(equals + 1, &value) &&
                    json_object_get(json_object_get(survey->findings, "keys"), name);
    json_object_set_new(set, name, json_real(value));
    free(name);
    return is_known || problems_add(problems, whole_file(scene),
                                    "cannot set %s: the player has no such number", setting);
}

bool godot_show(const GodotScene *scene, const Script *inputs, const Names *buttons,
                const Names *settings, Problems *problems)
{
    Workspace workspace;
    GodotSurvey survey = {0};
    bool shown = workspace_open(&workspace, scene, problems) &&
                 godot_survey(&survey, &workspace, true, problems);
    json_t *route = json_pack("{s{} so}", "set", "spans", spans_json(inputs, buttons));
    for (int i = 0; shown && i < settings->count; i++) {
        shown = add_setting(json_object_get(route, "set"), settings->items[i], &survey,
                            scene->scene, problems);
    }
    if (shown) {
        char *path = cache_slot_path(&workspace.slot, "route.json");
        char *text = json_dumps(route, 0);
        PipedGamePlan plan =
            workspace_plan(&workspace, "show.gd", survey.tick_rate, true, survey.setup);
        names_add(&plan.program.arguments, path);
        shown = file_tree_write_file(path, text, problems) && program_run(&plan, 0, problems);
        workspace_plan_free(&plan);
        free(text);
        free(path);
    }
    json_decref(route);
    godot_survey_free(&survey);
    workspace_close(&workspace);
    return shown;
}
