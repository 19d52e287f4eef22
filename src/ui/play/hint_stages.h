/* What the player has asked for, from the search for it through its stages on the screen: the next
 * hint, another step from the list of all, or the answer to a question about a cell. */
#ifndef DFSUDOKU_UI_PLAY_HINT_STAGES_H
#define DFSUDOKU_UI_PLAY_HINT_STAGES_H

#include "core/job.h"
#include "game/game.h"
#include "hint/question.h"
#include "hint/step_list.h"
#include "ui/draw/hint_view.h"
#include "ui/screen/screen.h"

typedef enum {
    HINT_OFF,
    HINT_ASKING, /* the player has yet to say what they want to know of the cursor's cell */
    HINT_THINKING,
    HINT_LISTING,
    HINT_WHERE, /* from here on, a hint is on show */
    HINT_WHY,
} HintStage;

typedef enum { FROM_NEXT_HINT, FROM_STEP_LIST, FROM_QUESTION } HintSource;

typedef struct {
    HintStage stage;
    HintSource source;
    Hint hint;
    HintReading reading;

    /* The job has these to itself while the stage is HINT_THINKING. */
    Job job;
    Position position;
    HintMemory memory; /* its plan lasts from one hint to the next */
    HintStage stage_when_found;

    StepList list;
    Technique listed;  /* TECHNIQUE_COUNT for all */
    int chosen;        /* the number of `hint` in the list */
    int first_offered; /* and of the hint that the player wanted another for */

    Candidate asked; /* digit 0 asks which digit the cell has */
    CellAnswer answer;
    int proof, step; /* where `hint` stands in the answer */
} Hinting;

/* Each of these three starts a search. The stage is HINT_THINKING until it is collected. */
void hinting_start(Hinting *hinting, const Game *game, bool automatic_notes);
void hinting_start_question(Hinting *hinting, const Game *game, bool automatic_notes,
                            Candidate asked);

/* `then` is HINT_LISTING, or HINT_WHERE for the easiest step that is not the one on show. */
void hinting_start_list(Hinting *hinting, const Game *game, bool automatic_notes,
                        Technique technique, HintStage then);

/* Returns true once, when the search has ended. It waits a moment for one that has just started.
 * If nothing was found, the stage is HINT_OFF. */
bool hinting_collect(Hinting *hinting, bool just_started);

void hinting_close(Hinting *hinting);

void hinting_show(Hinting *hinting, HintStage stage);
void hinting_choose(Hinting *hinting, int number);

/* Goes round the steps: the one that was offered first, and then the others, easiest first. */
void hinting_choose_another(Hinting *hinting, int direction);

/* Goes to a step of one of the answer's proofs. */
void hinting_go_to(Hinting *hinting, int proof, int step);

static inline const Proof *hinting_proof(const Hinting *hinting) {
    return &hinting->answer.proofs[hinting->proof];
}

/* The question's heading already says that the cell's own entry is wrong, so that step is not
 * shown. */
int hinting_first_step(const Hinting *hinting);

static inline bool hinting_is_answering(const Hinting *hinting) {
    return hinting->stage >= HINT_WHERE && hinting->source == FROM_QUESTION;
}

static inline bool hinting_has_more_steps(const Hinting *hinting) {
    return hinting_is_answering(hinting) && hinting->step + 1 < hinting_proof(hinting)->count;
}

/* Those of the cells in which the hint on show removes the digit. */
CellSet hinting_removals(const Hinting *hinting, CellSet cells, int digit);

/* Takes note that the player has made those removals. Returns whether any others are left. */
bool hinting_tick_off(Hinting *hinting, CellSet cells, int digit);

#endif
