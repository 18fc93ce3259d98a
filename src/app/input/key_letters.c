#include "key_letters.h"

#include <stdbool.h>

enum { LAST_LATIN_CHARACTER = 0x24F }; // in Unicode

SDL_Keycode key_letter(SDL_Keysym key)
{
    if (key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z ||
        (key.sym >= SDLK_a && key.sym <= SDLK_z)) {
        return key.sym;
    }
    SDL_Keycode by_place = SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    bool of_other_script = key.sym > LAST_LATIN_CHARACTER && !(key.sym & SDLK_SCANCODE_MASK);

    // Greek and Hebrew have punctuation in Q's place. So has Dvorak, but it has a Q elsewhere.
    bool layout_lacks_it = SDL_GetScancodeFromKey(by_place) == SDL_SCANCODE_UNKNOWN;
    return of_other_script || layout_lacks_it ? by_place : key.sym;
}

char key_character(SDL_Keysym key)
{
    // The digits go by place, since a French keyboard has them only with Shift.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    }
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD) {
        return "1234567890."[key.scancode - SDL_SCANCODE_KP_1];
    }
    if (key.scancode == SDL_SCANCODE_KP_MINUS) {
        return '-';
    }
    if (key.sym < ' ' || key.sym > '~') {
        return '\0';
    }
    return (char)(key.mod & KMOD_SHIFT ? SDL_toupper(key.sym) : key.sym);
}
