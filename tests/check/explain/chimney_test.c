// A chimney whose wall jump is too weak, though nobody has said that it was changed.
#include "explained.h"

TEST(a_chimney_is_named_and_mended_by_the_wall_jump)
{
    const Report *report = explained(
        rig_drawn("#........\n"
                  "#.......G\n"
                  "#....####\n"
                  "#....####\n#....####\n#....####\n#....####\n"
                  "#....####\n#....####\n#....####\n#....####\n"
                  "#.@..####\n"
                  "#########\n",
                  PARABOLA "wall.jump_speed=190 wall.jump_push=150 wall.jump_lock_time=0.25"));
    const Blocked *blocked = &report->cause.blocked;
    assert_true(blocked->known && blocked->too_high && blocked->up_chimney &&
                !blocked->still_gains);
    assert_near(report_tile_of_player(report, blocked->from, DIRECTION_DOWN).y, 12, 0);
    assert_tile(report_tile_of_destination(report), 5, 2);
    assert_true(fix_by(report, "wall.jump_speed") > 190);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chimney_is_named_and_mended_by_the_wall_jump),
    };
    return cmocka_run_group_tests(tests, NULL, free_checker);
}
