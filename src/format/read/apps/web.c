/* The links and strings of web apps that hold a whole position: sudoku.coach, f-puzzles, SudokuPad
 * and Sudoku Exchange. */
#include "apps.h"

bool link_is_to_puzzle_site(Span link) {
    return span_contains(link, "sudokupad.") ||
           span_contains(link, "crackingthecryptic.com/sudoku") ||
           span_contains(link, "f-puzzles.") || span_contains(link, "sudoku.coach/en/s/");
}

typedef Record JsonReading(const DocumentNode *root);

/* Parses the text and has `read` make the record. Text that is no JSON is refused as damaged. */
static Record read_json(Span text, JsonReading *read, const char *app) {
    DocumentTree tree = {0};
    bool is_whole = json_parse(&tree, &(Lookahead){.text = text}, 0).outcome == PARSED_WHOLE;
    Record record = is_whole ? read(document_root(&tree)) : refusal_of_damage(0, app);
    record.line = 0;
    document_free(&tree);
    return record;
}

static Span text_of(const Buffer *buffer) {
    return span_of(buffer_text(buffer));
}

static void set_title(Record *record, Span title) {
    if (record->kind == RECORD_PUZZLE) {
        text_copy_printable(record->text, TITLE_SIZE, title.start);
    }
}

/* sudoku.coach. Its state has a string for each layer of the board. */

/* "0-0-230-...": for each cell the sum of its digits' bits, where 2 stands for the digit 1. */
static bool read_coach_masks(Span text, const Grid *board, DigitSet sets[CELL_COUNT]) {
    Span masks[CELL_COUNT];
    if (span_is_empty(text)) {
        return true;
    }
    int count = span_split(text, '-', masks, CELL_COUNT);
    if (count > CELL_COUNT) {
        return false;
    }
    for (int cell = 0; cell < count; cell++) {
        int mask = span_is_empty(masks[cell]) ? 0 : span_number(masks[cell]);
        if (mask < 0 || mask / 2 > ALL_DIGITS) {
            return false;
        }
        sets[cell] = (DigitSet)(board->cells[cell] == 0 ? mask / 2 : 0);
    }
    return true;
}

/* The palette there is the player's own, so all that carries over is which colours are the same. */
static uint8_t coach_colour(char index) {
    int number = base36_value(index);
    return (uint8_t)(number >= 0 ? 1 + number % SIDE : 0);
}

/* Cells have ",,3,,..." and notes "cell+digit+colour-...". */
static void read_coach_colours(const DocumentNode *state, Position *position) {
    Span parts[CELL_COUNT];
    if (span_split(node_field(state, "userColours"), ',', parts, CELL_COUNT) == CELL_COUNT) {
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            position->colours[cell] =
                span_is_empty(parts[cell]) ? 0 : coach_colour(*parts[cell].start);
        }
    }
    Span rest = node_field(state, "userCellCandidatesColours");
    for (Span item; span_next_token(&rest, "-", &item);) {
        bool has_three = span_split(item, '+', parts, 3) == 3 && !span_is_empty(parts[2]);
        int cell = has_three ? span_number(parts[0]) : -1;
        int digit = has_three ? span_number(parts[1]) : 0;
        if (cell >= 0 && cell < CELL_COUNT && digit >= 1 && digit <= SIDE &&
            digits_has(position->notes[cell], digit)) {
            position->note_colours[cell][digit - 1] = coach_colour(*parts[2].start);
        }
    }
}

static Record read_coach_state(const DocumentNode *state) {
    const DocumentNode *rule = node_first(node_child(state, "givenConstraints"));
    Span variant = rule != NULL ? node_field(rule, "type") : node_variant(state);
    if (rule != NULL || !span_is_empty(variant)) {
        return refusal_of_variant(state->line, variant);
    }
    Span givens = node_field(state, "givenDigits");
    if (span_is_empty(givens) && node_child(state, "userDigits") == NULL) {
        return refusal_of_damage(state->line, "sudoku.coach");
    }
    Record record = span_is_empty(givens) ? (Record){0} : record_of_word(givens, state->line);
    Position *position = &record.position;
    if (record.kind != RECORD_PUZZLE) {
        return record;
    }
    Span entries = node_field(state, "userDigits");
    if ((!span_is_empty(entries) && !position_add_entries(position, entries)) ||
        !read_coach_masks(node_field(state, "userCellCandidates"), &position->board,
                          position->notes) ||
        !read_coach_masks(node_field(state, "userBoxCandidates"), &position->board,
                          position->box_marks)) {
        return refusal_of_damage(state->line, "sudoku.coach");
    }
    read_coach_colours(state, position);
    set_title(&record, node_field(node_child(state, "meta"), "puzzleName"));
    record.mentions_variant = !span_is_empty(node_variant_in_prose(state));
    return record;
}

/* Its "whole progress" has every state so far in "a", and the index of the current one in "i". */
static Record read_coach_progress(const DocumentNode *progress) {
    const DocumentNode *state = node_first(node_child(progress, "a"));
    for (int i = node_number(node_child(progress, "i")); i > 0 && state != NULL; i--) {
        state = node_next(state);
    }
    return read_json(node_text(state), read_coach_state, "sudoku.coach");
}

bool sudoku_coach_read_node(Context *context, const DocumentNode *node) {
    if (span_is_empty(node_field(node, "givenDigits"))) {
        return false;
    }
    Record record = read_coach_state(node);
    record.mentions_variant = false; /* walk.c has already warned of it */
    context_add_record(context, record);
    return true;
}

bool sudoku_coach_read_word(Span *word, Span line, Record *record) {
    (void)line;
    const char *start = word->start;
    /* "f2" is how zlib's data starts in base 32. */
    bool is_progress = *start == '3' && text_starts_with(start, "32_f2");
    if (!is_progress && !(*start == 'S' && text_starts_with(start, "SCv") && is_digit(start[3]))) {
        return false;
    }
    if (!is_progress && !text_starts_with(start, "SCv7_32_")) {
        *record = refusal(0, _("this version of sudoku.coach's strings is unknown; open it there, "
                               "and export the 81 digits"));
        return span_length(*word) >= SHORTEST_WORD;
    }
    start += strlen(is_progress ? "32_" : "SCv7_32_");
    Span packed = {start, skip_all(start, DIGITS LETTERS)};
    SCOPED Buffer json = {0};
    if (!unpack_base32_zlib(packed, &json)) {
        buffer_clear(&json);
    }
    *record = read_json(text_of(&json), is_progress ? read_coach_progress : read_coach_state,
                        "sudoku.coach");
    return true;
}

/* f-puzzles and SudokuPad. Both have a list of objects for each row. */

static Record read_rows_of_objects(const DocumentNode *rows, const char *app) {
    int side = node_count_children(rows);
    if (side != SIDE) {
        return side > 1 && side <= CELL_COUNT ? refusal_of_size(0, side * side)
                                              : refusal_of_damage(0, app);
    }
    Record record = {.kind = RECORD_INVALID};
    bool is_empty = rows->size == 1 + SIDE;
    if (!is_empty && !node_read_cell_objects(rows, &record) && record.kind != RECORD_PUZZLE) {
        return refusal_of_damage(0, app);
    }
    return is_empty ? (Record){.kind = RECORD_PUZZLE} : record;
}

/* The name of the first list with items that is not among the `known`. A setter can draw any rule
 * with lines and shapes, so each such list makes a variant. */
static Span unknown_list(const DocumentNode *root, const char *known) {
    FOR_EACH_CHILD(field, root) {
        bool is_set = node_first(field) != NULL && node_means(field + 1, NAMES_ITEM);
        if (is_set && !span_is_word(node_name(field), known)) {
            return node_name(field);
        }
    }
    return (Span){0};
}

static Record read_fpuzzles(const DocumentNode *root) {
    Span variant = node_variant(root);
    if (span_is_empty(variant)) {
        variant = unknown_list(root, "grid solution disabledlogic truecandidatesoptions");
    }
    if (!span_is_empty(variant)) {
        return refusal_of_variant(0, variant);
    }
    Record record = read_rows_of_objects(node_child(root, "grid"), "f-puzzles");
    set_title(&record, node_field(root, "title"));
    record.mentions_variant = !span_is_empty(node_variant_in_prose(root));
    return record;
}

static const DocumentNode *pad_field(const DocumentNode *node, const char *name,
                                     const char *short_name) {
    const DocumentNode *field = node_child(node, name);
    return field != NULL ? field : node_child(node, short_name);
}

/* SudokuPad keeps its title and rules in "metadata", or in cages that have no cells. */
static void read_pad_remarks(const DocumentNode *root, Record *record) {
    const DocumentNode *metadata = pad_field(root, "metadata", "metaData");
    set_title(record, node_text(pad_field(metadata, "title", "t")));
    record->mentions_variant = !span_is_empty(node_variant_in_prose(metadata));
    FOR_EACH_CHILD(cage, pad_field(root, "cages", "ca")) {
        Span remark = node_text(pad_field(cage, "value", "v"));
        if (node_first(pad_field(cage, "cells", "ce")) != NULL) {
            *record = refusal_of_variant(0, span_of("cages"));
            return;
        }
        if (text_starts_with(remark.start, "title: ")) {
            set_title(record, span_of(remark.start + strlen("title: ")));
        }
        record->mentions_variant |= !span_is_empty(variant_in_prose(remark));
    }
}

/* What SudokuPad calls pencil marks are those in the corners. */
static void read_pad_marks(const DocumentNode *rows, Position *position) {
    int cell = 0;
    FOR_EACH_CHILD(row, rows) {
        int row_start = cell;
        FOR_EACH_CHILD(item, row) {
            if (position->board.cells[cell] == 0) {
                position->notes[cell] = node_digits(node_child(item, "centremarks"));
                position->box_marks[cell] = node_digits(node_child(item, "pencilMarks"));
            }
            cell++;
        }
        cell = row_start + SIDE;
    }
}

static Record read_sudokupad(const DocumentNode *root) {
    const DocumentNode *rows = pad_field(root, "cells", "ce");
    const DocumentNode *regions = pad_field(root, "regions", "re");
    Record record = read_rows_of_objects(rows, "SudokuPad");
    if (record.kind != RECORD_PUZZLE) {
        return record;
    }
    Span variant = node_variant(pad_field(root, "metadata", "metaData"));
    if (node_first(regions) != NULL && node_regions(regions) != USUAL_REGIONS) {
        variant = span_of("regions");
    } else if (!span_is_empty(unknown_list(root, "cells ce regions re cages ca videos vd"))) {
        variant = span_of(_("with lines or shapes"));
    }
    if (!span_is_empty(variant)) {
        return refusal_of_variant(0, variant);
    }
    read_pad_marks(rows, &record.position);
    read_pad_remarks(root, &record);
    return record;
}

/* SudokuPad packs either JSON, or a shorter dialect of it whose names have no quotes. */
static Record read_sudokupad_text(const Buffer *text) {
    if (*skip_all(buffer_text(text), "{" WHITE_SPACE) == '"') {
        return read_json(text_of(text), read_sudokupad, "SudokuPad");
    }
    SCOPED Buffer json = {0};
    unpack_short_json(buffer_text(text), &json);
    return read_json(text_of(&json), read_sudokupad, "SudokuPad");
}

/* Both apps pack their JSON with lz-string, which makes "N4" of the opening brace. */
bool lz_link_read_word(Span *word, Span line, Record *record) {
    (void)line;
    const char *start = word->start;
    if (!is_one_of(*start, "Nfsc")) { /* this spares nearly all words the tests below */
        return false;
    }
    bool is_sudokupad = text_starts_with(start, "sclN4") || text_starts_with(start, "ctcN4");
    if (!is_sudokupad && !text_starts_with(start, "N4") && !text_starts_with(start, "fpuzN4") &&
        !text_starts_with(start, "fpuzzlesN4")) {
        return false;
    }
    Span packed = {strchr(start, 'N'), skip_all(start, DIGITS LETTERS "+/-=%")};
    if (span_length(packed) < SHORTEST_WORD) {
        return false;
    }
    word->end = packed.end;
    SCOPED Buffer text = {0};
    if (!unpack_lz_string(packed, &text)) {
        buffer_clear(&text);
    }
    *record = is_sudokupad ? read_sudokupad_text(&text)
                           : read_json(text_of(&text), read_fpuzzles, "f-puzzles");
    return true;
}

/* The short links of Sudoku Exchange and SudokuPad's "scf". Each character is a digit and up to
 * five empty cells after it: its place in 0-9, A-Z, a-x is the digit plus ten for each of those.
 * In "scf", letters after the last cell name extra rules. */
bool short_link_read_word(Span *word, Span line, Record *record) {
    enum { LONGEST_SITE = 64 }; /* that is looked for before the word */
    bool is_far = word->start - line.start > LONGEST_SITE;
    Span before = {is_far ? word->start - LONGEST_SITE : line.start, word->start};
    if (span_length(*word) < SIDE || span_length(before) < 3 || !is_one_of(before.end[-1], "/=")) {
        return false;
    }
    bool is_scf = text_starts_with(word->start, "scf") && link_is_to_puzzle_site(before);
    bool is_exchange = text_starts_with(before.end - 2, "s=") && span_length(*word) < CELL_COUNT &&
                       span_has_letter(*word) && span_contains(before, "sudokuexchange.");
    if (!is_scf && !is_exchange) {
        return false;
    }
    *record = (Record){.kind = RECORD_PUZZLE};
    const char *at = word->start + (is_scf ? strlen("scf") : 0);
    int cell = 0;
    for (; cell < CELL_COUNT && (is_digit(*at) || is_letter(*at)); at++) {
        int place = base36_value(*at) + (is_lower_case(*at) ? 'z' - 'a' + 1 : 0);
        position_set_cell(&record->position, cell, place % 10, true, 0);
        cell += 1 + place / 10;
    }
    if (cell != CELL_COUNT) {
        *record = refusal_of_damage(0, is_scf ? "SudokuPad" : "Sudoku Exchange");
    } else if (is_letter(*at)) {
        *record = refusal_of_variant(0, span_of(*at == 'w' ? "windoku" : "diagonal"));
    }
    return true;
}
