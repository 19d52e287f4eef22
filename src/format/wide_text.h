/* UTF-16 and UTF-32 to UTF-8, in pieces that may end in the middle of a character. */
#ifndef DFSUDOKU_FORMAT_WIDE_TEXT_H
#define DFSUDOKU_FORMAT_WIDE_TEXT_H

#include "core/text.h"

typedef struct {
    int unit_size; /* 2 or 4; less for text that is not wide */
    bool big_endian;
    int bytes_held;
    uint32_t unit;
    uint32_t high_surrogate;
} WideText;

/* Goes by the byte-order mark, or else by where the zero bytes fall. */
WideText wide_text_detect(const char *bytes, size_t size);

/* Returns the bytes written: at most twice `size`, and one character more. */
size_t wide_text_convert(WideText *wide, const char *bytes, size_t size, char *out);

#endif
