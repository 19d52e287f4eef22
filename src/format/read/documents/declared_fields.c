/* Finds the fields of a document that declare a variant, or an order of cells other than rows. The
 * words that they use are in declarations.c. */
#include "documents.h"

enum { NODES_LOOKED_AT = 256 }; /* inside one field, so that time stays linear */

/* Variants. */

/* Each digit or letter is one number, but "37" is one index, and the letters of "r1c1" are left
 * out. Numbers past the end of the array wrap around, since regions_of_numbers then reads none. */
Regions node_regions(const DocumentNode *node) {
    int numbers[2 * CELL_COUNT];
    int count = 0;
    for (uint32_t i = 0; i < node->size && count <= COUNT_OF(numbers); i++) {
        Span text = node_text(&node[i]);
        if (span_length(text) == 2 && span_number(text) >= 0) {
            numbers[count++ % COUNT_OF(numbers)] = span_number(text);
            continue;
        }
        bool letters_count = span_length(text) != (int)strlen("r1c1");
        for (const char *at = text.start; at < text.end && count <= COUNT_OF(numbers); at++) {
            if (is_digit(*at) || (letters_count && is_letter(*at))) {
                numbers[count++ % COUNT_OF(numbers)] = *at - '0';
            }
        }
    }
    return regions_of_numbers(numbers, count);
}

/* Whether the node holds puzzles. In {"classic": [...], "killer": [...]}, the name "killer" then
 * says what those puzzles are, and sets no rule for the others. */
static bool is_collection(const DocumentNode *node) {
    for (uint32_t i = 1; i < node->size && i < NODES_LOOKED_AT; i++) {
        Span text = node_text(&node[i]);
        bool is_puzzle = span_length(text) == CELL_COUNT && span_is_all(text, CELLS);
        if ((is_puzzle && node_means(&node[i], NAMES_ITEM)) ||
            (node_means(&node[i], NAMES_GRID) && node_holds_grid(&node[i]))) {
            return true;
        }
    }
    return false;
}

static bool sets_something(const DocumentNode *field) {
    const DocumentNode *enabled = node_child(field, "enabled");
    if (enabled != NULL) {
        return sets_something(enabled);
    }
    for (uint32_t i = 0; i < field->size; i++) {
        bool is_listed = i > 0 && field[i].kind == NODE_NUMBER; /* even cell 0 */
        if (is_listed || !value_sets_nothing(node_text(&field[i]))) {
            return true;
        }
    }
    return false;
}

static Span variant_in_values(const DocumentNode *field) {
    for (uint32_t i = 0; i < field->size && i < NODES_LOOKED_AT; i++) {
        bool is_plain_value = i == 0 || node_means(&field[i], NAMES_ITEM | NAMES_TITLE) ||
                              field[i].name->field == FIELD_TYPE;
        Span variant = is_plain_value ? variant_in_type(node_text(&field[i])) : (Span){0};
        if (!span_is_empty(variant)) {
            return variant;
        }
    }
    return (Span){0};
}

/* Each of the three searches below goes through a node's fields, and through those of its groups of
 * settings. Its test returns the word that it has found in a field, or else an empty span. */
typedef Span FieldTest(const DocumentNode *field, const DocumentNode *parent);

static Span search_fields(const DocumentNode *node, FieldTest *test) {
    FOR_EACH_CHILD(field, node) {
        Span found = test(field, node);
        if (span_is_empty(found) && node_means(field, NAMES_SETTINGS) && !is_collection(field)) {
            found = search_fields(field, test);
        }
        if (!span_is_empty(found)) {
            return found;
        }
    }
    return (Span){0};
}

static Span declared_variant(const DocumentNode *field, const DocumentNode *parent) {
    FieldKind kind = field->name->field;
    bool names_boxes = field->name->order == BY_BOXES;
    if (names_boxes && !(parent->child_meanings & NAMES_GRID)) {
        return (Span){0}; /* these boxes are the grid itself */
    }
    if (kind == FIELD_TYPE) {
        return variant_in_values(field);
    }
    bool is_variant = false;
    if (kind == FIELD_RULE || kind == FIELD_RULE_LIST) {
        bool is_list_or_switch = node_has_children(field) || span_is_word(node_text(field), "true");
        is_variant = (kind == FIELD_RULE || is_list_or_switch) && sets_something(field) &&
                     !is_collection(field);
    } else if (kind == FIELD_REGIONS || names_boxes) {
        is_variant = node_regions(field) == OTHER_REGIONS;
    }
    return is_variant ? node_name(field) : (Span){0};
}

Span node_variant(const DocumentNode *node) {
    bool may_have_one = node_child_meaning(node, NAMES_RULES | NAMES_SETTINGS) != NULL;
    return may_have_one ? search_fields(node, declared_variant) : (Span){0};
}

/* Mentions of variants. */

/* What may be a variant that the reader does not know: a value of "variant" that is no name of the
 * plain game, or "constraints" that are objects. */
static Span unknown_variant(const DocumentNode *field) {
    Span name = node_name(field);
    Span text = node_text(field);
    if (field->name->field != FIELD_TYPE) {
        return (Span){0};
    }
    if (span_is_word(name, "constraints") && node_first(node_first(field)) != NULL) {
        return name;
    }
    bool is_plain = value_sets_nothing(text) || !span_has_letter(text) ||
                    span_is_compound(text,
                                     "classic standard normal regular plain vanilla basic default "
                                     "traditional original sudoku",
                                     "x");
    return span_is_word(name, "variant") && !is_plain ? text : (Span){0};
}

/* In a text, or in a list of them. */
static Span variant_in_texts(const DocumentNode *field) {
    Span variant = variant_in_prose(node_text(field));
    for (const DocumentNode *item = node_first(field);
         item != NULL && node_means(item, NAMES_ITEM) && span_is_empty(variant);
         item = node_next(item)) {
        variant = variant_in_prose(node_text(item));
    }
    return variant;
}

static Span mentioned_variant(const DocumentNode *field, const DocumentNode *parent) {
    (void)parent;
    Span variant = unknown_variant(field);
    bool is_other_text =
        !node_has_children(field) &&
        !node_means(field, NAMES_ITEM | NAMES_GRID | NAMES_SOLUTION | NAMES_SYMMETRY);
    bool is_prose =
        node_means(field, NAMES_PROSE) || field->name->field == FIELD_TYPE || is_other_text;
    return span_is_empty(variant) && is_prose ? variant_in_texts(field) : variant;
}

Span node_variant_in_prose(const DocumentNode *node) {
    return search_fields(node, mentioned_variant);
}

/* Rules under unknown names. */

/* "r1c2", [0, 1] or {"row": 0, "col": 1}. */
static bool refers_to_cell(const DocumentNode *node) {
    return cell_named(node_text(node)) != NO_CELL ||
           (node->size == 3 && node_number(node + 1) >= 0 && node_number(node + 2) >= 0);
}

/* Whether a list in the field starts with two cells. Bare numbers are taken for cells only in a
 * list of lists or under "cells". In a field as large as a grid they may be its digits, so there
 * they count only past 9. */
static bool lists_cells(const DocumentNode *field) {
    for (uint32_t i = 0; i < field->size && i < NODES_LOOKED_AT; i++) {
        const DocumentNode *first = node_first(&field[i]);
        const DocumentNode *second = node_next(first);
        if (second == NULL || !nodes_are_namesakes(first, second)) {
            continue;
        }
        bool are_indices =
            (node_means(&field[i], NAMES_ITEM) || strcmp(field[i].name->text, "cells") == 0) &&
            node_number(first) >= 0 && node_number(second) >= 0 &&
            (node_number(second) > SIDE || !node_holds_grid(field));
        if (are_indices || (refers_to_cell(first) && refers_to_cell(second))) {
            return true;
        }
    }
    return false;
}

/* In a group such as "rules" or "constraints", every switch and every word is a rule. */
static Span unknown_rule(const DocumentNode *field, const DocumentNode *parent) {
    bool is_among_rules = node_means(parent, NAMES_SETTINGS) && parent->name->field == FIELD_TYPE;
    Span rule = {0};
    if (field->name->meanings == 0) {
        bool is_on = strcmp(field->text, "true") == 0 &&
                     (is_among_rules || key_suggests_rule(node_name(field)));
        rule = is_on || lists_cells(field) ? node_name(field) : rule;
    } else if (is_among_rules && node_means(field, NAMES_ITEM)) {
        rule = span_is_all(node_text(field), LETTERS "_-") ? node_text(field) : rule;
    }
    bool counts = !span_is_empty(rule) && !key_is_harmless(rule) && !is_collection(field);
    return counts ? rule : (Span){0};
}

Span node_unknown_rule(const DocumentNode *node) {
    return search_fields(node, unknown_rule);
}

/* Orders. */

static CellOrder order_in_fields(const DocumentNode *node) {
    if ((node->child_meanings & (NAMES_ORDER | NAMES_SETTINGS)) == 0) {
        return BY_ROWS;
    }
    FOR_EACH_CHILD(field, node) {
        CellOrder order = BY_ROWS;
        if (node_means(field, NAMES_ORDER)) {
            order = order_declared(node_name(field), node_text(field));
        } else if (node_means(field, NAMES_SETTINGS) && !node_holds_grid(field)) {
            order = order_in_fields(field);
        }
        if (order != BY_ROWS) {
            return order;
        }
    }
    return BY_ROWS;
}

/* For an item that says which column or box it is, as {"column": 3, "cells": [...]} does. In
 * <row><col>5</col><col>3</col>...</row>, the repeated name shows that the fields are cells. */
static CellOrder order_in_index(const DocumentNode *item) {
    if (item->child_meanings & NAMES_ROW) {
        return BY_ROWS; /* a row and a column are the place of one cell */
    }
    FOR_EACH_CHILD(field, item) {
        if (field->name->order == BY_ROWS || field->name->index >= 0 || node_number(field) < 0) {
            continue;
        }
        bool is_repeated = nodes_are_namesakes(field, node_next(field)) ||
                           nodes_are_namesakes(field, node_first(item) + 1);
        if (!is_repeated && !node_holds_grid(item)) {
            return field->name->order;
        }
    }
    return BY_ROWS;
}

/* The name of a whole grid says its order, and so does the name of one of its nine lists. "cols"
 * for the cells of one row does not. */
CellOrder node_order(const DocumentNode *node, bool is_item) {
    if (node->name->order != BY_ROWS && (is_item || node_holds_grid(node))) {
        return node->name->order;
    }
    CellOrder declared = order_in_fields(node);
    return declared == BY_ROWS && is_item ? order_in_index(node) : declared;
}
