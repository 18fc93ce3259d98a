// Legends through the commands.
#include "program.h"

#define ROWS "--------\n--------\n---o----\nXXXX-XXX\n"

TEST(a_draft_leads_from_a_map_with_no_spawn_to_a_verdict)
{
    scratch_write("a.txt", ROWS);
    Ran lost = hangtime("check a.txt");
    assert_status(lost, 2);
    assert_contains(lost.err, "hangtime inspect a.txt --draft");
    assert_status(hangtime("inspect a.txt --draft > hangtime-legend.ini"), 0);
    assert_status(hangtime("check a.txt --preset smb"), 0);
    assert_contains(hangtime("inspect a.txt").out, "char:X    7 tiles        solid\n");
    assert_contains(hangtime("inspect a.txt --json").out, "\"solid\": 7");
}

TEST(a_replay_finds_its_legend_and_its_spawn_again)
{
    scratch_write("maps/a.txt", ROWS);
    scratch_write("legends/a.ini", "solid = char:X\nspawn = edge:left\ngoal = edge:right\n");
    assert_status(hangtime("check maps/a.txt --legend legends/a.ini --preset smb --set "
                           "player.width=20 --save routes"),
                  0);
    assert_contains(scratch_read("routes/a.replay"), "legend-file ../legends/a.ini\n");
    assert_contains(hangtime("replay routes/a.replay --headless").out, "it reaches the goal");
}

TEST(no_output_is_written_over_a_text_map)
{
    scratch_write("a.txt", ROWS);
    assert_status(hangtime("render a.txt --out ./a.txt"), 2);
    assert_string_equal(scratch_read("a.txt"), ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_draft_leads_from_a_map_with_no_spawn_to_a_verdict),
        scratch_test(a_replay_finds_its_legend_and_its_spawn_again),
        scratch_test(no_output_is_written_over_a_text_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
