/* Drills. A Drill is one position with its right answers, and a DrillRound is a series of them.
 * Every position has its notes filled in, and a seed always gives the same position. */
#ifndef DFSUDOKU_TRAIN_DRILL_H
#define DFSUDOKU_TRAIN_DRILL_H

#include "hint/hint.h"
#include "train/topics.h"

typedef struct {
    Technique technique;   /* the easiest that applies */
    TechniqueSet accepted; /* it, and any others whose answers are right */
    Position position;
    Grid solution;
    DigitSet removable[CELL_COUNT], placeable[CELL_COUNT]; /* the right answers */
    int answers_needed; /* each in another cell; several where a guess would too often be right */
    double luck; /* the chance that guesses give that many right answers before a false one */
} Drill;

typedef struct {
    Candidate candidate;
    bool places; /* otherwise it removes the candidate */
} DrillAnswer;

typedef enum {
    ANSWER_RIGHT,
    ANSWER_OTHER, /* true, but we know no use of an accepted technique that shows it */
    ANSWER_WRONG,
    ANSWER_VOID, /* it says nothing: the cell is filled, or has no such note to remove */
} Judgement;

/* The position must have one solution, and its notes filled in. */
void drill_start(Drill *drill, Topic topic, Technique technique, const Position *position);

/* Tries a few positions, and starts on the one that is hardest to guess. With `at_once` they come
 * from the stock. Otherwise they come from new puzzles, which may take a second. */
void drill_make(Drill *drill, Topic topic, Technique technique, uint64_t seed, bool at_once,
                Progress *progress);

/* Singles are found without notes, as their lessons show. */
static inline bool drill_shows_notes(const Drill *drill) {
    return technique_tier(drill->technique) != TIER_SINGLE;
}

/* Unless the answer is right, `reason` gets a sentence or two on why not. */
Judgement drill_judge(const Drill *drill, DrillAnswer answer, Buffer *reason);

/* Finds the plainest step of an accepted technique that gives the answer, which must be a right
 * one. If `answer` is NULL, any step will do. If hints have no step for the answer, this gives the
 * plainest step of all and returns false. */
bool drill_step(Hint *step, const Drill *drill, const DrillAnswer *answer);

/* A position in which the technique is the easiest step, from a new puzzle. This may take a second.
 * Returns whether the next hint gives the technique too. */
bool position_for_technique(Position *position, Technique technique, uint64_t seed,
                            Progress *progress);

/* The same without a wait. It uses the generator's stock, if that has the technique. */
Position position_at_once(Technique technique, uint64_t seed);

enum { MOST_COMEBACKS = 8 };

/* A missed position, which is to come back shuffled. */
typedef struct {
    Technique technique;
    Position position;
    int due; /* the number of the position that it will be, at the earliest */
} Comeback;

/* The next position is made while the player works on this one. */
typedef struct {
    Job job;
    Topic topic;
    Technique technique;
    uint64_t seed;
    Drill drill;
} NextDrill;

/* A round must stay at the same address until round_end. */
typedef struct {
    Topic topic;
    Rng rng;
    int number; /* of the position in hand, from 1 */
    Drill drill;
    bool is_comeback;
    int comeback_count;
    Comeback comebacks[MOST_COMEBACKS];
    NextDrill next;
} DrillRound;

void round_start(DrillRound *round, Topic topic, uint64_t seed);
void round_end(DrillRound *round);

/* Puts the next position in `drill`, without a wait. `missed` has the techniques that the player is
 * to meet again. Returns false if the topic is the review and there are none. */
bool round_advance(DrillRound *round, TechniqueSet missed);

/* Makes the position in hand come back a little later. */
void round_note_miss(DrillRound *round);

#endif
