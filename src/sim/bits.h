// A set of small numbers, kept in an array of words.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool bits_have(const uint64_t *words, int number)
{
    return (words[number / 64] >> (number % 64)) & 1;
}

static inline void bits_add(uint64_t *words, int number)
{
    words[number / 64] |= UINT64_C(1) << (number % 64);
}
