/* Turns the terminal's bytes into keys, clicks, pastes and answers, however they are split up.
 *
 * ncurses can do this, but it lets a paste or an unknown sequence through as keys, swallows keys
 * after an invalid byte, and blocks on some mouse events. */
#ifndef DFSUDOKU_TERM_INPUT_H
#define DFSUDOKU_TERM_INPUT_H

#include "core/buffer.h"
#include "ui/app.h"

typedef enum {
    INPUT_NOTHING, /* a key or a report that the game has no use for */
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_FOCUS,
    INPUT_PASTE_START, /* only the decoder sees this; it goes on to collect the paste */
    INPUT_PASTE,
    INPUT_BACKGROUND,      /* the answer to "what colour is your background?" */
    INPUT_CURSOR_POSITION, /* the answer to "where is your cursor?" */
} InputKind;

/* Something that the user did, or the terminal's answer to a question. */
typedef struct {
    InputKind kind;
    Key key;
    MouseEvent mouse;
    int x; /* of the mouse or the cursor, from 0 */
    int y;
    const char *text; /* a paste in UTF-8, with a NUL after it; valid until the next paste */
    size_t size;
    bool focused;   /* the window has gained the focus, and not lost it */
    int brightness; /* of the background, from 0 to 255 */
} Input;

static inline Input key_input(Key key) {
    return (Input){.kind = key != NO_KEY ? INPUT_KEY : INPUT_NOTHING, .key = key};
}

/* sequences.c: one escape sequence */

enum { MOST_TERMINFO_KEYS = 32, KEY_SEQUENCE_SIZE = 16 };

/* What terminfo says that this terminal's keys send. */
typedef struct {
    struct {
        char sequence[KEY_SEQUENCE_SIZE]; /* ESC, and at least one more byte */
        Key key;                          /* NO_KEY if the game does not use it */
    } keys[MOST_TERMINFO_KEYS];
    int count;
} TerminfoKeys;

/* For the terminal that ncurses has set up. */
TerminfoKeys terminfo_keys_read(void);

enum { INCOMPLETE = 0, LONGEST_SEQUENCE = 128 };

/* Reads the sequence at the start of `size` bytes, which begin with ESC and have a NUL after them.
 * Returns how many bytes it takes, or INCOMPLETE. A sequence that is still incomplete after
 * LONGEST_SEQUENCE bytes is thrown away. An ESC that starts no sequence is the Esc key. */
size_t sequence_read(const TerminfoKeys *terminfo, const char *bytes, size_t size, Input *input);

/* decoder.c: the stream of bytes */

/* A paste keeps only its first LONGEST_PASTE bytes. */
enum { LONGEST_PASTE = 16 << 20 };

typedef enum {
    PASTE_NONE,
    PASTE_ARRIVING,
    PASTE_STALLED,    /* nothing has come for seconds, and the mark at its end has not */
    PASTE_TYPED_INTO, /* all that has come since it stalled looks like single keys */
} PasteState;

/* It starts as all zeros, but for `terminfo`. */
typedef struct {
    TerminfoKeys terminfo;
    int answers_due; /* the caller adds one for each question that it asks the terminal */

    Buffer bytes;
    size_t decoded;                   /* how many of them have been used */
    char timed_out[LONGEST_SEQUENCE]; /* the start of a sequence whose rest may yet come */

    PasteState paste_state;
    Buffer paste;      /* as far as it has come, in the locale's encoding */
    Buffer paste_utf8; /* the last that was completed */
} Decoder;

/* Takes what one read of the terminal returned. */
void decoder_feed(Decoder *decoder, const char *bytes, size_t size);

/* Returns false when it needs more bytes. Pass `timed_out` once none has come for as long as
 * decoder_time_out_ms asks. */
bool decoder_next(Decoder *decoder, bool timed_out, Input *input);

/* How long to wait for more bytes before timing out, or WAIT_FOREVER. */
int decoder_time_out_ms(const Decoder *decoder);

/* It is in the middle of no character, sequence or paste. */
bool decoder_is_idle(const Decoder *decoder);

void decoder_free(Decoder *decoder);

#endif
