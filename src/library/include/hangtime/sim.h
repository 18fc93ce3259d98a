// All of Hangtime's simulation library. Link with the CMake target hangtime::sim.
#ifndef HANGTIME_SIM_H
#define HANGTIME_SIM_H

#include <hangtime/level.h>
#include <hangtime/tuning.h>
#include <hangtime/world.h>

#endif
