// The game's side of the line protocol, for a black box that is in this process.
#pragma once

#include "black_box/black_box.h"

// Answers the requests on standard input until it ends. False, with an error that it has also
// sent, if a request made no sense or the game failed.
bool game_serve(BlackBox *box, Problems *problems);
