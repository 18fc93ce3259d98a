#include "asking.h"

// After an easy step, the ledge is 48 px high.
static const char LEDGE[] = "#                  G #\n"
                            "#             ########\n"
                            "#             ########\n"
                            "#             ########\n"
                            "# @    ###############\n"
                            "######################\n";

// The pit is 80 px wide.
static const char PIT[] = "#                       #\n"
                          "#                       #\n"
                          "#                       #\n"
                          "# @                   G #\n"
                          "##########     ##########\n";

static bool is_beatable_with(Asking *asking, int key, double value)
{
    double today = asking->values[key];
    Asking other = {asking->box, .question = {asking->values, asking->question.limits}};
    asking->values[key] = value;
    bool is_beatable = ask(&other)->verdict == VERDICT_BEATABLE;
    asking->values[key] = today;
    game_report_free(&other.report);
    return is_beatable;
}

TEST(a_ledge_is_too_high_by_what_the_jump_lacks_and_each_fix_works_and_is_near)
{
    Rig *rig = rig_drawn(LEDGE, PLAIN_JUMP);
    double height = rig_jump_height(rig, JUMP, 1, JUMP);
    for (int saves = 0; saves < 2; saves++) {
        Asking asking;
        asking_begin_rig(&asking, rig, saves ? SAVING : REPLAYING);
        asking.question.explain = true;
        const GameReport *report = ask(&asking);
        assert_int_equal(report->verdict, VERDICT_NOT_FOUND);
        assert_true(report->blocked.known && report->blocked.too_high);
        assert_near(report->blocked.short_by, 3 * TILE - height, 0.01);
        assert_near(report->blocked.from.y, 4 * TILE, 0.01);
        assert_near(report->blocked.to.x, 14 * TILE, TILE);
        assert_int_equal(report->fix_count, 2);
        assert_string_equal(report->fixes[0].key->name, "jump.speed");
        double needed = 300 * sqrt(3 * TILE / height);
        assert_near(report->fixes[0].value, needed * 1.01, needed * 0.011);
        for (int i = 0; i < report->fix_count; i++) {
            int key = (int)(report->fixes[i].key - report->info->keys);
            assert_true(is_beatable_with(&asking, key, report->fixes[i].value));
        }
        asking_end(&asking);
    }
}

TEST(a_saved_route_tells_where_it_now_fails_and_which_key_to_put_back)
{
    Rig *rig = rig_drawn(PIT, PLAIN_JUMP);
    Asking asking;
    asking_begin_rig(&asking, rig, REPLAYING);
    GameRoutes saved = ask(&asking)->routes;
    asking.report.routes = (GameRoutes){0};
    asking.question.saved = &saved;
    asking.question.before = (double[]){300, 1000, 150};
    asking.question.explain = true;
    asking.values[GRAVITY_KEY] = 1800;
    const GameReport *report = ask(&asking);
    assert_int_equal(report->verdict, VERDICT_NOT_FOUND);
    assert_true(report->failure.known);
    assert_int_equal(report->failure.ends, STATE_DEAD);
    assert_near(report->failure.from.x, 10 * TILE, TILE);
    assert_true(report->failure.meant.x > 14 * TILE);
    assert_string_equal(report->fixes[0].key->name, "world.gravity");

    // A jump lasts a third of a second, and the player may overhang each side.
    double reach = 150.0 / 3 + body_size(&rig->world.player.body).x;
    assert_true(report->blocked.known && !report->blocked.too_high);
    assert_near(report->blocked.short_by, 5 * TILE - reach, 4);
    game_routes_free(&saved);
    asking_end(&asking);
}

TEST(a_sealed_goal_is_walled_and_has_no_jump_and_no_fix)
{
    Rig *rig = rig_drawn("#########\n"
                         "#   #   #\n"
                         "# @ # G #\n"
                         "#########\n",
                         PLAIN_JUMP);
    Asking asking;
    asking_begin_rig(&asking, rig, REPLAYING);
    asking.question.explain = true;
    assert_int_equal(ask(&asking)->has.explain, ANSWER_WHOLE);
    assert_true(asking.report.goal_is_walled && !asking.report.goal_is_locked);
    assert_false(asking.report.keys_are_idle || asking.report.never_stands);
    assert_false(asking.report.blocked.known);
    assert_int_equal(asking.report.fix_count, 0);
    asking_end(&asking);
}

TEST(the_margin_ends_where_the_pit_is_just_cleared)
{
    Rig *rig = rig_drawn(PIT, PLAIN_JUMP);
    Asking asking;
    asking_begin_rig(&asking, rig, SAVING);
    asking.question.margin = &asking.box->info.keys[RUN_KEY];
    Margin margin = ask(&asking)->margin;
    assert_near(margin.least, (5 * TILE - body_size(&rig->world.player.body).x) / 0.6, 3);
    assert_true(isinf(margin.most));
    asking_end(&asking);
}

// Runs to the right, and holds jump from one tick on.
static bool clears_pit(Rig *rig, int press)
{
    world_start(&rig->world, &rig->level, &rig->tuning);
    rig->counts[EVENT_DEATH] = 0;
    rig_run(rig, RIGHT, press);
    rig_run(rig, RIGHT | JUMP, 600);
    return rig->counts[EVENT_DEATH] == 0 && rig->world.player.state == PLAYER_FINISHED;
}

TEST(the_slack_of_one_jump_is_the_time_in_which_it_can_be_pressed)
{
    for (int speed = 125; speed <= 200; speed += 25) {
        char *settings = text_format(PLAIN_JUMP "run.speed=%d", speed);
        Rig *rig = rig_drawn(PIT, settings);
        free(settings);
        int window = 0;
        for (int press = 0; press < 300; press++) {
            window += clears_pit(rig, press);
        }
        Asking asking;
        asking_begin_rig(&asking, rig, speed % 2 ? SAVING : REPLAYING);
        asking.question.slack = true;
        GameSlack slack = ask(&asking)->slack;
        assert_int_equal(asking.report.has.slack, ANSWER_WHOLE);
        assert_near(slack.seconds * rig->tuning.world.tick_rate, window, 1.01);
        assert_true(slack.button == JUMP && slack.is_press);
        asking_end(&asking);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ledge_is_too_high_by_what_the_jump_lacks_and_each_fix_works_and_is_near),
        cmocka_unit_test(a_saved_route_tells_where_it_now_fails_and_which_key_to_put_back),
        cmocka_unit_test(a_sealed_goal_is_walled_and_has_no_jump_and_no_fix),
        cmocka_unit_test(the_margin_ends_where_the_pit_is_just_cleared),
        cmocka_unit_test(the_slack_of_one_jump_is_the_time_in_which_it_can_be_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
