#include "lessons/lesson.h"

// Dropped from 120 px, the cat lands in the 27th tick, and so can first jump in the 28th.
// clang-format off
#define PRESS_EARLY(ticks) {{BUTTON_JUMP, (27 - (ticks)) / 60.0, 1.2}}
// clang-format on

const Lesson JUMP_BUFFER_LESSON = {
    .level = "lessons/jump-buffer",
    .title = "Jump buffer",
    .summary = "Forgiving a jump that comes early",
    .zoom = 1,
    .pace = 0.5,
    .buttons = RUN_AND_JUMP,
    .marks_presses = true,
    .code = {LINE_BUFFERED, LINE_BUFFER_START, LINE_BUFFER_COUNT, LINE_TAKE_OFF},

    .pages[PAGE_QUESTION] =
        {
            .text = "Both cats press jump 4 ticks too early, while still falling. The first just "
                    "lands. The second remembers a press for 6 ticks.\nWhen does it jump?",
            .actors = {{"without", {{"jump.buffer_time", 0}}}, {"buffer"}},
            .presses = PRESS_EARLY(4),
            .seconds = 1.2,
            .start = {{180, 136}},
            .floor_y = 256,
            .spacing = {{160, 0}},
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_WAIT_TICKS,
        },
    .choices = {{"At once, in mid-air", 0},
                {"4 ticks on, as it lands", 4},
                {"6 ticks on, as the time runs out", 6}},
    .answer = 1,
    .explanation = "The press starts a timer, and each tick tries the jump again until it works or "
                   "the timer runs out.\nThe cat leaves on the first tick that it can, which no "
                   "player could time by hand.",

    .pages[PAGE_GOAL] =
        {
            .text = "This cat presses 11 ticks early, at 60 ticks a second. Remember it for just "
                    "long enough to jump back to the fish.",
            .changes = {{"jump.buffer_time", 0}},
            .actors = {{"your cat"}},
            .presses = PRESS_EARLY(11),
            .controls = {{"Buffer time", "jump.buffer_time", 0, 0.3, 0.05}},
            .seconds = 1.2,
            .start = {{260, 136}},
            .floor_y = 256,
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_REBOUND,
        },
    .targets = {{METRIC_REBOUND, 67, 3}, {METRIC_SPARE_TICKS, 1, 1}},
    .fish = {{260, 182}},
    .conclusion = "0.2 s is 12 ticks. Much more, and it makes jumps that nobody meant.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: a press counts only in its own tick, so the game seems to drop "
                    "presses.\nPlay it yourself. Jump again and again, quickly, with the switch "
                    "off and then on.",
            .changes = {{"jump.buffer_time", 0}},
            .actors = {{"your cat", .fault = FAULT_NO_BUFFER},
                       {"cure", {{"jump.buffer_time", 0.1}}}},
            .presses = PRESS_EARLY(2),
            .controls = {{"Jump buffer", "jump.buffer_time", 0, 0.1, 0.1, {"off", "on"}}},
            .seconds = 1.2,
            .start = {{180, 136}},
            .floor_y = 256,
            .spacing = {{160, 0}},
            .corner = {{40, 70}},
            .axis = AXIS_Y,
        },
};
