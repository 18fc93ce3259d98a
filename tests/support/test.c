#include "test.h"

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.12g, but should be %.12g ± %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        print_error("expected \"%s\" in:\n%.900s\n", part, text ? text : "(nothing)");
        _fail(file, line);
    }
}

double dice_between(Dice *dice, double least, double most)
{
    dice->state++;
    uint64_t bits = hash_mix(hash_mix(hash_mix(0, dice->state), 0), 0);
    return least + (most - least) * (double)(bits >> 11) / (double)(UINT64_C(1) << 53);
}

int dice_below(Dice *dice, int limit)
{
    return (int)dice_between(dice, 0, limit);
}

int seed_count(int usual)
{
    const char *asked = getenv("HANGTIME_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}
