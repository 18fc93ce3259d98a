#include "answers.h"

#include "level/zones.h"
#include "system.h"
#include "thread.h"

static bool must_stop(const SearchLimits *limits)
{
    return atomic_load(limits->cancel) ||
           (limits->deadline > 0 && system_seconds() > limits->deadline);
}

static Answered whole_unless(bool cut_short)
{
    return cut_short ? ANSWER_CUT_SHORT : ANSWER_WHOLE;
}

Answers answers_begin(const Level *level, const Tuning *tuning, const Questions *questions,
                      const Script *hint, SearchLimits limits)
{
    Answers answers = {level, tuning, questions};
    answers.finding = questions->explain
                          ? explain_level(&answers.explanation, level, tuning, hint, limits)
                          : search_level(level, tuning, hint, limits);
    if (questions->explain && answers.finding.verdict != VERDICT_BEATABLE) {
        answers.has.explain = whole_unless(must_stop(&limits));
    }
    return answers;
}

// The slack heeds a flag and not a clock, so a thread watches the clock for it.
typedef struct {
    const SearchLimits *limits;
    atomic_bool stop;
} Alarm;

static void watch_clock(void *argument)
{
    Alarm *alarm = argument;
    while (!atomic_load(&alarm->stop) && !must_stop(alarm->limits)) {
        system_sleep_ms(2);
    }
    atomic_store(&alarm->stop, true);
}

static void find_slack(Answers *answers, const SearchLimits *limits)
{
    Alarm alarm = {limits};
    Thread *watcher = limits->deadline > 0 ? thread_start(watch_clock, &alarm) : NULL;
    answers->slack =
        slack_of_level(answers->level, answers->tuning, answers->questions->slack_bytes,
                       watcher ? &alarm.stop : limits->cancel);
    answers->has.slack = whole_unless(!answers->slack.found && must_stop(limits));
    atomic_store(&alarm.stop, true);
    thread_join(watcher);
}

static Vec spawn_under(const void *file, const Tuning *tuning)
{
    LevelFile copy = *(const LevelFile *)file;
    level_file_place_spawn(&copy, tuning);
    return copy.level.spawn;
}

void answers_complete(Answers *answers, const LevelFile *file, SearchLimits limits)
{
    const Questions *asked = answers->questions;
    bool beatable = answers->finding.verdict == VERDICT_BEATABLE;
    bool traps = asked->traps && beatable;
    bool coins = asked->coins && answers->level->sets[BOXES_COIN].count > 0;
    answers->audit = coins || traps ? audit_level(answers->level, answers->tuning, traps, limits)
                                    : (Audit){.finished = true};
    if (asked->coins) {
        answers->has.coins =
            whole_unless(!answers->audit.finished && answers->audit.lost_coin_count > 0);
    }
    if (traps) {
        answers->has.traps = whole_unless(!answers->audit.finished);
    }
    if (asked->slack && beatable) {
        find_slack(answers, &limits);
    }
    if (asked->margin && beatable) {
        answers->margin = margin_find(answers->level, (Spawner){spawn_under, file}, answers->tuning,
                                      asked->margin, limits);
        answers->has.margin = whole_unless(must_stop(&limits));
    }
}

void answers_free(Answers *answers)
{
    search_result_free(&answers->finding);
    slack_free(&answers->slack);
    audit_free(&answers->audit);
}

double answers_slack_ms(const Answers *answers)
{
    return answers->slack.found ? round(answers->slack.seconds * 1e4) / 10 : 0;
}

Vec answers_tile_at(const Answers *answers, Vec point)
{
    Vec size = answers->level->grid.cell_size;
    return vec(floor(point.x / size.x), floor(point.y / size.y));
}

Vec answers_tile_of_player(const Answers *answers, Vec centre, Direction down)
{
    return tile_of_place(centre, down, answers->level, answers->tuning);
}

Vec answers_tile_of_jump(const Answers *answers, Vec centre)
{
    return answers_tile_of_player(answers, centre, zones_down_at(answers->level, centre, false));
}

Box answers_lost_coin(const Answers *answers, int index)
{
    return answers->level->sets[BOXES_COIN].boxes[answers->audit.lost_coins[index]];
}
