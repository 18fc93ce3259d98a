#include "lessons/lesson.h"

const Lesson CONSTANT_FALL_LESSON = {
    .level = "lessons/constant-fall",
    .title = "Falling",
    .summary = "One speed, or a speed that grows",
    .zoom = 1,
    .pace = 0.3,
    .buttons = RUN_AND_JUMP,
    .code = {LINE_CONSTANT_SPEED, LINE_GRAVITY, INTEGRATOR_LINES},

    .pages[PAGE_QUESTION] =
        {
            .text = "A game moves in small steps called ticks. Each leaves a dot here, which "
                    "drifts left. The first cat falls at one steady speed. The second has real "
                    "gravity, and falls 37.5 px in its first quarter of a second.\nHow far has it "
                    "fallen after half a second?",
            .actors = {{"steady"},
                       {"gravity", {{"fall.constant_speed", 0}, {"world.gravity", 1200}}}},
            .seconds = 0.5,
            .start = {{280, 88}},
            .floor_y = 240,
            .spacing = {{120, 0}},
            .corner = {{130, 54}},
            .axis = AXIS_Y,
            .metric = METRIC_DROP,
        },
    .choices = {{"Twice as far", 75}, {"Three times as far", 112.5}, {"Four times as far", 150}},
    .answer = 2,
    .explanation = "Gravity adds to the speed, and the speed adds to the distance. In twice the "
                   "time it goes twice as fast, so four times as far.\nSee the speed graph: the "
                   "steady cat's is flat, and the other's is a slope.",

    .pages[PAGE_GOAL] =
        {
            .text = "The fish is 100 px down. Choose the steady speed that gets the cat there in "
                    "just half a second.",
            .actors = {{"your cat"}},
            .controls = {{"Falling speed", "fall.constant_speed", 100, 300, 20}},
            .seconds = 0.5,
            .start = {{270, 88}},
            .floor_y = 240,
            .corner = {{110, 54}},
            .axis = AXIS_Y,
            .metric = METRIC_DROP,
        },
    .targets = {{METRIC_DROP, 100, 2}},
    .fish = {{270, 181}},
    .conclusion =
        "Distance is speed × time. A tick does the same sum with its own short time, which "
        "the code calls dt.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: adding gravity to the position. Things then move like lifts, and a "
                    "jump has a sharp corner for a top.\nThe cure: add gravity to the velocity, "
                    "and the velocity to the position. That alone makes the arc.",
            .actors =
                {// It rises at one speed for a set time, and turns round within a tick.
                 {"fault",
                  {{"jump.speed", 300},
                   {"jump.hold_time", 0.4},
                   {"world.gravity", 1000000},
                   {"world.integrator", INTEGRATOR_SEMI_IMPLICIT},
                   {"fall.max_speed", 300}},
                  .fault = FAULT_GRAVITY_ON_POSITION},
                 {"cure", {{"jump.speed", 600}, {"fall.constant_speed", 0}}}},
            .presses = {{BUTTON_JUMP, 0, 0.8}},
            .seconds = 0.9,
            .start = {{90, 320}},
            .floor_y = 320,
            .spacing = {{100, 0}},
            .corner = {{0, 134}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
};
