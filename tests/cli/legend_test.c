// Legends through the commands.
#include "program.h"

#define ROWS "--------\n--------\n---o----\nXXXX-XXX\n"

TEST(a_draft_leads_from_a_map_with_no_spawn_to_a_verdict)
{
    scratch_write("a.txt", ROWS);
    Ran lost = hangtime("check a.txt");
    assert_status(lost, 2);
    assert_contains(lost.err, "`hangtime inspect a.txt --draft --out hangtime-legend.ini`");
    assert_status(hangtime("inspect a.txt --draft --out hangtime-legend.ini"), 0);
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

TEST(no_output_is_written_over_a_legend)
{
    scratch_write("a.txt", "S G\n###\n");
    scratch_write("rules", "solid = char:\"#\"\n");
    assert_contains(hangtime("render a.txt --legend rules --out rules").err, "over the legend");
}

TEST(the_legend_in_use_is_named_beside_the_verdict)
{
    scratch_write("plain.txt", "S G\n###\n");
    scratch_write("game/hangtime-legend.ini", "goal = edge:right\n");
    scratch_write("game/world/a.txt", "S  \n###\n");
    scratch_write("game/world/shut.txt", "###  \n#G#S \n#####\n");
    static const char *const FORMS[] = {"", "--format github", "--sweep run.speed=90:100:2"};
    for (int i = 0; i < 2 * COUNT_OF(FORMS); i++) {
        Ran ran = hangtime("check game/world/%s.txt %s", i % 2 ? "shut" : "a", FORMS[i / 2]);
        assert_status(ran, i % 2);
        assert_contains(ran.out, "  legend: ");
        assert_contains(ran.out,
                        i == 3 ? "/game/hangtime-legend.ini%0A" : "/game/hangtime-legend.ini\n");
    }
    assert_null(strstr(hangtime("check plain.txt").out, "legend: "));
    assert_contains(hangtime("check plain.txt --json").out, "\"legend\": null");
    assert_contains(hangtime("check game/world/a.txt --legend game/hangtime-legend.ini --json").out,
                    "\"legend\": \"game/hangtime-legend.ini\"");
}

TEST(a_draft_does_not_take_a_lone_block_for_the_ground)
{
    scratch_write("a.tmx",
                  "<map width='9' height='9' tilewidth='8' tileheight='8'>"
                  "<objectgroup name='ground'><object width='72' height='8'/></objectgroup>"
                  "<objectgroup><object name='block' width='8' height='8'/></objectgroup></map>");
    assert_contains(hangtime("inspect a.tmx --draft").out, "solid   = layer:ground\n");
}

TEST(a_lone_e_is_drafted_as_the_exit_unless_dashes_are_air)
{
    scratch_write("a.txt", "P..E\nXXXX\n");
    assert_contains(hangtime("inspect a.txt --draft").out, "goal    = char:E\n");
    scratch_write("a.txt", "P--E\nXXXX\n");
    assert_contains(hangtime("inspect a.txt --draft").out, "goal    = edge:right\n");
}

TEST(a_goal_at_a_walled_edge_gets_a_warning)
{
    scratch_write("hangtime-legend.ini", "goal = edge:right\n");
    scratch_write("a.txt", "S.#\n###\n");
    assert_contains(hangtime("simulate a.txt").err, "hangtime-legend.ini:1: warning: that edge");
    scratch_write("a.txt", "S..\n###\n");
    assert_string_equal(hangtime("simulate a.txt").err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_draft_leads_from_a_map_with_no_spawn_to_a_verdict),
        scratch_test(a_replay_finds_its_legend_and_its_spawn_again),
        scratch_test(no_output_is_written_over_a_text_map),
        scratch_test(no_output_is_written_over_a_legend),
        scratch_test(the_legend_in_use_is_named_beside_the_verdict),
        scratch_test(a_draft_does_not_take_a_lone_block_for_the_ground),
        scratch_test(a_lone_e_is_drafted_as_the_exit_unless_dashes_are_air),
        scratch_test(a_goal_at_a_walled_edge_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
