// What the lesson screen's controls do. The arrows work the screen, until the player takes the
// actors in hand; the pointer can do both at any time.
#pragma once

#include "lesson_ui.h"

Request lesson_handle(Ui *ui, Action action);

// The watched actor's sounds, and its squash and stretch.
void lesson_react(Ui *ui, Events events);
