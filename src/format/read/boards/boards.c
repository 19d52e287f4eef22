#include "boards.h"

#include <assert.h>

#include "core/grid.h"
#include "format/read/declarations.h"

/* The first arrangement that fits cuts the run. */
static bool (*const ARRANGEMENTS[])(RowRun run, Cut *cut) = {
    cut_triples,       /* a row, a column and a digit on each line */
    cut_flowing_cells, /* 81 integers, with line breaks anywhere */
    cut_other_size,    /* 4x4 or 16x16, which is refused by its name */
    cut_rows_of_nine,  /* all the rest */
};

static RowRun waiting_run(Boards *boards, bool closed) {
    RowRun run = {.rows = boards->rows + boards->first,
                  .count = boards->count,
                  .closed = closed,
                  .opens_input = !boards->started && boards->records->count == 0};
    run.adjoins = boards->was_cut && run.rows->gap == 0;
    run.spacing = run.count > 2 ? run.rows[1].gap : 0;
    for (int i = 2; i < run.count && i < SIDE; i++) {
        run.spacing = smaller(run.rows[i].gap, run.spacing);
    }
    return run;
}

/* A heading is dropped, but its role passes to the row below, and it may be the input's count. */
static void leave_out_heading(Boards *boards, RowRun run, int used) {
    const Row *heading = run.rows;
    if (heading->role != GRID_PUZZLE) {
        run.rows[used].role = heading->role;
    }
    if (heading->is_assignment && heading->cells[2].digit != 0) {
        records_warn_at_once(boards->records, heading->line,
                             _("this cell stands apart from any puzzle, so it is left out"));
    }
    for (int i = 0; run.opens_input && heading->is_integer && i < heading->count; i++) {
        boards->announced = boards->announced * 10 + heading->cells[i].digit;
        boards->announced_line = heading->line;
    }
}

static void hand_on_board(Boards *boards, RowRun run, Cut *cut) {
    Record *record = &cut->record;
    if (record->kind == RECORD_PUZZLE) {
        /* Without the pause, an empty board might have been the margin of the board above. */
        if (boards->answered_early && run.rows->may_be_divider &&
            grid_filled_count(&record->position.board) == 0) {
            records_warn_at_once(boards->records, run.rows->line, ENDED_BY_PAUSE);
        }
        memcpy(record->text, boards->title, TITLE_SIZE);
        position_reorder(&record->position, run.rows->order);
    } else if (boards->answered_early && cut->used <= BAND) {
        *record = refusal(run.rows->line, _("this row came after the board above was answered"));
    }
    /* A number above the first list of triples may count the triples instead of the puzzles. */
    bool counted_triples = cut->used == boards->announced && cut->used >= FEWEST_GIVENS;
    if (boards->records->count == 0 && counted_triples) {
        boards->announced = 0;
    }
    records_add(boards->records, record, run.rows->role, HOLD_BOARD);
    boards->title[0] = '\0';
}

/* Whether rows that make a whole board may instead be the start of something longer: a heading and
 * eight rows, a count and 80 integers, or nine triples with spaces around their numbers. */
static bool may_be_unfinished(RowRun run, const Cut *cut) {
    const Row *first = run.rows;
    bool is_like_heading = first->may_be_heading && !first->spaces_are_cells &&
                           first->blank != ' ' && (first->fault[0] != '\0' || row_counts_up(first));
    if (is_like_heading && cut->used == SIDE && run.count == SIDE) {
        return true;
    }
    if (run.opens_input && first->count == 1 && cut->used > 1 && first[1].count > 1) {
        return true;
    }
    int triples = 0;
    for (int i = 0; i < cut->used; i++) {
        triples += run.rows[i].spaces_are_cells && row_count_written(&run.rows[i]) == 3;
    }
    return triples >= SIDE - 1;
}

/* In a pause, only what later rows could hardly change is taken. A first row is known for a heading
 * only once a whole board follows it. */
static bool is_settled(RowRun run, const Cut *cut) {
    if (!cut->is_whole) {
        return cut->is_heading && run.count > SIDE && run.rows[SIDE].count >= SIDE;
    }
    return cut->is_heading || !may_be_unfinished(run, cut) ||
           (cut->record.kind == RECORD_PUZZLE &&
            !cells_any(grid_conflicts(&cut->record.position.givens)));
}

/* Whether the board has a gap inside or a row that may be none, and no single solution to vouch for
 * it. */
static bool is_in_doubt(RowRun run, const Cut *cut) {
    for (const Row *row = run.rows; row < run.rows + cut->used; row++) {
        bool follows_gap = row > run.rows && row->gap > 0;
        if (follows_gap || row->may_be_divider || row->may_be_heading || row->may_be_number) {
            return !cut_is_proper(cut);
        }
    }
    return false;
}

/* Rows that follow a doubtful answer get a warning, unless they are exactly one board. That is the
 * next question of a program that waits for each answer. */
static void judge_late_rows(Boards *boards, RowRun run, const Cut *cut) {
    bool is_next_question =
        run.rows->line == boards->late_line && cut->is_whole && cut->used == run.count;
    if (boards->late_line != 0 && !is_next_question) {
        records_warn_at_once(boards->records, boards->late_line, ENDED_BY_PAUSE);
    }
    boards->late_line = 0;
}

/* Takes the first board or heading off the run. In a pause it returns false, and takes nothing, if
 * later rows might change the cut. */
static bool take_first(Boards *boards, bool closed, bool paused) {
    RowRun run = waiting_run(boards, closed);
    Cut cut;
    for (int i = 0; !ARRANGEMENTS[i](run, &cut); i++) {
    }
    assert(cut.used > 0 && cut.used <= boards->count);
    if (paused && !is_settled(run, &cut)) {
        return false;
    }
    judge_late_rows(boards, run, &cut);
    if (cut.is_heading) {
        leave_out_heading(boards, run, cut.used);
        /* With more rows to go by, a margin might have turned out to be an empty row. */
        boards->answer_in_doubt |= paused && run.rows->may_be_divider && cut.used < run.count;
        boards->answered_early |= paused && cut.used == run.count && boards->records->count > 0;
    } else {
        hand_on_board(boards, run, &cut);
        boards->answered_early = paused && cut.used == boards->count && boards->gap == 0;
        boards->answer_in_doubt = paused && boards->gap == 0 && is_in_doubt(run, &cut);
    }
    for (int i = 0; i < cut.used; i++) {
        boards->cells -= run.rows[i].count;
    }
    boards->first += cut.used;
    boards->count -= cut.used;
    boards->started = true;
    boards->was_cut = boards->count > 0;
    return true;
}

void boards_close(Boards *boards) {
    while (boards->count > 0) {
        take_first(boards, true, false);
    }
    boards->answered_early = boards->answer_in_doubt = false;
}

void boards_pause(Boards *boards) {
    while (boards->count > 0 && take_first(boards, true, true)) {
    }
}

void boards_add_gap(Boards *boards) {
    boards->gap += boards->gap < SIDE;
    boards->answered_early &= boards->count > 0;
    boards->answer_in_doubt = false;
}

void boards_add_row(Boards *boards, const Row *row, const char *title) {
    if (boards->answer_in_doubt) {
        boards->late_line = row->line;
        boards->answer_in_doubt = false;
    }
    if (title[0] != '\0' && boards->count % SIDE == 0 && strcmp(title, boards->title) != 0) {
        boards_close(boards); /* a new title between two boards starts a new run */
    }
    if (boards->count == 0) {
        text_copy_printable(boards->title, sizeof boards->title, title);
    }
    if (boards->count == 0 || boards->first + boards->count + 1 == COUNT_OF(boards->rows)) {
        memmove(boards->rows, boards->rows + boards->first, (size_t)boards->count * sizeof *row);
        boards->first = 0;
    }
    assert(row->count > 0); /* so that no more than LOOKAHEAD_CELLS rows ever wait */
    Row *added = &boards->rows[boards->first + boards->count++];
    *added = *row;
    added->gap = boards->gap;
    boards->gap = 0;
    boards->cells += row->count;
    boards->added++;
    while (boards->cells >= LOOKAHEAD_CELLS && boards->count >= LOOKAHEAD_ROWS) {
        take_first(boards, false, false);
    }
}

/* A number alone on the first line is the count of the puzzles, or the size of the only one. */
void boards_check_count(Boards *boards) {
    long announced = boards->announced;
    long count = boards->records->count;
    bool is_size = count == 1 && (announced == SIDE || announced == BAND);
    if (announced > 0 && count > 0 && announced != count && !is_size) {
        Record warning = refusal(0, _("the count here is %ld, but the number of puzzles is %ld"),
                                 announced, count);
        records_warn(boards->records, boards->announced_line, warning.text);
    }
}
