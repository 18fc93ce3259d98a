#include "piped_game.h"

#include "answer_reader.h"
#include "game_process.h"
#include "heap.h"
#include "request_writer.h"

#include <stdlib.h>
#include <string.h>

// How long a copy's first exchange listens for answers that nobody asked for.
#define SECONDS_FOR_EXTRA_ANSWERS 0.003

typedef struct PipedCopy PipedCopy;

typedef struct {
    BlackBox box;
    PipedGamePlan plan; // with strings of its own
    RequestWriter writer;
    HashSet coins;
    char *first_line;
    PipedCopy *_Atomic unused; // the one that told us the first line
} PipedGame;

struct PipedCopy {
    const PipedGame *game;
    GameProcess process;
    bool has_played, failed;

    // For messages: the tick that the game is at, and that of the state in each slot.
    int tick;
    int *slot_ticks, slot_count;
};

static void close_copy(GameCopy *opened)
{
    PipedCopy *copy = (PipedCopy *)opened;
    if (copy) {
        game_process_stop(&copy->process, !copy->failed);
        free(copy->slot_ticks);
        free(copy);
    }
}

static bool refuse(PipedCopy *copy, AnswerOutcome outcome, const Fault *fault, const char *awaited,
                   BufferedLine answer, Problems *problems)
{
    return outcome == ANSWER_GAVE_UP
               ? game_process_fail(&copy->process, problems, "%s", fault->text)
               : game_process_fail(&copy->process, problems,
                                   "the game sent nonsense as %s: %s. It sent: " ANSWER_MARK "%s",
                                   awaited, fault->text, quote_line(answer).text);
}

// The first copy's line is the one that counts. A later copy's is read only if it differs, for the
// sake of an error in it.
static bool read_first_line(PipedGame *game, PipedCopy *copy, Problems *problems)
{
    static const char AWAITED[] = "its first line";
    double seconds = game->plan.start_seconds;
    BufferedLine line;
    WaitOutcome waited = game_process_wait(&copy->process, seconds, &line);
    if (waited != WAIT_ANSWERED) {
        return game_process_explain(&copy->process, waited, seconds, AWAITED, problems);
    }
    const char *known = game->first_line;
    if (known && strlen(known) == line.length && memcmp(known, line.text, line.length) == 0) {
        return true;
    }
    GameInfo again = {0};
    Fault fault;
    AnswerOutcome outcome = answer_read_first(line, known ? &again : &game->box.info, &fault);
    game_info_free(&again);
    if (!known) {
        game->first_line = text_format("%.*s", (int)line.length, line.text);
    }
    return outcome == ANSWER_READ || refuse(copy, outcome, &fault, AWAITED, line, problems);
}

static PipedCopy *start_copy(PipedGame *game, Problems *problems)
{
    PipedCopy *copy = heap_alloc(1, sizeof *copy);
    copy->game = game;
    copy->failed = !game_process_start(&copy->process, &game->plan, problems) ||
                   !read_first_line(game, copy, problems);
    if (copy->failed) {
        close_copy((GameCopy *)copy);
        return NULL;
    }
    return copy;
}

static GameCopy *open_copy(BlackBox *box, Problems *problems)
{
    PipedGame *game = (PipedGame *)box;
    PipedCopy *unused = atomic_exchange(&game->unused, NULL);
    return (GameCopy *)(unused ? unused : start_copy(game, problems));
}

static void count_tick(PipedCopy *copy, const GameRequest *request)
{
    if (request->action == DO_RESET || request->action == DO_STEP) {
        copy->tick = request->action == DO_STEP ? copy->tick + 1 : 0;
        return;
    }
    while (copy->slot_count <= request->slot) {
        *APPEND(copy->slot_ticks, copy->slot_count) = 0;
    }
    if (request->action == DO_SAVE) {
        copy->slot_ticks[request->slot] = copy->tick;
    }
    copy->tick = copy->slot_ticks[request->slot];
}

// For the caller to free.
static char *name_answer(const PipedCopy *copy, const GameRequest *request)
{
    LineBuffer written = {0};
    BufferedLine line;
    request_write(&copy->game->writer, request, &written);
    line_buffer_next(&written, &line);
    char *name = text_format("its answer to %s at tick %d", quote_line(line).text, copy->tick);
    line_buffer_free(&written);
    return name;
}

static bool read_report(PipedCopy *copy, const GameRequest *request, TickReport *report,
                        Problems *problems)
{
    count_tick(copy, request);
    double seconds = copy->game->plan.answer_seconds;
    BufferedLine line;
    Fault fault;
    WaitOutcome waited = game_process_wait(&copy->process, seconds, &line);
    AnswerOutcome outcome = waited == WAIT_ANSWERED
                                ? answer_read_report(line, &copy->game->coins, report, &fault)
                                : ANSWER_NONSENSE;
    if (outcome == ANSWER_READ) {
        return true;
    }
    char *awaited = name_answer(copy, request);
    if (waited == WAIT_ANSWERED) {
        refuse(copy, outcome, &fault, awaited, line, problems);
    } else {
        game_process_explain(&copy->process, waited, seconds, awaited, problems);
    }
    free(awaited);
    return false;
}

// One answer too many would be taken for the next request's, and so would each one after it.
// Looking in the pipe costs a system call, so only an exchange that starts with a reset does that.
static bool has_no_extra_answer(PipedCopy *copy, const GameRequest *requests, int count,
                                Problems *problems)
{
    GameProcess *process = &copy->process;
    double seconds = copy->has_played ? 0 : SECONDS_FOR_EXTRA_ANSWERS;
    BufferedLine line;
    bool has_extra = requests[0].action == DO_RESET
                         ? game_process_wait(process, seconds, &line) == WAIT_ANSWERED
                         : game_output_next_answer(&process->output, &line);
    if (!has_extra) {
        return true;
    }
    Fault fault;
    if (answer_gives_up(line, &fault)) {
        return game_process_fail(process, problems, "%s", fault.text);
    }
    char *last = name_answer(copy, &requests[count - 1]);
    game_process_fail(
        process, problems,
        "the game sent more answers than it was asked for. After %s came: " ANSWER_MARK "%s", last,
        quote_line(line).text);
    free(last);
    return false;
}

static bool exchange(GameCopy *opened, const GameRequest *requests, int count, TickReport *reports,
                     Problems *problems)
{
    PipedCopy *copy = (PipedCopy *)opened;
    for (int i = 0; i < count; i++) {
        request_write(&copy->game->writer, &requests[i], &copy->process.unsent);
    }
    if (copy->game->plan.on_one_core && !copy->failed) {
        child_claim_core(copy->process.child);
    }
    for (int i = 0; i < count && !copy->failed; i++) {
        copy->failed = !read_report(copy, &requests[i], &reports[i], problems);
    }
    child_release_core(copy->process.child);
    if (count > 0 && !copy->failed) {
        copy->failed = !has_no_extra_answer(copy, requests, count, problems);
        copy->has_played = true;
    }
    return !copy->failed;
}

static void destroy(BlackBox *box)
{
    PipedGame *game = (PipedGame *)box;
    close_copy((GameCopy *)atomic_load(&game->unused));
    request_writer_free(&game->writer);
    coin_index_free(&game->coins);
    game_info_free(&box->info);
    names_free(&game->plan.program.arguments);
    names_free(&game->plan.program.environment);
    free((char *)game->plan.program.folder);
    free((char *)game->plan.name);
    free(game->first_line);
    free(game);
}

static Names copy_names(const Names *names)
{
    Names copy = {0};
    for (int i = 0; i < names->count; i++) {
        names_add(&copy, names->items[i]);
    }
    return copy;
}

static PipedGamePlan copy_plan(const PipedGamePlan *plan)
{
    const Program *program = &plan->program;
    return (PipedGamePlan){heap_string(plan->name),
                           {copy_names(&program->arguments), copy_names(&program->environment),
                            program->folder ? heap_string(program->folder) : NULL},
                           plan->start_seconds > 0 ? plan->start_seconds : DEFAULT_START_SECONDS,
                           plan->answer_seconds > 0 ? plan->answer_seconds : DEFAULT_ANSWER_SECONDS,
                           plan->cancel,
                           plan->on_one_core};
}

BlackBox *piped_game_open(const PipedGamePlan *plan, Problems *problems)
{
    PipedGame *game = heap_alloc(1, sizeof *game);
    game->box = (BlackBox){.most_copies = INT32_MAX,
                           .open = open_copy,
                           .close = close_copy,
                           .exchange = exchange,
                           .destroy = destroy};
    game->plan = copy_plan(plan);
    PipedCopy *first = start_copy(game, problems);
    if (!first) {
        destroy(&game->box);
        return NULL;
    }
    atomic_store(&game->unused, first);
    game->writer = request_writer_new(&game->box.info);
    game->coins = coin_index_new(&game->box.info);
    return &game->box;
}
