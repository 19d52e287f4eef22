/* Other apps' saved games. GNOME Sudoku, KSudoku, LibreSudoku and OpenSudoku save JSON or XML. Solo
 * and Simple Sudoku save lines of text: a board, and then the moves that were made on it. */
#include <stdlib.h>

#include "apps.h"
#include "core/grid.h"

bool position_add_entries(Position *position, Span word) {
    Record entries = record_of_word(word, 0);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (position->givens.cells[cell] == 0) {
            position->board.cells[cell] = entries.position.board.cells[cell];
        }
    }
    return entries.kind == RECORD_PUZZLE;
}

/* The cell in a row and a column that are written as characters from '0' to '8'; else NO_CELL. */
static int cell_of_indices(char row, char column) {
    bool is_valid = row >= '0' && row <= '8' && column >= '0' && column <= '8';
    return is_valid ? cell_at(row - '0', column - '0') : NO_CELL;
}

static void hand_on_game(Context *context, const DocumentNode *node, const char *app,
                         const Position *position, bool is_sound) {
    Record record = {.kind = RECORD_PUZZLE, .line = node->line, .position = *position};
    context_add_record(context, is_sound ? record : refusal_of_damage(node->line, app));
}

/* GNOME Sudoku lists each cell that has a digit or notes, which it calls earmarks. */

static bool read_gnome_cell(const DocumentNode *item, Position *position) {
    const DocumentNode *place = node_first(node_child(item, "position"));
    int row = node_number(place);
    int column = node_number(node_next(place));
    int digit = node_number(node_child(item, "value"));
    if (row < 0 || row >= SIDE || column < 0 || column >= SIDE || digit < 0 || digit > SIDE ||
        position->board.cells[cell_at(row, column)] != 0) {
        return false;
    }
    position_set_cell(position, cell_at(row, column), digit,
                      span_is_word(node_field(item, "fixed"), "true"),
                      node_digits(node_child(item, "earmarks")));
    return true;
}

bool gnome_sudoku_read(Context *context, const DocumentNode *node) {
    const DocumentNode *cells = node_child(node, "cells");
    if (!node_child(node_first(cells), "position") || !node_child(node_first(cells), "fixed")) {
        return false;
    }
    Position position = {0};
    bool is_sound = true;
    FOR_EACH_CHILD(item, cells) {
        is_sound = is_sound && read_gnome_cell(item, &position);
    }
    hand_on_game(context, node, "GNOME Sudoku", &position, is_sound);
    return true;
}

/* KSudoku counts its cells column by column. Its values are letters, 'b' for 1 up to 'j' for 9,
 * with '_' where empty. Each event of its history sets one cell to a value or to notes. */

static bool replay_ksudoku(const DocumentNode *events, Position *position) {
    FOR_EACH_CHILD(event, events) {
        Span markers = node_field(event, "markers");
        int cell = node_number(node_child(event, "index"));
        int digit = span_is_empty(markers) ? node_number(node_child(event, "value")) : 0;
        DigitSet notes = 0;
        for (int i = 0; i < SIDE && i < span_length(markers); i++) {
            notes |= markers.start[i] == '1' ? digit_bit(i + 1) : 0;
        }
        if (cell >= 0 && cell < CELL_COUNT && digit >= 0 && digit <= SIDE) {
            bool is_given = node_child(event, "given") != NULL || position->givens.cells[cell] != 0;
            position_set_cell(position, cell, digit, is_given, notes);
        } else if (strcmp(event->name->text, "complex-event") != 0 ||
                   !replay_ksudoku(event, position)) {
            return false;
        }
    }
    return true;
}

bool ksudoku_read(Context *context, const DocumentNode *node) {
    const DocumentNode *puzzle = node_child(node, "puzzle");
    const DocumentNode *graph = node_child(puzzle, "graph");
    int side = node_number(node_child(graph, "order"));
    if (side < 0) {
        return false;
    }
    Span kind = node_field(graph, "specific-type");
    kind = span_is_empty(kind) ? node_field(graph, "type") : kind;
    if (!span_is_word(node_field(graph, "type"), "sudoku") || !span_is_word(kind, "plain sudoku")) {
        kind = node_child(graph, "cage") != NULL ? span_of("cages") : kind;
        context_add_record(context, refusal_of_variant(node->line, kind));
        return true;
    }
    if (side != SIDE) {
        context_add_record(context,
                           refusal_of_size(node->line, side <= CELL_COUNT ? side * side : 0));
        return true;
    }
    Span values = node_field(puzzle, "values");
    Position position = {0};
    bool is_sound = span_length(values) == CELL_COUNT && span_is_all(values, "_bcdefghij");
    for (int cell = 0; is_sound && cell < CELL_COUNT; cell++) {
        int digit = values.start[cell] == '_' ? 0 : values.start[cell] - 'a';
        position_set_cell(&position, cell, digit, true, 0);
    }
    is_sound = is_sound && replay_ksudoku(node_child(node, "history"), &position);
    context->order = BY_COLUMNS;
    hand_on_game(context, node, "KSudoku", &position, is_sound);
    return true;
}

/* LibreSudoku's backup has "boards" and "savedGames". A game has its board's uid, the board as
 * filled so far, and notes such as "0,5,2;" for a 2 in row 0 and column 5. */

typedef struct {
    const char *uid;
    const DocumentNode *game;
} LibreGame;

static int compare_uids(const void *first, const void *second) {
    return strcmp(((const LibreGame *)first)->uid, ((const LibreGame *)second)->uid);
}

static bool add_libre_game(const DocumentNode *game, Position *position) {
    bool has_board = position_add_entries(position, node_field(game, "currentBoard"));
    for (Span rest = node_field(game, "notes"), note; span_next_token(&rest, ";", &note);) {
        int cell = span_length(note) == 5 ? cell_of_indices(note.start[0], note.start[2]) : NO_CELL;
        if (cell == NO_CELL || !is_filled(note.start[4])) {
            return false;
        }
        if (position->board.cells[cell] == 0) {
            position->notes[cell] |= digit_bit(note.start[4] - '0');
        }
    }
    return has_board;
}

static Record read_libre_board(const DocumentNode *board, const Buffer *games) {
    Span variant = node_variant(board);
    if (!span_is_empty(variant)) {
        return refusal_of_variant(board->line, variant);
    }
    Record record = record_of_word(node_field(board, "initialBoard"), board->line);
    LibreGame wanted = {.uid = node_field(board, "uid").start};
    const LibreGame *saved = games->size == 0
                                 ? NULL
                                 : bsearch(&wanted, games->bytes, games->size / sizeof wanted,
                                           sizeof wanted, compare_uids);
    if (record.kind == RECORD_PUZZLE && saved != NULL &&
        !add_libre_game(saved->game, &record.position)) {
        return refusal_of_damage(saved->game->line, "LibreSudoku");
    }
    return record;
}

bool libresudoku_read(Context *context, const DocumentNode *node) {
    const DocumentNode *boards = node_child(node, "boards");
    if (!node_child(node_first(boards), "initialBoard") || !node_child(node_first(boards), "uid")) {
        return false;
    }
    SCOPED Buffer games = {0};
    FOR_EACH_CHILD(game, node_child(node, "savedGames")) {
        LibreGame entry = {node_field(game, "uid").start, game};
        buffer_write(&games, (const char *)&entry, sizeof entry);
    }
    context->records.ready.failed |= games.failed; /* reader_next then reports it */
    if (games.size > 0) {
        qsort(games.bytes, games.size / sizeof(LibreGame), sizeof(LibreGame), compare_uids);
    }
    FOR_EACH_CHILD(board, boards) {
        context_add_record(context, read_libre_board(board, &games));
    }
    return true;
}

/* In a played game of OpenSudoku, after "version: N", each cell is its value, its notes, and 1 if
 * it may be edited, each followed by a bar. Version 1 lists the notes as "2,8,", and later ones as
 * the sum of their bits. Version 4 adds a second set of notes, and version 5 a colour. */

static bool read_opensudoku_cell(Span *rest, long version, Position *position, int cell) {
    Span fields[5];
    int count = version < 4 ? 3 : (int)version;
    for (int i = 0; i < count; i++) {
        if (!span_next_token(rest, "|" WHITE_SPACE, &fields[i])) {
            return false;
        }
    }
    long notes = version > 1 ? strtol(fields[1].start, NULL, 10) : span_digits(fields[1]);
    notes |= version > 3 ? strtol(fields[2].start, NULL, 10) : 0;
    Span editable = fields[count - 1];
    position_set_cell(position, cell, cell_parse(fields[0]).digit, *editable.start == '0',
                      (DigitSet)notes);
    return span_length(fields[0]) == 1 && span_is_word(editable, "0 1");
}

bool opensudoku_read(Context *context, const DocumentNode *node) {
    Span data = node_field(node, "data");
    if (!text_starts_with(data.start, "version: ")) {
        return false;
    }
    char *start = NULL;
    long version = strtol(data.start + strlen("version: "), &start, 10);
    Span rest = span_of(start);
    Position position = {0};
    bool is_sound = version >= 1 && version <= 5 && span_is_all(rest, DIGITS ",-|" WHITE_SPACE);
    for (int cell = 0; is_sound && cell < CELL_COUNT; cell++) {
        is_sound = read_opensudoku_cell(&rest, version, &position, cell);
    }
    hand_on_game(context, node, "OpenSudoku", &position,
                 is_sound && span_is_all(rest, "|" WHITE_SPACE));
    return true;
}

/* What is inside an .hsol file, once it is unzipped: Java's objects as XML. */
bool hodoku_refuse_save(Context *context, const DocumentNode *node) {
    if (!span_is_word(node_field(node_child(node, "object"), "class"),
                      "sudoku.sudoku2 sudoku.sudoku")) {
        return false;
    }
    context_add_record(context, refusal(node->line, HODOKU_SAVE));
    return true;
}

/* Simple Sudoku and HoDoKu list the moves below the board of an .ss file. */

/* Removes from the notes what the board rules out. A board without notes first gets them all. */
static void update_notes(Position *position) {
    bool had_notes = position_has_notes(position);
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&position->board, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        position->notes[cell] = candidates[cell] & (had_notes ? position->notes[cell] : ALL_DIGITS);
    }
}

/* "I024" enters 4 in cell 2, counted from 0. "E06009" excludes 9 from the candidates of cell 6. */
bool read_simple_sudoku_move(Context *context, Line *line, void *state) {
    (void)state;
    Span move = line->trimmed;
    bool enters = *move.start == 'I' && span_length(move) == 4;
    bool excludes = *move.start == 'E' && span_length(move) == 6;
    if ((!enters && !excludes) || !span_is_all((Span){move.start + 1, move.end}, DIGITS)) {
        return false;
    }
    boards_close(&context->boards);
    Position *position = records_held_position(&context->records);
    int cell = span_number((Span){move.start + 1, move.start + 3});
    int digit = move.end[-1] - '0';
    const char *cause = _("this move fits no board, or came late");
    if (position == NULL) {
        records_warn_late(&context->records, line->number, cause);
    } else if (cell >= CELL_COUNT || position->givens.cells[cell] != 0) {
        records_warn_at_once(&context->records, line->number, cause);
    } else if (excludes) {
        update_notes(position);
        position->notes[cell] = digits_without(position->notes[cell], digit_bit(digit));
    } else {
        position->board.cells[cell] = (uint8_t)digit;
        if (position_has_notes(position)) {
            update_notes(position);
        }
    }
    return true;
}

/* Simon Tatham's Solo. */

typedef struct {
    bool started, is_plain;
    char parameters[16];
    int moves_left;
} SoloSave;

FORM_STATE(SoloSave);

/* "R2,0,4" puts 4 in column 2 of row 0, "P2,0,4" toggles that note, and "M" makes every note.
 * Returns whether it is such a move. */
static bool make_solo_move(Position *position, Span move) {
    const char *text = move.start;
    if (*text == 'M') {
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            position->notes[cell] = position->board.cells[cell] == 0 ? ALL_DIGITS : 0;
        }
        return true;
    }
    int cell = span_length(move) == 6 ? cell_of_indices(text[3], text[1]) : NO_CELL;
    if (cell == NO_CELL || !is_one_of(*text, "RP") || !is_digit(text[5])) {
        return false;
    }
    int digit = text[5] - '0';
    if (position->givens.cells[cell] != 0) {
        return true;
    }
    if (*text == 'P' && digit != 0) {
        position_set_cell(position, cell, 0, false, position->notes[cell] ^ digit_bit(digit));
    } else {
        position_set_cell(position, cell, digit, false, 0);
    }
    return true;
}

static void replay_solo_step(Context *context, SoloSave *save, Span key, Span value) {
    Records *records = &context->records;
    Position *position = records_held_position(records);
    const char *cause = _("this move and those after it are left out");
    if (position == NULL) {
        records_warn_late(records, context->line, cause);
        save->moves_left = 0;
    } else if (span_is_word(key, "restart")) {
        *position = position_from_givens(&position->givens);
    } else if (!make_solo_move(position, value)) {
        records_warn(records, context->line, cause);
        save->moves_left = 0;
    }
}

/* Each line is "KEY     :length:value". STATEPOS counts from 1 the state that is shown, so moves
 * past it have been undone. */
bool read_solo_save(Context *context, Line *line, void *state) {
    enum { KEY_WIDTH = 8 };
    SoloSave *save = state;
    Span text = line->trimmed;
    save->started |= *text.start == 'S' && text_starts_with(text.start, "SAVEFILE:41:Simon Tatham");
    if (!save->started || span_length(text) <= KEY_WIDTH || text.start[KEY_WIDTH] != ':') {
        return false;
    }
    Span key = span_trim((Span){text.start, text.start + KEY_WIDTH}, " ");
    Span value = {span_find((Span){text.start + KEY_WIDTH + 1, text.end}, ":"), text.end};
    value.start += !span_is_empty(value);
    if (span_is_word(key, "cparams")) {
        text_copy_printable(save->parameters, sizeof save->parameters, value.start);
    } else if (span_is_word(key, "desc")) {
        Record record = solo_read_grid(span_of(save->parameters), value);
        record.line = line->number;
        save->is_plain = record.kind == RECORD_PUZZLE;
        boards_close(&context->boards);
        records_add(&context->records, &record, GRID_PUZZLE, HOLD_BOARD);
    } else if (span_is_word(key, "statepos")) {
        save->moves_left = span_number(value) - 1;
    } else if (span_is_word(key, "move solve restart") && save->is_plain && save->moves_left > 0) {
        save->moves_left--;
        replay_solo_step(context, save, key, value);
    }
    return true;
}
