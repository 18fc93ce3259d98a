#include "lessons/lesson.h"

// 100 px/s is added each frame, which is 6000 px/s² only at 60 frames a second.
// clang-format off
#define ONCE_A_FRAME(rate) \
    {{"world.tick_rate", rate}, {"world.gravity", 100 * (rate)}}, \
    .fault = FAULT_GRAVITY_ONCE_A_FRAME
// clang-format on

const Lesson JUMP_LESSON = {
    .level = "lessons/jump",
    .title = "Jump",
    .summary = "A speed upward, and why frame rate matters",
    .zoom = 1,
    .pace = 0.35,
    .buttons = RUN_AND_JUMP,
    .code = {LINE_TAKE_OFF, LINE_GRAVITY, INTEGRATOR_LINES},

    .pages[PAGE_QUESTION] =
        {
            .text =
                "A jump is one upward speed, which gravity wears away. The first cat jumps 75 px. "
                "The second takes off just as fast, under half the gravity.\nHow high does it go?",
            .actors = {{"gravity 6000"}, {"gravity 3000", {{"world.gravity", 3000}}}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .seconds = 0.7,
            .start = {{200, 400}},
            .floor_y = 400,
            .spacing = {{170, 0}},
            .corner = {{60, 214}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .choices = {{"About twice as high", 150},
                {"About four times as high", 300},
                {"No higher, only slower", 75}},
    .answer = 0,
    .explanation = "Half the gravity takes twice as long to wear the speed away, so the cat rises "
                   "for twice as long: height = speed² / (2 × gravity).\nBoth fall 8.33 px short "
                   "of that, because each tick slows the cat before moving it.",

    .pages[PAGE_GOAL] =
        {
            .text = "Choose the gravity that puts the very top of the jump at this fish.",
            .actors = {{"your cat"}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .controls = {{"Gravity", "world.gravity", 3000, 7000, 250}},
            .seconds = 0.7,
            .start = {{280, 400}},
            .floor_y = 400,
            .corner = {{60, 214}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .targets = {{METRIC_TOP, 125, 4}},
    .fish = {{280, 268}},
    .conclusion =
        "The speed graph is a straight line, and its slope is gravity. The top of the jump is "
        "where that line crosses 0.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: vy += 100 adds gravity once a frame, with no dt. A faster "
                    "screen adds it more often, so the same press jumps 150, 75 or 31.25 px.\nThe "
                    "cure: multiply by dt, and run ticks of one fixed length on any screen.",
            .actors = {{"30 fps", ONCE_A_FRAME(30)},
                       {"60 fps", ONCE_A_FRAME(60)},
                       {"144 fps", ONCE_A_FRAME(144)},
                       {"cure"}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .seconds = 0.7,
            .start = {{150, 400}},
            .floor_y = 400,
            .spacing = {{85, 0}},
            .corner = {{60, 214}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
};
