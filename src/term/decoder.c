#include "decoder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

#define PASTE_END "\x1b[201~"

enum { PASTE_END_SIZE = sizeof PASTE_END - 1, PASTE_START_CODE = 200, LONGEST_SEQUENCE = 128 };
enum { ESCAPE_PATIENCE_MS = 40, SEQUENCE_PATIENCE_MS = 500, PASTE_PATIENCE_MS = 5000 };

/* Each decode_ function returns how many bytes it used, or this. The bytes end with a NUL. */
enum { INCOMPLETE = 0 };

void decoder_feed(Decoder *decoder, const char *bytes, size_t size) {
    if (decoder->start > 0) {
        decoder->size -= decoder->start;
        memmove(decoder->bytes, decoder->bytes + decoder->start, decoder->size + 1);
        decoder->start = 0;
    }
    if (decoder->size + size >= decoder->capacity) {
        size_t capacity = 2 * (decoder->size + size) + 1;
        char *grown = realloc(decoder->bytes, capacity);
        if (grown == NULL) {
            return;
        }
        decoder->bytes = grown;
        decoder->capacity = capacity;
    }
    memcpy(decoder->bytes + decoder->size, bytes, size);
    decoder->size += size;
    decoder->bytes[decoder->size] = '\0';
}

void decoder_free(Decoder *decoder) {
    free(decoder->bytes);
    *decoder = (Decoder){0};
}

static Input key_input(Key key) {
    return (Input){.kind = key != NO_KEY ? INPUT_KEY : INPUT_NOTHING, .key = key};
}

/* The letter that ends both "ESC [ A" and "ESC O A". Lower case is rxvt's way to say Shift. */
static Key key_for_letter(char letter, bool modified) {
    static const char letters[] = "ABDCabdcHFZP";
    static const Key keys[] = {UP_KEY,       DOWN_KEY,       LEFT_KEY,       RIGHT_KEY,
                               SHIFT_UP_KEY, SHIFT_DOWN_KEY, SHIFT_LEFT_KEY, SHIFT_RIGHT_KEY,
                               HOME_KEY,     END_KEY,        BACK_TAB_KEY,   F1_KEY};
    const char *found = letter != '\0' ? strchr(letters, letter) : NULL;
    if (found == NULL) {
        return NO_KEY;
    }
    ptrdiff_t index = found - letters;
    return keys[modified && index < 4 ? index + 4 : index];
}

static Key key_for_code(long code) {
    static const Key keys[] = {
        [1] = HOME_KEY,      [3] = DELETE_KEY, [4] = END_KEY, [5] = PAGE_UP_KEY,
        [6] = PAGE_DOWN_KEY, [7] = HOME_KEY,   [8] = END_KEY, [11] = F1_KEY};
    return code >= 0 && code < COUNT_OF(keys) ? keys[code] : NO_KEY;
}

/* In application mode the keypad sends its character plus 64. */
static Key key_for_ss3(char letter) {
    bool keypad = letter == 'M' || (letter >= 'j' && letter <= 'y');
    return keypad ? letter - 64 : key_for_letter(letter, false);
}

static Input mouse_input(long button, long column, long row) {
    enum { MODIFIERS = 4 | 8 | 16, WHEEL_UP = 64, WHEEL_DOWN = 65, FURTHEST = 10000 };
    button &= ~(long)MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        return key_input(button == WHEEL_UP ? WHEEL_UP_KEY : WHEEL_DOWN_KEY);
    }
    if (button != 0 || column < 1 || row < 1 || column > FURTHEST || row > FURTHEST) {
        return key_input(NO_KEY);
    }
    return (Input){.kind = INPUT_CLICK, .x = (int)column - 1, .y = (int)row - 1};
}

static void read_numbers(const char *text, long numbers[3]) {
    for (int i = 0; i < 3 && isdigit((unsigned char)*text); i++) {
        char *end = NULL;
        numbers[i] = strtol(text, &end, 10);
        text = end + (*end == ';');
    }
}

static size_t decode_csi(Decoder *decoder, const char *bytes, size_t size, Input *input) {
    const unsigned char *raw = (const unsigned char *)bytes;
    if (bytes[2] == 'M') {
        if (size >= 6) {
            *input = mouse_input(raw[3] - 32, raw[4] - 32, raw[5] - 32);
        }
        return size >= 6 ? 6 : INCOMPLETE;
    }
    /* The Linux console's function keys have a second bracket. */
    if (bytes[2] == '[') {
        *input = key_input(bytes[3] == 'A' ? F1_KEY : NO_KEY);
        return size >= 4 ? 4 : INCOMPLETE;
    }
    size_t last = 2;
    while (bytes[last] >= '0' && bytes[last] <= '?') {
        last++;
    }
    if (last == size) {
        return last < LONGEST_SEQUENCE ? INCOMPLETE : last;
    }
    long numbers[3] = {0};
    read_numbers(bytes + 2 + (bytes[2] == '<'), numbers);
    if (bytes[2] == '<') {
        *input = bytes[last] == 'M' ? mouse_input(numbers[0], numbers[1], numbers[2]) : *input;
    } else if (bytes[last] == '~') {
        decoder->pasting = numbers[0] == PASTE_START_CODE;
        *input = key_input(key_for_code(numbers[0]));
    } else if (last == 2 || numbers[0] == 1) {
        *input = key_input(key_for_letter(bytes[last], numbers[1] > 1));
    }
    return bytes[last] == ESCAPE_KEY ? last : last + 1;
}

/* The answer is "11;rgb:ffff/ffff/ffff", with one to four digits a channel. */
static Input background_input(const char *text) {
    const char *channel = text + strlen("11;rgb");
    if (!text_starts_with(text, "11;rgb")) {
        return key_input(NO_KEY);
    }
    static const long weights[] = {3, 6, 1};
    long brightness = 0;
    for (int i = 0; i < 3; i++) {
        channel = strpbrk(channel, ":/");
        if (channel == NULL) {
            return key_input(NO_KEY);
        }
        channel++;
        brightness += weights[i] * strtol((char[]){channel[0], '\0'}, NULL, 16);
    }
    return (Input){.kind = INPUT_BACKGROUND, .light = brightness >= 80};
}

static size_t decode_osc(const char *bytes, size_t size, Input *input) {
    size_t end = 2 + strcspn(bytes + 2, "\a\x1b");
    size_t used = end + 1 + (bytes[end] == ESCAPE_KEY);
    if (used > size) {
        return size < LONGEST_SEQUENCE ? INCOMPLETE : size;
    }
    *input = background_input(bytes + 2);
    return used;
}

/* "ESC O 2 P" is how some terminals send a modified key. */
static size_t decode_ss3(const char *bytes, size_t size, Input *input) {
    size_t last = 2 + strspn(bytes + 2, "0123456789;");
    if (last == size) {
        return last < LONGEST_SEQUENCE ? INCOMPLETE : last;
    }
    *input = key_input(key_for_ss3(bytes[last]));
    return bytes[last] == ESCAPE_KEY ? last : last + 1;
}

static size_t decode_escape(Decoder *decoder, const char *bytes, size_t size, Input *input) {
    if (size == 1 || (size == 2 && bytes[1] == ']')) {
        return INCOMPLETE;
    }
    if (bytes[1] == '[') {
        return decode_csi(decoder, bytes, size, input);
    }
    if (bytes[1] == 'O') {
        return decode_ss3(bytes, size, input);
    }
    if (bytes[1] == ']' && isdigit((unsigned char)bytes[2])) {
        return decode_osc(bytes, size, input);
    }
    *input = key_input(ESCAPE_KEY);
    return 1;
}

static size_t decode_character(const char *bytes, size_t size, Input *input) {
    const char *next = bytes;
    uint32_t character = utf8_next(&next);
    if (character == REPLACEMENT_CHARACTER) {
        size_t continued = 1;
        while (((unsigned char)bytes[continued] & 0xC0U) == 0x80) {
            continued++;
        }
        return continued == size && size < UTF8_MAX_BYTES ? INCOMPLETE : 1;
    }
    Key key = character == '\n' ? ENTER_KEY : (Key)character;
    *input = key_input(key == '\b' ? BACKSPACE_KEY : key);
    return (size_t)(next - bytes);
}

static bool finish_paste(Decoder *decoder, bool timed_out, Input *input) {
    char *text = decoder->bytes + decoder->start;
    size_t size = decoder->size - decoder->start;
    size_t end = decoder->searched;
    while (end + PASTE_END_SIZE <= size && memcmp(text + end, PASTE_END, PASTE_END_SIZE) != 0) {
        end++;
    }
    bool ended = end + PASTE_END_SIZE <= size;
    if (!ended && !timed_out) {
        decoder->searched = end < LONGEST_PASTE ? end : LONGEST_PASTE;
        memmove(text + decoder->searched, text + end, size - end + 1);
        decoder->size -= end - decoder->searched;
        return false;
    }
    decoder->start += ended ? end + PASTE_END_SIZE : size;
    decoder->pasting = false;
    decoder->searched = 0;
    *input = (Input){.kind = INPUT_PASTE, .text = text, .size = ended ? end : size};
    text[input->size] = '\0';
    return true;
}

bool decoder_next(Decoder *decoder, bool timed_out, Input *input) {
    *input = key_input(NO_KEY);
    if (decoder->pasting) {
        return finish_paste(decoder, timed_out, input);
    }
    size_t size = decoder->size - decoder->start;
    if (size == 0) {
        return false;
    }
    const char *bytes = decoder->bytes + decoder->start;
    size_t used = bytes[0] == ESCAPE_KEY ? decode_escape(decoder, bytes, size, input)
                                         : decode_character(bytes, size, input);
    if (used == INCOMPLETE && timed_out) {
        /* Esc and one more key were typed; anything longer is a broken sequence, not keys. */
        bool typed = bytes[0] == ESCAPE_KEY && size <= 2;
        *input = key_input(typed ? ESCAPE_KEY : NO_KEY);
        used = typed ? 1 : size;
    }
    decoder->start += used;
    return used != INCOMPLETE;
}

int decoder_patience(const Decoder *decoder) {
    size_t size = decoder->size - decoder->start;
    if (decoder->pasting) {
        return PASTE_PATIENCE_MS;
    }
    if (size == 0) {
        return -1;
    }
    return size == 1 ? ESCAPE_PATIENCE_MS : SEQUENCE_PATIENCE_MS;
}
