// A file's name can be any bytes, but a terminal, JSON, SVG and our own files hold only text.
// Every string returned is the caller's to free.
#pragma once

// With each byte that is not UTF-8 written as \xNN.
char *escape_to_utf8(const char *text);

// The same, and control characters too: one line that a terminal shows and does not obey.
char *escape_to_line(const char *text);

// As in a URL, with %NN for all but the plainest characters. This one can be undone.
char *percent_encode(const char *text);
char *percent_decode(const char *text);

// The same, for one word among others on a line. An empty one is "%00".
char *percent_encode_word(const char *text);
