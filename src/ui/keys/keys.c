/* The names of keys, and what input methods type for them. */
#include "ui/keys.h"

#include <stdio.h>
#include <string.h>

#include "core/language.h"
#include "core/text.h"

/* Names that are printed on the keyboard, such as "Tab", are not translated. */
static const struct {
    Key key;
    const char *name;
} NAMES[] = {
    {' ', NC_("key", "Space")},
    {TAB_KEY, "Tab"},
    {ENTER_KEY, "Enter"},
    {ESCAPE_KEY, "Esc"},
    {BACKSPACE_KEY, "Backspace"},
    {UP_KEY, NC_("key", "Up")},
    {DOWN_KEY, NC_("key", "Down")},
    {LEFT_KEY, NC_("key", "Left")},
    {RIGHT_KEY, NC_("key", "Right")},
    {SHIFT_UP_KEY, "Shift-Up"},
    {SHIFT_DOWN_KEY, "Shift-Down"},
    {SHIFT_LEFT_KEY, "Shift-Left"},
    {SHIFT_RIGHT_KEY, "Shift-Right"},
    {CONTROL_UP_KEY, "Ctrl-Up"},
    {CONTROL_DOWN_KEY, "Ctrl-Down"},
    {CONTROL_LEFT_KEY, "Ctrl-Left"},
    {CONTROL_RIGHT_KEY, "Ctrl-Right"},
    {HOME_KEY, "Home"},
    {END_KEY, "End"},
    {PAGE_UP_KEY, "PgUp"},
    {PAGE_DOWN_KEY, "PgDn"},
    {DELETE_KEY, "Delete"},
    {BACK_TAB_KEY, "Shift-Tab"},
    {F1_KEY, "F1"},
};

Name key_label(Key key) {
    Name name = {""};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (NAMES[i].key == key) {
            text_copy_printable(name.text, sizeof name.text, C_("key", NAMES[i].name));
            return name;
        }
    }
    if (key < ' ') {
        snprintf(name.text, sizeof name.text, "Ctrl-%c", key + '@');
    } else if (key >= FIRST_ALT_DIGIT_KEY && key <= FIRST_ALT_DIGIT_KEY + SIDE) {
        snprintf(name.text, sizeof name.text, "Alt-%c", key - FIRST_ALT_DIGIT_KEY + '0');
    } else if (key < BACKSPACE_KEY) {
        name.text[0] = (char)key;
    }
    return name;
}

Key key_labelled(const char *label, size_t size) {
    static const char *const arrows[] = {"↑", "↓", "←", "→"}; /* in the order of their keys */
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        if (text_starts_with(label, arrows[i])) {
            return UP_KEY + i;
        }
    }
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *name = C_("key", NAMES[i].name);
        if (strlen(name) == size && memcmp(name, label, size) == 0) {
            return NAMES[i].key;
        }
    }
    return size == 1 ? label[0] : NO_KEY;
}

Key key_without_input_method(Key key) {
    /* Chinese and Japanese input methods put their own punctuation on these keys. */
    static const Key punctuation[][2] = {
        {U'\u3000', ' '}, {U'。', '.'}, {U'、', ','}, {U'【', '['}, {U'】', ']'}, {U'「', '['},
        {U'」', ']'},     {U'ー', '-'}, {U'—', '-'},  {U'×', '*'},  {U'￥', '$'},
    };
    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (punctuation[i][0] == key) {
            return punctuation[i][1];
        }
    }
    const Key first_full_width = U'！';
    const Key last_full_width = U'～';
    return key >= first_full_width && key <= last_full_width ? key - first_full_width + '!' : key;
}
