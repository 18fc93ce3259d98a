// All the answers about a level, in each of the forms that they take.
#pragma once

#include "answer.h"

Sentences answers_describe(const LevelReport *level);
void answers_add_json(json_t *entry, const LevelReport *level);
void answers_draw(Picture *picture);
