/* The editor: the screen for typing in a puzzle from paper, and for checking one from a picture.
 *
 * What is typed is called the page. The user types it in two passes, first the printed digits and
 * then their own. Each pass goes straight through the 81 cells, so the cursor moves on after every
 * digit. After each change the page is saved, and the search says how many solutions it has.
 *
 * The editor is in one of three states:
 *
 *   checking   A picture left some cells in doubt. Enter and the digits settle them in turn.
 *   mending    The page has no solution. A suspect is on offer, and Enter erases it and plays.
 *   typing     Neither of those. Enter plays.
 *
 * page.c changes the page, editor.c carries out the commands, and draw.c shows the result. */
#ifndef DFSUDOKU_UI_EDITOR_EDITOR_H
#define DFSUDOKU_UI_EDITOR_EDITOR_H

#include "core/job.h"
#include "hint/check.h"
#include "ui/screen/screen.h"

typedef struct {
    Position position;
    CellSet doubts;
    int cell; /* where the cursor goes when this version comes back */
} PageVersion;

/* A blank page is all zeros. */
typedef struct {
    Position position;
    CellSet doubts; /* cells that were not clear in a picture, and are still to be checked */
    int cursor;
    bool own;    /* this is the pass for the player's own digits */
    bool noting; /* digits go in as notes, whatever the pass */
    bool at_end; /* the last cell has been typed, so the cursor could not move on */

    /* Undo brings back the first `undoable` versions, and redo brings back the rest. */
    PageVersion *versions;
    int undoable, version_count;
} Page;

static inline bool has_entries(const Position *position) {
    return !grid_equal(&position->givens, &position->board);
}

/* What became of a typed digit. All but the first mean that it was refused. */
typedef enum { TYPED, TYPED_PAST_END, TYPED_OVER_PRINT, TYPED_NOTE_ON_DIGIT } Typed;

/* Types a digit, or 0 for an empty cell, and moves to the next cell. The exceptions:
 * - The player's own digit never replaces a printed one.
 * - A 0 erases only a digit of the present pass, so the second pass can skip printed digits.
 * - A note is turned on or off, and the cursor stays.
 * - A doubtful cell takes whatever is typed, and the cursor goes to the next doubtful cell. */
Typed page_type(Page *page, int digit);

/* Backspace: steps back, and erases the digit there if it belongs to the present pass. While notes
 * are being typed, it first erases the notes at the cursor, and it never erases a digit. */
void page_rub_out(Page *page);

/* Delete: empties the cell at the cursor, whatever that holds. */
void page_erase(Page *page);

/* If the last cell has just been typed, these two also go back to the first. */
void page_switch_pass(Page *page);
void page_switch_notes(Page *page);

/* Makes the digit at the cursor the player's own if it was printed, and printed if it was not. */
void page_switch_cell(Page *page);

/* Moves to the next doubtful cell if `direction` is 1, or to the one before if it is -1. */
void page_visit_doubt(Page *page, int direction);

/* Accepts the cell at the cursor as it was read, and moves to the next doubtful cell. */
void page_confirm(Page *page);

/* Replaces all that is on the page, in one step that can be undone. */
void page_load(Page *page, const Position *position);

/* As page_load, with one exception. In the second pass, a grid that does not tell givens from
 * entries leaves the printed digits in place, and its other digits become the player's own. */
void page_paste(Page *page, Position pasted);

void page_undo_or_redo(Page *page, bool redo);

/* Leaves a blank page. */
void page_free(Page *page);

enum { MOST_SOLUTIONS_COUNTED = 1000 };

/* What the search says of a page. While the job is active, only the job may use the results. */
typedef struct {
    Job job;
    Position page;
    uint64_t solutions; /* of the printed digits, up to MOST_SOLUTIONS_COUNTED */
    Suspects suspects;  /* none if the printed digits seem to be right */
    int chosen;         /* the index of the suspect on offer */
} PageVerdict;

typedef struct {
    Host *host;
    Page page;
    PageVerdict verdict;
    bool warned; /* the last key was Enter on a page that looks unfinished, and did not play */
    Scroll scroll;
    Hint why; /* for the screen that shows why a suspect fails */
} Editor;

/* The suspect on offer, or NULL unless the editor is mending. */
static inline const Suspect *editor_suspect(const Editor *editor) {
    const PageVerdict *verdict = &editor->verdict;
    if (cells_any(editor->page.doubts) || verdict->job.active || verdict->suspects.count == 0) {
        return NULL;
    }
    return &verdict->suspects.sets[verdict->chosen];
}

Rect editor_draw(void *state, Canvas *canvas);

#endif
