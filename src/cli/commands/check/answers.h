// Puts the user's questions about one level to the analyses.
#pragma once

#include "audit.h"
#include "explain.h"
#include "level_file.h"
#include "slack.h"

// The slack can depend on the memory that it is given, so that is the same fraction of the limit
// however many levels are being checked at once.
enum { SLACK_SHARES = 4 };

typedef struct {
    bool explain, slack, coins, traps;
    const TuningKey *margin; // or NULL
    double least_slack_ms;
    size_t slack_bytes;
} Questions;

// Only a level that can be beaten has a margin, a slack or traps.
typedef enum { ANSWER_NONE, ANSWER_WHOLE, ANSWER_CUT_SHORT } Answered;

typedef struct {
    const Level *level;
    const Tuning *tuning;
    const Questions *questions;

    SearchResult finding;
    Explanation explanation;
    Margin margin;
    Slack slack;
    Audit audit;
    struct {
        Answered explain, margin, slack, coins, traps;
    } has;
} Answers;

// The first gives the verdict, with its explanation. The second answers all else.
Answers answers_begin(const Level *level, const Tuning *tuning, const Questions *questions,
                      const Script *hint, SearchLimits limits);
void answers_complete(Answers *answers, const LevelFile *file, SearchLimits limits);
void answers_free(Answers *answers);

// To a tenth. It is 0 if plain inputs found no way, and infinite if no jump needs timing.
double answers_slack_ms(const Answers *answers);

// Tiles, as an editor counts them: that of any point, and that of a player with this centre.
Vec answers_tile_at(const Answers *answers, Vec point);
Vec answers_tile_of_player(const Answers *answers, Vec centre, Direction down);
Vec answers_tile_of_jump(const Answers *answers, Vec centre); // with gravity as it is there

Box answers_lost_coin(const Answers *answers, int index);
