#include "train/learner.h"

#include "core/grid.h"
#include "logic/find.h"

Drill drill_shown(App *app, Topic topic) {
    Position position = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        ShownCell shown = shown_cell(app, cell);
        position.givens.cells[cell] = position.board.cells[cell] = (uint8_t)shown.digit;
        position.notes[cell] = shown.notes;
    }
    if (!cells_any(marked_cells(position.notes))) {
        grid_candidates(&position.board, position.notes);
    }
    Markup markup;
    markup_init(&markup, &position.board, position.notes, true);
    Deduction step;
    assert_true(find_easiest(&markup, TECHNIQUE_SEARCH, &step, NULL));
    Drill drill;
    drill_start(&drill, topic, step.technique, &position);
    return drill;
}

void type_in_cell(App *app, int cell, const DigitSet digits[CELL_COUNT]) {
    go_to_cell(app, cell);
    press(app, '0' + digits_first(digits[cell]));
}
