#include "workspace.h"

#include "file_tree.h"
#include "heap.h"

#include <stdlib.h>

// The variables by which Godot finds user://, and its editor's settings and caches.
#if defined(_WIN32)
static const char *const HOME_VARIABLES[] = {"APPDATA", "LOCALAPPDATA"};
#elif defined(__APPLE__)
static const char *const HOME_VARIABLES[] = {"HOME"};
#else
static const char *const HOME_VARIABLES[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
#endif

static void add_words(Names *arguments, const char *words)
{
    char *copy = heap_string(words);
    char *cursor = copy;
    for (const char *word; (word = text_next_word(&cursor));) {
        names_add(arguments, word);
    }
    free(copy);
}

// `home` is a folder of the slot.
static PipedGamePlan plain_plan(const Workspace *workspace, const char *home)
{
    PipedGamePlan plan = {.name = workspace->scene.scene,
                          .answer_seconds = workspace->scene.answer_seconds,
                          .cancel = workspace->scene.cancel};
    plan.program.folder = workspace->copy.folder;
    names_add(&plan.program.arguments, workspace->godot.program);
    names_add(&plan.program.arguments, "--path");
    names_add(&plan.program.arguments, workspace->copy.folder);
    for (int i = 0; i < COUNT_OF(HOME_VARIABLES); i++) {
        names_take(&plan.program.environment,
                   text_format("%s=%s/%s", HOME_VARIABLES[i], workspace->slot.folder, home));
    }
    return plan;
}

PipedGamePlan workspace_plan(const Workspace *workspace, const char *script, int tick_rate,
                             bool in_window, const char *argument)
{
    PipedGamePlan plan = plain_plan(workspace, "user");
    plan.on_one_core = !in_window; // twice in each tick, its physics waits for a worker thread
    char *words =
        text_format("%s --fixed-fps %d --script res://" HOOK_FOLDER "%s --",
                    in_window ? "" : "--headless --disable-render-loop", tick_rate, script);
    add_words(&plan.program.arguments, words);
    names_add(&plan.program.arguments, argument);
    free(words);
    return plan;
}

void workspace_plan_free(PipedGamePlan *plan)
{
    names_free(&plan->program.arguments);
    names_free(&plan->program.environment);
}

// Godot runs a project only once its editor has imported the assets and listed the classes.
static bool import(Workspace *workspace, Problems *problems)
{
    PipedGamePlan plan = plain_plan(workspace, "editor");
    add_words(&plan.program.arguments, "--headless --import");
    bool imported =
        !workspace->copy.needs_import ||
        (program_run(&plan, 0, problems) && project_copy_note_import(&workspace->copy, problems));
    workspace_plan_free(&plan);
    return imported;
}

// A project's C# is compiled apart, and so again after any change.
static bool build_csharp(const Workspace *workspace, Problems *problems)
{
    PipedGamePlan plan = plain_plan(workspace, "editor");
    add_words(&plan.program.arguments, "--headless --build-solutions --quit");
    bool built = !workspace->project.uses_csharp || program_run(&plan, 0, problems);
    workspace_plan_free(&plan);
    return built;
}

static void clear_user_folders(const Workspace *workspace)
{
    char *folder = cache_slot_path(&workspace->slot, "user");
    file_tree_remove(folder);
    free(folder);
}

bool workspace_open(Workspace *workspace, const GodotScene *scene, Problems *problems)
{
    *workspace = (Workspace){.scene = *scene};
    if (!godot_project_find(&workspace->project, scene->scene, problems) ||
        !godot_executable_find(&workspace->godot, scene->godot, scene->scene, problems)) {
        return false;
    }
    if (workspace->project.uses_csharp && !workspace->godot.has_dotnet) {
        return problems_add(problems, whole_file(scene->scene),
                            "its project has C#, and '%s' is a Godot without .NET; name the .NET "
                            "build with --godot",
                            workspace->godot.program);
    }
    char *hook = folders_asset(scene->folders, "godot");
    bool copied = cache_slot_take(&workspace->slot, workspace->project.folder, problems) &&
                  project_copy_update(&workspace->copy, &workspace->slot, workspace->project.folder,
                                      hook, workspace->godot.version.text, problems);
    free(hook);
    return copied && import(workspace, problems) && build_csharp(workspace, problems);
}

void workspace_close(Workspace *workspace)
{
    if (workspace->slot.lock) {
        clear_user_folders(workspace);
    }
    project_copy_free(&workspace->copy);
    cache_slot_release(&workspace->slot);
    free(workspace->godot.program);
    godot_project_free(&workspace->project);
}
