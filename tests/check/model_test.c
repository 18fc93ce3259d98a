// The search on a game that is not Hangtime: a maze seen from above, with a key and a door, and a
// box to push into a pit.
#include "heap.h"
#include "search/guide.h"
#include "search/model_search.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { SQUARE_PX = 16, MAZE_ROWS = 9, MAZE_COLUMNS = 16 };

// # wall, @ start, G goal, k key, D door, B box, o pit. The map itself is part of the state.
typedef struct {
    char squares[MAZE_ROWS][MAZE_COLUMNS + 1];
    int column, row;
    bool has_key;
} MazeState;

typedef struct {
    Model model;
    MazeState start;
} MazeModel;

typedef struct {
    const MazeModel *model;
    MazeState now;
} MazeGame;

static void observe(const MazeGame *game, Observation *seen)
{
    const MazeState *now = &game->now;
    uint64_t changes = 0;
    for (int row = 0; row < MAZE_ROWS; row++) {
        for (int column = 0; column < MAZE_COLUMNS; column++) {
            char square = now->squares[row][column];
            if (square != game->model->start.squares[row][column]) {
                changes = hash_mix(changes, (uint64_t)(row << 16 | column << 8 | square));
            }
        }
    }
    char here = now->squares[now->row][now->column];
    *seen = (Observation){{vec_scale(vec(now->column + 0.5, now->row + 0.5), SQUARE_PX),
                           (uint32_t)changes,
                           here == 'G'   ? FATE_WON
                           : here == 'o' ? FATE_DEAD
                                         : FATE_ALIVE,
                           POSTURE_GROUND}};
}

static void *maze_open(const Model *model)
{
    return heap_copy(&(MazeGame){(const MazeModel *)model}, sizeof(MazeGame));
}

static void maze_save(void *game, void *state)
{
    memcpy(state, &((MazeGame *)game)->now, sizeof(MazeState));
}

static void maze_load(void *game, const void *state, Observation *seen)
{
    memcpy(&((MazeGame *)game)->now, state, sizeof(MazeState));
    observe(game, seen);
}

static void maze_reset(void *game, Observation *seen)
{
    maze_load(game, &((MazeGame *)game)->model->start, seen);
}

static void maze_step(void *game, Input input, Observation *seen)
{
    MazeState *now = &((MazeGame *)game)->now;
    int x = input_along(input, AXIS_X);
    int y = input_along(input, AXIS_Y);
    char *next = &now->squares[now->row + y][now->column + x];
    if (*next == 'B') {
        char *beyond = &now->squares[now->row + 2 * y][now->column + 2 * x];
        if (*beyond == ' ' || *beyond == 'o') {
            *beyond = *beyond == 'o' ? ' ' : 'B';
            *next = ' ';
        }
    } else if (*next == 'k' || (*next == 'D' && now->has_key)) {
        now->has_key = true;
        *next = ' ';
    }
    if (!strchr("#DB", *next)) {
        now->column += x;
        now->row += y;
    }
    observe(game, seen);
}

// It leaves the key, the door and the box to `changes`.
static void maze_key(void *game, StateKeys *keys)
{
    const MazeState *now = &((MazeGame *)game)->now;
    keys->coarse = hash_mix(hash_mix(1, (uint64_t)now->column), (uint64_t)now->row);
}

static int maze_choices(void *game, Input *choices)
{
    (void)game;
    const Input arrows[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};
    memcpy(choices, arrows, sizeof arrows);
    return COUNT_OF(arrows);
}

static Vec find_square(const MazeState *state, char square)
{
    const char *first = (const char *)state->squares;
    ptrdiff_t at = (const char *)memchr(first, square, sizeof state->squares) - first;
    ptrdiff_t row = at / (MAZE_COLUMNS + 1);
    return vec((double)(at % (MAZE_COLUMNS + 1)), (double)row);
}

// As the crow flies, so it knows nothing of walls or doors.
static DistanceField maze_distances(const Model *model)
{
    Vec goal = find_square(&((const MazeModel *)model)->start, 'G');
    size_t cells = (size_t)MAZE_ROWS * MAZE_COLUMNS;
    DistanceField field = {vec(0, 0),
                           SQUARE_PX,
                           MAZE_COLUMNS,
                           MAZE_ROWS,
                           heap_alloc(cells, sizeof(uint32_t)),
                           heap_alloc(cells, sizeof(uint32_t))};
    for (int row = 0; row < MAZE_ROWS; row++) {
        for (int column = 0; column < MAZE_COLUMNS; column++) {
            field.distances[row * MAZE_COLUMNS + column] =
                (uint32_t)(fabs(column - goal.x) + fabs(row - goal.y));
        }
    }
    return field;
}

static void maze_targets(const Model *model, const DistanceField *field, Targets *targets,
                         Budget *budget)
{
    Vec goal = find_square(&((const MazeModel *)model)->start, 'G');
    Box box = field_box(field, (int)(goal.y * MAZE_COLUMNS + goal.x));
    TRY_APPEND(targets->items, targets->count, budget, (Target){TARGET_GOAL, box});
}

static const Guide GUIDE = {maze_distances, maze_targets};
static const Guide *const GUIDES[] = {NULL, &GUIDE};

// The key is behind the player, the door beyond the pit, and the box must be pushed round a corner.
static const MazeState MAZE = {{
    "################",
    "#k#     #      #",
    "# #  B  #  ### #",
    "# #     #  #G# #",
    "# # @   o  # # #",
    "# #     #  #D# #",
    "# ### ###      #",
    "#     ###      #",
    "################",
}};

// With `removed` taken out of it, unless that is a space.
static MazeModel maze_without(char removed, const Guide *guide)
{
    MazeModel maze = {{sizeof(MazeState),
                       {SQUARE_PX, 1},
                       maze_open,
                       free,
                       maze_reset,
                       maze_step,
                       maze_save,
                       maze_load,
                       maze_key,
                       maze_choices,
                       guide},
                      MAZE};
    Vec start = find_square(&MAZE, '@');
    Vec gone = find_square(&MAZE, removed);
    maze.start.column = (int)start.x;
    maze.start.row = (int)start.y;
    maze.start.squares[(int)start.y][(int)start.x] = ' ';
    maze.start.squares[(int)gone.y][(int)gone.x] = ' ';
    return maze;
}

static SearchResult search_maze(MazeModel *maze, size_t most_bytes, int threads)
{
    Search *search = search_begin_model(
        &maze->model, (SearchLimits){SEARCH_DEFAULT_NODES, most_bytes, .threads = threads});
    while (search_go_on(search)) {
    }
    return search_end(search);
}

static SearchResult search_with_all_memory(MazeModel *maze)
{
    return search_maze(maze, (size_t)SEARCH_DEFAULT_MIB << 20, 1);
}

static void assert_route_wins(const MazeModel *maze, const SearchResult *result)
{
    assert_int_equal(result->verdict, VERDICT_BEATABLE);
    MazeGame game = {maze};
    Observation seen;
    maze_reset(&game, &seen);
    for (int64_t tick = 0; tick < script_ticks(&result->route); tick++) {
        assert_int_equal(seen.at.fate, FATE_ALIVE);
        maze_step(&game, script_input(&result->route, tick), &seen);
    }
    assert_int_equal(seen.at.fate, FATE_WON);
    assert_true(game.now.has_key);
    assert_null(memchr(game.now.squares, 'B', sizeof game.now.squares));
}

TEST(the_route_fetches_the_key_and_fills_the_pit_with_or_without_a_guide)
{
    for (int i = 0; i < COUNT_OF(GUIDES); i++) {
        MazeModel maze = maze_without(' ', GUIDES[i]);
        SearchResult result = search_with_all_memory(&maze);
        assert_route_wins(&maze, &result);
        SearchResult shared = search_maze(&maze, (size_t)SEARCH_DEFAULT_MIB << 20, 3);
        assert_route_wins(&maze, &shared);
        assert_int_equal(shared.nodes, result.nodes);
        search_result_free(&result);
        search_result_free(&shared);
    }
}

TEST(without_the_key_or_without_the_box_there_is_no_route)
{
    for (int i = 0; i < 2 * COUNT_OF(GUIDES); i++) {
        MazeModel maze = maze_without("kB"[i % 2], GUIDES[i / 2]);
        SearchResult result = search_with_all_memory(&maze);
        assert_int_equal(result.verdict, VERDICT_NOT_FOUND);
        search_result_free(&result);
    }
}

TEST(a_route_that_fails_in_the_real_game_is_not_believed)
{
    MazeModel real = maze_without('k', NULL);
    MazeModel hopeful = maze_without(' ', NULL);
    hopeful.model.reference = &real.model;
    SearchResult result = search_with_all_memory(&hopeful);
    assert_int_equal(result.verdict, VERDICT_NOT_FOUND);
    search_result_free(&result);
}

TEST(large_states_are_searched_until_they_fill_the_memory)
{
    MazeModel maze = maze_without(' ', NULL);
    maze.model.state_size = 100001;
    SearchResult result = search_maze(&maze, 4 << 20, 1);
    assert_int_equal(result.verdict, VERDICT_OUT_OF_BUDGET);
    assert_true(result.out_of_memory);
    assert_true(result.nodes > 30);
    search_result_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_fetches_the_key_and_fills_the_pit_with_or_without_a_guide),
        cmocka_unit_test(without_the_key_or_without_the_box_there_is_no_route),
        cmocka_unit_test(a_route_that_fails_in_the_real_game_is_not_believed),
        cmocka_unit_test(large_states_are_searched_until_they_fill_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
