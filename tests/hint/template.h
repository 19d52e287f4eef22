/* Matching text against a sentence with slots in it, such as "In {u}, only {a} can hold {x}."
 *
 *   {a} to {d}  cells        {u} to {w}  units: "row 1", "columns 2 and 5"
 *   {x} to {z}  digits       {p}         candidates: "5 in r1c1"
 *   {q} to {t}  a sign       {m}, {n}    nodes: "(3)"
 *
 * A slot takes one item. {a&} takes a list with "and", {a|} one with "or", and {a/} one with
 * slashes. A slot that comes twice must have the same value both times, and one in capitals must
 * have the value that it had in an earlier sentence. */
#ifndef DFSUDOKU_TESTS_HINT_TEMPLATE_H
#define DFSUDOKU_TESTS_HINT_TEMPLATE_H

#include "logic/deduction.h"

/* A slot fills the one field that belongs to its kind. */
typedef struct {
    CellSet cells;
    DigitSet digits;
    UnitSet units;
    DigitSet candidates[CELL_COUNT];
    NodeList nodes; /* counting from 0 */
    char sign;
} Slot;

typedef struct {
    Slot by_letter['z' - 'a' + 1];
} Slots;

/* Returns where the sentence ends in the text, and fills its slots; or NULL. */
const char *template_match(const char *template, const char *text, Slots *slots);

#endif
