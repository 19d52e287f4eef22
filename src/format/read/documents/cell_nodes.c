/* Reads the nodes of a document that are cells, and the two kinds of board whose cells are not
 * simply lists: cells as objects, and cells in groups of three by three. */
#include "documents.h"
#include "search/solve.h"

/* One cell. */

/* What a field such as "given" or "editable" says of a cell's digit. */
typedef enum { NOT_SAID, SAID_GIVEN, SAID_ENTRY } Givenness;

static Givenness givenness_of(const DocumentNode *cell) {
    const DocumentNode *flag = node_child_meaning(cell, NAMES_GIVEN | NAMES_EDITABLE);
    if (flag == NULL) {
        return NOT_SAID;
    }
    bool is_on = !value_sets_nothing(node_text(flag));
    return is_on == node_means(flag, NAMES_GIVEN) ? SAID_GIVEN : SAID_ENTRY;
}

/* The notes in the cell's fields of that meaning. They may be a list of digits or a string of them,
 * but not a number or a list of switches, which each app codes in its own way. Of two sets of
 * notes, only the digits in both are kept. */
static DigitSet notes_of(const DocumentNode *cell, Meaning meaning) {
    DigitSet notes = 0;
    FOR_EACH_CHILD(field, cell) {
        bool are_switches = field->kind == NODE_CELLS && span_is_all(node_text(field), "01");
        if (node_means(field, meaning) && field->kind != NODE_NUMBER && !are_switches &&
            !span_has_letter(node_text(field))) {
            notes = notes != 0 && node_digits(field) != 0 ? notes & node_digits(field)
                                                          : notes | node_digits(field);
        }
    }
    return notes;
}

/* Whether a value that is no cell is a row, a puzzle or a word, rather than a mistyped cell. */
static bool is_more_than_a_cell(const DocumentNode *value) {
    int length = span_length(node_text(value));
    return value->kind == NODE_NUMBER ? length == SIDE || length >= SHORTEST_WORD : length > 2;
}

bool node_read_cell(const DocumentNode *node, Cell *cell, Span *token) {
    bool has_fields = node_has_children(node) && span_is_empty(node_text(node));
    if (has_fields && node_holds_grid(node)) {
        return false; /* it is a puzzle's record, such as {"number": 3, "grid": ...} */
    }
    const DocumentNode *value = has_fields ? node_child_meaning(node, NAMES_VALUE) : node;
    if (value == NULL && !(node->child_meanings & (NAMES_NOTES | NAMES_BOX_MARKS))) {
        return false;
    }
    if (value != NULL && (value->kind == NODE_CELLS || (has_fields && node_has_children(value)))) {
        return false; /* the value is a list */
    }
    *token = node_text(value);
    *cell = cell_parse_item(*token);
    if (value != NULL && cell->kind == CELL_BAD && is_more_than_a_cell(value)) {
        return false;
    }
    if (cell->digit != 0 && givenness_of(node) == SAID_ENTRY) {
        cell->kind = CELL_ENTRY;
    }
    cell->notes = node_has_children(node) ? notes_of(node, NAMES_NOTES) : 0;
    return true;
}

/* A cell that says where it is. */

/* The field that says which cell an object or a pair is, as in {"cell": "A2", "value": 5}. */
static const DocumentNode *place_field(const DocumentNode *node, CellPlace *place) {
    for (const DocumentNode *field = node_first(node); node->size <= SIDE && field != NULL;
         field = node_next(field)) {
        if (field->kind == NODE_TEXT && strnlen(field->text, SIDE) < SIDE &&
            place_named(node_text(field), place)) {
            return field;
        }
    }
    return NULL;
}

/* The digit of an object that has just one field beside its place, whatever that field is called.
 * `place` is NULL if the place is a row and a column. */
static const DocumentNode *digit_field(const DocumentNode *node, const DocumentNode *place) {
    FOR_EACH_CHILD(field, node) {
        if (node->size == (place != NULL ? 3U : 4U) && field != place &&
            !node_means(field, NAMES_ROW | NAMES_COLUMN) && node_number(field) >= 0) {
            return field;
        }
    }
    return NULL;
}

bool node_read_placed_cell(const DocumentNode *node, bool names_are_places, Row *triple) {
    const DocumentNode *row = node_child_meaning(node, NAMES_ROW);
    const DocumentNode *column = node_child_meaning(node, NAMES_COLUMN);
    bool has_numbers = row != NULL && node_number(row) >= 0 && node_number(column) >= 0;
    CellPlace place = node->name->place;
    bool has_own_name = names_are_places && node->name->has_place;
    const DocumentNode *named = has_numbers || has_own_name ? NULL : place_field(node, &place);
    if ((!has_numbers && !has_own_name && named == NULL) || node_holds_grid(node)) {
        return false;
    }
    Cell cell;
    Span token;
    const DocumentNode *digit = digit_field(node, named);
    if (has_own_name && !node_has_children(node) && node->kind != NODE_CELLS &&
        span_length(node_text(node)) <= SIDE) { /* it may be a string of candidates, or a fault */
        token = node_text(node);
        cell = node->kind == NODE_TEXT && span_length(token) > 1 ? cell_parse(token)
                                                                 : cell_parse_item(token);
    } else if (!node_read_cell(node, &cell, &token) &&
               (digit == NULL || !node_read_cell(digit, &cell, &token))) {
        return false;
    }
    *triple = row_of_triple(place, cell);
    triple->line = node->line;
    /* Its cells are added anew with their tokens, so that a refusal can show a bad one. */
    triple->count = has_numbers ? 0 : 2;
    if (has_numbers) {

        row_add(triple, cell_parse_item(node_text(row)), node_text(row));
        row_add(triple, cell_parse_item(node_text(column)), node_text(column));
    }
    row_add(triple, cell, token);
    return true;
}

/* A board of cell objects. */

/* Puts the 81 objects in `cells`. It leaves NULL for the cells of a row in which no object has a
 * field, since the tree has packed such a row as nine zeros. */
static bool gather_cell_objects(const DocumentNode *node, const DocumentNode *cells[CELL_COUNT]) {
    int lists = node_count_children(node);
    if (lists == CELL_COUNT) {
        int count = 0;
        FOR_EACH_CHILD(cell, node) {
            cells[count++] = cell;
        }
        return true;
    }
    int count = 0;
    for (const DocumentNode *row = node_first(node); lists == SIDE && row != NULL;
         row = node_next(row)) {
        if (row->kind == NODE_CELLS && strcmp(row->text, "000000000") == 0) {
            count += SIDE;
        } else if (row->name->index < 0 && node_count_children(row) == SIDE) {
            FOR_EACH_CHILD(cell, row) {
                cells[count++] = cell;
            }
        }
    }
    return count == CELL_COUNT;
}

static bool is_cell_object(const DocumentNode *cell) {
    enum { PLACE = NAMES_ROW | NAMES_INDEX };
    bool is_object = cell->kind == NODE_GROUP || cell->is_null;
    return is_object && cell->name->index < 0 && !cell->name->has_place &&
           (cell->child_meanings & (PLACE | NAMES_ITEM | NAMES_GRID)) == 0;
}

static Regions regions_of_cells(const DocumentNode *const cells[CELL_COUNT]) {
    int regions[CELL_COUNT];
    bool is_moved = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const DocumentNode *region = node_child(cells[cell], "region");
        regions[cell] = region != NULL ? node_number(region) : cell_box(cell);
        is_moved |= regions[cell] != cell_box(cell);
    }
    return is_moved && regions_of_numbers(regions, CELL_COUNT) != USUAL_REGIONS ? OTHER_REGIONS
                                                                                : USUAL_REGIONS;
}

bool node_read_cell_objects(const DocumentNode *node, Record *record) {
    const DocumentNode *cells[CELL_COUNT] = {0};
    if (node->size <= SIDE + 1 || !gather_cell_objects(node, cells)) {
        return false;
    }
    bool some_are_given = false;
    for (int i = 0; i < CELL_COUNT; i++) {
        if (cells[i] != NULL && !is_cell_object(cells[i])) {
            return false;
        }
        some_are_given |= cells[i] != NULL && givenness_of(cells[i]) == SAID_GIVEN;
    }
    Row row = {.line = node->line};
    bool has_values = false;
    for (int i = 0; i < CELL_COUNT; i++) {
        Cell cell = {.kind = CELL_BLANK};
        Span token = span_of("");
        if (cells[i] != NULL && !node_read_cell(cells[i], &cell, &token) && !span_is_empty(token)) {
            return false;
        }
        /* f-puzzles marks its givens, and says nothing of an entry. */
        if (cell.digit != 0 && some_are_given && givenness_of(cells[i]) == NOT_SAID) {
            cell.kind = CELL_ENTRY;
        }
        has_values |= !span_is_empty(token) || cell.notes != 0;
        row_add(&row, cell, token);
    }
    *record = row_to_record(&row);
    for (int i = 0; i < CELL_COUNT && record->kind == RECORD_PUZZLE; i++) {
        bool is_empty = record->position.board.cells[i] == 0;
        record->position.box_marks[i] = is_empty ? notes_of(cells[i], NAMES_BOX_MARKS) : 0;
    }
    if (regions_of_cells(cells) == OTHER_REGIONS) {
        *record = refusal_of_variant(node->line, span_of("region"));
        return true;
    }
    return has_values;
}

bool read_cell_objects(Context *context, const DocumentNode *node) {
    Record record;
    if (!node_read_cell_objects(node, &record)) {
        return false;
    }
    context_add_record(context, record);
    return true;
}

/* A board in groups of three by three. */

static bool add_three_cells(Row *cells, const DocumentNode *three) {
    Span text = node_text(three);
    if (!node_has_children(three) && span_length(text) == BAND && span_is_all(text, CELLS)) {
        row_add_characters(cells, text);
        return true;
    }
    if (three->size != 1 + BAND || three[1].name != three[BAND].name) {
        return false;
    }
    FOR_EACH_CHILD(item, three) {
        row_add(cells, cell_parse_item(node_text(item)), node_text(item));
    }
    return true;
}

/* Adds each group of three by three cells. False if the node holds other cells too. */
static bool gather_threes(const DocumentNode *node, Row *cells) {
    cells->order = node->name->order == BY_BOXES ? BY_BOXES : cells->order;
    int before = cells->count;
    if (node_count_children(node) == BAND) {
        const DocumentNode *three = node_first(node);
        while (three != NULL && add_three_cells(cells, three)) {
            three = node_next(three);
        }
        if (three == NULL) {
            return true;
        }
        cells->count = before;
    }
    FOR_EACH_CHILD(child, node) {
        if (!gather_threes(child, cells)) {
            return false;
        }
    }
    return node_has_children(node) || span_count(node_text(node), CELLS) < SIDE;
}

/* Nine groups of three by three are boxes, or else rows in thirds. Unless a name says which, the
 * digits must. */
bool read_threes(Context *context, const DocumentNode *node) {
    enum { FEWEST_NODES = 1 + SIDE * (1 + BAND), MOST_NODES = 200 };
    if (node->size < FEWEST_NODES || node->size > MOST_NODES) {
        return false;
    }
    Row cells = {.line = node->line};
    cells.order = context->order == BY_ROWS_OR_BOXES ? BY_ROWS : context->order;
    if (!gather_threes(node, &cells) || cells.count != CELL_COUNT) {
        return false;
    }
    Record record = row_to_record(&cells);
    if (cells.order == BY_ROWS && record.kind == RECORD_PUZZLE) {
        Position as_boxes = record.position;
        position_reorder(&as_boxes, BY_BOXES);
        bool boxes_fit = !grid_equal(&as_boxes.givens, &record.position.givens) &&
                         solve_any(&as_boxes.givens, NULL);
        bool rows_fit = solve_any(&record.position.givens, NULL);
        if (!boxes_fit && !rows_fit) {
            return false;
        }
        cells.order = boxes_fit ? BY_BOXES : BY_ROWS;
        if (boxes_fit && rows_fit) {
            record = refusal(node->line, _("it is unclear whether these groups of nine are boxes "
                                           "or rows; give a list for each row"));
        }
    }
    context->order = cells.order;
    context_add_record(context, record);
    return true;
}
