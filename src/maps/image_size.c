#include "image_size.h"

#include "system.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static uint32_t little_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    while (count-- > 0) {
        value = value << 8 | bytes[count];
    }
    return value;
}

// A JPEG is a row of segments, and the one that starts the frame has the size.
static Vec jpeg_size(FILE *file)
{
    enum { MOST_SEGMENTS = 1000 };
    uint8_t segment[9];
    long at = 2;
    for (int i = 0; i < MOST_SEGMENTS && fseek(file, at, SEEK_SET) == 0 &&
                    fread(segment, sizeof segment, 1, file) == 1 && segment[0] == 0xFF;
         i++) {
        if (segment[1] >= 0xC0 && segment[1] <= 0xC2) {
            return vec(big_endian(segment + 7, 2), big_endian(segment + 5, 2));
        }
        at += 2 + (long)big_endian(segment + 2, 2);
    }
    return vec(0, 0);
}

static Vec read_size(FILE *file)
{
    uint8_t head[26];
    if (fread(head, sizeof head, 1, file) != 1) {
        return vec(0, 0);
    }
    if (memcmp(head, "\x89PNG", 4) == 0) {
        return vec(big_endian(head + 16, 4), big_endian(head + 20, 4));
    }
    if (memcmp(head, "GIF8", 4) == 0) {
        return vec(little_endian(head + 6, 2), little_endian(head + 8, 2));
    }
    if (memcmp(head, "BM", 2) == 0) { // a negative height means that the top row comes first
        return vec(little_endian(head + 18, 4), fabs((double)(int32_t)little_endian(head + 22, 4)));
    }
    return memcmp(head, "\xFF\xD8", 2) == 0 ? jpeg_size(file) : vec(0, 0);
}

Vec image_size(const char *path)
{
    FILE *file = system_open(path, "rb");
    if (!file) {
        return vec(0, 0);
    }
    Vec size = read_size(file);
    fclose(file);
    return size;
}
