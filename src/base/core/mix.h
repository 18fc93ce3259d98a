// The one hash function. Its results are stored in users' files, so it can never change.
#pragma once

#include <stdint.h>

// Stirs one more word into a hash.
static inline uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return (hash ^ (hash >> 29)) + 1;
}

// Start with this where the first word is small. hash_mix(a, b) is the same whenever a ^ b is.
static inline uint64_t hash_start(uint64_t word)
{
    return hash_mix(UINT64_C(0x6a09e667f3bcc908), word);
}
