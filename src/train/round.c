/* A round: the positions of one topic, one after the other. Each is made on another thread while
 * the player works on the one before, and a missed one comes back. */
#include "train/drill.h"

#include <string.h>

enum {
    POSITIONS_BEFORE_COMEBACK = 2,
    WEIGHT_OF_A_MISS = 3, /* how much likelier a missed technique is to come up in a mixed round */
};

void round_start(DrillRound *round, Topic topic, uint64_t seed) {
    *round = (DrillRound){.topic = topic, .rng = rng_seeded(seed), .next = {.topic = topic}};
}

void round_end(DrillRound *round) {
    job_cancel(&round->next.job);
}

/* A random technique of the pool, which must not be empty. It differs from that of the position in
 * hand, if the pool has another. */
static Technique draw_technique(DrillRound *round, TechniqueSet pool, TechniqueSet missed) {
    TechniqueSet others = round->number > 0 ? pool & ~technique_bit(round->drill.technique) : pool;
    pool = others != 0 ? others : pool;
    Technique drawn = TECHNIQUE_FULL_HOUSE;
    int total = 0;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        if ((pool & technique_bit(each)) != 0) {
            int weight = (missed & technique_bit(each)) != 0 ? WEIGHT_OF_A_MISS : 1;
            total += weight;
            drawn = rng_below(&round->rng, total) < weight ? each : drawn;
        }
    }
    return drawn;
}

static void make_next(void *context, Progress *progress) {
    NextDrill *next = context;
    drill_make(&next->drill, next->topic, next->technique, next->seed, false, progress);
}

static bool take_comeback(DrillRound *round) {
    const Comeback *first = &round->comebacks[0];
    if (round->comeback_count == 0 || first->due > round->number + 1) {
        return false;
    }
    Position position = position_shuffled(&first->position, &round->rng);
    drill_start(&round->drill, round->topic, first->technique, &position);
    round->comeback_count--;
    memmove(round->comebacks, first + 1, (size_t)round->comeback_count * sizeof *first);
    return true;
}

/* If the next position is not ready, one from the stock takes its place. */
static void take_new(DrillRound *round, TechniqueSet pool, TechniqueSet missed) {
    NextDrill *next = &round->next;
    if (job_collect(&next->job, 0) && (pool & technique_bit(next->technique)) != 0) {
        round->drill = next->drill;
    } else {
        drill_make(&round->drill, round->topic, draw_technique(round, pool, missed),
                   rng_next(&round->rng), true, NULL);
    }
}

bool round_advance(DrillRound *round, TechniqueSet missed) {
    TechniqueSet pool = round->topic == TOPIC_REVIEW ? missed : topic_techniques(round->topic);
    if (pool == 0) {
        return false;
    }
    round->is_comeback = take_comeback(round);
    if (!round->is_comeback) {
        take_new(round, pool, missed);
    }
    round->number++;
    if (!round->next.job.active) {
        round->next.technique = draw_technique(round, pool, missed);
        round->next.seed = rng_next(&round->rng);
        job_start(&round->next.job, make_next, &round->next);
    }
    return true;
}

void round_note_miss(DrillRound *round) {
    if (round->comeback_count < MOST_COMEBACKS) {
        round->comebacks[round->comeback_count++] =
            (Comeback){round->drill.technique, round->drill.position,
                       round->number + POSITIONS_BEFORE_COMEBACK + 1};
    }
}
