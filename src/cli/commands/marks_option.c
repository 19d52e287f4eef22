#include "marks_option.h"

#include "core/grid.h"
#include "core/language.h"

static bool rules_out_candidates(const Position *position) {
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&position->board, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (position->notes[cell] != 0 &&
            digits_without(candidates[cell], position->notes[cell]) != 0) {
            return true;
        }
    }
    return false;
}

Question question_of(const Task *task, DigitSet storage[CELL_COUNT], Reply *reply) {
    const Position *position = &task->position;
    if (!option_given(task->options, OPTION_MARKS)) {
        if (position_has_notes(position) && rules_out_candidates(position)) {
            reply_warn(reply, _("the candidates in the input are ignored; --marks keeps to them"));
        }
        return (Question){&position->givens, NULL};
    }
    position_allowed_digits(position, storage);
    return (Question){&position->board, storage};
}
