// A link made in one game, and opened in another.
#include "files/links.h"
#include "hash.h"
#include "headless.h"
#include "knob_scale.h"
#include "link.h"
#include "system.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"

#define SHIPPED "# shipped\n[world]\ngravity = 1000\n[jump]\nspeed = 400\napex_speed = 40\n"
#define OWN "[jump]\nheight = 30\ntime_to_apex = 0.3\n[run]\nspeed = 99\n"

static Game *start(const char *level)
{
    static const TuningRequest REQUEST = {0};
    static const Folders *folders;
    folders = path_exists("assets") ? folders : small_assets(SHIPPED);
    scratch_write_map("assets/levels/practice.tmx", "@..\n###\n");
    return headless_launch((Launch){.folders = folders, .request = &REQUEST, .level = level});
}

static void scramble(Game *game, Dice *dice)
{
    for (int i = dice_below(dice, 8); i >= 0; i--) {
        Knob knob = dice_below(dice, PLAIN_KNOB_COUNT + TUNING_KEY_COUNT);
        KnobScale scale = knob_scale(knob, 16);
        edit_remember(game);
        edit_turn(game, knob,
                  knob_key(knob) && scale.step != 1
                      ? dice_between(dice, scale.least, scale.most)
                      : scale_value(&scale, dice_between(dice, 0, 1)));
    }
}

TEST(a_link_gives_the_very_same_tuning_whatever_the_visitors_own_is)
{
    Dice dice = {17};
    Game *game = start("campaign/2");
    const char *links[40];
    uint64_t hashes[COUNT_OF(links)];
    for (int i = 0; i < COUNT_OF(links); i++) {
        scramble(game, &dice);
        links[i] = scratch_keep(game_link(game));
        hashes[i] = tuning_hash(game_tuning(game));
        assert_true(strlen(links[i]) < LINK_MOST_BYTES / 2);
    }
    scratch_write("user/hangtime/tuning.ini", OWN);
    game = start("");
    for (int i = 0; i < COUNT_OF(links); i++) {
        assert_true(game_open_link(game, links[i]));
        assert_int_equal(game->toast.tone, TONE_SUCCESS);
        assert_int_equal(tuning_hash(game_tuning(game)), hashes[i]);
        assert_string_equal(game->file.name, "campaign/2");
    }
    assert_string_equal(scratch_read("user/hangtime/tuning.ini"), OWN);
}

TEST(a_link_holds_only_the_level_and_what_was_changed)
{
    Game *game = start("campaign/2");
    edit_set(game, tuning_find("jump.speed"), 321.5);
    assert_string_equal(strchr(scratch_keep(game_link(game)), '&'),
                        "&level=campaign/2&jump.speed=321.5");

    scratch_write_map("secret.tmx", "@.\n##\n");
    assert_true(game_start_level(game, "secret.tmx"));
    const char *link = scratch_keep(game_link(game));
    assert_string_equal(strchr(link, '&'), "&jump.speed=321.5");
    assert_true(game_open_link(game, link));
    assert_string_equal(game->file.name, PRACTICE_LEVEL);
}

TEST(the_sample_link_still_opens)
{
    Game *game = start("");
    char *link = (char *)scratch_read(HANGTIME_SOURCE "/tests/fixtures/links/version-1.txt");
    assert_true(game_open_link(game, text_trim(link)));
    assert_int_equal(game->toast.tone, TONE_SUCCESS);
    assert_near(game_tuning(game)->jump.height, 48, 0);
    assert_true(isinf(game_tuning(game)->fall.max_speed));
}

TEST(saving_a_shared_jump_makes_a_preset_and_leaves_the_visitors_tuning)
{
    scratch_write("user/hangtime/tuning.ini", OWN);
    Game *game = start("");
    assert_true(game_open_link(game, "#level=campaign%2F1&Jump.Speed=500&"));
    assert_true(game_start_level(game, "campaign/2"));
    edit_set(game, tuning_find("run.speed"), 200);
    assert_true(save_needs_name(game, game->tunings.active));
    assert_true(save_tuning(game, game->tunings.active, "theirs"));
    assert_contains(scratch_read("user/hangtime/presets/theirs.ini"), "speed = 500");
    assert_string_equal(scratch_read("user/hangtime/tuning.ini"), OWN);
    assert_string_equal(scratch_read("assets/tuning.ini"), SHIPPED);
}

TEST(a_link_can_be_kept_as_it_came_and_the_next_game_starts_with_it)
{
    Game *game = start("");
    assert_true(game_open_link(game, "jump.speed=500"));
    assert_true(save_tuning(game, game->tunings.active, "theirs"));
    assert_near(game_tuning(start("campaign/1"))->jump.speed, 500, 0);
}

TEST(two_links_with_one_check_are_each_played_and_announced_as_they_are)
{
    Game *game = start("campaign/1");
    edit_set(game, tuning_find("jump.speed"), 200);
    const char *low = scratch_keep(game_link(game));
    assert_true(game_open_link(game, low));
    assert_contains(game->toast.text, "1.25 tiles high");
    assert_true(game_open_link(game, scratch_replaced(low, "speed=200", "speed=800")));
    assert_contains(game->toast.text, "20.00 tiles high");
    assert_near(game_tuning(game)->jump.speed, 800, 0);
}

TEST(two_links_with_one_whole_hash_are_each_played_as_they_are)
{
    Game *game = start("campaign/1");
    assert_true(game_open_link(game, "jump.speed=130&run.speed=160"));
    uint64_t hash = tuning_hash(game_tuning(game));
    edit_set(game, tuning_find("climb.speed"), 77);
    int first = game->tunings.active;
    assert_true(game_open_link(game, "jump.speed=260&run.speed=320"));
    assert_true(tuning_hash(game_tuning(game)) == hash);
    assert_near(game_tuning(game)->run.speed, 320, 0);
    assert_near(game->tunings.files[first].current.run.speed, 160, 0);
    assert_near(game->tunings.files[first].current.climb.speed, 77, 0);
}

TEST(a_link_that_was_cut_short_never_passes_for_the_whole)
{
    Game *game = start("campaign/1");
    edit_set(game, tuning_find("jump.speed"), 321.5);
    edit_set(game, tuning_find("run.speed"), 175);
    const char *link = scratch_keep(game_link(game));
    for (int length = 1; link[length]; length++) {
        game_open_link(game, scratch_keep(text_format("%.*s", length, link)));
        assert_int_not_equal(game->toast.tone, TONE_SUCCESS);
    }
}

TEST(a_damaged_link_says_why_and_changes_nothing)
{
    const char *const CASES[][2] = {
        {"level=../../secret", "no level '../../secret'"},
        {"level=%s%n<b>", "no level '%s%n<b>'"},
        {"level=%FF%0A", "no level '\\xFF\\x0A'"},
        {"jump.sped=1", "jump.speed"},
        {"jump.speed=-4", "0 to 50000"},
        {"jump.speed", "expected section.key=value"},
        {scratch_keep(text_format("jump.speed=%05000d", 1)), "limit of 4096"}};
    scratch_write_map("secret.tmx", "@.\n##\n");
    Game *game = start("campaign/1");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(game_open_link(game, CASES[i][0]));
        assert_contains(game->toast.text, CASES[i][1]);
        assert_string_equal(game->file.name, "campaign/1");
        assert_int_equal(game->tunings.count, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(a_link_gives_the_very_same_tuning_whatever_the_visitors_own_is),
        headless_test(a_link_holds_only_the_level_and_what_was_changed),
        headless_test(the_sample_link_still_opens),
        headless_test(saving_a_shared_jump_makes_a_preset_and_leaves_the_visitors_tuning),
        headless_test(a_link_can_be_kept_as_it_came_and_the_next_game_starts_with_it),
        headless_test(two_links_with_one_check_are_each_played_and_announced_as_they_are),
        headless_test(two_links_with_one_whole_hash_are_each_played_as_they_are),
        headless_test(a_link_that_was_cut_short_never_passes_for_the_whole),
        headless_test(a_damaged_link_says_why_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
