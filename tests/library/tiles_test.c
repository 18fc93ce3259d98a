#include "stage.h"

#include "../../src/library/handles.h"

TEST(every_world_on_a_level_meets_a_changed_tile)
{
    draw(".@.\n"
         "###\n"
         "...\n"
         "###\n");
    start();
    HangtimeWorld *other = hangtime_world_copy(world);
    assert_true(hangtime_level_set_tile(level, 1, 1, 0, &error));
    assert_true(hold_until(0, "land"));
    assert_near(player().y, 48, 0);
    hangtime_world_step(other, 0);
    assert_false(hangtime_world_player(other).grounded);
    hangtime_world_free(other);

    assert_true(hangtime_level_set_tile(level, 1, 2, HANGTIME_TILE_HAZARD, &error));
    assert_true(hold_until(0, "death"));
    assert_refused(hangtime_level_set_tile(level, 3, 0, 0, &error), "column is 3");
    assert_refused(hangtime_level_set_tile(level, 0, 0, 128, &error), "tile is 128");
}

TEST(a_wall_goes_on_above_the_level_until_its_top_tile_is_taken_away)
{
    draw(".@#..\n"
         "#####\n");
    start();
    hold(HANGTIME_RIGHT | HANGTIME_JUMP, 240);
    assert_true(player().x < 32);

    assert_true(hangtime_level_set_tile(level, 2, 0, 0, &error));
    hold(0, 1);
    hold(HANGTIME_RIGHT | HANGTIME_JUMP, 240);
    assert_true(player().x > 48);
}

TEST(a_tile_on_the_player_pushes_it_out_or_else_crushes_it)
{
    draw("#.#\n"
         "#@#\n"
         "###\n");
    start();
    char saved[4096];
    assert_true(hangtime_world_save(world, saved, sizeof saved, &error));
    hangtime_level_set_tile(level, 1, 1, HANGTIME_TILE_SOLID, NULL);
    hold(0, 1);
    assert_true(player().y == 16 && player().grounded);

    assert_true(hangtime_world_restore(world, saved, sizeof saved, &error));
    assert_int_equal(hangtime_level_tile(level, 1, 1), HANGTIME_TILE_SOLID);
    hold(0, 1);
    assert_near(player().y, 16, 0);

    assert_true(hangtime_world_restore(world, saved, sizeof saved, &error));
    hangtime_level_set_tile(level, 1, 0, HANGTIME_TILE_SOLID, NULL);
    hold(0, 1);
    assert_true(hangtime_world_had(world, "crush") && hangtime_world_had(world, "death"));
    assert_false(hold_until(0, "respawn"));
    hangtime_level_set_tile(level, 1, 1, 0, NULL);
    assert_true(hold_until(0, "respawn"));
}

TEST(taking_the_last_ladder_away_makes_up_a_jump_button_again)
{
    draw("...\n"
         "...\n"
         ".@.\n"
         "###\n");
    start();
    hangtime_level_set_tile(level, 1, 2, HANGTIME_TILE_LADDER, NULL);
    assert_int_equal(hangtime_level_tile(level, 1, 2), HANGTIME_TILE_LADDER);
    assert_true(hold_until(HANGTIME_UP, "climb"));
    hangtime_level_set_tile(level, 1, 2, 0, NULL);
    hold(0, 60);
    hold(HANGTIME_UP, 1);
    assert_true(hangtime_world_had(world, "jump"));
}

enum { COLUMNS = 14, ROWS = 10 };

static unsigned random_tile(Dice *dice)
{
    static const unsigned TILES[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 4, 8, 16, 32, 64, 64, 66, 68};
    return TILES[dice_below(dice, COUNT_OF(TILES))];
}

// The same dice give the same things, which lie half off the grid and partly outside it.
static HangtimeLevel *level_of_things(Dice dice, int tile_px)
{
    HangtimeLevel *made = hangtime_level_new(COLUMNS, ROWS, tile_px);
    for (int i = dice_below(&dice, 8); i > 0; i--) {
        HangtimeBox box = {dice_below(&dice, 2 * COLUMNS) * tile_px / 2.0,
                           dice_below(&dice, 2 * ROWS) * tile_px / 2.0, tile_px, 2 * tile_px};
        int kind = dice_below(&dice, 12);
        if (kind <= HANGTIME_COIN) {
            hangtime_level_add_box(made, (HangtimeKind)kind, box.x, box.y, box.width, box.height);
        } else if (kind == 6) {
            hangtime_level_add_walker(made, (HangtimePoint){box.x, box.y}, 40, 1, NULL);
        } else {
            hangtime_level_add_box(made, HANGTIME_LADDER, box.x, box.y, box.width, box.height);
        }
    }
    hangtime_level_set_spawn(made, COLUMNS * tile_px / 2.0, 0); // above every tile
    return made;
}

static void assert_alike(const Level *edited, const Level *fresh)
{
    const TileGrid *grid = &fresh->grid;
    assert_true(level_hash(edited) == level_hash(fresh));
    for (int row = 0; edited->quiet_px > 0 && fresh->quiet_px > 0 && row < ROWS + 2; row++) {
        for (int column = 0; column < COLUMNS + 2; column++) {
            int cell = row * grid->count[AXIS_X] + column;
            bool ring = row % (ROWS + 1) == 0 || column % (COLUMNS + 1) == 0;
            assert_true(edited->busy[cell] == fresh->busy[cell] || (ring && edited->busy[cell]));
        }
    }
}

static void assert_steps_alike(HangtimeWorld *edited, HangtimeWorld *fresh, Dice *dice)
{
    unsigned buttons = 0;
    for (int tick = 0; tick < 600; tick++) {
        buttons = tick % 15 == 0 ? (unsigned)dice_below(dice, 32) : buttons;
        hangtime_world_step(edited, buttons);
        hangtime_world_step(fresh, buttons);
        assert_true(world_hash(&edited->world, &edited->level->file.level) ==
                    world_hash(&fresh->world, &fresh->level->file.level));
        assert_int_equal(edited->events.bits, fresh->events.bits);
    }
}

TEST(a_level_edited_tile_by_tile_steps_bit_for_bit_as_one_built_fresh)
{
    tuning = hangtime_tuning_new();
    for (uint64_t seed = 1; seed <= 150; seed++) {
        Dice dice = {seed << 32};
        int tile_px = (int[]){16, 16, 7, 40}[seed % 4];
        HangtimeLevel *edited = level_of_things(dice, tile_px);
        HangtimeLevel *fresh = level_of_things(dice, tile_px);
        for (int i = 0; seed % 3 == 0 && i < COLUMNS * ROWS; i++) {
            hangtime_level_set_tile(edited, i % COLUMNS, i / COLUMNS, random_tile(&dice), NULL);
        }
        HangtimeWorld *running = hangtime_world_new(edited, tuning, NULL);
        for (int i = 0; i < 400; i++) {
            int cell = dice_below(&dice, COLUMNS * ROWS);
            unsigned tile = random_tile(&dice);
            assert_true(
                hangtime_level_set_tile(edited, cell % COLUMNS, cell / COLUMNS, tile, NULL));
            assert_int_equal(hangtime_level_tile(edited, cell % COLUMNS, cell / COLUMNS), tile);
        }
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            hangtime_level_set_tile(fresh, i % COLUMNS, i / COLUMNS,
                                    hangtime_level_tile(edited, i % COLUMNS, i / COLUMNS), NULL);
        }
        HangtimeWorld *worlds[] = {hangtime_world_new(edited, tuning, NULL),
                                   hangtime_world_new(fresh, tuning, NULL)};
        assert_true(running && worlds[0] && worlds[1]);
        assert_alike(&edited->file.level, &fresh->file.level);
        assert_steps_alike(worlds[0], worlds[1], &dice);
        hangtime_world_free(running);
        hangtime_world_free(worlds[0]);
        hangtime_world_free(worlds[1]);
        hangtime_level_free(edited);
        hangtime_level_free(fresh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(every_world_on_a_level_meets_a_changed_tile),
        stage_test(a_wall_goes_on_above_the_level_until_its_top_tile_is_taken_away),
        stage_test(a_tile_on_the_player_pushes_it_out_or_else_crushes_it),
        stage_test(taking_the_last_ladder_away_makes_up_a_jump_button_again),
        stage_test(a_level_edited_tile_by_tile_steps_bit_for_bit_as_one_built_fresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
