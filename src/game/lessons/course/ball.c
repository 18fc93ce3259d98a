#include "lessons/lesson.h"

const Lesson BALL_LESSON = {
    .level = "lessons/ball",
    .title = "Ball",
    .summary = "A bounce, and where its energy goes",
    .zoom = 1,
    .pace = 1,
    .buttons = ARROWS,
    .code = {LINE_BALL_ACCELERATE, LINE_BALL_MOVE, LINE_BALL_IMPACT, LINE_BALL_REBOUND,
             LINE_BALL_ACCELERATE_LATE},

    .pages[PAGE_QUESTION] =
        {
            .text = "Both balls drop from 140 px. The first keeps all its speed when it bounces, "
                    "and comes all the way back. The second keeps half its speed.\nHow high does "
                    "it come back?",
            .actors = {{"keeps all"}, {"keeps half", {{"player.bounce", 0.5}}}},
            .seconds = 1.4,
            .start = {{270, 180}},
            .floor_y = 320,
            .spacing = {{170, 0}},
            .corner = {{120, 134}},
            .axis = AXIS_Y,
            .metric = METRIC_REBOUND,
        },
    .choices = {{"A quarter of the way", 35},
                {"Half of the way", 70},
                {"Three quarters of the way", 105}},
    .answer = 0,
    .explanation = "Height goes with the square of speed. At half the speed it rises half as fast, "
                   "for half as long.\nA perfect bounce trades height for speed and back, and "
                   "loses nothing: the first ball is still within 0.1 % an hour later.",

    .pages[PAGE_GOAL] =
        {
            .text = "The fish is half way up. Choose how much speed the ball keeps, so that its "
                    "first bounce turns round there.",
            .actors = {{"your ball"}},
            .controls = {{"Speed kept", "player.bounce", 0.4, 1, 0.05}},
            .seconds = 1.4,
            .start = {{350, 180}},
            .floor_y = 320,
            .corner = {{120, 134}},
            .axis = AXIS_Y,
            .metric = METRIC_REBOUND,
        },
    .targets = {{METRIC_REBOUND, 70, 4}},
    .fish = {{350, 242}},
    .conclusion =
        "0.7 × 0.7 is about a half. For a share of the height, keep its square root of the speed.",

    .pages[PAGE_FAULT] =
        {
            .text = "The fault: a ball that gains energy. Euler's small error is always upward, so "
                    "each bounce is higher. Flipping the speed after the ball has sunk into the "
                    "floor does it too.\nThe cure: the exact integrator, and bouncing at the "
                    "instant of contact.",
            .changes = {{"world.tick_rate", 30}},
            .actors = {{"fault",
                        {{"world.integrator", INTEGRATOR_EULER}},
                        .fault = FAULT_ONE_VELOCITY_A_TICK},
                       {"cure"}},
            .seconds = 6.5,
            .start = {{270, 240}},
            .floor_y = 320,
            .spacing = {{170, 0}},
            .corner = {{120, 134}},
            .axis = AXIS_Y,
            .metric = METRIC_REBOUND,
        },
};
