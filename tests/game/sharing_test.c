// Saves that another game, a later release or the system has a hand in.
#include "headless.h"

#include <sys/stat.h>
#include <unistd.h>

#define OPTIONS "user/hangtime/options.ini"
#define PROGRESS "user/hangtime/progress.ini"
#define SAVE(entries) "[save]\nversion = 1\n" entries "[end]\nwhole = yes\n"

static Saves one, two;
static Toast toast;

static void reopen(Saves *saves)
{
    saves_close(saves);
    names_free(&toast.log);
    toast = (Toast){0};
    saves_open(saves, scratch_folders(), &toast);
}

TEST(two_games_that_change_different_options_keep_both)
{
    reopen(&one);
    reopen(&two);
    one.options.music_percent = 10;
    bindings_bind(one.options.keys, BINDING_LEFT, 5);
    saves_write_options(&one, &toast);
    two.options.shake = false;
    bindings_bind(two.options.keys, BINDING_JUMP, 6);
    bindings_bind(two.options.pad, BINDING_JUMP, PAD_B);
    saves_write_options(&two, &toast);
    one.options.music_percent = 70; // back to where it began, which is a change too
    saves_write_options(&one, &toast);

    reopen(&one);
    assert_int_equal(one.options.music_percent, 70);
    assert_false(one.options.shake);
    assert_int_equal(one.options.keys[BINDING_LEFT][0], 5);
    assert_int_equal(one.options.keys[BINDING_JUMP][0], 6);
    assert_int_equal(one.options.pad[BINDING_JUMP][0], PAD_B);
}

TEST(a_key_that_two_games_bind_does_what_the_later_said)
{
    reopen(&one);
    reopen(&two);
    bindings_bind(one.options.keys, BINDING_LEFT, 5);
    saves_write_options(&one, &toast);
    bindings_bind(two.options.keys, BINDING_JUMP, 5);
    saves_write_options(&two, &toast);
    reopen(&one);
    assert_memory_equal(one.options.keys, two.options.keys, sizeof one.options.keys);
}

TEST(unknown_keys_are_kept_and_ignored)
{
    scratch_write(OPTIONS,
                  SAVE("[options]\nHat = \"red # tall\" ; mine\nmusic = 20\n[vr]\non = 1\n"));
    scratch_write(PROGRESS, SAVE("[campaign/1]\ncoins = 2\nmedal = gold\n[rooms]\nseen = 3\n"));
    reopen(&one);
    assert_string_equal(toast.text, "");
    assert_int_equal(one.options.music_percent, 20);
    assert_int_equal(one.progress.count, 1);
    for (int i = 0; i < 2; i++) {
        saves_write_options(&one, &toast);
        assert_true(progress_save(&one.progress, &one.progress_file, &(Problems){0}));
    }
    assert_contains(scratch_read(OPTIONS), "[options]\nHat = \"red # tall\" ; mine\nmusic = 20\n");
    assert_contains(scratch_read(OPTIONS), "[vr]\non = 1\n\n[end]");
    assert_contains(scratch_read(PROGRESS),
                    "medal = gold\ncoins = 2\n\n[rooms]\nseen = 3\n\n[end]");
}

// Root can read anything, so root tries as another user, who may write in the folder.
static void be_ordinary(bool ordinary)
{
#ifndef _WIN32
    enum { NOBODY = 65534 };
    if (getuid() == 0) {
        assert_true(!ordinary || shell("chown -R %d .", NOBODY).status == 0);
        assert_int_equal(seteuid(ordinary ? NOBODY : 0), 0);
    }
#endif
    (void)ordinary;
}

static void check_unreadable(const char *locked, const char *also_locked)
{
    const char *progress = SAVE("[campaign/1]\ncoins = 2\n");
    scratch_write(PROGRESS, progress);
    scratch_write(OPTIONS, SAVE("[options]\nmusic = 20\n"));
    chmod(locked, S_IWUSR);
    chmod(also_locked, S_IWUSR);

    be_ordinary(true);
    reopen(&one);
    Toast at_start = toast;
    Problems problems = {0};
    one.options.shake = false;
    saves_write_options(&one, &toast);
    progress_finish(&one.progress, "campaign/2", 1, NULL);
    bool saved = progress_save(&one.progress, &one.progress_file, &problems);
    be_ordinary(false);

    chmod(locked, S_IRWXU);
    chmod(also_locked, S_IRWXU);
    assert_int_equal(at_start.tone, TONE_WARNING);
    assert_contains(at_start.text, "progress.ini");
    assert_contains(at_start.text, "Permission denied");
    assert_false(saved);
    assert_string_equal(shell("ls user/hangtime").out, "options.ini\nprogress.ini\n");
    assert_string_equal(scratch_read(PROGRESS), progress);

    // Once they can be read, what was done meanwhile joins them.
    saves_write_options(&one, &toast);
    assert_true(progress_save(&one.progress, &one.progress_file, &problems));
    problems_free(&problems);
    reopen(&one);
    assert_int_equal(one.progress.count, 2);
    assert_int_equal(one.options.music_percent, 20);
    assert_false(one.options.shake);
}

TEST(a_save_that_may_not_be_read_gives_a_warning_and_stays)
{
    skip_on_windows("it has no permission bits; windows/files locks a save instead");
    check_unreadable(PROGRESS, OPTIONS);
    check_unreadable("user/hangtime", "user/hangtime");
}

TEST(the_samples_of_pad_bindings_and_of_a_draft_open_whole)
{
    scratch_write(OPTIONS, scratch_read(HANGTIME_SOURCE "/tests/fixtures/v2/options.ini"));
    reopen(&one);
    assert_int_equal(one.options.pad[BINDING_JUMP][0], PAD_RIGHT_TRIGGER);
    assert_int_equal(one.options.pad[BINDING_RESTART][0], PAD_X);

    scratch_write("draft.ini", scratch_read(HANGTIME_SOURCE "/tests/fixtures/v2/draft.ini"));
    DraftFile draft;
    assert_true(draft_file_load(&draft, "draft.ini", &(Problems){0}));
    assert_string_equal(draft.tuning_path, "/games/my game/tuning.ini");
    assert_near(draft_file_apply(&draft, tuning_defaults()).jump.height, 48, 0);
    draft_file_free(&draft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_games_that_change_different_options_keep_both),
        scratch_test(a_key_that_two_games_bind_does_what_the_later_said),
        scratch_test(unknown_keys_are_kept_and_ignored),
        scratch_test(a_save_that_may_not_be_read_gives_a_warning_and_stays),
        scratch_test(the_samples_of_pad_bindings_and_of_a_draft_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
