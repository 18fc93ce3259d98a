// Picks a game's answers out of all that it prints, and keeps the last of the rest to quote in an
// error. It does no I/O. Start it zeroed.
#pragma once

#include "child_process.h"
#include "line_buffer.h"

#define ANSWER_MARK "hangtime "

enum { LAST_LINES = 12, QUOTED_BYTES = 200 };

// The start of a line, short enough to quote.
typedef struct {
    char text[QUOTED_BYTES + sizeof "..."];
} Quote;

typedef struct {
    LineBuffer streams[CHILD_STREAMS];
    Quote last[LAST_LINES]; // a ring
    uint64_t other_lines;
    size_t other_bytes; // since the last answer

    // What looked like an answer, but was not at the start of a line of standard output.
    bool has_answer_in_mid_line, has_answer_on_stderr;

    bool has_answered;
    bool has_unmarked_answer; // since the last answer: JSON like the one that is due, with no mark
} GameOutput;

void game_output_add(GameOutput *output, const ChildOutput *more);

// The JSON of the next answer. False if it has not all come yet.
bool game_output_next_answer(GameOutput *output, BufferedLine *json);

// Of the lines that have not ended yet, when no answer is left.
size_t game_output_longest_unended(const GameOutput *output);
bool game_output_has_unended_answer(const GameOutput *output);

// The last lines that were not answers, oldest first, with any that have not ended. It drops the
// answers that are left.
Names game_output_last_lines(GameOutput *output);
void game_output_free(GameOutput *output);

Quote quote_line(BufferedLine line);
