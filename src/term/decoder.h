/* Turns the terminal's bytes into keys, clicks and pastes.
 *
 * ncurses can do this, but it lets a paste or an unknown sequence through as keys, swallows keys
 * after an invalid byte, and blocks on some mouse events. */
#ifndef DFSUDOKU_TERM_DECODER_H
#define DFSUDOKU_TERM_DECODER_H

#include <stddef.h>

#include "ui/keys.h"

typedef enum { INPUT_NOTHING, INPUT_KEY, INPUT_CLICK, INPUT_PASTE, INPUT_BACKGROUND } InputKind;

typedef struct {
    InputKind kind;
    Key key;
    int x; /* of a click, from 0 */
    int y;
    const char *text; /* a paste, with a NUL after it; valid until the decoder is next used */
    size_t size;
    bool light; /* the terminal's answer about its background */
} Input;

typedef struct {
    char *bytes;
    size_t start; /* those before this have been decoded */
    size_t size;
    size_t capacity;
    bool pasting;
    size_t searched; /* how much of a paste is known not to hold its end */
} Decoder;

/* A paste keeps only its first LONGEST_PASTE bytes. */
enum { LONGEST_PASTE = 16 << 20 };

void decoder_feed(Decoder *decoder, const char *bytes, size_t size);

/* Returns false when it needs more bytes. With `timed_out` it makes do with those it has. */
bool decoder_next(Decoder *decoder, bool timed_out, Input *input);

/* How many milliseconds of silence should count as a time-out; -1 if nothing is pending. */
int decoder_patience(const Decoder *decoder);

void decoder_free(Decoder *decoder);

#endif
