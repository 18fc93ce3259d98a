// What is said when a scene cannot be run at all. The tests with a real Godot are in tests/godot.
#include "godot/workspace.h"

#include "host.h"
#include "scratch.h"

static const char *error_with(const char *godot)
{
    setenv("HANGTIME_CACHE", "cache", 1);
    scratch_write("game/levels/one.tscn", "");
    GodotScene scene = {"game/levels/one.tscn", godot, .folders = scratch_folders()};
    Problems problems = {0};
    Workspace workspace;
    assert_false(workspace_open(&workspace, &scene, &problems));
    workspace_close(&workspace);
    return scratch_messages(&problems);
}

TEST(a_scene_needs_a_project_of_godot_4_and_a_godot)
{
    assert_contains(error_with("absent"), "game/levels/one.tscn: there is no project.godot");
    scratch_write("game/project.godot", "; Engine configuration file.\r\nconfig_version=4\r\n");
    assert_contains(error_with("absent"), "game/project.godot:2: this is a project of Godot 3");
    scratch_write("game/project.godot", "config_version=5\n");
    assert_contains(error_with("absent"), "cannot run Godot as 'absent', which --godot names");
}

#ifndef _WIN32 // which runs no shell script
static const char *error_with_version(const char *version)
{
    scratch_write("godot", scratch_keep(text_format("#!/bin/sh\necho hello\necho %s\n", version)));
    assert_int_equal(host_shell("chmod +x godot"), 0);
    return error_with("./godot");
}

TEST(a_godot_that_cannot_run_the_project_is_refused)
{
    scratch_write("game/project.godot", "config_version=5\n");
    assert_contains(error_with_version("3.6.stable"), "is Godot 3.6.stable, and this needs 4.4");
    assert_contains(error_with_version("4.3.stable"), "is Godot 4.3.stable, and this needs 4.4");
    assert_contains(error_with_version(""), "'./godot' is not Godot");
    scratch_write("game/Game.csproj", "");
    assert_contains(error_with_version("4.10.stable"), "has C#, and './godot' is a Godot without");
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_scene_needs_a_project_of_godot_4_and_a_godot),
#ifndef _WIN32
        scratch_test(a_godot_that_cannot_run_the_project_is_refused),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
