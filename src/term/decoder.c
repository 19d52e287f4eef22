/* Cuts the terminal's bytes into inputs.
 *
 * The Esc key sends the byte that also starts every sequence, so only silence tells them apart. But
 * a slow link can put silence anywhere. Whatever happens, the rest of a sequence or of a paste must
 * not reach the game as keys, where digits would fill the board and "q" would quit. */
#include "input.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/locale_text.h"

#define PASTE_END "\x1b[201~"

enum {
    ESCAPE_TIME_OUT_MS = 40,
    SEQUENCE_TIME_OUT_MS = 1000,
    PASTE_STALL_MS = 5000,
    PASTE_END_SIZE = sizeof PASTE_END - 1,
};

static const char *pending_bytes(const Decoder *decoder) {
    return buffer_text(&decoder->bytes) + decoder->decoded;
}

static size_t pending_size(const Decoder *decoder) {
    assert(decoder->decoded <= decoder->bytes.size);
    return decoder->bytes.size - decoder->decoded;
}

/* Whether no key on the keyboard could have sent it. */
static bool is_report(const Input *input) {
    return input->kind == INPUT_BACKGROUND || input->kind == INPUT_CURSOR_POSITION ||
           input->kind == INPUT_PASTE_START || input->kind == INPUT_MOUSE ||
           input->kind == INPUT_FOCUS;
}

/* Whether these bytes are the rest of the sequence that timed out, and not keys typed after it. A
 * person's keys come one at a time. So the bytes count as the rest if two or more of them fit the
 * sequence, or if they complete a report. */
static bool continues_timed_out(const Decoder *decoder, const char *bytes, size_t size) {
    size_t start = strlen(decoder->timed_out);
    /* Esc and then "O" opens the settings, and the next key may come in the same read. */
    if (start == 0 || (start == 1 && bytes[0] == 'O')) {
        return false;
    }
    char joined[2 * LONGEST_SEQUENCE];
    snprintf(joined, sizeof joined, "%s%.*s", decoder->timed_out, (int)size, bytes);
    Input input;
    size_t used = sequence_read(&decoder->terminfo, joined, strlen(joined), &input);
    if (used == INCOMPLETE) {
        return size >= 2;
    }
    return used >= start + 2 || is_report(&input);
}

static bool looks_like_one_key(const char *bytes, size_t size) {
    return size == 1 || (bytes[0] == ESCAPE_KEY && size <= strlen("\x1b[1;2A"));
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t size) {
    assert(size > 0);
    if (decoder->decoded > 0) {
        size_t kept = pending_size(decoder);
        memmove(decoder->bytes.bytes, pending_bytes(decoder), kept + 1);
        decoder->bytes.size = kept;
        decoder->decoded = 0;
    }
    if (decoder_is_idle(decoder) && continues_timed_out(decoder, bytes, size)) {
        buffer_write(&decoder->bytes, decoder->timed_out, strlen(decoder->timed_out));
    }
    decoder->timed_out[0] = '\0';
    if (decoder->paste_state == PASTE_STALLED || decoder->paste_state == PASTE_TYPED_INTO) {
        decoder->paste_state = looks_like_one_key(bytes, size) ? PASTE_TYPED_INTO : PASTE_ARRIVING;
    }
    buffer_write(&decoder->bytes, bytes, size);
}

static void move_to_paste(Decoder *decoder, size_t size) {
    size_t room = LONGEST_PASTE - decoder->paste.size;
    buffer_write(&decoder->paste, pending_bytes(decoder), size < room ? size : room);
    decoder->decoded += size;
}

static Input complete_paste(Decoder *decoder) {
    Buffer *utf8 = &decoder->paste_utf8;
    buffer_free(utf8);
    locale_to_utf8(utf8, buffer_text(&decoder->paste), decoder->paste.size);
    buffer_free(&decoder->paste);
    decoder->paste_state = PASTE_NONE;
    return (Input){.kind = INPUT_PASTE, .text = buffer_text(utf8), .size = utf8->size};
}

/* Where PASTE_END starts, or a part of it that the bytes end with. `size` if neither does. */
static size_t find_paste_end(const char *bytes, size_t size) {
    size_t at = 0;
    while (at < size && memcmp(bytes + at, PASTE_END,
                               size - at < PASTE_END_SIZE ? size - at : PASTE_END_SIZE) != 0) {
        at++;
    }
    return at;
}

/* A paste that stalls is waited for without limit. Its end may also have been lost, and then the
 * keyboard would be dead for good. So single keys after a stall, with silence after them, end the
 * paste, and are then decoded as keys. */
static bool next_in_paste(Decoder *decoder, bool timed_out, Input *input) {
    size_t size = pending_size(decoder);
    size_t end = find_paste_end(pending_bytes(decoder), size);
    if (end + PASTE_END_SIZE <= size) {
        move_to_paste(decoder, end);
        decoder->decoded += PASTE_END_SIZE;
    } else if (decoder->paste_state == PASTE_ARRIVING) {
        move_to_paste(decoder, end);
        decoder->paste_state = timed_out ? PASTE_STALLED : PASTE_ARRIVING;
        return false;
    } else if (decoder->paste_state == PASTE_STALLED || !timed_out) {
        return false;
    }
    *input = complete_paste(decoder);
    return true;
}

static size_t read_character(const char *bytes, size_t size, Input *input) {
    uint32_t character = 0;
    size_t used = locale_read_character(bytes, size, &character);
    Key key = character == '\n' ? ENTER_KEY : (Key)character;
    *input = key_input(key == '\b' ? BACKSPACE_KEY : key);
    return used;
}

/* For a character or sequence that has timed out. A lone ESC is the Esc key, and so is an ESC with
 * one more byte, unless that is a bracket. Anything longer is dropped, but remembered in case its
 * rest arrives. Returns how many bytes are used. */
static size_t read_unfinished(Decoder *decoder, const char *bytes, size_t size, Input *input) {
    if (bytes[0] != ESCAPE_KEY) {
        *input = key_input(REPLACEMENT_CHARACTER);
        return size;
    }
    assert(size < LONGEST_SEQUENCE);
    if (size == 2 && bytes[1] != '[' && bytes[1] != ']') {
        *input = key_input(ESCAPE_KEY);
        return 1;
    }
    memcpy(decoder->timed_out, bytes, size + 1);
    *input = key_input(size == 1 ? ESCAPE_KEY : NO_KEY);
    return size;
}

bool decoder_next(Decoder *decoder, bool timed_out, Input *input) {
    if (decoder->paste_state != PASTE_NONE) {
        return next_in_paste(decoder, timed_out, input);
    }
    const char *bytes = pending_bytes(decoder);
    size_t size = pending_size(decoder);
    if (size == 0) {
        return false;
    }
    size_t used = bytes[0] == ESCAPE_KEY ? sequence_read(&decoder->terminfo, bytes, size, input)
                                         : read_character(bytes, size, input);
    if (used == INCOMPLETE && !timed_out) {
        return false;
    }
    decoder->decoded += used != INCOMPLETE ? used : read_unfinished(decoder, bytes, size, input);

    /* A terminal answers at once and in order, so anything else shows that it has finished. The
     * exception is the focus, which it may report as soon as it is asked to. */
    if (input->kind != INPUT_FOCUS) {
        bool more_may_come = input->kind == INPUT_BACKGROUND && decoder->answers_due > 0;
        decoder->answers_due = more_may_come ? decoder->answers_due - 1 : 0;
    }
    if (input->kind == INPUT_PASTE_START) {
        decoder->paste_state = PASTE_ARRIVING;
        return next_in_paste(decoder, false, input);
    }
    return true;
}

int decoder_time_out_ms(const Decoder *decoder) {
    if (decoder_is_idle(decoder) || decoder->paste_state == PASTE_STALLED) {
        return WAIT_FOREVER;
    }
    if (decoder->paste_state != PASTE_NONE) {
        return decoder->paste_state == PASTE_ARRIVING ? PASTE_STALL_MS : SEQUENCE_TIME_OUT_MS;
    }
    /* These two are keys, and also the start of longer sequences: Esc, and st's Ctrl-Delete. */
    const char *bytes = pending_bytes(decoder);
    bool may_be_key = strcmp(bytes, "\x1b") == 0 || strcmp(bytes, "\x1b[M") == 0;
    return may_be_key && decoder->answers_due == 0 ? ESCAPE_TIME_OUT_MS : SEQUENCE_TIME_OUT_MS;
}

bool decoder_is_idle(const Decoder *decoder) {
    return decoder->paste_state == PASTE_NONE && pending_size(decoder) == 0;
}

void decoder_free(Decoder *decoder) {
    buffer_free(&decoder->bytes);
    buffer_free(&decoder->paste);
    buffer_free(&decoder->paste_utf8);
    *decoder = (Decoder){0};
}
