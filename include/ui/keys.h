/* A key is a character, or one of the values here, which lie above all characters. */
#ifndef DFSUDOKU_UI_KEYS_H
#define DFSUDOKU_UI_KEYS_H

#include <stddef.h>

#include "core/grid.h"

typedef int32_t Key;

#define CONTROL_KEY(letter) ((letter)&0x1F)

enum {
    NO_KEY = 0,
    TAB_KEY = '\t',
    ENTER_KEY = '\r',
    ESCAPE_KEY = 0x1B,
    BACKSPACE_KEY = 0x7F,

    UP_KEY = 0x110000,
    DOWN_KEY,
    LEFT_KEY,
    RIGHT_KEY,
    SHIFT_UP_KEY,
    SHIFT_DOWN_KEY,
    SHIFT_LEFT_KEY,
    SHIFT_RIGHT_KEY,
    CONTROL_UP_KEY, /* Alt with an arrow reads the same */
    CONTROL_DOWN_KEY,
    CONTROL_LEFT_KEY,
    CONTROL_RIGHT_KEY,
    HOME_KEY,
    END_KEY,
    PAGE_UP_KEY,
    PAGE_DOWN_KEY,
    DELETE_KEY,
    BACK_TAB_KEY,
    F1_KEY,
    WHEEL_UP_KEY,
    WHEEL_DOWN_KEY,

    /* Alt with a digit is this plus the digit. */
    FIRST_ALT_DIGIT_KEY = 0x11E000,
};

static inline bool key_is_wheel(Key key) {
    return key == WHEEL_UP_KEY || key == WHEEL_DOWN_KEY;
}

/* The ASCII key under a character that an input method types for it, such as '4' for U+FF14. Any
 * other key is returned as it is. */
Key key_without_input_method(Key key);

Name key_label(Key key);                          /* "H", "Ctrl-R", "Left" */
Key key_labelled(const char *label, size_t size); /* the reverse; NO_KEY if there is none */

#endif
