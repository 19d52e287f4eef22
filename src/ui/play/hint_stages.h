/* The state of a hint in the game, from the search for it through its stages on the screen.
 *
 *     OFF -> (ASKING) -> THINKING -> (LISTING) -> WHERE -> WHY -> OFF
 *
 * The hint on show is the next hint, or a step from the list of all steps, or a step of the answer
 * to a question about a cell. An answer goes through WHERE and WHY once for each of its steps. */
#ifndef DFSUDOKU_UI_PLAY_HINT_STAGES_H
#define DFSUDOKU_UI_PLAY_HINT_STAGES_H

#include "core/job.h"
#include "game/game.h"
#include "hint/hint.h"
#include "hint/question.h"
#include "ui/draw/hint_view.h"

/* In order, so that `stage >= HINTING_WHERE` means that one hint is on show. */
typedef enum {
    HINTING_OFF,
    HINTING_ASKING,   /* the player has yet to say what they want to know of the cursor's cell */
    HINTING_THINKING, /* a job is searching */
    HINTING_LISTING,  /* the player is choosing from the list of steps */
    HINTING_WHERE,    /* the nudge is on show */
    HINTING_WHY,      /* the reason is on show */
} HintStage;

typedef enum { FROM_NEXT_HINT, FROM_STEP_LIST, FROM_QUESTION } HintSource;

/* What the player has asked for. */
typedef struct {
    HintSource source;
    Technique listed; /* FROM_STEP_LIST: the technique, or TECHNIQUE_COUNT for all */
    bool shows_list;  /* FROM_STEP_LIST: the list opens; if not, a step not yet shown does */
    Candidate asked;  /* FROM_QUESTION: digit 0 asks which digit the cell has */
} HintQuery;

static inline bool wants_all_steps(HintQuery query) {
    return query.source == FROM_STEP_LIST && query.listed == TECHNIQUE_COUNT;
}

typedef struct {
    HintStage stage;
    HintQuery query;
    HintReading reading;

    /* The job has these to itself while the stage is HINTING_THINKING. */
    Job job;
    Position position;
    HintMemory memory; /* its plan lasts from one hint to the next */
    Hint hint;
    StepList list;
    CellAnswer answer;

    int chosen;        /* the number of `hint` in the list */
    int first_offered; /* the number of the step that was on show when the list was made */
    int proof, step;   /* where `hint` stands in the answer */
} Hinting;

/* Starts the search. The stage is HINTING_THINKING until hinting_collect has the result. */
void hinting_start(Hinting *hinting, HintQuery query, const Game *game, bool automatic_notes);

/* Returns true once, when the search has ended. It waits a moment for one that has just started.
 * If nothing was found, the stage is HINTING_OFF. */
bool hinting_collect(Hinting *hinting, bool just_started);

void hinting_close(Hinting *hinting);

/* Goes to the stage, with the hint's text at its start. */
void hinting_show(Hinting *hinting, HintStage stage);

/* The list of steps */

void hinting_choose(Hinting *hinting, int number);

/* Goes round the steps: the one that was offered first, and then the others, easiest first. */
void hinting_choose_another(Hinting *hinting, int direction);

/* The answer to a question */

/* Goes to a step of one of the answer's proofs. */
void hinting_go_to(Hinting *hinting, int proof, int step);

/* 1 if the proofs start by saying that the entry in question is wrong, and otherwise 0. The
 * question's heading already says that, so the step is not shown. */
int hinting_first_step(const Hinting *hinting);

static inline const Proof *hinting_proof(const Hinting *hinting) {
    return &hinting->answer.proofs[hinting->proof];
}

static inline bool hinting_is_answering(const Hinting *hinting) {
    return hinting->stage >= HINTING_WHERE && hinting->query.source == FROM_QUESTION;
}

static inline bool hinting_has_more_steps(const Hinting *hinting) {
    return hinting_is_answering(hinting) && hinting->step + 1 < hinting_proof(hinting)->count;
}

/* Removals that the player makes by hand */

/* Those of the cells from which the hint on show has still to remove the digit. */
CellSet hinting_removals(const Hinting *hinting, CellSet cells, int digit);

/* Records that the player has made those removals. Returns whether the hint has more to do. */
bool hinting_tick_off(Hinting *hinting, CellSet cells, int digit);

#endif
