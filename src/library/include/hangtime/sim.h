// All of Hangtime's simulation library. Link with the CMake target hangtime::sim or
// hangtime::sim_static, or with the flags that `pkg-config hangtime` gives.
#ifndef HANGTIME_SIM_H
#define HANGTIME_SIM_H

#include <hangtime/check.h>
#include <hangtime/game.h>
#include <hangtime/level.h>
#include <hangtime/map.h>
#include <hangtime/player.h>
#include <hangtime/state.h>
#include <hangtime/things.h>
#include <hangtime/tiles.h>
#include <hangtime/tuning.h>
#include <hangtime/world.h>

#endif
