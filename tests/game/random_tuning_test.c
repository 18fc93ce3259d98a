// Two games on one user folder are tuned, saved and restarted at random. What Save stores is what
// was on screen, and nothing is lost or offered back stale.
#include "files/links.h"
#include "headless.h"
#include "system.h"
#include "tuning/left_drafts.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"
#include "tuning_file.h"

#include <stdio.h>

#define SHIPPED "# shipped\n[world]\ngravity = 1000\n[jump]\nspeed = 400\n"
#define expect(fact) expect_that(fact, #fact)

enum { SEEDS = 40, STEPS = 100 };

static const char *const KEYS[] = {"run.speed", "climb.speed", "jump.speed", "jump.height"};

typedef struct {
    Game *game;
    Tuning before[STEPS]; // each change that Undo must take back exactly
    int change_count;
} Session;

// An unsaved value of a game that has ended. Values are never used twice.
typedef struct {
    char *path;
    const TuningKey *key;
    double value;
    bool overruled; // that key of that file has been saved since
} Left;

typedef struct {
    char *path;
    Tuning tuning;
} Stored;

// What ought to be so, kept apart from the games.
static struct {
    int seed, step;
    Dice dice;
    Folders folders;
    Session sessions[2];
    const char *start_path; // of the file that was saved last, for the campaign
    Stored stored[STEPS];
    int stored_count;
    Left *left;
    int left_count;
} run;

static void expect_that(bool fact, const char *text)
{
    if (!fact) {
        fail_msg("seed %d, step %d: %s", run.seed, run.step, text);
    }
}

static Tuning read_tuning(const char *path)
{
    Tuning tuning;
    expect(tuning_file_load(&tuning, path, &(Problems){0}));
    return tuning;
}

static bool shows(const Game *game, Tuning tuning)
{
    return tuning_equal(game_tuning(game), &tuning);
}

static bool file_holds(const char *path, Tuning tuning)
{
    Tuning read = read_tuning(path);
    return tuning_equal(&read, &tuning);
}

static void let_time_pass(Game *game)
{
    for (int i = 0; i < 3; i++) {
        game_watch_files(game, 0.25);
        game_end_frame(game, 0.25);
    }
}

// The shipped tuning.ini and the user's own are one tuning.
static char *name_of(const char *path)
{
    return text_ends_with(path, "/tuning.ini") ? heap_string("tuning.ini") : system_real_path(path);
}

static void change(Session *session)
{
    Game *game = session->game;
    const TuningKey *key = tuning_find(KEYS[dice_below(&run.dice, COUNT_OF(KEYS))]);
    Tuning before = tuning_files_active(&game->tunings)->current;
    edit_remember(game);
    edit_set(game, key, 60.5 + run.step);
    if (tuning_get(game_tuning(game), key) == 60.5 + run.step) {
        session->before[session->change_count++] = before;
    } else { // that jump would need too much gravity
        expect(key->form != FORM_NEITHER && game->toast.tone == TONE_ERROR && shows(game, before));
    }
}

static void undo(Session *session)
{
    edit_undo(session->game);
    if (session->change_count > 0) {
        expect(shows(session->game, session->before[--session->change_count]));
    }
}

static void reset(Session *session)
{
    const OpenTuning *file = tuning_files_active(&session->game->tunings);
    if (tuning_is_unsaved(file)) {
        session->before[session->change_count++] = file->current;
    }
    edit_reset(session->game, NULL);
    expect(file_holds(file->path, *game_tuning(session->game)));
}

static void flip(Session *session)
{
    edit_flip(session->game);
}

static void pick_preset(Session *session)
{
    edit_pick_preset(session->game, dice_below(&run.dice, 2) ? 1 : -1);
}

static void change_level(Session *session)
{
    expect(game_start_level(session->game, dice_below(&run.dice, 3) ? "campaign/1" : "lessons/1"));
}

static void open_link(Session *session)
{
    int speed = 200 << dice_below(&run.dice, 3);
    expect(game_open_link(session->game,
                          scratch_keep(text_format("level=campaign/2&jump.speed=%d", speed))));
    expect(game_tuning(session->game)->jump.speed == speed);
    session->change_count = 0; // opening it again resets it
}

static void note_stored(const char *path, Tuning before, Tuning after)
{
    char *name = name_of(path);
    for (Left *left = run.left; left < run.left + run.left_count; left++) {
        bool new_form = left->key->form != FORM_NEITHER &&
                        (before.form != after.form || after.form != left->key->form);
        left->overruled |= strcmp(left->path, name) == 0 &&
                           (new_form || tuning_differs(&before, &after, left->key));
    }
    free(name);
    int at = 0;
    while (at < run.stored_count && !path_same_file(run.stored[at].path, path)) {
        at++;
    }
    run.stored_count += at == run.stored_count;
    run.stored[at] = (Stored){(char *)scratch_keep(heap_string(path)), after};
}

static bool press_save(Game *game)
{
    return save_tuning(game, game->tunings.active,
                       save_suggested_name(game, game->tunings.active).text);
}

static void save(Session *session)
{
    Game *game = session->game;
    Tuning shown = *game_tuning(game);
    Tuning before = read_tuning(tuning_files_active(&game->tunings)->path);
    expect(press_save(game));
    const char *path = tuning_files_active(&game->tunings)->path;
    expect(file_holds(path, shown));
    expect(shows(game, shown));
    note_stored(path, before, shown);
    bool for_campaign = !game->file.tuning_path || game->tunings.active == game->tunings.campaign;
    if ((for_campaign && strstr(path, "/presets/")) || text_ends_with(path, "/tuning.ini")) {
        run.start_path = scratch_keep(heap_string(path));
    }
    run.sessions[session == run.sessions].change_count = 0; // its values may move under it
}

static void save_on_a_full_disk(Session *session)
{
    Game *game = session->game;
    Tuning shown = *game_tuning(game);
    if (!file_holds(tuning_files_active(&game->tunings)->path, shown)) {
        host_fill_disk(true);
        bool saved = press_save(game);
        host_fill_disk(false);
        expect(!saved && game->toast.tone == TONE_ERROR);
        expect(shows(game, shown));
    }
}

static void stop(Session *session)
{
    TuningFiles *tunings = &session->game->tunings;
    for (int i = 0; i < tunings->count; i++) {
        tuning_files_refresh(tunings, i);
        const OpenTuning *file = &tunings->files[i];
        for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
            if (tuning_differs(&file->saved, &file->current, key)) {
                *APPEND(run.left, run.left_count) =
                    (Left){(char *)scratch_keep(name_of(file->path)), key,
                           tuning_get(&file->current, key)};
            }
        }
    }
    headless_close(session->game);
}

static bool is_offer_of(const DraftFile *draft, const Left *left)
{
    ptrdiff_t key = left->key - TUNING_KEYS;
    return draft->changes.has[key] && draft->changes.values[key] == left->value &&
           strcmp(scratch_keep(name_of(draft->tuning_path)), left->path) == 0;
}

static void expect_all_that_was_left_is_offered(const Game *game)
{
    for (const Left *left = run.left; left < run.left + run.left_count; left++) {
        bool offered = false;
        for (int i = 0; i < game->offered_count; i++) {
            offered |= is_offer_of(&game->offered[i], left);
        }
        expect(offered || left->overruled);
    }
}

// A value that was overruled may come back only if the file has been put back as it was.
static void expect_nothing_else_is_offered(const DraftFile *draft)
{
    Tuning in_file = read_tuning(draft->tuning_path);
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        bool fresh = false;
        bool put_back = !draft->base.has[key] ||
                        draft->base.values[key] == tuning_get(&in_file, &TUNING_KEYS[key]);
        for (const Left *left = run.left; left < run.left + run.left_count; left++) {
            fresh |= left->key == &TUNING_KEYS[key] && is_offer_of(draft, left) &&
                     (!left->overruled || put_back);
        }
        expect(fresh || !draft->changes.has[key]);
    }
}

static void start(Session *session)
{
    Game *game = headless_open((Launch){.folders = &run.folders, .level = "campaign/1"});
    session->game = game;
    session->change_count = 0;
    expect(shows(game, read_tuning(run.start_path)));
    expect_all_that_was_left_is_offered(game);
    for (int i = 0; i < game->offered_count; i++) {
        expect_nothing_else_is_offered(&game->offered[i]);
    }
    int answer = dice_below(&run.dice, 5); // mostly "Ask next time", so that drafts outlive saves
    (answer == 0   ? left_drafts_restore
     : answer == 1 ? left_drafts_discard
                   : left_drafts_forget)(game);
    run.left_count = answer < 2 ? 0 : run.left_count;
}

static void restart(Session *session)
{
    stop(session);
    start(session);
}

static void prepare_folders(bool installed)
{
    assert_status(shell("rm -rf user assets elsewhere"), 0);
    if (run.seed % 2) { // so each of the user's files has two paths
        assert_status(shell("mkdir elsewhere && ln -s elsewhere user"), 0);
    }
    run.folders = *small_assets(SHIPPED);
    run.folders.installed = installed;
    scratch_write("assets/levels/lessons/1.ini", "[jump]\nheight = 30\ntime_to_apex = 0.3\n");
    scratch_write("assets/levels/lessons/1.tmx",
                  scratch_replaced(scratch_read("assets/levels/campaign/1.tmx"), "</map>",
                                   "<properties><property name='tuning' value='1.ini'/>"
                                   "</properties></map>"));
}

static void play(int seed)
{
    static void (*const ACTIONS[])(Session *) = {
        change,  change,  change,      change,       undo,     undo,
        reset,   flip,    flip,        save,         save,     save_on_a_full_disk,
        restart, restart, pick_preset, change_level, open_link};
    memset(&run, 0, sizeof run);
    run.seed = seed;
    run.dice.state = (uint64_t)seed << 32; // it is a counter, so neighbours would roll alike
    prepare_folders(seed % 3 != 0);
    run.start_path = "assets/tuning.ini";
    start(&run.sessions[0]);
    start(&run.sessions[1]);
    for (Session *session = run.sessions; run.step < STEPS; run.step++) {
        if (dice_below(&run.dice, 6) == 0) {
            session = &run.sessions[session == run.sessions];
            let_time_pass(session->game);
        }
        ACTIONS[dice_below(&run.dice, COUNT_OF(ACTIONS))](session);
        if (dice_below(&run.dice, 3) == 0) {
            let_time_pass(session->game);
        }
        for (int i = 0; i < run.stored_count; i++) {
            expect(file_holds(run.stored[i].path, run.stored[i].tuning));
        }
    }
    headless_close(run.sessions[0].game);
    headless_close(run.sessions[1].game);
    free(run.left);
}

TEST(what_save_stores_was_on_screen_and_nothing_is_lost_or_offered_back_stale)
{
    for (int seed = 1; seed <= seed_count(SEEDS); seed++) {
        play(seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(what_save_stores_was_on_screen_and_nothing_is_lost_or_offered_back_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
