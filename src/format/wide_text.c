#include "wide_text.h"

#include <string.h>

enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATES_END = 0xE000 };

WideText wide_text_detect(const char *bytes, size_t size) {
    static const struct {
        char mark[5];
        WideText wide;
    } encodings[] = {
        {"\xFF\xFE\0\0", {.unit_size = 4}},
        {"\0\0\xFE\xFF", {.unit_size = 4, .big_endian = true}},
        {"\xFF\xFE", {.unit_size = 2}},
        {"\xFE\xFF", {.unit_size = 2, .big_endian = true}},
    };
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        size_t length = (size_t)encodings[i].wide.unit_size;
        if (size >= length && memcmp(bytes, encodings[i].mark, length) == 0) {
            return encodings[i].wide;
        }
    }
    size_t zeros[2] = {0};
    for (size_t i = 0; i < size; i++) {
        zeros[i % 2] += bytes[i] == '\0';
    }
    bool big_endian = zeros[0] > zeros[1];
    bool wide = zeros[!big_endian] > size / 8 && zeros[big_endian] <= zeros[!big_endian] / 4;
    return (WideText){.unit_size = wide ? 2 : 1, .big_endian = big_endian};
}

static size_t convert_unit(WideText *wide, uint32_t unit, char *out) {
    uint32_t high = wide->high_surrogate;
    wide->high_surrogate = unit >= HIGH_SURROGATES && unit < LOW_SURROGATES ? unit : 0;
    if (wide->high_surrogate != 0) {
        return 0;
    }
    if (unit >= LOW_SURROGATES && unit < SURROGATES_END) {
        unit = high != 0 ? 0x10000 + ((high - HIGH_SURROGATES) << 10U) + (unit - LOW_SURROGATES)
                         : REPLACEMENT_CHARACTER;
    }
    return utf8_encode(unit <= 0x10FFFF ? unit : REPLACEMENT_CHARACTER, out);
}

size_t wide_text_convert(WideText *wide, const char *bytes, size_t size, char *out) {
    size_t written = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = (unsigned char)bytes[i];
        wide->unit = wide->big_endian ? wide->unit << 8U | byte
                                      : wide->unit | byte << (8U * (unsigned)wide->bytes_held);
        if (++wide->bytes_held == wide->unit_size) {
            written += convert_unit(wide, wide->unit, out + written);
            wide->unit = 0;
            wide->bytes_held = 0;
        }
    }
    return written;
}
