/* The page that is being typed. Every change to its contents goes through `change`, which keeps the
 * version before for undo. */
#include <stdlib.h>
#include <string.h>

#include "editor.h"

/* If memory has run out, the change is still made, but cannot be undone. */
static void change(Page *page, Position position, CellSet doubts) {
    if (memcmp(&position, &page->position, sizeof position) == 0 &&
        cells_equal(doubts, page->doubts)) {
        return;
    }
    PageVersion *versions =
        realloc(page->versions, ((size_t)page->undoable + 1) * sizeof *versions);
    if (versions != NULL) {
        versions[page->undoable++] = (PageVersion){page->position, page->doubts, page->cursor};
        page->versions = versions;
    }
    page->version_count = page->undoable;
    page->position = position;
    page->doubts = doubts;
}

/* The page's position, with that digit and no notes at the cursor. */
static Position with_digit(const Page *page, int digit, bool printed) {
    Position position = page->position;
    position.board.cells[page->cursor] = (uint8_t)digit;
    position.givens.cells[page->cursor] = printed ? (uint8_t)digit : 0;
    position.notes[page->cursor] = 0;
    return position;
}

/* A 0 leaves the cell's notes, so that typing through the page does not wipe them out. */
static void set_cell(Page *page, int digit, bool printed) {
    Position position = with_digit(page, digit, printed);
    position.notes[page->cursor] = digit == 0 ? page->position.notes[page->cursor] : 0;
    change(page, position, page->doubts);
}

static void set_notes(Page *page, DigitSet notes) {
    Position position = page->position;
    position.notes[page->cursor] = notes;
    change(page, position, page->doubts);
}

static bool is_printed(const Page *page) {
    return page->position.givens.cells[page->cursor] != 0;
}

static void erase_in_this_pass(Page *page) {
    if (page->own ? !is_printed(page) : is_printed(page)) {
        set_cell(page, 0, false);
    }
}

void page_visit_doubt(Page *page, int direction) {
    if (!cells_any(page->doubts)) {
        return;
    }
    do {
        page->cursor = wrapped(page->cursor + direction, CELL_COUNT);
    } while (!cells_has(page->doubts, page->cursor));
    /* Choose the pass that a correction most likely belongs to. */
    bool has_digit = page->position.board.cells[page->cursor] != 0;
    page->own = has_digit ? !is_printed(page) : has_entries(&page->position);
    page->noting = page->at_end = false;
}

static void settle_doubt(Page *page, Position position) {
    change(page, position, cells_without(page->doubts, cells_of(page->cursor)));
    page_visit_doubt(page, 1);
}

void page_confirm(Page *page) {
    settle_doubt(page, page->position);
}

static Typed type_note(Page *page, int digit) {
    page->at_end = false;
    if (digit == 0) {
        page->cursor = (page->cursor + 1) % CELL_COUNT;
    } else if (page->position.board.cells[page->cursor] != 0) {
        return TYPED_NOTE_ON_DIGIT;
    } else {
        set_notes(page, page->position.notes[page->cursor] ^ digit_bit(digit));
    }
    return TYPED;
}

Typed page_type(Page *page, int digit) {
    if (page->noting) {
        return type_note(page, digit);
    }
    if (cells_has(page->doubts, page->cursor)) {
        settle_doubt(page, with_digit(page, digit, !page->own));
        return TYPED;
    }
    if (page->at_end) {
        return TYPED_PAST_END;
    }
    /* In the second pass, typing the printed digit again is a harmless way to step over it. */
    bool refused = page->own && is_printed(page) && digit != 0 &&
                   digit != page->position.givens.cells[page->cursor];
    if (digit == 0) {
        erase_in_this_pass(page);
    } else if (!page->own || !is_printed(page)) {
        set_cell(page, digit, !page->own);
    }
    page->at_end = page->cursor == CELL_COUNT - 1;
    page->cursor += !page->at_end;
    return refused ? TYPED_OVER_PRINT : TYPED;
}

void page_rub_out(Page *page) {
    if (page->noting && page->position.notes[page->cursor] != 0) {
        set_notes(page, 0);
        return;
    }
    page->cursor -= page->cursor > 0 && !page->at_end;
    page->at_end = false;
    if (!page->noting) {
        erase_in_this_pass(page);
    }
}

void page_erase(Page *page) {
    change(page, with_digit(page, 0, false), page->doubts);
    page->at_end = false;
}

void page_switch_pass(Page *page) {
    page->own = !page->own;
    page->cursor = page->at_end ? 0 : page->cursor;
    page->noting = page->at_end = false;
}

void page_switch_notes(Page *page) {
    page->noting = !page->noting;
    page->cursor = page->at_end ? 0 : page->cursor;
    page->at_end = false;
}

void page_switch_cell(Page *page) {
    set_cell(page, page->position.board.cells[page->cursor], !is_printed(page));
    if (cells_has(page->doubts, page->cursor)) {
        page->own = !is_printed(page);
    }
}

void page_load(Page *page, const Position *position) {
    change(page, *position, (CellSet){0});
    page->cursor = 0;
    page->at_end = false;
}

void page_paste(Page *page, Position pasted) {
    bool keeps_print = page->own && grid_equal(&pasted.givens, &pasted.board);
    for (int cell = 0; cell < CELL_COUNT && keeps_print; cell++) {
        uint8_t printed = page->position.givens.cells[cell];
        pasted.givens.cells[cell] = printed;
        pasted.board.cells[cell] = printed != 0 ? printed : pasted.board.cells[cell];
        pasted.notes[cell] = printed != 0 ? 0 : pasted.notes[cell];
    }
    page_load(page, &pasted);
}

/* Swaps the page with the version next to it, so the same slot serves to go back again. */
void page_undo_or_redo(Page *page, bool redo) {
    if (page->undoable == (redo ? page->version_count : 0)) {
        return;
    }
    PageVersion *version = &page->versions[redo ? page->undoable++ : --page->undoable];
    PageVersion present = {page->position, page->doubts, version->cell};
    page->position = version->position;
    page->doubts = version->doubts;
    *version = present;
    page->cursor = version->cell;
    page->at_end = false;
    if (cells_has(page->doubts, page->cursor) && page->position.board.cells[page->cursor] != 0) {
        page->own = !is_printed(page);
    }
}

void page_free(Page *page) {
    free(page->versions);
    *page = (Page){0};
}
