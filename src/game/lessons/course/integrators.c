#include "lessons/lesson.h"

// clang-format off
#define USING(integrator) {{"world.integrator", integrator}}
// clang-format on

const Lesson INTEGRATORS_LESSON = {
    .level = "lessons/integrators",
    .title = "Three integrators",
    .summary = "Move first, or speed up first?",
    .zoom = 1,
    .pace = 0.6,
    .buttons = RUN_AND_JUMP,
    .code = {LINE_GRAVITY, INTEGRATOR_LINES},

    .pages[PAGE_QUESTION] =
        {
            .text = "The true jump is 100 px. Semi-implicit applies gravity and then moves, and "
                    "gets 80. Euler swaps those two lines: it moves, and then applies "
                    "gravity.\nHow high does Euler get?",
            .actors = {{"exact", USING(INTEGRATOR_EXACT)},
                       {"semi-implicit", USING(INTEGRATOR_SEMI_IMPLICIT)},
                       {"Euler"}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .seconds = 1.2,
            .start = {{140, 256}},
            .floor_y = 256,
            .spacing = {{120, 0}},
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .choices = {{"80 px: the order makes no difference", 80},
                {"100 px: this order is right", 100},
                {"120 px: too high", 120}},
    .answer = 2,
    .explanation = "The speed falls all through a tick, but the move uses just one value. Euler "
                   "takes the first, which is too fast. Semi-implicit takes the last, which is too "
                   "slow.\nExact takes their mean, and lies on the true curve at any tick rate.",

    .pages[PAGE_GOAL] =
        {
            .text = "This cat uses Euler. Choose a tick rate that brings its jump down to the "
                    "fish, at the true 100 px.",
            .actors = {{"your cat"}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .controls = {{"Tick rate", "world.tick_rate", 10, 120, 10}},
            .seconds = 1.2,
            .start = {{260, 256}},
            .floor_y = 256,
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .targets = {{METRIC_TOP, 100, 3}},
    .fish = {{260, 149}},
    .conclusion = "Twice the ticks is half the error, and twice the work. It never quite goes. The "
                  "exact integrator has none, for one more addition.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: a jump whose height hangs on the tick rate.\nThe cure: move by the "
                    "mean velocity. Choose exact, and the rate no longer matters.",
            .actors = {{"your cat", .fault = FAULT_ONE_VELOCITY_A_TICK},
                       {"exact", USING(INTEGRATOR_EXACT)}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .controls =
                {{"Integrator", "world.integrator", 0, 2, 1, {"exact", "Euler", "semi-implicit"}},
                 {"Tick rate", "world.tick_rate", 10, 120, 10}},
            .seconds = 1.2,
            .start = {{180, 256}},
            .floor_y = 256,
            .spacing = {{160, 0}},
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
};
