// Playing an InputPlan from a state, a tick at a time, which gives one trajectory:
//
//     PlanRollout rollout;
//     for (plan_start(&rollout, graph, state, plan); !rollout.over; plan_step(&rollout)) {
#pragma once

#include "graph.h"

typedef struct {
    SlackGraph *graph;
    InputPlan plan;
    GraphState now;
    int ticks; // since the delay
    bool over;
    GraphState end; // once it is over: where it leads

    GraphState before[2]; // of a walk: one tick ago, and two
    int ground_ticks;     // of a run: how long it was on the ground
    int blocked_ticks;    // in a row
    int slide_ticks;      // down a wall
    int hover_ticks;      // in a row
    bool began_sliding;

    // Some trajectories are followed past their end, only so that a window is not cut in two there.
    bool past_end;
    int end_ticks; // of a flight that is
} PlanRollout;

void plan_start(PlanRollout *rollout, SlackGraph *graph, const GraphState *from, InputPlan plan);
void plan_step(PlanRollout *rollout);

// What the plan holds in the next tick.
Input plan_input(const PlanRollout *rollout);

// A bit for each Move that the trajectory offers in the next tick.
unsigned plan_offers(const PlanRollout *rollout);

// The state after making a press in the next tick.
GraphState plan_press(const PlanRollout *rollout, Move press);

static inline Vec plan_position(const PlanRollout *rollout)
{
    return rollout->now.player.body.position;
}

// How far the floor is below the player, up to `reach`.
double plan_height(const PlanRollout *rollout, double reach);
