#include "escape.h"

#include "heap.h"
#include "system.h"
#include "text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-"

enum { LONGEST_ESCAPE = 4 };

// Some iconvs pass what lies beyond Unicode's last character.
static bool is_past_unicode(const unsigned char *at)
{
    return at[0] > 0xF4 || (at[0] == 0xF4 && at[1] >= 0x90);
}

// Both ranges of control characters, and the two non-characters that XML forbids.
static bool is_unprintable(const unsigned char *at)
{
    return at[0] < ' ' || at[0] == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0) ||
           (at[0] == 0xEF && at[1] == 0xBF && at[2] >= 0xBE);
}

static char *escape(const char *text, bool unprintables)
{
    char *escaped = heap_alloc(strlen(text) + 1, LONGEST_ESCAPE);
    char *out = escaped;
    size_t good = 0; // bytes ahead that are known to be UTF-8
    bool hiding = false;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        good = good > 0 ? good : system_utf8_length((const char *)at);
        if ((*at & 0xC0) != 0x80) { // the rest of a character goes as its first byte does
            hiding = is_past_unicode(at) || (unprintables && is_unprintable(at));
        }
        if (good == 0 || hiding) {
            out += snprintf(out, LONGEST_ESCAPE + 1, "\\x%02X", *at);
        } else {
            *out++ = (char)*at;
        }
        good -= good > 0;
    }
    return escaped;
}

char *escape_to_utf8(const char *text)
{
    return escape(text, false);
}

char *escape_to_line(const char *text)
{
    return escape(text, true);
}

char *percent_encode(const char *text)
{
    char *encoded = heap_alloc(strlen(text) + 1, LONGEST_ESCAPE);
    for (char *out = encoded; *text; text++) {
        out += snprintf(out, LONGEST_ESCAPE, strchr(PLAIN, *text) ? "%c" : "%%%02X",
                        (unsigned char)*text);
    }
    return encoded;
}

char *percent_encode_word(const char *text)
{
    bool is_plain = !text[strspn(text, PLAIN "=:,+@")];
    return is_plain ? heap_string(*text ? text : "%00") : percent_encode(text);
}

char *percent_decode(const char *text)
{
    char *decoded = heap_alloc(strlen(text) + 1, 1);
    for (char *out = decoded; *text; out++) {
        if (text[0] == '%' && isxdigit((unsigned char)text[1]) &&
            isxdigit((unsigned char)text[2])) {
            *out = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 3;
        } else {
            *out = *text++;
        }
    }
    return decoded;
}
