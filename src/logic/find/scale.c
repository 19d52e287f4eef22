/* The order in which Sudoku Explainer tries its techniques. It is nearly that of their ratings. */
#include <assert.h>

#include "private.h"

typedef enum {
    TAKE_FIRST,  /* the first step that the finder meets */
    TAKE_LOWEST, /* the steps differ in rating, so the lowest rated */
    WITH_ABOVE,  /* the steps compete with those of the row above */
} ScalePick;

typedef struct {
    int lowest; /* no step of the row is rated lower */
    ScalePick pick;
    Variant variant;
} ScaleRow;

/* The first row that has a step gives it. */
/* clang-format off */
static const ScaleRow SCALE[] = {
    {10, TAKE_FIRST,  {TECHNIQUE_FULL_HOUSE, FORM_ANY}},
    {12, TAKE_FIRST,  {TECHNIQUE_HIDDEN_SINGLE, FORM_ANY}},
    {17, TAKE_FIRST,  {TECHNIQUE_POINTING, FORM_DIRECT}},
    {19, TAKE_FIRST,  {TECHNIQUE_CLAIMING, FORM_DIRECT}},
    {20, TAKE_FIRST,  {TECHNIQUE_HIDDEN_PAIR, FORM_DIRECT}},
    {23, TAKE_FIRST,  {TECHNIQUE_NAKED_SINGLE, FORM_ANY}},
    {25, TAKE_FIRST,  {TECHNIQUE_HIDDEN_TRIPLE, FORM_DIRECT}},
    {26, TAKE_FIRST,  {TECHNIQUE_POINTING, FORM_ANY}},
    {28, TAKE_FIRST,  {TECHNIQUE_CLAIMING, FORM_ANY}},
    {30, TAKE_FIRST,  {TECHNIQUE_NAKED_PAIR, FORM_ANY}},
    {32, TAKE_FIRST,  {TECHNIQUE_X_WING, FORM_ANY}},
    {34, TAKE_FIRST,  {TECHNIQUE_HIDDEN_PAIR, FORM_ANY}},
    {36, TAKE_FIRST,  {TECHNIQUE_NAKED_TRIPLE, FORM_ANY}},
    {38, TAKE_FIRST,  {TECHNIQUE_SWORDFISH, FORM_ANY}},
    {40, TAKE_FIRST,  {TECHNIQUE_HIDDEN_TRIPLE, FORM_ANY}},
    {40, TAKE_LOWEST, {TECHNIQUE_SKYSCRAPER, FORM_ANY}},
    {40, WITH_ABOVE,  {TECHNIQUE_TWO_STRING_KITE, FORM_ANY}},
    {40, WITH_ABOVE,  {TECHNIQUE_TURBOT_FISH, FORM_ANY}},
    {40, WITH_ABOVE,  {TECHNIQUE_FINNED_X_WING, FORM_ANY}},
    {40, WITH_ABOVE,  {TECHNIQUE_EMPTY_RECTANGLE, FORM_ANY}},
    {42, TAKE_FIRST,  {TECHNIQUE_XY_WING, FORM_ANY}},
    {44, TAKE_FIRST,  {TECHNIQUE_XYZ_WING, FORM_ANY}},
    {45, TAKE_LOWEST, {TECHNIQUE_UNIQUE_RECTANGLE, FORM_COMPLETE}},
    {45, WITH_ABOVE,  {TECHNIQUE_UNIQUE_LOOP, FORM_ANY}},
    {50, TAKE_FIRST,  {TECHNIQUE_NAKED_QUAD, FORM_ANY}},
    {52, TAKE_FIRST,  {TECHNIQUE_JELLYFISH, FORM_ANY}},
    {54, TAKE_FIRST,  {TECHNIQUE_HIDDEN_QUAD, FORM_ANY}},
    {54, TAKE_LOWEST, {TECHNIQUE_X_CHAIN, FORM_THREE_LINKS}},
    {55, TAKE_LOWEST, {TECHNIQUE_WXYZ_WING, FORM_ANY}},
    {56, TAKE_LOWEST, {TECHNIQUE_BUG, FORM_ANY}},
    {58, TAKE_LOWEST, {TECHNIQUE_X_CHAIN, FORM_FOUR_LINKS}},
    {62, TAKE_LOWEST, {TECHNIQUE_VWXYZ_WING, FORM_ANY}},
    {62, TAKE_FIRST,  {TECHNIQUE_ALIGNED_PAIR, FORM_ANY}},
    {66, TAKE_FIRST,  {TECHNIQUE_UVWXYZ_WING, FORM_ANY}},
    {65, TAKE_LOWEST, {TECHNIQUE_X_CHAIN, FORM_MORE_LINKS}},
    {65, WITH_ABOVE,  {TECHNIQUE_XY_CHAIN, FORM_ANY}},
    {65, WITH_ABOVE,  {TECHNIQUE_AIC, FORM_ANY}},
    {75, TAKE_FIRST,  {TECHNIQUE_TUVWXYZ_WING, FORM_ANY}},
    {75, TAKE_FIRST,  {TECHNIQUE_ALIGNED_TRIPLE, FORM_ANY}},
    {75, TAKE_LOWEST, {TECHNIQUE_NISHIO, FORM_ANY}},
    {80, TAKE_LOWEST, {TECHNIQUE_FORCING_CHAIN, FORM_ANY}},
    {85, TAKE_LOWEST, {TECHNIQUE_DYNAMIC_CHAIN, FORM_ANY}},
};
/* clang-format on */

typedef struct {
    Scan scan;
    Deduction *kept;
    bool found;
} ScaleChoice;

static bool keep_first(const Deduction *deduction, void *context) {
    ScaleChoice *choice = context;
    deduction_copy(choice->kept, deduction);
    choice->found = true;
    return false;
}

/* The lower rating wins, then the shorter step, and then the one that removes more. */
static bool beats(const Deduction *deduction, const Deduction *kept) {
    assert(deduction->tenths <= kept->tenths); /* the scan drops the higher */
    if (deduction->tenths != kept->tenths) {
        return true;
    }
    if (deduction->length != kept->length) {
        return deduction->length < kept->length;
    }
    return marked_count(deduction->eliminated) > marked_count(kept->eliminated);
}

static bool keep_lowest(const Deduction *deduction, void *context) {
    ScaleChoice *choice = context;
    if (!choice->found || beats(deduction, choice->kept)) {
        deduction_copy(choice->kept, deduction);
        choice->found = true;
        choice->scan.highest_tenths = deduction->tenths;
    }
    return true;
}

static bool find_in_rows(const Markup *markup, const ScaleRow *rows, int count, Deduction *found,
                         const Progress *progress) {
    DeductionVisitor *take = rows[0].pick == TAKE_FIRST ? keep_first : keep_lowest;
    ScaleChoice choice = {scan_new(markup, progress, take, &choice), found, false};
    choice.scan.for_rating = true;
    for (int i = 0; i < count; i++) {
        scan_run(&choice.scan, rows[i].variant);
    }
    return choice.found && !progress_cancelled(progress);
}

/* The number of rows that compete, from `first` on. */
static int competing_rows(int first) {
    int end = first + 1;
    while (end < COUNT_OF(SCALE) && SCALE[end].pick == WITH_ABOVE) {
        end++;
    }
    return end - first;
}

bool find_by_scale(const Markup *markup, int highest, Deduction *found, Progress *progress) {
    /* Once there is no claiming, the Skyscraper and the four rows after it are all chains of two
     * links. So one look for any such chain usually spares five. */
    static const ScaleRow two_links = {0, TAKE_FIRST, {TECHNIQUE_X_CHAIN, FORM_TWO_LINKS}};
    for (int i = 0; i < COUNT_OF(SCALE) && SCALE[i].lowest <= highest; i += competing_rows(i)) {
        bool may_apply = SCALE[i].variant.technique != TECHNIQUE_SKYSCRAPER ||
                         find_in_rows(markup, &two_links, 1, found, progress);
        if (may_apply && find_in_rows(markup, &SCALE[i], competing_rows(i), found, progress)) {
            return true;
        }
    }
    return false;
}

bool technique_is_on_scale(Technique technique) {
    for (int i = 0; i < COUNT_OF(SCALE); i++) {
        if (SCALE[i].variant.technique == technique) {
            return true;
        }
    }
    return false;
}
