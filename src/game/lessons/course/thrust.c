#include "lessons/lesson.h"

const Lesson THRUST_LESSON = {
    .level = "lessons/thrust",
    .title = "Thrust",
    .summary = "Two axes that never mix",
    .zoom = 1,
    .pace = 1,
    .buttons = ARROWS,
    .code = {LINE_THRUST, LINE_PULL, LINE_RUN, LINE_BRAKE, INTEGRATOR_LINES},

    .pages[PAGE_QUESTION] =
        {
            .text = "Both drones fire to the right for half a second, and then coast. The first "
                    "floats, and gets 125 px across. The second also falls.\nHow far across does "
                    "it get?",
            .actors = {{"no gravity"}, {"gravity", {{"world.gravity", 100}}}},
            .presses = {{BUTTON_RIGHT, 0, 0.5}},
            .seconds = 1.5,
            .start = {{130, 180}},
            .floor_y = 320,
            .spacing = {{0, 24}},
            .corner = {{0, 134}},
            .axis = AXIS_X,
            .metric = METRIC_DISTANCE,
        },
    .choices = {{"Less far", 90}, {"Just as far", 125}, {"Further", 160}},
    .answer = 1,
    .explanation = "The step does the same sums twice, once across and once down, and neither "
                   "looks at the other. So the two graphs lie one on top of the other.\nThat is "
                   "why running makes no jump higher, unless a game adds a bonus for it.",

    .pages[PAGE_GOAL] =
        {
            .text = "It fires for half a second, and coasts for one. Make it end on the fish.",
            .actors = {{"your drone"}},
            .presses = {{BUTTON_RIGHT, 0, 0.5}},
            .controls = {{"Thrust", "player.thrust", 120, 440, 40},
                         {"Gravity", "world.gravity", 0, 120, 20}},
            .seconds = 1.5,
            .start = {{80, 180}},
            .floor_y = 320,
            .corner = {{0, 134}},
            .axis = AXIS_Y,
            .metric = METRIC_DISTANCE,
        },
    .targets = {{METRIC_DISTANCE, 200, 5}, {METRIC_DROP, 90, 5}},
    .fish = {{280, 262}},
    .conclusion = "Each control moved one number alone, so you could solve them one at a time.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: clearing the velocity when a key comes up. That is a brake, and "
                    "space has none.\nThe cure: let the keys set only the acceleration. With none, "
                    "the velocity stays as it is.",
            .actors = {{"fault",
                        {{"player.control", CONTROL_RUN},
                         {"run.speed", 5000},
                         {"run.air_acceleration", 200},
                         {"run.air_turning", 200}},
                        .fault = FAULT_CLEARED_VELOCITY},
                       {"cure"}},
            .presses = {{BUTTON_RIGHT, 0, 0.75}},
            .seconds = 2,
            .start = {{70, 200}},
            .floor_y = 320,
            .spacing = {{0, 60}},
            .corner = {{0, 134}},
            .axis = AXIS_X,
            .metric = METRIC_SPEED_ACROSS,
        },
};
