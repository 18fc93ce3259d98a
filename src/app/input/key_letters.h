// What a key stands for, whatever the keyboard's layout.
#pragma once

#include <SDL.h>

// The key's letter in a shortcut. A layout with no Latin letters, such as Russian, has them at
// their places on a US keyboard.
SDL_Keycode key_letter(SDL_Keysym key);

// The ASCII character that the key types, as far as that is known without SDL's text input; or 0.
char key_character(SDL_Keysym key);
