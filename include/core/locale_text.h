/* Text is UTF-8 inside the program. The keyboard, the screen and file names use the locale's
 * encoding, which may be another, such as GBK or Latin-1. These functions convert at that border.
 *
 * The "C" locale defines nothing beyond ASCII, so its other bytes are taken to be UTF-8. */
#ifndef DFSUDOKU_CORE_LOCALE_TEXT_H
#define DFSUDOKU_CORE_LOCALE_TEXT_H

#include "core/buffer.h"

typedef enum { LOCALE_ASCII, LOCALE_UTF8, LOCALE_OTHER } LocaleEncoding;

/* The name that the environment gives for a category such as "LC_CTYPE", or "C". */
const char *locale_name_in_environment(const char *category);
bool locale_name_is_c(const char *name);

/* Sets LC_CTYPE from the environment. */
void locale_use_environment(void);

/* Whether a value of TERM names one of DEC's terminals, which predate Unicode. */
bool terminal_is_dec(const char *terminal);

/* As setlocale last chose it. */
LocaleEncoding locale_encoding(void);

/* Reads the first character of `size` bytes, which a NUL follows. Returns how many bytes it takes,
 * or 0 if they end before it does. An invalid byte reads as REPLACEMENT_CHARACTER. */
size_t locale_read_character(const char *bytes, size_t size, uint32_t *character);

/* Adds the bytes, which a NUL follows, as UTF-8. */
void locale_to_utf8(Buffer *utf8, const char *bytes, size_t size);

/* Adds UTF-8 text in the locale's encoding. Where that lacks a character, it adds '?' in its place
 * and returns false. */
bool locale_from_utf8(Buffer *bytes, const char *utf8);

/* As locale_from_utf8, but replaces the buffer's text. */
void locale_encode(Buffer *text);

#endif
