// cmocka, and what every test adds to it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "hash.h"
#include "heap.h"
#include "host.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// Seeded random numbers, the same on every machine.
typedef struct {
    uint64_t state;
} Dice;

double dice_between(Dice *dice, double least, double most);
int dice_below(Dice *dice, int limit);

// How many seeds a property test tries: `usual`, unless HANGTIME_SEEDS asks for another number.
int seed_count(int usual);
