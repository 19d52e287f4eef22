/* What an input may declare about its grid: that it is a variant of Sudoku, or that its cells are
 * listed by columns or boxes.
 *
 * A field that sets extra rules, such as `thermo: [...]` or `type: jigsaw`, makes a puzzle a
 * variant, and the puzzle is refused. A title or prose that only mentions a variant gets a warning.
 *
 * The words are all here, so that every form goes by the same ones. Three files find the fields,
 * and each judges for itself whether a value is set, since it sees values in its own way:
 *
 *     documents/declared_fields.c  a tree, with the whole value at hand
 *     forms/declared_keys.c        one line of text, where the value may be code or may run on
 *     forms/table.c                a field under the name of its column
 */
#ifndef DFSUDOKU_FORMAT_READ_DECLARATIONS_H
#define DFSUDOKU_FORMAT_READ_DECLARATIONS_H

#include "cells.h"

/* Variants. */

/* What the key of a field says about its value. */
typedef enum {
    FIELD_OTHER,
    FIELD_RULE,      /* "thermo", "antiknight": any value but an empty one sets a rule */
    FIELD_RULE_LIST, /* "odd", "ratio": everyday words, which set a rule only with a list */
    FIELD_REGIONS,   /* sets a rule unless its regions are the usual boxes */
    FIELD_TYPE       /* "type", "variant": its value may name a variant */
} FieldKind;

FieldKind field_kind(Span key);

/* "", "false", "0", "none", "[]" and the like. */
bool value_sets_nothing(Span value);

/* The word that names a variant in the value of a FIELD_TYPE; else an empty span. */
Span variant_in_type(Span value);

/* The same for a title or a sentence. `text` is UTF-8. */
Span variant_in_prose(Span text);

/* A rule may also stand under a key that is not known. Such a field gets a warning if it lists
 * cells, or if it is switched on and its key suggests a rule, as "antiBishop" does. A key is
 * harmless if it speaks of the plain game or of playing it, as "selectedCells" does. */
bool key_suggests_rule(Span key);
bool key_is_harmless(Span key);

typedef enum { NO_REGIONS, USUAL_REGIONS, OTHER_REGIONS } Regions;

/* Whether numbers describe nine regions, and which. They may be the region of each cell, or the
 * cells of each region, as indices or as pairs of a row and a column. So `numbers` is read only if
 * `count` is 81 or 162. */
Regions regions_of_numbers(const int *numbers, int count);
Regions regions_of_text(Span text); /* with a digit or a letter for each number */

/* `word` is what showed it to be a variant. */
Record refusal_of_variant(long line, Span word);

/* Orders. */

/* The order that a word such as "columns", "col3" or "nonets" names; else BY_ROWS. */
CellOrder order_named(Span word);

/* The same, but BY_ROWS_OR_BOXES for a word such as "squares". */
CellOrder order_suggested(Span word);

/* The order that a field such as `layout: columns` or `transposed: true` gives to the grid beside
 * it; else BY_ROWS. */
CellOrder order_declared(Span key, Span value);
bool key_may_declare_order(Span key);

/* For a field that declares an order outside JSON and XML, where it is unclear which grid it is
 * meant for. */
Record refusal_of_order(long line, Span key, Span value);

/* Moves the cells of a position that was read as rows to where they belong. */
void position_reorder(Position *position, CellOrder order);

#endif
