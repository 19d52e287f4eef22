#include "hint/samples.h"

#include "support/test.h"

#include <stdlib.h>

const char NOTES_ONLY[] = "2489 14567 2345679 14789 2568 123679 1235 13459 1456789 "
                          "3479 1234679 1567 1234579 146789 234589 69 378 3457 "
                          "1234689 135689 2346789 25789 3459 2358 3478 12349 1456789 "
                          "129 12346 134579 1456789 23468 235789 12356789 2346789 14567 "
                          "379 235789 245 2349 145789 13456789 12345679 23456789 2356 "
                          "456 125678 479 34679 1456789 12578 1568 126789 12356789 "
                          "123578 12569 12379 1245679 145689 123578 267 124678 13467 "
                          "2345678 134678 23459 24678 2579 13459 123578 346 123567 "
                          "2345689 12568 12456789 13569 236789 125789 346789 12345679 4578 ";

const char TWO_NOTES_A_CELL[] = "27 58 15 26 24 13 79 27 45 "
                                "38 47 15 12 47 79 58 17 16 "
                                "69 23 19 59 15 38 45 34 47 "
                                "15 35 67 46 26 24 13 68 79 "
                                "24 49 67 28 15 15 79 14 39 "
                                "24 14 78 23 19 78 58 56 23 "
                                "58 57 27 27 39 24 26 19 14 "
                                "69 78 34 18 29 68 13 58 89 "
                                "18 16 39 89 18 35 12 79 45 ";

Position position_with_notes(const char *notes) {
    Position position = {0};
    for (int cell = 0; *notes != '\0'; notes++) {
        if (*notes == ' ') {
            cell++;
        } else {
            position.notes[cell] |= digit_bit(*notes - '0');
        }
    }
    return position;
}

Position position_of(const char *line) {
    Grid givens = grid_of(line);
    return position_from_givens(&givens);
}

Position position_without(const char *line, const char *removed) {
    Position position = position_of(line);
    grid_candidates(&position.board, position.notes);
    for (const char *note = removed; *note != '\0'; note += note[3] == ' ' ? 4 : 3) {
        position.notes[cell_at(note[1] - '1', note[2] - '1')] ^= digit_bit(note[0] - '0');
    }
    return position;
}

static void note_pairs(DigitSet notes[CELL_COUNT], const Markup *markup) {
    for (int box = FIRST_BOX; box < UNIT_COUNT; box++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            CellSet places = markup_places_in(markup, digit, box);
            if (cells_count(places) <= 2) {
                markup_collect(notes, markup, places, digit_bit(digit));
            }
        }
    }
}

Position position_of_player(const Grid *givens, const Hint *hint, PlayerKind kind, Rng *rng) {
    Position position = {.givens = *givens, .board = hint->markup.board};
    bool is_partial = kind == KEEPS_PARTIAL_NOTES || kind == KEEPS_SNYDER_AND_PARTIAL;
    DigitSet some_digits = (DigitSet)rng_below(rng, ALL_DIGITS + 1);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet candidates = hint->markup.candidates[cell];
        if (kind == KEEPS_FULL_NOTES || (is_partial && rng_below(rng, 2) == 0) ||
            (kind == KEEPS_SNYDER_AND_PAIRS && digits_count(candidates) == 2)) {
            position.notes[cell] = candidates;
        } else if (kind == KEEPS_SOME_DIGITS) {
            position.notes[cell] = candidates & some_digits;
        }
    }
    if (kind == KEEPS_BOX_MARKS) {
        note_pairs(position.box_marks, &hint->markup);
    } else if (kind == KEEPS_SNYDER_NOTES || kind >= KEEPS_SNYDER_AND_PAIRS) {
        note_pairs(position.notes, &hint->markup);
    }
    return position;
}

int sample_size(const char *variable, int usual) {
    const char *value = getenv(variable);
    return value != NULL ? (int)strtol(value, NULL, 10) : usual;
}
