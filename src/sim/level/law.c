#include "law.h"

Tuning law_applied(const Law *law, const Tuning *tuning)
{
    Tuning bent = *tuning;
    bent.form = FORM_SPEED; // so that a change to an assist leaves gravity and speed as they are
    for (const LawChange *change = law->changes; change < law->changes + law->change_count;
         change++) {
        const TuningKey *key = change->key;
        double value = change->value;
        if (change->is_factor && value != 0) {
            value *= tuning_get(tuning, key);
        }
        if (!(isinf(value) && key->unlimited)) {
            value = clamp(key->whole ? round(value) : value, key->min, key->max);
        }
        tuning_set(&bent, key, value);
    }
    return bent.form == FORM_HEIGHT && tuning_key_out_of_range(&bent) ? *tuning : bent;
}
