#include "hint/template.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

typedef struct {
    char letter;
    char joint; /* '&', '|', '/', or '}' for a single item */
    bool is_bound;
    const char *rest; /* of the template */
} SlotSpec;

static bool skip(const char **text, const char *start) {
    bool found = text_starts_with(*text, start);
    *text += found ? strlen(start) : 0;
    return found;
}

/* Returns 0 if there is none. */
static int read_digit(const char **text) {
    return **text >= '1' && **text <= '9' ? *(*text)++ - '0' : 0;
}

static int read_cell(const char **text) {
    int row = skip(text, "r") ? read_digit(text) : 0;
    int column = row != 0 && skip(text, "c") ? read_digit(text) : 0;
    return column != 0 ? cell_at(row - 1, column - 1) : NO_CELL;
}

/* The letter gives the kind of item, as template.h lists them: a to d, m and n, and so on. */
static bool read_item(char letter, const char **text, Slot *slot, int first_unit) {
    if (letter <= 'd') {
        int cell = read_cell(text);
        if (cell == NO_CELL || cells_has(slot->cells, cell)) {
            return false;
        }
        cells_add(&slot->cells, cell);
        return true;
    }
    if (letter <= 'n') {
        char *end = NULL;
        long number = skip(text, "(") ? strtol(*text, &end, 10) : 0;
        if (number < 1 || *end != ')' || slot->nodes.count == MAX_PREMISES) {
            return false;
        }
        slot->nodes.nodes[slot->nodes.count++] = (uint8_t)(number - 1);
        *text = end + 1;
        return true;
    }
    if (letter >= 'q' && letter <= 't') {
        slot->sign = **text;
        return *(*text)++ != '\0';
    }
    int digit = read_digit(text);
    if (digit != 0 && letter == 'p') {
        int cell = skip(text, " in ") ? read_cell(text) : NO_CELL;
        if (cell != NO_CELL) {
            slot->candidates[cell] |= digit_bit(digit);
        }
        return cell != NO_CELL;
    }
    if (digits_has(slot->digits, digit)) {
        return false;
    }
    if (letter <= 'w') {
        slot->units |= (UnitSet)digit_bit(digit) << first_unit;
    } else {
        slot->digits |= digit_bit(digit);
    }
    return digit != 0;
}

static bool slots_equal(const Slot *one, const Slot *other) {
    return cells_equal(one->cells, other->cells) && one->digits == other->digits &&
           one->units == other->units && one->sign == other->sign &&
           memcmp(one->candidates, other->candidates, sizeof one->candidates) == 0;
}

static const char *match(const char *template, const char *text, Slots *slots, uint32_t bound);

/* Reads the word before the numbers of units. Returns -1 if there is none. */
static int read_unit_kind(const char **text, char *joint) {
    static const char *const names[] = {"row ", "column ", "box ", "rows ", "columns "};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (skip(text, names[i])) {
            *joint = i < 3 ? '}' : '&';
            return i % 3 * SIDE;
        }
    }
    return -1;
}

/* A list may run on into the words after it, so it tries ending after each item. */
static const char *match_slot(SlotSpec spec, const char *text, Slots *slots, uint32_t bound) {
    int first_unit =
        spec.letter >= 'u' && spec.letter <= 'w' ? read_unit_kind(&text, &spec.joint) : 0;
    Slot *kept = &slots->by_letter[spec.letter - 'a'];
    const Slot before = *kept;
    Slot slot = {0};
    bool may_end = true;
    bool must_end = spec.joint == '}';
    while (first_unit >= 0 && read_item(spec.letter, &text, &slot, first_unit)) {
        if (may_end && !text_starts_with(text, ", (") &&
            (!spec.is_bound || slots_equal(&slot, &before))) {
            *kept = slot;
            const char *end = match(spec.rest, text, slots, bound | 1U << (spec.letter - 'a'));
            if (end != NULL) {
                return end;
            }
            *kept = before;
        }
        if (must_end) {
            break;
        }
        must_end = spec.joint != '/' && skip(&text, spec.joint == '&' ? " and " : " or ");
        may_end = must_end || spec.joint == '/';
        if (!must_end && !skip(&text, spec.joint == '/' ? "/" : ", ")) {
            break;
        }
    }
    return NULL;
}

static const char *match(const char *template, const char *text, Slots *slots, uint32_t bound) {
    for (; *template != '{' && *template != '\0'; template ++, text++) {
        if (*template != (*text == '\n' ? ' ' : *text)) {
            return NULL;
        }
    }
    if (*template == '\0') {
        return *text == '\0' || *text == ' ' || *text == '\n' ? text : NULL;
    }
    char letter = (char)tolower(template[1]);
    SlotSpec spec = {letter, template[2],
                     letter != template[1] || (bound >> (letter - 'a') & 1U) != 0,
                     strchr(template, '}') + 1};
    return match_slot(spec, text, slots, bound);
}

const char *template_match(const char *template, const char *text, Slots *slots) {
    return match(template, text, slots, 0);
}
