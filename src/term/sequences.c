/* Reads one escape sequence.
 *
 * The terminal's entry in terminfo is asked first. It is not enough, since it lists only what keys
 * send in one of the terminal's modes, and TERM is often wrong. So the three common forms are also
 * parsed:
 *
 *     CSI   ESC [ numbers letter     most keys, the mouse, the start of a paste, the cursor's place
 *     SS3   ESC O letter             arrows, F1 to F4 and the keypad, in application mode
 *     OSC   ESC ] text ESC \         the background's colour; BEL may end it too
 *
 * A sequence of these forms that means nothing to us is still read whole, and so is never typed. */
#include "input.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <curses.h>

#include "core/text.h"

enum { PASTE_START_CODE = 200, MODIFIED_KEY_CODE = 27, FURTHEST_CELL = 10000 };

/* A sequence gives its modifiers as the sum of these, plus 1. */
enum { SHIFT = 1, ALT = 2, CONTROL = 4 };

/* A mouse report adds the same three, times four, to the number of its button. */
enum { MOUSE_MODIFIERS = 4 * (SHIFT | ALT | CONTROL) };

static long modifiers_in(long number) {
    return number > 0 ? (number - 1) & (SHIFT | ALT | CONTROL) : 0;
}

/* The letter that ends a CSI or an SS3. rxvt sends a modified arrow's letter in lower case: in a
 * CSI for Shift, and in an SS3 for Ctrl. */
static Key key_for_letter(char letter, long modifiers, long lower_case_means) {
    static const struct {
        Key plain, with_shift, with_control;
    } arrows[] = {
        {UP_KEY, SHIFT_UP_KEY, CONTROL_UP_KEY},
        {DOWN_KEY, SHIFT_DOWN_KEY, CONTROL_DOWN_KEY},
        {RIGHT_KEY, SHIFT_RIGHT_KEY, CONTROL_RIGHT_KEY},
        {LEFT_KEY, SHIFT_LEFT_KEY, CONTROL_LEFT_KEY},
    };
    if (letter >= 'a' && letter <= 'd') {
        letter = (char)(letter - 'a' + 'A');
        modifiers = lower_case_means;
    }
    if (letter >= 'A' && letter <= 'D') {
        int arrow = letter - 'A';
        if ((modifiers & SHIFT) != 0) {
            return arrows[arrow].with_shift;
        }
        return modifiers != 0 ? arrows[arrow].with_control
                              : arrows[arrow].plain; /* Alt is as Ctrl */
    }
    switch (letter) {
    case 'H':
        return HOME_KEY;
    case 'F':
        return END_KEY;
    case 'Z':
        return BACK_TAB_KEY;
    case 'P':
        return modifiers == 0 ? F1_KEY : NO_KEY;
    default:
        return NO_KEY;
    }
}

/* The number in "ESC [ 3 ~". */
static Key key_for_code(long code) {
    static const Key keys[] = {
        [1] = HOME_KEY,      [3] = DELETE_KEY, [4] = END_KEY, [5] = PAGE_UP_KEY,
        [6] = PAGE_DOWN_KEY, [7] = HOME_KEY,   [8] = END_KEY, [11] = F1_KEY};
    return code >= 0 && code < COUNT_OF(keys) ? keys[code] : NO_KEY;
}

/* The terminal counts columns and rows from 1. */
static Input input_at(InputKind kind, long column, long row) {
    if (column < 1 || row < 1 || column > FURTHEST_CELL || row > FURTHEST_CELL) {
        return key_input(NO_KEY);
    }
    return (Input){.kind = kind, .x = (int)column - 1, .y = (int)row - 1};
}

static Input mouse_input(long button, bool released, long column, long row) {
    enum { LEFT = 0, RIGHT = 2, LEFT_MOVED = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    MouseEvent press = (button & MOUSE_MODIFIERS) != 0 ? MOUSE_MODIFIED_PRESS : MOUSE_PRESS;
    button &= ~(long)MOUSE_MODIFIERS;
    Input input = input_at(INPUT_MOUSE, column, row);
    if (button == LEFT) {
        input.mouse = released ? MOUSE_RELEASE : press;
    } else if (!released && (button == LEFT_MOVED || button == RIGHT)) {
        input.mouse = button == RIGHT ? MOUSE_RIGHT_PRESS : MOUSE_DRAG;
    } else if (!released && (button == WHEEL_UP || button == WHEEL_DOWN)) {
        input = key_input(button == WHEEL_UP ? WHEEL_UP_KEY : WHEEL_DOWN_KEY);
    } else {
        input = key_input(NO_KEY);
    }
    return input;
}

static Key alt_digit_key(long character) {
    return character >= '1' && character <= '9' ? FIRST_ALT_DIGIT_KEY + (Key)(character - '0')
                                                : NO_KEY;
}

static void read_numbers(const char *text, long numbers[3]) {
    for (int i = 0; i < 3 && isdigit((unsigned char)*text); i++) {
        char *end = NULL;
        numbers[i] = strtol(text, &end, 10);
        text = end + (*end == ';');
    }
}

/* `parameters` is what comes between "ESC [" and the final byte. */
static Input csi_input(const char *parameters, size_t length, char final) {
    long numbers[3] = {0};
    if (parameters[0] == '<') {
        read_numbers(parameters + 1, numbers);
        return mouse_input(numbers[0], final != 'M', numbers[1], numbers[2]);
    }
    read_numbers(parameters, numbers);
    /* Two ways to send a character with modifiers: Alt-1 is "49;3u" or "27;3;49~". */
    if (final == 'u' || (final == '~' && numbers[0] == MODIFIED_KEY_CODE)) {
        long character = final == 'u' ? numbers[0] : numbers[2];
        long modifiers = modifiers_in(numbers[1]);
        return key_input(modifiers == ALT || modifiers == SHIFT ? alt_digit_key(character)
                                                                : NO_KEY);
    }
    if (final == '~') {
        return numbers[0] == PASTE_START_CODE ? (Input){.kind = INPUT_PASTE_START}
                                              : key_input(key_for_code(numbers[0]));
    }
    if ((final == 'I' || final == 'O') && length == 0) {
        return (Input){.kind = INPUT_FOCUS, .focused = final == 'I'};
    }
    if (final == 'R') {
        return input_at(INPUT_CURSOR_POSITION, numbers[1], numbers[0]);
    }
    /* Outside application mode, st's Delete sends the command that deletes a character. */
    if (final == 'P' && length == 0) {
        return key_input(DELETE_KEY);
    }
    bool is_key = length == 0 || numbers[0] == 1;
    return key_input(is_key ? key_for_letter(final, modifiers_in(numbers[1]), SHIFT) : NO_KEY);
}

/* How much to skip when `last` should be the final byte. If it is an ESC, the sequence was cut
 * short and that ESC starts the next. */
static size_t length_up_to(const char *bytes, size_t last) {
    return bytes[last] == ESCAPE_KEY ? last : last + 1;
}

/* The old form of mouse report: "ESC [ M" and then the button, the column and the row. Each is one
 * byte, with 32 added. */
static size_t read_old_mouse(const char *bytes, size_t size, Input *input) {
    enum { LENGTH = 6, ADDED = 32, ANY_RELEASE = 3, BUTTON_BITS = 0x7F & ~MOUSE_MODIFIERS };
    if (size < LENGTH) {
        return INCOMPLETE;
    }
    const unsigned char *raw = (const unsigned char *)bytes;
    int button = raw[3] - ADDED;
    bool released = (button & BUTTON_BITS) == ANY_RELEASE;
    *input = mouse_input(released ? 0 : button, released, raw[4] - ADDED, raw[5] - ADDED);
    return LENGTH;
}

static size_t read_csi(const char *bytes, size_t size, Input *input) {
    if (bytes[2] == 'M') {
        return read_old_mouse(bytes, size, input);
    }
    /* The Linux console's function keys have a second bracket. */
    if (bytes[2] == '[') {
        *input = key_input(bytes[3] == 'A' ? F1_KEY : NO_KEY);
        return size < 4 ? INCOMPLETE : length_up_to(bytes, 3);
    }
    size_t last = 2 + strspn(bytes + 2, "0123456789:;<=>?");
    if (last == size) {
        return INCOMPLETE;
    }
    *input = csi_input(bytes + 2, last - 2, bytes[last]);
    return length_up_to(bytes, last);
}

/* Some terminals put the modifiers in an SS3 too, as "ESC O 2 A" or "ESC O 1 ; 2 A". */
static size_t read_ss3(const char *bytes, size_t size, Input *input) {
    size_t last = 2 + strspn(bytes + 2, "0123456789;");
    if (last == size) {
        return INCOMPLETE;
    }
    /* The keypad sends its character plus 64. */
    char letter = bytes[last];
    bool keypad = letter == 'M' || (letter >= 'j' && letter <= 'y');
    long modifiers = last > 2 ? modifiers_in(bytes[last - 1] - '0') : 0;
    *input = key_input(keypad ? letter - 64 : key_for_letter(letter, modifiers, CONTROL));
    return length_up_to(bytes, last);
}

/* The answer is "11;rgb:ffff/ffff/ffff", with one to four hex digits for each channel. */
static Input background_input(const char *text) {
    if (!text_starts_with(text, "11;rgb")) {
        return key_input(NO_KEY);
    }
    /* How bright red, green and blue look, in tenths. A channel's first two digits are enough. */
    static const long weights[] = {3, 6, 1};
    long brightness = 0;
    for (int i = 0; i < 3; i++) {
        text = strpbrk(text, ":/");
        if (text == NULL) {
            return key_input(NO_KEY);
        }
        text++;
        bool has_two = text[0] != '\0' && isxdigit((unsigned char)text[1]);
        brightness += weights[i] * strtol((char[]){text[0], text[has_two], '\0'}, NULL, 16);
    }
    return (Input){.kind = INPUT_BACKGROUND, .brightness = (int)(brightness / 10)};
}

static size_t read_osc(const char *bytes, size_t size, Input *input) {
    size_t end = 2 + strcspn(bytes + 2, "\a\x1b");
    if (end == size || (bytes[end] == ESCAPE_KEY && end + 1 == size)) {
        return INCOMPLETE;
    }
    if (bytes[end] != '\a' && bytes[end + 1] != '\\') {
        return length_up_to(bytes, end);
    }
    *input = background_input(bytes + 2);
    return end + (bytes[end] == '\a' ? 1 : 2);
}

static size_t read_common_form(const char *bytes, size_t size, Input *input) {
    if (size == 1 || (size == 2 && bytes[1] == ']')) {
        return INCOMPLETE;
    }
    if (bytes[1] == '[') {
        return read_csi(bytes, size, input);
    }
    if (bytes[1] == 'O') {
        return read_ss3(bytes, size, input);
    }
    if (bytes[1] == ']' && isdigit((unsigned char)bytes[2])) {
        return read_osc(bytes, size, input);
    }
    /* The Linux console's Shift-Tab. It is known here too, since tmux passes it on unchanged. */
    if (bytes[1] == '\t') {
        *input = key_input(BACK_TAB_KEY);
        return 2;
    }
    if (alt_digit_key(bytes[1]) != NO_KEY) {
        *input = key_input(alt_digit_key(bytes[1]));
        return 2;
    }
    *input = key_input(ESCAPE_KEY);
    return 1;
}

size_t sequence_read(const TerminfoKeys *terminfo, const char *bytes, size_t size, Input *input) {
    assert(size > 0 && bytes[0] == ESCAPE_KEY && bytes[size] == '\0');
    *input = key_input(NO_KEY);
    bool starts_a_key = false;
    for (int i = 0; i < terminfo->count; i++) {
        const char *sequence = terminfo->keys[i].sequence;
        if (text_starts_with(bytes, sequence)) {
            *input = key_input(terminfo->keys[i].key);
            return strlen(sequence);
        }
        starts_a_key |= size < strlen(sequence) && memcmp(bytes, sequence, size) == 0;
    }
    size_t used = starts_a_key ? INCOMPLETE : read_common_form(bytes, size, input);
    assert(used <= size);
    return used == INCOMPLETE && size >= LONGEST_SEQUENCE ? size : used;
}

/* The keys that the game does not use are listed too, or their sequences might be taken for Esc and
 * a letter. Shift with Up and Down is left out: terminfo describes a mode that we do not turn on,
 * and outside it PuTTY sends those sequences for the plain arrows. */
static const struct {
    const char *capability;
    Key key;
} CAPABILITIES[] = {
    {"kcuu1", UP_KEY},      {"kcud1", DOWN_KEY},      {"kcub1", LEFT_KEY},
    {"kcuf1", RIGHT_KEY},   {"kLFT", SHIFT_LEFT_KEY}, {"kRIT", SHIFT_RIGHT_KEY},
    {"khome", HOME_KEY},    {"kend", END_KEY},        {"kpp", PAGE_UP_KEY},
    {"knp", PAGE_DOWN_KEY}, {"kdch1", DELETE_KEY},    {"kcbt", BACK_TAB_KEY},
    {"kf1", F1_KEY},        {"kich1", NO_KEY},        {"kf2", NO_KEY},
    {"kf3", NO_KEY},        {"kf4", NO_KEY},          {"kf5", NO_KEY},
    {"kf6", NO_KEY},        {"kf7", NO_KEY},          {"kf8", NO_KEY},
    {"kf9", NO_KEY},        {"kf10", NO_KEY},         {"kf11", NO_KEY},
    {"kf12", NO_KEY},
};

static_assert(COUNT_OF(CAPABILITIES) <= MOST_TERMINFO_KEYS, "every capability has room");

TerminfoKeys terminfo_keys_read(void) {
    TerminfoKeys found = {0};
    for (int i = 0; i < COUNT_OF(CAPABILITIES); i++) {
        const char *sequence = tigetstr(CAPABILITIES[i].capability);
        size_t length = sequence != NULL ? strlen(sequence) : 0;
        if (length < 2 || length >= KEY_SEQUENCE_SIZE || sequence[0] != ESCAPE_KEY) {
            continue;
        }
        /* A VT100 has only four function keys, and terminfo calls its keypad's digits F5 to F10. */
        if (CAPABILITIES[i].key == NO_KEY && sequence[1] == 'O') {
            continue;
        }
        memcpy(found.keys[found.count].sequence, sequence, length + 1);
        found.keys[found.count++].key = CAPABILITIES[i].key;
    }
    return found;
}
