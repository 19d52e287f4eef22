#include "core/position.h"

bool position_has_notes(const Position *position) {
    DigitSet any = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        any |= position->notes[cell];
    }
    return any != 0;
}

void position_allowed_digits(const Position *position, DigitSet allowed[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        allowed[cell] = position->notes[cell] != 0 ? position->notes[cell] : ALL_DIGITS;
    }
}

static void shuffle_lines(Rng *rng, uint8_t lines[SIDE]) {
    uint8_t bands[] = {0, 1, 2};
    rng_shuffle(rng, bands, 3);
    for (int line = 0; line < SIDE; line++) {
        lines[line] = (uint8_t)(bands[line / 3] * 3 + line % 3);
    }
    for (int first = 0; first < SIDE; first += 3) {
        rng_shuffle(rng, lines + first, 3);
    }
}

Position position_shuffled(const Position *position, Rng *rng) {
    uint8_t rows[SIDE];
    uint8_t columns[SIDE];
    uint8_t digits[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    shuffle_lines(rng, rows);
    shuffle_lines(rng, columns);
    rng_shuffle(rng, digits + 1, SIDE);
    bool transposed = rng_below(rng, 2) == 1;
    Position shuffled = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int row = rows[cell_row(cell)];
        int column = columns[cell_column(cell)];
        int source = transposed ? column * SIDE + row : row * SIDE + column;
        shuffled.givens.cells[cell] = digits[position->givens.cells[source]];
        shuffled.board.cells[cell] = digits[position->board.cells[source]];
        for (DigitSet notes = position->notes[source]; notes != 0;) {
            shuffled.notes[cell] |= digit_bit(digits[digits_pop(&notes)]);
        }
    }
    return shuffled;
}
