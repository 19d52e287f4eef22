/* Why the search took a step, in a sentence or two. Each function adds whole sentences. */
#ifndef DFSUDOKU_TRACE_REASON_H
#define DFSUDOKU_TRACE_REASON_H

#include "core/buffer.h"
#include "trace/scene.h"

/* A theme or a style sheet gives each tone its colour. */
typedef enum {
    TONE_PLAIN,
    TONE_GUESS,
    TONE_FORCED,
    TONE_BACK,
    TONE_BAD,
    TONE_GOOD,
    TONE_CALL,
    TONE_COUNT
} TagTone;

/* What happened, in one word. */
typedef struct {
    const char *text; /* "PLACE"; may be empty */
    TagTone tone;
} ReasonTag;

ReasonTag reason_tag(const Scene *scene);
int reason_widest_tag(void); /* in columns */

/* For the scene's step or, line by line, for its line. Keys are named as ⟦Space⟧. */
void reason_for_scene(const Scene *scene, Buffer *text);

/* The parts of a reason, for the quiz. */
void reason_for_clash(const Grid *board, Candidate move, Buffer *text); /* the move must clash */
void reason_for_single(Step force, Buffer *text);
void reason_for_dead_end(const Scene *scene, Buffer *text);

#endif
