// Many games ignore the buttons at first, for a countdown or until one is pressed.
#pragma once

#include "../play/copy_pool.h"

// The inputs that get through that, to just before the player first moves to a side. None if that
// is at once, or never.
InputList wake_inputs(CopyPool *pool);
