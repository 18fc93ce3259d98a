#include "godot/project_copy.h"

#include "godot/file_tree.h"
#include "host.h"
#include "scratch.h"
#include "system.h"

static CacheSlot slot;

static void start(void)
{
    setenv("HANGTIME_CACHE", "cache", 1);
    scratch_write("hook/serve.gd", "Time.get_ticks_msec()");
    scratch_write("game/project.godot", "config_version=5\n");
    scratch_write("game/player.gd", "class_name Player\nvar speed = Time.get_ticks_msec()\n");
    scratch_write("game/art/cat.png", "pixels");
    Problems problems = {0};
    assert_true(cache_slot_take(&slot, "game", &problems));
}

static const char *in_copy(const char *name)
{
    return scratch_keep(text_format("%s/project/%s", slot.folder, name));
}

// Whether it needed an import, which is then acted out.
static bool update(void)
{
    Problems problems = {0};
    ProjectCopy copy;
    assert_true(project_copy_update(&copy, &slot, "game", "hook", "4.6", &problems));
    bool needed_import = copy.needs_import;
    if (needed_import) {
        scratch_write(in_copy(".godot/global_script_class_cache.cfg"), "");
        if (path_exists(in_copy("art/cat.png"))) {
            scratch_write(in_copy("art/cat.png.import"), "");
        }
        assert_true(project_copy_note_import(&copy, &problems));
    }
    project_copy_free(&copy);
    return needed_import;
}

TEST(the_copy_has_our_scripts_and_settings_and_no_hidden_folder)
{
    start();
    scratch_write("game/.git/HEAD", "");
    scratch_write("game/override.cfg", "[theirs]");
    update();
    assert_contains(scratch_read(in_copy("player.gd")), "HangtimeStandIns.ticks_msec()");
    assert_string_equal(scratch_read(in_copy(HOOK_FOLDER "serve.gd")), "Time.get_ticks_msec()");
    assert_contains(scratch_read(in_copy("override.cfg")), "[theirs]\n[application]");
    assert_false(path_exists(in_copy(".git")));
    cache_slot_release(&slot);
}

TEST(only_assets_classes_and_new_files_need_an_import)
{
    start();
    assert_true(update());
    assert_false(update());
    scratch_write("game/player.gd", "class_name Player\nvar speed = 2\n");
    scratch_write("game/routes/one.replay", "");
    assert_false(update());
    assert_contains(scratch_read(in_copy("player.gd")), "speed = 2");
    assert_true(path_exists(in_copy("art/cat.png.import")));
    scratch_write("game/player.gd", "class_name Hero\nvar speed = 2\n");
    assert_true(update());
    scratch_write("game/art/cat.png", "other pixels");
    assert_true(update());
    cache_slot_release(&slot);
}

TEST(what_left_the_project_or_was_written_by_the_game_is_removed)
{
    start();
    update();
    scratch_write(in_copy("save.json"), "");
    scratch_write(in_copy("project.godot"), "changed by the game");
    assert_true(system_rename("game/art/cat.png", "game/dog.png"));
    assert_true(update());
    assert_false(path_exists(in_copy("art")));
    assert_false(path_exists(in_copy("save.json")));
    assert_string_equal(scratch_read(in_copy("dog.png")), "pixels");
    assert_string_equal(scratch_read(in_copy("project.godot")), "config_version=5\n");
    cache_slot_release(&slot);
}

#ifndef _WIN32 // where making a link takes a privilege
TEST(links_are_copied_as_files_and_never_in_a_circle)
{
    start();
    scratch_write("shared/tiles.png", "tiles");
    assert_int_equal(host_shell("ln -s ../shared game/linked && ln -s .. game/art/loop && "
                                "ln -s .. game/up && ln -s nowhere game/broken"),
                     0);
    update();
    scratch_write(in_copy("linked/tiles.png"), "changed by the game");
    assert_string_equal(scratch_read("shared/tiles.png"), "tiles");
    assert_false(path_exists(in_copy("art/loop")) || path_exists(in_copy("up")));
    update();
    assert_string_equal(scratch_read(in_copy("linked/tiles.png")), "tiles");
    cache_slot_release(&slot);
}
#endif

TEST(two_checks_at_once_get_a_slot_each_and_a_lost_projects_are_removed)
{
    start();
    Problems problems = {0};
    CacheSlot second;
    assert_true(cache_slot_take(&second, "game", &problems));
    assert_string_not_equal(second.folder, slot.folder);
    const char *released = scratch_keep(text_format("%s", second.folder));
    cache_slot_release(&second);

    file_tree_remove("game");
    assert_true(cache_slot_take(&second, "hook", &problems));
    assert_false(path_exists(released));
    assert_true(path_exists(slot.folder));
    cache_slot_release(&second);
    cache_slot_release(&slot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_copy_has_our_scripts_and_settings_and_no_hidden_folder),
        scratch_test(only_assets_classes_and_new_files_need_an_import),
        scratch_test(what_left_the_project_or_was_written_by_the_game_is_removed),
#ifndef _WIN32
        scratch_test(links_are_copied_as_files_and_never_in_a_circle),
#endif
        scratch_test(two_checks_at_once_get_a_slot_each_and_a_lost_projects_are_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
