#include "lessons/lesson.h"

// The thrusters change no figure until they are fired; they are for playing by hand.
// clang-format off
#define THRUSTERS {"player.control", CONTROL_THRUST}, {"player.thrust", 2}
// clang-format on

const Lesson ACCELERATION_LESSON = {
    .level = "lessons/acceleration",
    .title = "Acceleration",
    .summary = "Two running totals, at one tick a second",
    .zoom = 8,
    .shows_table = true,
    .pace = 2,
    .buttons = ARROWS,
    .code = {LINE_PULL, INTEGRATOR_LINES},

    .pages[PAGE_QUESTION] =
        {
            .text = "A tick is a whole second here, so you can do the sums. The drone starts "
                    "upward at 3 px/s, which code writes as -3. Each tick it moves by its speed, "
                    "and then gravity takes 1 "
                    "off that speed.\nHow high does it get?",
            .changes = {THRUSTERS},
            .actors = {{"drone"}},
            .seconds = 8,
            .start = {{50, 14}},
            .floor_y = 14,
            .corner = {{8, -2}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .choices = {{"3 px", 3}, {"6 px", 6}, {"9 px", 9}},
    .answer = 1,
    .explanation = "3 + 2 + 1 = 6. Then the speed passes through 0, and the same sums bring it "
                   "down.\nAll motion in a game is these two running totals. Press Step to watch "
                   "one tick at a time.",

    .pages[PAGE_GOAL] =
        {
            .text = "The fish is 10 px up. Choose the starting velocity that turns the drone round "
                    "right there. Minus is up.",
            .changes = {THRUSTERS},
            .actors = {{"your drone"}},
            .controls = {{"Starting velocity", "player.start_vy", -6, -1, 1}},
            .seconds = 7,
            .start = {{50, 14}},
            .floor_y = 14,
            .corner = {{8, -4}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .targets = {{METRIC_TOP, 10, 0.5}},
    .fish = {{50, 3}},
    .conclusion =
        "4 + 3 + 2 + 1 = 10. A third more speed gave two thirds more height, because it also "
        "rises for longer.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: taking the sums for the true curve. They use each second's opening "
                    "speed for the whole second, and so stray another half a pixel with every "
                    "tick.\nThe cure: move by the mean of the old speed and the new.",
            .changes = {THRUSTERS},
            .actors = {{"the sums", .fault = FAULT_ONE_VELOCITY_A_TICK},
                       {"true curve", {{"world.integrator", INTEGRATOR_EXACT}}}},
            .seconds = 8,
            .start = {{34, 14}},
            .floor_y = 14,
            .spacing = {{16, 0}},
            .corner = {{8, 1}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
};
