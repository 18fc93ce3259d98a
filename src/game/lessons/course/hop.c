#include "lessons/lesson.h"

// With no dt at all, every speed is so much a frame, and gravity so much a frame each frame.
// clang-format off
#define NO_DT(rate) \
    {{"world.tick_rate", rate}, {"jump.speed", 5 * (rate)}, \
     {"run.speed", 2 * (rate)}, {"world.gravity", 0.1 * (rate) * (rate)}}, \
    .fault = FAULT_NO_DT
// clang-format on

const Lesson HOP_LESSON = {
    .level = "lessons/hop",
    .title = "Hop",
    .summary = "Landing, and time in the air",
    .zoom = 1,
    .pace = 1,
    .buttons = BUTTON_LEFT | BUTTON_RIGHT,
    .code = {LINE_TAKE_OFF, INTEGRATOR_LINES, LINE_STOP},

    .pages[PAGE_QUESTION] =
        {
            .text = "The floor sets the speed to 0, and the next tick launches the cat again. The "
                    "first cat's hop lasts 1.65 s. The second has twice the gravity.\nHow long "
                    "does its hop last?",
            .actors = {{"gravity 360"}, {"gravity 720", {{"world.gravity", 720}}}},
            .seconds = 1.65,
            .start = {{170, 358}},
            .floor_y = 358,
            .spacing = {{170, 0}},
            .corner = {{20, 172}},
            .axis = AXIS_Y,
            .metric = METRIC_AIR_SECONDS,
        },
    .choices = {{"A quarter as long", 0.41},
                {"Half as long", 0.825},
                {"Just as long, but lower", 1.65}},
    .answer = 1,
    .explanation = "Twice the gravity turns the same speed round in half the time: time = 2 × "
                   "speed / gravity.\nThe hop is half as high, too. To change one and not the "
                   "other takes two controls, which is the goal.",

    .pages[PAGE_GOAL] =
        {
            .text = "Make a hop that tops out at the fish, and lasts one second.",
            .actors = {{"your cat"}},
            .controls = {{"Gravity", "world.gravity", 280, 800, 40},
                         {"Take-off speed", "jump.speed", 240, 360, 20}},
            .seconds = 1.7,
            .start = {{260, 358}},
            .floor_y = 358,
            .corner = {{20, 172}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .targets = {{METRIC_TOP, 77, 6}, {METRIC_AIR_SECONDS, 1, 0.06}},
    .fish = {{260, 274}},
    .conclusion = "Designers go backward: speed = 4 × height / time, gravity = 8 × height / time².",

    .pages[PAGE_FAULT] =
        {
            .text =
                "The fault: leaving dt out of everything, so that each frame adds fixed amounts. "
                "The hops are all as high, but a faster screen plays the whole game faster.\nThe "
                "cure: count in seconds, and take as many ticks as the time that has passed.",
            .actors =
                {{"30 fps", NO_DT(30)}, {"60 fps", NO_DT(60)}, {"144 fps", NO_DT(144)}, {"cure"}},
            .seconds = 3.3,
            .start = {{110, 358}},
            .floor_y = 358,
            .spacing = {{85, 0}},
            .corner = {{20, 172}},
            .axis = AXIS_Y,
            .metric = METRIC_AIR_SECONDS,
        },
};
