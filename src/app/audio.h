// Sound effects and music. With no sound device, all of this quietly does nothing.
#pragma once

#include "events.h"
#include "folders.h"
#include "options.h"

#include <SDL.h>
#include <SDL_mixer.h>

// Each of the step's events may have a sound; menus have two more, and a bent law hums.
typedef enum { SOUND_MENU_MOVE = EVENT_COUNT, SOUND_MENU_SELECT, SOUND_HUM, SOUND_COUNT } Sound;

typedef struct {
    bool open, humming;
    Mix_Chunk *sounds[SOUND_COUNT];
    Mix_Music *music;
    const char *track;
} Audio;

void audio_open(Audio *audio, const Folders *folders);
void audio_close(Audio *audio);
void audio_set_volumes(const Audio *audio, const Options *options);

void audio_play(const Audio *audio, Sound sound);
void audio_react(const Audio *audio, Events events);

void audio_set_humming(Audio *audio, bool humming);

// Plays the loop that goes with a backdrop, unless it is playing already.
void audio_play_music(Audio *audio, const Folders *folders, const char *backdrop);
