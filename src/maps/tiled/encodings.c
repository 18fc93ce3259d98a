#include "encodings.h"

#include "heap.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { CELL_BYTES = 4 };

// Each decoder returns how many cells or bytes the data holds, counting no further than one past
// what was asked for; or this.
#define DAMAGED SIZE_MAX

static size_t decode_csv(const char *text, uint32_t *gids, size_t count, Location *where)
{
    size_t found = 0;
    for (bool wants_number = true; *text && found <= count;) {
        if (isspace((unsigned char)*text)) {
            where->line += *text++ == '\n';
        } else if (*text == ',' && !wants_number) {
            wants_number = true;
            text++;
        } else {
            uint64_t gid = 0;
            const char *start = text;
            for (; isdigit((unsigned char)*text) && gid <= UINT32_MAX; text++) {
                gid = 10 * gid + (uint64_t)(*text - '0');
            }
            if (text == start || gid > UINT32_MAX) {
                return DAMAGED;
            }
            if (found++ < count) {
                gids[found - 1] = (uint32_t)gid;
            }
            wants_number = false;
        }
    }
    return found;
}

static size_t decode_base64(const char *text, uint8_t *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0;
    for (int held = 0; *text; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - DIGITS);
            held += 6;
        } else if (*text != '=' && !isspace((unsigned char)*text)) {
            return DAMAGED;
        }
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (uint8_t)(bits >> held);
        }
    }
    return size;
}

static size_t inflate_zlib(uint8_t *packed, size_t packed_size, uint8_t *bytes, size_t size)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {0};
    stream.next_in = packed;
    stream.avail_in = (uInt)packed_size;
    stream.next_out = bytes;
    stream.avail_out = (uInt)size;
    int status = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK ? inflate(&stream, Z_FINISH) : Z_ERRNO;
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return stream.total_out;
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? size + 1 : DAMAGED;
}

static size_t inflate_zstd(const uint8_t *packed, size_t packed_size, uint8_t *bytes, size_t size)
{
    size_t result = ZSTD_decompress(bytes, size, packed, packed_size);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return size + 1;
    }
    return ZSTD_isError(result) ? DAMAGED : result;
}

static size_t decode_binary(const char *text, const char *compression, uint32_t *gids, size_t count)
{
    uint8_t *bytes = (uint8_t *)gids;
    size_t wanted = count * CELL_BYTES;
    uint8_t *packed = heap_alloc(strlen(text), 1);
    size_t size = decode_base64(text, packed);
    if (size != DAMAGED && text_same(compression, "zstd")) {
        size = inflate_zstd(packed, size, bytes, wanted);
    } else if (size != DAMAGED && *compression) {
        size = inflate_zlib(packed, size, bytes, wanted);
    } else if (size == wanted) {
        memcpy(bytes, packed, size);
    }
    free(packed);
    if (size != wanted) {
        return size == DAMAGED ? DAMAGED : size / CELL_BYTES + (size > wanted);
    }
    for (size_t i = 0; i < count; i++, bytes += CELL_BYTES) { // they are stored little-endian
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                  (uint32_t)bytes[3] << 24;
    }
    return count;
}

bool decode_cells(const XmlNode *data, const XmlNode *holder, uint32_t *gids, size_t count,
                  Problems *problems)
{
    const char *encoding = xml_text(data, "encoding", "csv"); // xml.c turns XML cells into CSV
    const char *compression = xml_text(data, "compression", "");
    bool csv = text_same(encoding, "csv");
    bool known = !*compression || text_same(compression, "zlib") ||
                 text_same(compression, "gzip") || text_same(compression, "zstd");
    if (!csv && !(known && text_same(encoding, "base64"))) {
        return problems_add(problems, data->where,
                            "the layer format '%s' is not supported; choose CSV in Tiled's Map "
                            "Properties",
                            text_excerpt(known ? encoding : compression).text);
    }

    const char *text = holder->text ? holder->text : "";
    Location where = holder->where;
    size_t found =
        csv ? decode_csv(text, gids, count, &where) : decode_binary(text, compression, gids, count);
    if (found == DAMAGED) {
        return problems_add(problems, where, "the layer's %s data is damaged",
                            *compression && !csv ? compression : encoding);
    }
    if (found > count) {
        return problems_add(problems, holder->where,
                            "the layer's data holds more than its declared size of %d cells",
                            (int)count);
    }
    return found == count ||
           problems_add(problems, holder->where,
                        "the layer's data holds %d cells, but its declared size is %d", (int)found,
                        (int)count);
}
