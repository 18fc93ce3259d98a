#include "piped_game.h"
