#include "audio.h"

#include <stdlib.h>

static const char *const SOUND_FILES[SOUND_COUNT] = {
    [EVENT_JUMP] = "jump",           [EVENT_LAND] = "land",
    [EVENT_COIN] = "coin",           [EVENT_SPRING] = "spring",
    [EVENT_STOMP] = "stomp",         [EVENT_DEATH] = "death",
    [EVENT_GOAL] = "goal",           [EVENT_CHECKPOINT] = "checkpoint",
    [EVENT_GRAVITY] = "gravity",     [EVENT_BOUNCE] = "bounce",
    [EVENT_CLIMB] = "climb",         [EVENT_BEND] = "bend",
    [EVENT_UNBEND] = "unbend",       [SOUND_HUM] = "hum",
    [SOUND_MENU_MOVE] = "menu_move", [SOUND_MENU_SELECT] = "menu_select",
};

#ifdef __EMSCRIPTEN__
enum { BUFFER_SAMPLES = 1024 }; // sound is mixed between frames there, so it must outlast one
#else
enum { BUFFER_SAMPLES = 512 };
#endif

void audio_open(Audio *audio, const Folders *folders)
{
    enum { RATE = 44100, MONO = 1 };
    audio->open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, MONO, BUFFER_SAMPLES, NULL, 0) == 0;
    if (!audio->open) {
        return;
    }
    // A channel for each sound: one that fires every tick cuts off itself, and nothing else.
    Mix_AllocateChannels(SOUND_COUNT);
    for (int i = 0; i < SOUND_COUNT; i++) {
        if (SOUND_FILES[i]) {
            char *path = text_format("%s/sounds/%s.wav", folders->assets, SOUND_FILES[i]);
            audio->sounds[i] = Mix_LoadWAV(path);
            free(path);
        }
    }
}

void audio_close(Audio *audio)
{
    if (audio->open) {
        Mix_HaltMusic();
        Mix_FreeMusic(audio->music);
        for (int i = 0; i < SOUND_COUNT; i++) {
            Mix_FreeChunk(audio->sounds[i]);
        }
        Mix_CloseAudio();
        Mix_Quit();
    }
    *audio = (Audio){0};
}

void audio_set_volumes(const Audio *audio, const Options *options)
{
    if (audio->open) {
        Mix_Volume(-1, MIX_MAX_VOLUME * options->effects_percent / 100);
        Mix_VolumeMusic(MIX_MAX_VOLUME * options->music_percent / 100);
    }
}

void audio_play(const Audio *audio, Sound sound)
{
    if (audio->sounds[sound]) {
        Mix_PlayChannel((int)sound, audio->sounds[sound], 0);
    }
}

void audio_react(const Audio *audio, Events events)
{
    for (Event event = 0; events.bits && event < EVENT_COUNT; event++) {
        if (events_have(events, event)) {
            audio_play(audio, (Sound)event);
        }
    }
}

void audio_set_humming(Audio *audio, bool humming)
{
    enum { FOR_EVER = -1 };
    if (audio->sounds[SOUND_HUM] && humming != audio->humming) {
        Mix_HaltChannel(SOUND_HUM);
        if (humming) {
            Mix_PlayChannel(SOUND_HUM, audio->sounds[SOUND_HUM], FOR_EVER);
        }
    }
    audio->humming = humming;
}

void audio_play_music(Audio *audio, const Folders *folders, const char *backdrop)
{
    enum { FOR_EVER = -1, FADE_IN_MS = 800 };
    const char *track = text_same(backdrop, "rooftops")                              ? "rooftops"
                        : text_same(backdrop, "caves") || text_same(backdrop, "lab") ? "caves"
                                                                                     : "meadow";
    if (!audio->open || text_same(track, audio->track)) {
        return;
    }
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    char *path = text_format("%s/sounds/%s.ogg", folders->assets, track);
    audio->music = Mix_LoadMUS(path);
    audio->track = track;
    free(path);
    if (audio->music) {
        Mix_FadeInMusic(audio->music, FOR_EVER, FADE_IN_MS);
    }
}
