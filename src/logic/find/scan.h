/* A scan is one look through a markup for the deductions of a technique. The technique's finder
 * offers all that it sees, and whoever started the scan chooses among them. */
#ifndef DFSUDOKU_LOGIC_FIND_SCAN_H
#define DFSUDOKU_LOGIC_FIND_SCAN_H

#include "logic/find.h"
#include "logic/geometry.h"

/* Part of a technique, which hints or the rating scale try earlier or later than the rest. */
typedef enum {
    FORM_ANY,
    FORM_IN_BOX,    /* hidden singles */
    FORM_DIRECT,    /* intersections and hidden subsets that uncover a hidden single */
    FORM_COMPLETE,  /* unique rectangles with both digits in every corner */
    FORM_TWO_LINKS, /* X-Chains, by the number of their strong links */
    FORM_THREE_LINKS,
    FORM_FOUR_LINKS,
    FORM_MORE_LINKS,
    FORM_WITHOUT_SETS, /* grouped chains that pass through no almost locked set */
} TechniqueForm;

typedef struct {
    Technique technique;
    TechniqueForm form;
} Variant;

typedef struct {
    const Markup *markup;
    Variant wanted;
    int size; /* from the technique's row */
    const Progress *progress;
    DeductionVisitor *take; /* returns false to end the scan */
    void *context;
    int highest_tenths; /* nothing rated higher is wanted; `take` may lower it */
    int longest;        /* nor anything longer; `take` may lower this too */
    bool over;
} Scan;

static inline Scan scan_new(const Markup *markup, const Progress *progress, DeductionVisitor *take,
                            void *context) {
    return (Scan){.markup = markup,
                  .progress = progress,
                  .take = take,
                  .context = context,
                  .highest_tenths = INT32_MAX,
                  .longest = INT32_MAX};
}

/* Runs the finder that the technique's row names. */
void scan_run(Scan *scan, Variant wanted);

/* The first deduction that the finder meets. Returns false if there is none. */
bool scan_first(const Markup *markup, Variant wanted, Deduction *first);

/* Lets a finder skip the work of writing out a deduction that would be dropped. */
static inline bool scan_wants(const Scan *scan, int tenths, int length) {
    return !scan->over && tenths <= scan->highest_tenths && length <= scan->longest;
}

/* Passes the deduction on, unless it changes nothing or the scan does not want it. */
static inline void scan_offer(Scan *scan, const Deduction *deduction) {
    bool useful = deduction->placed.digit != 0 || cells_any(marked_cells(deduction->eliminated));
    if (useful && scan_wants(scan, deduction->tenths, deduction->length)) {
        scan->over = !scan->take(deduction, scan->context);
    }
}

/* A wing or a chain that lies within one unit is only a naked or hidden subset under another name.
 */
static inline bool is_mere_subset(CellSet cells) {
    return any_unit_holding(cells) != NO_UNIT;
}

/* False once the scan has ended or been cancelled. Slow finders ask now and then. */
static inline bool scan_goes_on(Scan *scan) {
    scan->over = scan->over || progress_cancelled(scan->progress);
    return !scan->over;
}

#define DECLARE_FINDER(id, name, rating, tier, puzzles, finder, size) void finder(Scan *scan);
TECHNIQUE_TABLE(DECLARE_FINDER) /* NOLINT(readability-redundant-declaration): rows share finders */
#undef DECLARE_FINDER

#endif
