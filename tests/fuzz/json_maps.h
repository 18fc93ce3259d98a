// What the harnesses of the two JSON formats share.
#pragma once

#include <stddef.h>
#include <stdint.h>

// An input is up to `count` files, with a form feed between each and the next. The first is loaded.
void fuzz_json_map(const uint8_t *bytes, size_t size, const char *const *paths, int count);
