// All that passes between the game and the page. The page's side of it is in page/game.js.
#pragma once

#include "app.h"
#include "tuning/messages.h"

// Emscripten exports what is marked as used.
#define EXPORTED __attribute__((used))

extern const Folders WEB_FOLDERS;
extern App web_app;

// loop.c: the browser calls the game, and never the other way round for more than a moment.

// `link` is the text after the # of the address. If it fails, web_message says why.
EXPORTED bool web_open(const char *link);
EXPORTED void web_frame(double elapsed_seconds);

// The page is going out of sight, perhaps for good.
EXPORTED void web_leave(void);

// check.c: the tuner's check, which a second copy of the game does in a worker. The page's script
// frees every message.

EXPORTED bool web_wants_check(void);
EXPORTED Message *web_send_question(void);
EXPORTED void web_receive_answer(const Message *message);

// The worker's copy calls these, and no others.
EXPORTED void web_open_worker(void);
EXPORTED void web_receive_question(const Message *message);
EXPORTED bool web_work(double seconds); // whether there may be more to do
EXPORTED Message *web_send_answer(void);

// status.c: each string lasts until the next frame.

EXPORTED const char *web_listens_for(void); // "menu", "play", "tuner" or "typing"
EXPORTED const char *web_level(void);
EXPORTED const char *web_message(void);
EXPORTED const char *web_verdict(void);
EXPORTED const char *web_keys(void); // a line for each <kbd> of the page

// canvas_window.c

// The canvas has this many pixels, along a side, for each of the picture's.
EXPORTED void web_set_scale(int scale);
EXPORTED void web_note_full_screen(bool full_screen);

// touch.c

EXPORTED void web_use_touch(bool on_touch);
EXPORTED void web_hold(Input held);
EXPORTED void web_press(const char *button);

// What the tuner is asking to have typed, and the answer.
EXPORTED const char *web_typed(void);
EXPORTED void web_type(const char *text);

// Whether Ctrl is bound to play with, so that keys pressed with it are not the browser's.
EXPORTED bool web_plays_with_ctrl(void);

// files.c

EXPORTED int web_link_most_bytes(void);
EXPORTED void web_open_link(const char *fragment);

// A drop is each of its files, which the page has written, and then web_open_dropped.
EXPORTED int web_drop_most_files(void);
EXPORTED int web_drop_most_mib(void);
EXPORTED void web_add_dropped(const char *path);
EXPORTED void web_open_dropped(void);

// Call it after every update: a room's goal soon leads on to the next room.
void web_keep_finished_run(void);
EXPORTED bool web_has_finished_run(void);
EXPORTED void web_download_run(bool finished);

// imports.js

void page_set_full_screen(bool full_screen);
void page_share(const char *fragment);
void page_leave_link(void);
void page_download(const char *name, const char *text);
