/* What the course teaches, and in what order. A topic is one technique, or a round in which several
 * come up and are not named. */
#ifndef DFSUDOKU_TRAIN_TOPICS_H
#define DFSUDOKU_TRAIN_TOPICS_H

#include <stdint.h>

#include "logic/technique.h"

typedef unsigned Topic; /* a Technique, or one of these */
enum {
    TOPIC_REVIEW = TECHNIQUE_COUNT, /* the techniques that the player has missed */
    TOPIC_MIXED_BASICS,
    TOPIC_MIXED_ONE_DIGIT,
    TOPIC_MIXED_WINGS,
    TOPIC_MIXED_CHAINS,
};

typedef uint64_t TechniqueSet; /* bit t stands for technique t */

static inline TechniqueSet technique_bit(Technique technique) {
    return UINT64_C(1) << technique;
}

static inline bool topic_is_named(Topic topic) {
    return topic < TECHNIQUE_COUNT;
}

/* The rows of the course: the review, the main course, and from `topics_first_rare` on the rest. */
int topics_count(void);
int topics_first_rare(void);
Topic topic_at(int row);

const char *topic_name(Topic topic); /* in the file of progress: "x-wing", "mixed-basics" */
const char *topic_title(Topic topic);
const char *topic_about(Topic topic);

/* How many positions in a row it takes to pass. */
int topic_run_to_pass(Topic topic);

/* The techniques that the topic's positions are made for. The review has none of its own. */
TechniqueSet topic_techniques(Topic topic);

/* The techniques whose answers are right, in a position that the topic has made for `technique`. A
 * topic that names its technique accepts only that. The others accept all that the course teaches
 * up to the mixed round that follows the technique. */
TechniqueSet topic_accepts(Topic topic, Technique technique);

#endif
