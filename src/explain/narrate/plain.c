/* The hints that no technique gives: mistakes, suspects, free choices, and answers that are
 * plain to see. */
#include "explain/narrator.h"

static void narrate_solved(Explanation *out) {
    nudge(out, (CellSet){0}, _("The puzzle is solved."));
    tell(out, _("Every row, column and box holds each digit once."));
}

static void narrate_unsolvable(Explanation *out) {
    const Grid *givens = &markup_of(out)->board;
    CellSet conflicts = grid_conflicts(givens);
    nudge(out, conflicts, _("This puzzle has no solution."));
    if (cells_any(conflicts)) {
        add_role(out, '!', conflicts, C_("role", "givens"));
        tell(out, _("The givens in %s repeat a digit in a row, column or box."),
             all_cells(conflicts).text);
    } else {
        tell(out, _("Every way to fill it in runs into a conflict."));
        tell(out, _("If it was copied from somewhere, check the givens."));
    }
}

/* Returns the role of the cell that already has the digit. */
static HintRole *tell_same_digit(Explanation *out, int cell, int clash) {
    /* Translators: "already in row 1, in r1c5." */
    tell(out, _("The same digit is already in %s, in %s."),
         unit_name(shared_unit(cell, clash)).text, cell_name(clash).text);
    return add_role(out, '*', cells_of(clash), C_("role", "same digit"));
}

static void narrate_wrong_entry(Explanation *out) {
    const Grid *board = &markup_of(out)->board;
    int cell = out->target.cell;
    int digit = board->cells[cell];
    int clash = grid_clash(board, cell, digit);
    Name name = cell_name(cell);
    nudge(out, cells_of(cell), _("The %d in %s is wrong."), digit, name.text);
    buffer_print(&out->point, _("The %d in %s is wrong."), digit, name.text);
    if (clash != NO_CELL) {
        tell_same_digit(out, cell, clash);
    } else if (out->hint->wrong_alone) {
        tell(out, _("It breaks no rule yet, but the puzzle cannot be finished with it."));
    } else {
        tell(out,
             _("It breaks no rule yet, but no solution has both it and all your other entries."));
    }
    tell(out, _("Erase it."));
}

static void narrate_lost_note(Explanation *out) {
    Candidate lost = out->target;
    Name name = cell_name(lost.cell);
    nudge(out, cells_of(lost.cell), _("A note that is needed is missing from %s."), name.text);
    buffer_print(&out->point, _("Put the note %d back in %s."), lost.digit, name.text);
    tell(out, _("Nothing rules it out, and without it the puzzle cannot be finished."));
}

/* The hint does not say where the digit belongs, since the player has not asked. */
static void narrate_wrong_box_marks(Explanation *out) {
    BoxMarks marks = out->hint->wrong_marks;
    int box = unit_of(cells_first(marks.cells), KIND_BOX);
    nudge(out, UNIT_SETS[box], _("Some box marks in %s are wrong."), unit_name(box).text);
    add_role(out, '!', marks.cells, C_("role", "wrong marks"));
    buffer_print(&out->point, _("The box marks for %d in %s miss its place."), marks.digit,
                 unit_name(box).text);
    tell(out, _("The puzzle cannot be finished with the %d in %s, so erase those marks."),
         marks.digit, any_cell(marks.cells).text);
}

static void narrate_given(Explanation *out) {
    int cell = out->hint->settles.cell;
    nudge(out, cells_of(cell), _("Look at %s."), cell_name(cell).text);
    buffer_print(&out->point, _("The %d in %s is a given."), markup_of(out)->board.cells[cell],
                 cell_name(cell).text);
    tell(out, _("The puzzle starts from it, so it needs no proof."));
}

static void narrate_blocked(Explanation *out) {
    Candidate asked = out->hint->settles;
    Name name = cell_name(asked.cell);
    int clash = grid_clash(&markup_of(out)->board, asked.cell, asked.digit);
    nudge(out, cells_or(cells_of(asked.cell), PEER_SETS[asked.cell]),
          _("Look for a %d in the row, column and box of %s."), asked.digit, name.text);
    buffer_print(&out->point, _("%s cannot be %d."), name.text, asked.digit);
    if (clash == NO_CELL) {
        tell(out, _("The notes lack it, and this puzzle needs its notes to have one solution."));
    } else {
        tell_same_digit(out, asked.cell, clash)->shaded = UNIT_SETS[shared_unit(asked.cell, clash)];
    }
}

static void narrate_free_choice(Explanation *out) {
    Candidate chosen = out->target;
    DigitSet digits = out->hint->choices;
    Name name = cell_name(chosen.cell);
    out->evidence[chosen.cell] = digits;
    nudge(out, cells_of(chosen.cell),
          _("This puzzle has several solutions, and %s is a free choice."), name.text);
    tell(out, _("%s is a free choice: with %s there, the puzzle can still be finished."), name.text,
         any_digit(digits).text);
    tell(out, _("Take %d."), chosen.digit);
}

/* Suspects */

_Static_assert((int)MAX_NODES >= (int)CELL_COUNT, "a hint holds any run of singles");

static void tell_conflict(Explanation *out, const Grid *board, int cell) {
    int digit = board->cells[cell];
    int other = grid_clash(board, cell, digit);
    add_role(out, '!', cells_of(other), C_("role", "its twin"));
    tell(out, _("The %d in %s clashes: %s has another at %s."), digit, cell_name(cell).text,
         unit_name(shared_unit(cell, other)).text, cell_name(other).text);
}

static void add_step(Explanation *out, const Forced *step) {
    HintNode *node = add_node(out, (HintNode){.candidate = step->candidate,
                                              .is_true = true,
                                              .is_supposed = out->node_count == 0,
                                              .group = cells_of(step->candidate.cell),
                                              .because = step->because});
    tell_single(node, step->unit);
}

/* Shows the cell that has no digit left, or the unit that has no place for one. */
static void tell_end(Explanation *out, const Contradiction *found, const Grid *board) {
    const Forced *end = &found->end;
    CellSet place = end->unit == NO_UNIT ? cells_of(end->candidate.cell) : UNIT_SETS[end->unit];
    CellSet empty = {0};
    CellSet causes = {0}; /* the digits of the page that help to rule everything out there */
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool rules_out = end->unit == NO_UNIT || board->cells[cell] == end->candidate.digit;
        if (board->cells[cell] == 0 && cells_has(place, cell)) {
            cells_add(&empty, cell);
        } else if (board->cells[cell] != 0 && rules_out && cells_has(end->because, cell)) {
            cells_add(&causes, cell);
        }
    }
    if (end->unit == NO_UNIT) {
        add_role(out, '!', empty, C_("role", "no digit fits"));
        tell(out,
             found->count == 0 ? _("As the page stands, no digit fits %s.")
                               : _("The steps below are forced, and then no digit fits %s."),
             cell_name(end->candidate.cell).text);
    } else {
        add_role(out, '!', empty, C_("role", "no place left"));
        tell(out,
             found->count == 0 ? _("As the page stands, %s has no place for %d.")
                               : _("The steps below are forced, and then %s has no place for %d."),
             unit_name(end->unit).text, end->candidate.digit);
    }
    if (cells_any(causes)) {
        add_role(out, '*', causes, C_("role", "in the way"));
    }
}

static void narrate_suspects(Explanation *out) {
    const Grid *board = &markup_of(out)->board;
    const Contradiction *found = &out->hint->suspicion.contradiction;
    CellSet suspects = out->hint->suspicion.cells;
    CellSet clashing = cells_and(suspects, grid_conflicts(board));
    add_role(out, 'S', suspects, C_("role", "suspect"));
    if (cells_any(clashing)) {
        tell_conflict(out, board, cells_first(clashing));
    } else {
        for (int i = 0; i < found->count; i++) {
            add_step(out, &found->steps[i]);
        }
        tell_end(out, found, board);
    }
    buffer_print(&out->point, _("Without %s, the page can be finished."), all_cells(suspects).text);
}

static const char THE_RULE[] =
    N_("A puzzle is solved when every row, column and box holds each digit once.");
static const char NO_WAY_TO_FILL[] =
    N_("The search tries every way to fill the board from the givens. If each runs into a "
       "conflict, there is nothing to give a hint towards.");

const Narrator PLAIN_NARRATORS[] = {
    [HINT_SOLVED] = {"solved", NC_("hint", "Solved"), THE_RULE, .narrate = narrate_solved},
    [HINT_UNSOLVABLE] = {"none", NC_("hint", "No solution"), NO_WAY_TO_FILL,
                         .narrate = narrate_unsolvable},
    [HINT_SUSPECTS] = {"none", NC_("hint", "No solution"), NO_WAY_TO_FILL,
                       .narrate = narrate_suspects},
    [HINT_GIVEN] = {"given", NC_("hint", "A given"), THE_RULE, .narrate = narrate_given},
    [HINT_BLOCKED] = {"blocked", NC_("hint", "Ruled out"), THE_RULE, .narrate = narrate_blocked},
    [HINT_WRONG_ENTRY] =
        {"mistake", NC_("hint", "A mistake"),
         N_("An entry is wrong if no solution has it, even when it breaks no rule yet. All that is "
            "built on it may be wrong too, so it is mended first."),
         .narrate = narrate_wrong_entry},
    [HINT_LOST_NOTE] =
        {"lost-mark", NC_("hint", "A lost note"),
         N_("Full notes list every digit that a cell may still hold. Once the right one has been "
            "erased, reasoning from them goes astray."),
         .narrate = narrate_lost_note},
    [HINT_WRONG_BOX_MARKS] = {"wrong-box-marks", NC_("hint", "Wrong box marks"),
                              N_("Box marks show every place that a digit has left in a box. If "
                                 "they miss the right one, reasoning from them goes astray."),
                              .narrate = narrate_wrong_box_marks},
    [HINT_FREE_CHOICE] = {"free-choice", NC_("hint", "Free choice"),
                          N_("A puzzle with several solutions has cells that no reasoning can "
                             "settle. Any digit that leads to a solution is right."),
                          .narrate = narrate_free_choice},
};
