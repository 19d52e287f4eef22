/* Finds the puzzles in a tree. A node that one of NODE_FORMS knows is read by that form. Any other
 * node is read child by child: a list of cells becomes a row, and a string is read as text. */
#include "documents.h"
#include "format/read/apps/apps.h"

/* What a node's ancestors say about the grids inside it. */
typedef struct {
    const char *title;
    GridRole role;
    CellOrder order;
    int label;
    bool is_item; /* it is one of a series */
} Surroundings;

typedef struct {
    Forms *forms;
    Context *context;
} DocumentWalk;

/* The first form that knows a node reads all of it. */
static NodeForm *const NODE_FORMS[] = {
    libresudoku_read,       /* {"boards": [...], "savedGames": [...]} */
    opensudoku_read,        /* <game data="version: 1 ..."> */
    gnome_sudoku_read,      /* {"cells": [{"position": [0, 0], "fixed": true ...}]} */
    ksudoku_read,           /* <game><puzzle><graph order="9"> */
    sudoku_coach_read_node, /* {"givenDigits": "530070..."} */
    hodoku_refuse_save,     /* <object class="sudoku.Sudoku2"> */
    read_cell_objects,      /* [[{"value": 5, "given": true}, {}, ... */
    read_threes,            /* [[[5, 3, 0], [6, 0, 0], [0, 9, 8]], ... */
};

/* What a node is. */

/* The index that a node gives itself, by a name such as "row3" or by a field; else -1. */
static int index_of(const DocumentNode *node) {
    if (node->name->index >= 0 || !node_has_children(node)) {
        return node->name->index;
    }
    const DocumentNode *index = node_child_meaning(node, NAMES_INDEX);
    if (index == NULL && node_means(node, NAMES_ITEM) && node->name->text[0] != '\0') {
        FOR_EACH_CHILD(field, node) {
            if (span_is_word(node_name(field), "id n num number")) {
                return node_number(field);
            }
        }
    }
    return node_number(index);
}

/* Whether the node holds 81 digits from 1 to 9 and no other cell, in any shape. */
static bool is_full_grid(const DocumentNode *node) {
    enum { MOST_NODES = 4 * CELL_COUNT };
    bool is_too_short = !node_has_children(node) && strnlen(node->text, CELL_COUNT) < CELL_COUNT;
    if (is_too_short || node->size >= MOST_NODES) {
        return false;
    }
    int digits = 0;
    for (uint32_t i = 0; i < node->size; i++) {
        Span text = {node[i].text, node[i].text + strnlen(node[i].text, LONGEST_ROW)};
        if (!span_is_all(text, FILLED SEPARATORS WHITE_SPACE) ||
            (node[i].size == 1 && span_is_empty(text))) {
            return false;
        }
        digits += span_count(text, FILLED);
    }
    return digits == CELL_COUNT;
}

/* A full grid is a solution if it stands beside another grid, in an object or a pair. */
static bool is_solution_beside_puzzle(const DocumentNode *node, const DocumentNode *parent,
                                      bool is_item) {
    bool is_in_pair = node_next(node_next(node_first(parent))) == NULL;
    if (node_means(node, NAMES_PUZZLE) || (is_item && !is_in_pair) || !is_full_grid(node)) {
        return false;
    }
    int looked_at = 0;
    for (const DocumentNode *other = node_first(parent); other != NULL && looked_at++ < CELL_COUNT;
         other = node_next(other)) {
        if (other != node && (node_means(other, NAMES_PUZZLE) ||
                              (node_holds_grid(other) && !is_full_grid(other) &&
                               !node_means(other, NAMES_SOLUTION | NAMES_PROSE)))) {
            return true;
        }
    }
    return false;
}

static Surroundings surroundings_in(const DocumentNode *node, Surroundings around) {
    Surroundings inside = around;
    const DocumentNode *title = node_child_meaning(node, NAMES_TITLE);
    if (title != NULL && title->kind != NODE_CELLS && title->text[0] != '\0') {
        inside.title = strchr(title->text, *UNDECODED) == NULL ? title->text : "";
    }
    if (node_means(node, NAMES_SOLUTION)) {
        inside.role = GRID_SOLUTION_FIELD;
    } else if (node_means(node, NAMES_OUTPUT) && around.role != GRID_SOLUTION_FIELD) {
        inside.role = GRID_SOLUTION;
    }
    if (node_has_children(node) || node->name->order != BY_ROWS) {
        CellOrder order = node_order(node, around.is_item);
        inside.order = order != BY_ROWS ? order : around.order;
    }
    if (inside.order == BY_ROWS &&
        ((node->name->meanings | node->child_meanings) & NAMES_SQUARES)) {
        inside.order = BY_ROWS_OR_BOXES;
    }
    /* A row is either one of a series, or a field of one, as in {"row": 3, "cells": [...]}. */
    if (around.is_item) {
        int index = index_of(node);
        inside.label = 1 + (index >= 0 ? index : node_number(node_child(node, "row")));
    }
    return inside;
}

static void set_context(Context *context, const DocumentNode *node, Surroundings around) {
    context->line = node->line;
    context->role = around.role;
    context->order = around.order;
    context->label = around.label;
    text_copy_printable(context->title, sizeof context->title, around.title);
}

/* Text and cells. */

static void read_string(DocumentWalk *walk, const DocumentNode *node) {
    Context *context = walk->context;
    Span text = span_of(node->text);
    if (span_length(text) == CELL_COUNT &&
        skip_all(text.start, DIGITS ".") == text.end) { /* the usual case */
        context_add_record(context, record_of_word(text, node->line));
        return;
    }
    SCOPED Buffer copy = {0}; /* since the forms change their lines */
    buffer_add(&copy, node->text);
    int open_brackets = context->open_brackets;
    context->open_brackets = 0;
    for (char *rest = copy.bytes, *line; (line = strsep(&rest, "\n")) != NULL;) {
        line[strcspn(line, "\r")] = '\0';
        forms_read_line(walk->forms, context, line, node->line);
    }
    forms_interrupt(walk->forms, context);
    context->open_brackets = open_brackets;
    context->in_html_table = false;
}

/* Hands on the cells that were collected in `row`, and empties it. */
static void hand_on_list(DocumentWalk *walk, const DocumentNode *node, Surroundings inside,
                         Row *row) {
    if (row->count > 1) {
        row->may_be_heading = !inside.is_item && !node_means(node, NAMES_GRID);
        set_context(walk->context, node, inside);
        context_add_list(walk->context, row);
    }
    if (row->count > 0) {
        *row = (Row){0};
    }
}

/* Returns whether the node is meant as one cell, and adds it to the row if so. */
static bool add_cell(Row *row, const DocumentNode *node, const DocumentNode *previous) {
    Cell cell;
    Span token;
    if (!node_read_cell(node, &cell, &token)) {
        return false;
    }
    /* Cells that have indices must come in order and without a gap. */
    int index = row->count > 0 ? index_of(node) : -1;
    if (index >= 0 && index != index_of(previous) + 1) {
        cell.kind = CELL_BAD;
        token = node_name(node);
    }
    row->line = row->count == 0 ? node->line : row->line;
    row_add(row, cell, token);
    return true;
}

/* Whether the node is a string of cells that is too short for a puzzle. */
static bool is_stub(const DocumentNode *node) {
    if (node == NULL || node->is_null || node_has_children(node) || node->kind == NODE_NUMBER ||
        node->kind == NODE_CELLS) {
        return false;
    }
    Span text = span_of(node->text);
    return span_length(text) < SHORTEST_WORD && span_is_all(text, DIGITS "._-");
}

/* The walk. */

static void read_node(DocumentWalk *walk, const DocumentNode *node, Surroundings around);

/* The children of one node, as they are gone through. */
typedef struct {
    const DocumentNode *parent, *previous;
    Surroundings inside;
    bool names_are_places;
    Row row;
} Siblings;

static bool is_between_puzzles(const DocumentNode *node, const DocumentNode *previous) {
    return previous != NULL && span_length(span_of(previous->text)) == CELL_COUNT &&
           span_length(node_text(node_next(node))) == CELL_COUNT;
}

static bool is_usual_regions(const DocumentNode *node) {
    return node_means(node, NAMES_RULES) && node_regions(node) == USUAL_REGIONS;
}

static void read_child(DocumentWalk *walk, Siblings *siblings, const DocumentNode *child) {
    Context *context = walk->context;
    const DocumentNode *previous = siblings->previous;
    siblings->previous = child;
    Surroundings around = siblings->inside;
    around.is_item = node_means(child, NAMES_ITEM) || nodes_are_namesakes(child, previous) ||
                     nodes_are_namesakes(child, node_next(child));
    Row triple;
    if (around.is_item && is_stub(child) && is_between_puzzles(child, previous)) {
        context_add_record(context, refusal_of_size(child->line, (int)strlen(child->text)));
    } else if (node_read_placed_cell(child, siblings->names_are_places, &triple)) {
        set_context(context, child, around);
        context->label = 0;
        context_add_row(context, &triple);
    } else if (!around.is_item || !add_cell(&siblings->row, child, previous)) {
        hand_on_list(walk, siblings->parent, siblings->inside, &siblings->row);
        if (is_solution_beside_puzzle(child, siblings->parent, around.is_item)) {
            around.role = GRID_SOLUTION_FIELD;
        }
        if (!is_usual_regions(child)) {
            read_node(walk, child, around);
        }
        if (node_has_children(child) || child->kind == NODE_CELLS) {
            boards_add_gap(&context->boards);
        }
    }
}

/* Puts nine rows or 81 cells where their indices say, since keys have no order in JSON. The indices
 * may count from 0 or 1. False if the children are something else; puzzles stay in the order of the
 * file. */
static bool sort_by_index(const DocumentNode *node, const DocumentNode *places[CELL_COUNT + 1]) {
    int count = index_of(node + 1) >= 0 ? node_count_children(node) : 0;
    if (count != SIDE && count != CELL_COUNT) {
        return false;
    }
    memset(places, 0, sizeof(const DocumentNode * [CELL_COUNT + 1]));
    FOR_EACH_CHILD(child, node) {
        int index = index_of(child);
        if (index < 0 || index > count || places[index] != NULL || node_holds_grid(child)) {
            return false;
        }
        places[index] = child;
    }
    return true;
}

/* Whether the children are named after cells of more than one row, as "A1" and "B3" are. The names
 * "c1" to "c9" are instead the columns of one row. */
static bool names_are_places(const DocumentNode *node) {
    const NodeName *first = NULL;
    FOR_EACH_CHILD(child, node) {
        if (child->name->has_place && first != NULL && child->name->place.row != first->place.row) {
            return true;
        }
        first = first == NULL && child->name->has_place ? child->name : first;
    }
    return false;
}

static void read_children(DocumentWalk *walk, const DocumentNode *node, Surroundings inside) {
    Siblings siblings = {
        .parent = node, .inside = inside, .names_are_places = names_are_places(node)};
    const DocumentNode *places[CELL_COUNT + 1];
    if (sort_by_index(node, places)) {
        for (int i = 0; i <= CELL_COUNT; i++) {
            if (places[i] != NULL) {
                read_child(walk, &siblings, places[i]);
            }
        }
    } else {
        FOR_EACH_CHILD(child, node) {
            read_child(walk, &siblings, child);
        }
    }
    hand_on_list(walk, node, inside, &siblings.row);
}

static void read_own_text(DocumentWalk *walk, const DocumentNode *node, Surroundings inside) {
    Context *context = walk->context;
    size_t length = strlen(node->text);
    bool may_be_row =
        inside.is_item || (node_means(node, NAMES_GRID | NAMES_VALUE) && node->kind != NODE_NUMBER);
    if (inside.role == GRID_SOLUTION_FIELD && !context->records.keeps_solutions &&
        length == CELL_COUNT && *skip_all(node->text, FILLED) == '\0') {
        context->boards.added++; /* it would be left out, so it need not be read */
    } else if (node->kind == NODE_CELLS) {
        Row row = {0};
        row_add_characters(&row, span_of(node->text));
        hand_on_list(walk, node, inside, &row);
    } else if (length >= SHORTEST_WORD || (length > 2 && may_be_row)) {
        set_context(context, node, inside);
        read_string(walk, node);
    }
}

/* Refuses a node that is a variant, and returns whether it has. A mere mention gets a warning. */
static bool check_for_variant(Context *context, const DocumentNode *node) {
    Span variant = node_variant(node);
    if (span_is_empty(variant) && node->name->field == FIELD_RULE) {
        variant = node_name(node);
    }
    if (!span_is_empty(variant) &&
        (node_holds_grid(node) || node_first(node_child(node, "cages")))) {
        context->role = GRID_PUZZLE;
        context_add_record(context, refusal_of_variant(node->line, variant));
        return true;
    }
    if (node_means(node, NAMES_SETTINGS)) {
        return false; /* its fields were looked at with those of its parent */
    }
    Span mention = node_variant_in_prose(node);
    Span unknown = node_unknown_rule(node);
    if ((!span_is_empty(mention) || !span_is_empty(unknown)) && node_holds_grid(node)) {
        context_warn_of_rules(context, node->line, mention, unknown);
    }
    return false;
}

static bool read_by_form(Context *context, const DocumentNode *node) {
    for (int i = 0; i < COUNT_OF(NODE_FORMS); i++) {
        if (NODE_FORMS[i](context, node)) {
            return true;
        }
    }
    return false;
}

static long records_so_far(const Records *records) {
    return records->count + records->has_early_solution;
}

static void read_node(DocumentWalk *walk, const DocumentNode *node, Surroundings around) {
    Context *context = walk->context;
    Surroundings inside = surroundings_in(node, around);
    long added = context->boards.added;
    long count = records_so_far(&context->records);
    if (node_has_children(node)) {
        set_context(context, node, inside);
        if (check_for_variant(context, node) || read_by_form(context, node)) {
            return;
        }
        read_children(walk, node, inside);
    }
    read_own_text(walk, node, inside);

    /* A node that held several rows ends the board, unless they were the triples of one row. So
     * does a node that is named as a grid, unless it is only one row. */
    long rows = context->boards.added - added;
    bool has_few_triples = rows <= SIDE && node_child_meaning(node_first(node), NAMES_COLUMN);
    bool is_one_row = !node_has_children(node) && strlen(node->text) == SIDE;
    if ((rows > 1 && !has_few_triples) || (node_means(node, NAMES_GRID) && !is_one_row)) {
        boards_close(&context->boards);
    }
    /* A record is damaged if it gave nothing, though it has a solution or a field for a puzzle. */
    bool is_record = is_stub(node_child_meaning(node, NAMES_GRID)) ||
                     (rows > 0 && (node->child_meanings & NAMES_SOLUTION));
    if (is_record && records_so_far(&context->records) == count) {
        set_context(context, node, inside);
        context_add_record(context,
                           refusal(node->line, _("this record has no puzzle of 81 cells")));
    }
}

void walk_document(const DocumentNode *root, Forms *forms, Context *context) {
    /* Printed lists may give a board as nine documents, one for each row. */
    bool is_one_row = root->size == (uint32_t)(1 + node_count_children(root)) &&
                      (!node_has_children(root) || root[1].kind != NODE_CELLS);
    if (!is_one_row) {
        boards_close(&context->boards);
    }
    char title[TITLE_SIZE];
    memcpy(title, context->title, sizeof title);
    Surroundings around = {.title = title,
                           .role = context->role,
                           .order = context->order,
                           .is_item = node_means(root, NAMES_ITEM)};
    context->in_document = true;
    context->hold = context->open_brackets > 0 ? HOLD_FIELD : HOLD_NOT;
    read_node(&(DocumentWalk){forms, context}, root, around);
    context->in_document = false;
    set_context(context, root, (Surroundings){.title = ""});
    if (context->open_brackets == 0 && context->boards.count == 0) {
        records_release(&context->records);
    }
}
