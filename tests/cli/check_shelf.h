// A level with a shelf in reach and one out of it, for the tests of baselines.
#pragma once

#include "check_entry.h"

#define NOTHING "{\"goal\": false, \"coins\": [], \"places\": []}"
#define LOWER " --set jump.speed=300"

// The jump is 400^2 / (2 x 1500) = 53 px high, which clears three tiles, and LOWER clears one.
static const char SHELF[] = "..........o.\n"
                            "............\n"
                            ".........###\n"
                            "............\n"
                            "............\n"
                            "............\n"
                            "............\n"
                            "............\n"
                            "....o.......\n"
                            "...###......\n"
                            "............\n"
                            "S.o........G\n"
                            "############\n";

static inline Ran check(const char *arguments)
{
    scratch_write("t.ini", "[world]\ngravity=1500\n[jump]\nspeed=400\n[run]\nspeed=150\n");
    return hangtime("check --config t.ini --threads 1 %s", arguments);
}

static inline void record_shelf(void)
{
    scratch_write("shelf.txt", SHELF);
    assert_status(check("shelf.txt --write-baseline base"), 0);
}
