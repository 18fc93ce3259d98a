#include "lessons/lesson.h"

// The 35th tick carries the cat off the ledge.
// clang-format off
#define RUN_OFF_AND_JUMP(ticks_late) \
    {{BUTTON_RIGHT, 0, 1.5}, {BUTTON_JUMP, (34 + (ticks_late)) / 60.0, 1.2}}
// clang-format on

const Lesson COYOTE_TIME_LESSON = {
    .level = "lessons/coyote-time",
    .title = "Coyote time",
    .summary = "Forgiving a jump that comes late",
    .zoom = 1,
    .pace = 0.6,
    .buttons = RUN_AND_JUMP,
    .marks_presses = true,
    .code = {LINE_COYOTE_START, LINE_COYOTE_COUNT, LINE_FOOTING, LINE_TAKE_OFF},

    .pages[PAGE_QUESTION] =
        {
            .text = "Both cats press jump 4 ticks after running off the ledge. The first just "
                    "falls. The second has 6 ticks of coyote time. From the ground it would jump "
                    "67 px.\nHow far above the ledge does it get?",
            .actors = {{"without", {{"jump.coyote_time", 0}}}, {"coyote time"}},
            .presses = RUN_OFF_AND_JUMP(4),
            .seconds = 1.5,
            .start = {{176, 256}},
            .floor_y = 256,
            .corner = {{100, 120}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .choices = {{"Not at all: it is in mid-air", 0},
                {"Half as high: 3 ticks of 6 are left", 33},
                {"Almost the whole 67 px", 67}},
    .answer = 2,
    .explanation =
        "The timer only says yes or no. While it runs the cat counts as standing, and the jump "
        "sets its full speed. All it lost was the 2.7 px that it had fallen.\nPlayers see a ledge "
        "a little late, so this feels like no help at all: only fair.",

    .pages[PAGE_GOAL] =
        {
            .text = "This cat presses 8 ticks late, at 60 ticks a second. Give it just enough time "
                    "to reach the fish.",
            .changes = {{"jump.coyote_time", 0}},
            .actors = {{"your cat"}},
            .presses = RUN_OFF_AND_JUMP(8),
            .controls = {{"Coyote time", "jump.coyote_time", 0, 0.3, 0.05}},
            .seconds = 1.5,
            .start = {{176, 256}},
            .floor_y = 256,
            .corner = {{100, 120}},
            .axis = AXIS_Y,
            .metric = METRIC_DISTANCE,
        },
    .targets = {{METRIC_DISTANCE, 225, 5}, {METRIC_SPARE_TICKS, 1, 1}},
    .fish = {{401, 249}},
    .conclusion = "0.15 s is 9 ticks. Much more, and players see the cat jump off thin air.",

    .pages[PAGE_FAULT] =
        {
            .text =
                "The fault: jumping only from the ground, so a press one tick late is lost.\nPlay "
                "it yourself. Jump at the very edge, with the switch off and then on.",
            .changes = {{"jump.coyote_time", 0}},
            .actors = {{"your cat", .fault = FAULT_NO_COYOTE_TIME},
                       {"cure", {{"jump.coyote_time", 0.1}}}},
            .presses = RUN_OFF_AND_JUMP(2),
            .controls = {{"Coyote time", "jump.coyote_time", 0, 0.1, 0.1, {"off", "on"}}},
            .seconds = 1.5,
            .start = {{176, 256}},
            .floor_y = 256,
            .corner = {{100, 120}},
            .axis = AXIS_Y,
        },
};
