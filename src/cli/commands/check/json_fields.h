// The answers about a level, as fields of its JSON entry.
#pragma once

#include "checker/checker.h"

#include <jansson.h>

void json_fields_add(json_t *entry, const Report *report);
