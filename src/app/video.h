// The window. Everything is drawn to one small picture, which is then scaled once, by whole
// pixels: that is faster than scaling each tile, and no tile can show its neighbour in the sheet.
#pragma once

#include "folders.h"

#include <SDL.h>

enum { PICTURE_WIDTH = 640, PICTURE_HEIGHT = 360 };

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *picture;
    int detail; // the picture's real pixels for each of its own, along a side
    double next_frame_seconds;
    double fit_until_seconds; // till then, the window may yet shrink to make room for its frame
} Video;

// Call video_close whether or not this succeeds.
bool video_open(Video *video, bool full_screen, const Folders *folders, Problems *problems);
void video_close(Video *video);

// Makes the picture's texture, in place of any that there was.
bool video_make_picture(Video *video, Problems *problems);

// A window's size and place in the usable area of a desktop: twice the picture if there is room
// for that and its frame, else once. The frame's `x` and `y` are its left and top, and `w` and `h`
// all that it adds.
SDL_Rect video_fit_window(SDL_Rect usable, SDL_Rect frame);

void video_set_full_screen(Video *video, bool full_screen);

// A picture that is `detailed` has all of the window's pixels, so that art which is drawn smaller
// than it was made loses no more than it must. Its coordinates are the same.
void video_begin_frame(Video *video, bool detailed);
void video_present(Video *video);

// Sleeps until the next frame is due. Vsync may be reported and still not block.
void video_wait(Video *video);

// From a mouse event's position to a point in the picture.
SDL_Point video_picture_point(const Video *video, int x, int y);
