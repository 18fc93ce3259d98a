// One tuning key and its value, as people write them.
#pragma once

#include "problems.h"
#include "tuning.h"

// The key with this lower-case name, or NULL and a message that suggests the nearest.
const TuningKey *tuning_key_named(const char *name, Location where, Problems *problems);

bool tuning_value_parse(const TuningKey *key, const char *text, double *value, Location where,
                        Problems *problems);
Word tuning_value_text(const TuningKey *key, double value);

// "0 to 50000, or none", or "exact, euler or semi_implicit".
Word tuning_value_range(const TuningKey *key);

// The two halves of a key's name.
Word tuning_key_section(const TuningKey *key);
const char *tuning_key_short_name(const TuningKey *key);

// Applies "section.key=value".
bool tuning_assign(Tuning *tuning, const char *assignment, Location where, Problems *problems);

// After the last change: checks that the stated jump is one that can be made.
bool tuning_validate(const Tuning *tuning, Location where, Problems *problems);
