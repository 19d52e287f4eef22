/* A question about one cell. This file mends the position's mistakes, and gives the answers that
 * need no reasoning. proof.c finds the others. */
#include "hint/question.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "hint/check.h"
#include "private.h"
#include "search/solve.h"

/* What was noted or ruled out may rest on the very digit that is in question, or on a wrong entry.
 * This goes back to the board alone. The notes stay only if the givens have several solutions,
 * since the notes may then be part of the puzzle. */
static void forget_annotations(Position *position, DigitSet ruled_out[CELL_COUNT]) {
    if (solve_verdict(&position->givens, NULL) == VERDICT_UNIQUE) {
        memset(position->notes, 0, sizeof position->notes);
    }
    memset(position->box_marks, 0, sizeof position->box_marks);
    memset(ruled_out, 0, CELL_COUNT * sizeof *ruled_out);
}

/* Empties the cell. If its entry is wrong, a first step says so. Like the functions after it, this
 * returns false if memory ran out. */
static bool set_entry_aside(Proof *proof, Position *position, int cell) {
    Hint mistake;
    bool is_wrong = cells_has(check_board(&position->givens, &position->board).wrong, cell);
    if (is_wrong) {
        point_out_wrong_entry(&mistake, position, cells_of(cell));
    }
    position->board.cells[cell] = 0;
    return !is_wrong || proof_add(proof, &mistake);
}

/* Adds a step for each mistake, and checks what is left. */
static bool mend_mistakes(Proof *proof, CheckedPosition *checked, Position *position,
                          DigitSet ruled_out[CELL_COUNT]) {
    Hint mistake;
    while (!position_check(checked, &mistake, position, ruled_out)) {
        assert(hint_is_mistake(&mistake));
        if (!proof_add(proof, &mistake)) {
            return false;
        }
        hint_apply(&mistake, position, ruled_out);
        if (mistake.kind == HINT_WRONG_ENTRY) {
            forget_annotations(position, ruled_out);
        }
    }
    return true;
}

/* For an answer that takes no reasoning. */
static bool answer_at_once(CellAnswer *answer, HintKind kind, const Grid *board) {
    Hint hint;
    hint_init(&hint, kind, board);
    hint.settles = answer->subject;
    return proof_add(&answer->proofs[0], &hint);
}

static bool answer_empty_cell(CellAnswer *answer, const CheckedPosition *checked,
                              Progress *progress) {
    Candidate *subject = &answer->subject;
    DigitSet viable = checked->viable[subject->cell];
    if (subject->digit == 0) {
        subject->digit = (uint8_t)digits_first(viable);
    }
    answer->finding = !digits_has(viable, subject->digit) ? FINDING_IS_NOT
                      : is_single_bit(viable)             ? FINDING_IS
                                                          : FINDING_MAY_BE;
    if (!digits_has(checked->markup.candidates[subject->cell], subject->digit)) {
        return answer_at_once(answer, HINT_BLOCKED, &checked->markup.board);
    }
    if (answer->finding == FINDING_MAY_BE) {
        Hint choice;
        step_by_search(&choice, checked, *subject);
        return proof_add(&answer->proofs[0], &choice);
    }
    return proofs_find(answer, checked, progress);
}

static bool find_answer(CellAnswer *answer, Position position, DigitSet ruled_out[CELL_COUNT],
                        Progress *progress) {
    Candidate asked = answer->subject;
    uint8_t given = position.givens.cells[asked.cell];
    if (!solve_any(&position.givens, NULL)) {
        answer->finding = FINDING_NONE;
        return answer_at_once(answer, HINT_UNSOLVABLE, &position.givens);
    }
    if (given != 0) {
        answer->subject.digit = asked.digit != 0 ? asked.digit : given;
        answer->finding = answer->subject.digit == given ? FINDING_IS : FINDING_IS_NOT;
        return answer_at_once(answer, HINT_GIVEN, &position.board);
    }
    Proof *proof = &answer->proofs[0];
    if (position.board.cells[asked.cell] != 0) {
        forget_annotations(&position, ruled_out);
        if (!set_entry_aside(proof, &position, asked.cell)) {
            return false;
        }
    }
    CheckedPosition checked;
    bool mended = mend_mistakes(proof, &checked, &position, ruled_out);
    /* A player who asks about a digit that they have struck out wants the proof all the same. */
    if (mended && asked.digit != 0 &&
        !digits_has(checked.markup.candidates[asked.cell], asked.digit)) {
        forget_annotations(&position, ruled_out);
        mended = mend_mistakes(proof, &checked, &position, ruled_out);
    }
    return mended && answer_empty_cell(answer, &checked, progress);
}

bool question_answer(CellAnswer *answer, const Position *position, const DigitSet *ruled_out,
                     Candidate asked, Progress *progress) {
    cell_answer_free(answer);
    answer->subject = asked;
    answer->proof_count = 1;
    DigitSet remembered[CELL_COUNT] = {0};
    if (ruled_out != NULL) {
        memcpy(remembered, ruled_out, sizeof remembered);
    }
    if (!find_answer(answer, *position, remembered, progress)) {
        cell_answer_free(answer);
        return false;
    }
    return true;
}

void cell_answer_free(CellAnswer *answer) {
    for (int i = 0; i < MOST_PROOFS; i++) {
        free(answer->proofs[i].steps);
    }
    *answer = (CellAnswer){0};
}
