// What a verdict rests on is said beside it.
#include "check_entry.h"

#define GAP "S       G\n###   ###\n"

#define THEIR_MAP(objects)                                                                         \
    "<map width='20' height='6' tilewidth='16' tileheight='16'><objectgroup name='Things'>"        \
    "<object type='Ground' y='80' width='96' height='16'/>"                                        \
    "<object type='Ground' x='224' y='80' width='96' height='16'/>" objects "</objectgroup></map>"
#define HERO "<object name='Hero' x='24' y='80'><point/></object>"
#define EXIT "<object type='Exit' x='288' y='64' width='16' height='16'/>"
#define GROUND "solid = class:Ground\n"
#define LEGEND GROUND "spawn = name:Hero\ngoal = class:Exit\n"

static const char *assumed_of(const char *map, const char *legend)
{
    scratch_write("a.tmx", map);
    scratch_write("hangtime-legend.ini", legend);
    return entry(hangtime("check a.tmx --json --max-nodes 1"), 0, "assumed");
}

TEST(the_users_own_tuning_is_named_in_every_form)
{
    scratch_write("a.txt", GAP);
    scratch_write("user/hangtime/tuning.ini", "[world]\ngravity = 900\n[run]\nspeed = 90\n");
    static const char *const FORMS[] = {"", "--format github", "--sweep run.speed=80:90:2"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *out = hangtime("check a.txt --max-nodes 1 %s", FORMS[i]).out;
        assert_contains(out, "user/hangtime/tuning.ini");
        assert_contains(out, "Assumed: The tuning is your own, ");
    }
    Ran ran = hangtime("check a.txt missing.txt --json --max-nodes 1 --sweep run.speed=80:90:2");
    for (size_t i = 0; i < 4; i++) {
        assert_contains(entry(ran, i, "tuning"), "user/hangtime/tuning.ini\"");
        assert_string_equal(entry(ran, i, "legend"), "null");
        assert_contains(entry(ran, i, "assumed"), "The tuning is your own");
    }
}

TEST(a_shipped_level_under_the_shipped_tuning_assumes_nothing)
{
    Ran ran = hangtime("check starter");
    assert_null(strstr(ran.out, "uning"));
    assert_null(strstr(ran.out, "Assumed"));
    ran = hangtime("check starter --json");
    assert_string_equal(entry(ran, 0, "assumed"), "[]");
    assert_contains(entry(ran, 0, "tuning"), "/tuning.ini\"");
}

TEST(options_are_said_once_and_after_the_table)
{
    scratch_write("a.txt", GAP);
    scratch_write("b.txt", GAP);
    scratch_write("t.ini", "[world]\ngravity = 900\n[jump]\nspeed = 300\n");
    assert_contains(
        hangtime("check a.txt b.txt --config t.ini --set run.speed=150 --law never").out,
        "A route was found for 2 of 2.\n"
        "Tuning: t.ini\n"
        "Assumed: --set changes the tuning: run.speed=150.\n"
        "Assumed: With --law never, the bend button is never pressed.\n");
}

TEST(a_levels_own_tuning_is_named_and_so_is_what_overrules_it)
{
    scratch_write("feel.ini", "[world]\ngravity = 900\n");
    assert_string_equal(assumed_of(THEIR_MAP(HERO EXIT), LEGEND "[map]\ntuning = feel.ini\n"),
                        "[\"The tuning is the one that the legend names, feel.ini.\"]");
    Ran ran = hangtime("check a.tmx --preset smb --json --max-nodes 1");
    assert_contains(entry(ran, 0, "tuning"), "smb.ini");
    assert_contains(entry(ran, 0, "assumed"),
                    "--preset overrules the level's own tuning, feel.ini");
}

TEST(a_platform_that_stands_still_or_moves_by_a_default_is_said)
{
    assert_string_equal(assumed_of(THEIR_MAP(HERO EXIT), LEGEND), "[]");
    const char *boat = THEIR_MAP(HERO EXIT "<object type='Boat' x='144' y='80' width='32' "
                                           "height='8'><properties><property name='moveRange' "
                                           "value='400'/></properties></object>");
    assert_contains(assumed_of(boat, LEGEND "platform = class:Boat\n"),
                    "class:Boat is a platform that stands still");
    assert_contains(assumed_of(boat, LEGEND "solid = class:Boat\n"),
                    "class:Boat seems made to move, but stands still as solid");
    assert_contains(assumed_of(boat, LEGEND "walker = class:Boat\n"), "default of 30 px/s");
}

TEST(a_spawn_that_was_chosen_or_guessed_is_said)
{
    const char *map =
        THEIR_MAP(HERO EXIT "<object type='spawn' name='Bat' x='248' y='80'><point/></object>");
    assert_contains(assumed_of(map, GROUND "goal = class:Exit\n"),
                    "The spawn is at tile 15,4: the object 'Bat' of class spawn");
    assert_contains(assumed_of(map, GROUND "goal = class:Exit\nspawn = edge:left\n"),
                    "The map's own spawn is used, and not the legend's edge:left.");
    assert_contains(assumed_of(map, LEGEND), "The spawn is at tile 1,4: name:Hero. It is one of 2");
    assert_contains(assumed_of(THEIR_MAP(EXIT), GROUND "goal = class:Exit\nspawn = edge:left\n"),
                    "tile 0,4: the place to stand that is nearest to edge:left");
}

TEST(several_goals_and_an_edge_are_said)
{
    assert_contains(assumed_of(THEIR_MAP(HERO EXIT), LEGEND "goal = at:40,80\n"),
                    "There are 2 goals, and any one of them wins: at tile 18,4 or at tile 2,4.");
    assert_contains(assumed_of(THEIR_MAP(HERO), GROUND "spawn = name:Hero\ngoal = edge:right\n"),
                    "The goal is edge:right.");
}

TEST(what_acts_as_scenery_is_counted)
{
    assert_string_equal(
        assumed_of(THEIR_MAP(HERO EXIT "<object type='Orc'/><object type='Orc'/>"
                                       "<object name='Door'/><object type='Background'/>"),
                   LEGEND),
        "[\"These are left out, and act as scenery: class:Orc (2), name:Door (1).\"]");
    scratch_write("text/hangtime-legend.ini", "");
    scratch_write("text/a.txt", "S E E G\n#######\n");
    assert_contains(
        hangtime("check text/a.txt").out,
        "\nAssumed for text/a.txt: These are left out, and act as scenery: char:E (2).");
}

TEST(a_name_from_the_map_stays_text)
{
    assumed_of(THEIR_MAP(HERO EXIT "<object type='a&#10;::error::%s%n'/>"), LEGEND);
    const char *out = hangtime("check a.tmx --max-nodes 1 --format github").out;
    assert_contains(out, "class:a?::error::%25s%25n (1)");
    assert_null(strstr(out, "\n::error::"));
    assert_contains(hangtime("check a.tmx --max-nodes 1").out, "class:a?::error::%s%n (1)");
}

TEST(a_legend_for_several_levels_is_warned_only_of_a_line_that_none_needs)
{
    scratch_write("hangtime-legend.ini", "hazard = char:L\ncoin = char:$\nladder = char:=\n");
    scratch_write("a.txt", "S G L\n#####\n");
    scratch_write("sub/b.txt", "S G $\n#####\n");
    scratch_write("c.txt", "S G\n###\n");
    Ran ran = hangtime("check a.txt sub/b.txt c.txt");
    assert_status(ran, 0);
    assert_string_equal(
        ran.err,
        "hangtime-legend.ini:3: warning: 'char:=' matches nothing in a.txt, "
        "which has char:S, char:\" \", char:G, char:L, char:\"#\"; nor has it any effect on the "
        "other 2 levels\n");
    assert_contains(hangtime("check a.txt sub/b.txt --format github").out, "line=3,");
    assert_contains(hangtime("check a.txt").err, "ini:2: warning: 'char:$' matches nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_users_own_tuning_is_named_in_every_form),
        scratch_test(a_shipped_level_under_the_shipped_tuning_assumes_nothing),
        scratch_test(options_are_said_once_and_after_the_table),
        scratch_test(a_levels_own_tuning_is_named_and_so_is_what_overrules_it),
        scratch_test(a_platform_that_stands_still_or_moves_by_a_default_is_said),
        scratch_test(a_spawn_that_was_chosen_or_guessed_is_said),
        scratch_test(several_goals_and_an_edge_are_said),
        scratch_test(what_acts_as_scenery_is_counted),
        scratch_test(a_name_from_the_map_stays_text),
        scratch_test(a_legend_for_several_levels_is_warned_only_of_a_line_that_none_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
