// What the answers about a level of ours and about a black box have in common.
#pragma once

typedef enum { ANSWER_NONE, ANSWER_WHOLE, ANSWER_CUT_SHORT } Answered;

// The values of one key round today's at which a route is found, to within 1 %. An open end is
// infinite.
typedef struct {
    double least, most;
} Margin;
