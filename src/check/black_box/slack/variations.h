// Other ways to play a stretch, made up at random. Most will not arrive. Those that do are mostly
// forgiving, or chance would not have hit on them.
#pragma once

#include "stretch.h"

// The caller frees it.
ButtonChanges variation_of(const Stretch *stretch, const ButtonChanges *changes,
                           const GameInfo *info, uint64_t *dice);
