// The practice course: its rulers tell the truth, and no tuning is stuck in it.
#include "headless.h"

static double room(const Level *level, Vec from, Axis axis, int sign)
{
    Terrain terrain = terrain_of(level, NULL);
    Box speck = box_grown(box_of_point(from), 0.25);
    return terrain_room(&terrain, &speck, axis, sign, 500) + 0.25;
}

// A height ends at a ceiling over the ruler, or at a top to stand on over it or just beside it.
static bool is_surface(const Level *level, Vec top)
{
    enum { BESIDE = 12 };
    return fabs(room(level, vec(top.x, top.y + 1), AXIS_Y, -1) - 1) < 1e-3 ||
           fabs(room(level, vec(top.x, top.y - 1), AXIS_Y, 1) - 1) < 1e-3 ||
           fabs(room(level, vec(top.x - BESIDE, top.y - 1), AXIS_Y, 1) - 1) < 1e-3;
}

TEST(every_ruler_measures_the_real_collision)
{
    const LevelFile *file = &headless_start(PRACTICE_LEVEL, "")->file;
    const Level *level = &file->level;
    assert_true(file->ruler_count >= 20);
    for (const Ruler *ruler = file->rulers; ruler < file->rulers + file->ruler_count; ruler++) {
        Vec middle = vec_lerp(ruler->from, ruler->to, 0.5);
        double length = ruler_length(ruler);
        if (ruler->from.y == ruler->to.y) {
            assert_near(room(level, middle, AXIS_X, -1), length / 2, 1e-3);
            assert_near(room(level, middle, AXIS_X, 1), length / 2, 1e-3);
        } else {
            assert_near(room(level, middle, AXIS_Y, 1), length / 2, 1e-3);
            assert_true(is_surface(level, vec(middle.x, middle.y - length / 2)));
        }
    }
}

// Runs until it is stopped, and says whether that was at an end of the course.
static bool runs_to_the_end(const Level *level, Input way)
{
    headless_hold(way);
    headless_wait(20);
    double x = headless_player()->body.position.x;
    return x < 80 || x > level->bounds.max.x - 16;
}

// Goes to the next ladder that way, and along it.
static void take_ladder(Input way, Input climb)
{
    double y = headless_player()->body.position.y;
    headless_hold(way | climb);
    for (int ticks = 0; fabs(headless_player()->body.position.y - y) < 1; ticks++) {
        assert_true(ticks < 600);
        headless_wait(TICK);
    }
    headless_hold(climb);
    headless_wait(2);
}

TEST(it_can_be_walked_from_end_to_end_with_no_jump_at_all)
{
    Game *game = headless_start(PRACTICE_LEVEL, "[jump]\nspeed = 0\n[run]\nspeed = 140\n");
    const Level *level = &game->file.level;
    assert_true(runs_to_the_end(level, BUTTON_RIGHT));
    assert_false(runs_to_the_end(level, BUTTON_LEFT));
    take_ladder(BUTTON_RIGHT, BUTTON_UP);
    assert_false(runs_to_the_end(level, BUTTON_LEFT));
    take_ladder(BUTTON_RIGHT, BUTTON_DOWN);
    assert_false(runs_to_the_end(level, BUTTON_LEFT));
    take_ladder(BUTTON_RIGHT, BUTTON_UP);
    assert_true(runs_to_the_end(level, BUTTON_LEFT));
    assert_int_equal(game->attempt.deaths, 0);
}

TEST(it_has_nothing_that_kills_or_ends_it_and_is_in_no_pack)
{
    Game *game = headless_start(PRACTICE_LEVEL, "");
    Dice dice = {3};
    for (int i = 0; i < 600; i++) {
        headless_hold((Input)dice_below(&dice, 32));
        headless_wait(dice_between(&dice, 0, 1));
    }
    assert_int_equal(game->attempt.deaths, 0);
    assert_int_equal(game->file.level.sets[BOXES_GOAL].count, 0);
    assert_null(game->file.tuning_path);
    assert_false(is_campaign_level(&game->file));
}

TEST(a_ruler_in_any_map_takes_its_number_from_its_shape)
{
    scratch_write("map.tmx", "<map width='20' height='9' tilewidth='8' tileheight='8'><objectgroup>"
                             "<object type='solid' x='0' y='64' width='160' height='8'/>"
                             "<object type='spawn' x='16' y='64'><point/></object>"
                             "<object type='ruler' name='%s' x='0' y='0' width='2' height='8'/>"
                             "<object type='Ruler' x='9' y='9'><polyline points='0,0 12,16'/>"
                             "</object></objectgroup></map>");
    const LevelFile *file = &headless_start("map.tmx", "")->file;
    assert_string_equal(ruler_text(&file->rulers[0], &file->level).text, "1 tile, 8 px");
    assert_string_equal(file->rulers[0].caption, "%s");
    assert_string_equal(ruler_text(&file->rulers[1], &file->level).text, "2.5 tiles, 20 px");

    scratch_write("map.tmx", scratch_replaced(scratch_read("map.tmx"), "12,16", "0,0"));
    LevelFile faulty;
    Problems problems = {0};
    assert_true(level_file_load(&faulty, "map.tmx", scratch_folders(), &problems));
    assert_contains(scratch_messages(&problems), "this ruler has no length");
    level_file_free(&faulty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        headless_test(every_ruler_measures_the_real_collision),
        headless_test(it_can_be_walked_from_end_to_end_with_no_jump_at_all),
        headless_test(it_has_nothing_that_kills_or_ends_it_and_is_in_no_pack),
        headless_test(a_ruler_in_any_map_takes_its_number_from_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
