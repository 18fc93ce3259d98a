// The answers about a level, as fields of its JSON entry.
#pragma once

#include "answers.h"

#include <jansson.h>

void fields_add(json_t *entry, const Answers *answers);
