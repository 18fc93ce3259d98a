#include "lessons/lesson.h"

const Lesson VARIABLE_JUMP_LESSON = {
    .level = "lessons/variable-jump",
    .title = "Variable jump",
    .summary = "Tap for a hop, hold for a leap",
    .zoom = 1,
    .pace = 0.6,
    .buttons = RUN_AND_JUMP,
    .marks_releases = true,
    .code = {LINE_TAKE_OFF, LINE_RELEASE, LINE_RELEASE_GRAVITY, LINE_ACCELERATE},

    .pages[PAGE_QUESTION] =
        {
            .text = "The first cat holds jump, and rises 115 px. The second lets go 43 px up, and "
                    "from then on gravity pulls three times as hard.\nHow high does it get?",
            .actors = {{"holds", .presses = {{BUTTON_JUMP, 0, 1}}}, {"lets go"}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .seconds = 1,
            .start = {{180, 256}},
            .floor_y = 256,
            .spacing = {{160, 0}},
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .choices = {{"38 px: a third as high", 38},
                {"43 px: it stops at once", 43},
                {"67 px: it coasts on a little", 67}},
    .answer = 2,
    .explanation = "The 43 px are already won. Only the 72 px still to come are cut to a third, "
                   "which is 24.\nSee the bend in the speed graph where it let go. The speed never "
                   "leaps, so the short hop is still a smooth arc.",

    .pages[PAGE_GOAL] =
        {
            .text = "This cat only taps jump. Choose how much harder gravity pulls once it lets "
                    "go, so that the hop tops out at the fish.",
            .changes = {{"jump.release_gravity", 1}},
            .actors = {{"your cat"}},
            .presses = {{BUTTON_JUMP, 0, 0.1}},
            .controls = {{"Gravity after letting go", "jump.release_gravity", 1, 6, 0.5}},
            .seconds = 1,
            .start = {{260, 256}},
            .floor_y = 256,
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
    .targets = {{METRIC_TOP, 61, 2}},
    .fish = {{260, 188}},
    .conclusion = "A held jump is as high as ever. One button gives every height in between.",

    .pages[PAGE_FAULT] =
        {
            .text =
                "The fault: one height for every press, so a small step takes a full leap.\nPlay "
                "it yourself. Tap and then hold jump, with the switch off and then on.",
            .changes = {{"jump.release_gravity", 1}},
            .actors = {{"your cat", .fault = FAULT_ONE_HEIGHT},
                       {"cure", {{"jump.release_gravity", 3}}}},
            .presses = {{BUTTON_JUMP, 0, 1}, {BUTTON_JUMP, 1.1, 1.2}},
            .controls = {{"Variable jump", "jump.release_gravity", 1, 3, 2, {"off", "on"}}},
            .seconds = 2.1,
            .start = {{180, 256}},
            .floor_y = 256,
            .spacing = {{160, 0}},
            .corner = {{40, 70}},
            .axis = AXIS_Y,
            .metric = METRIC_TOP,
        },
};
