/* Hands the records of one chunk to a handler. */
#ifndef DFSUDOKU_CLI_ANSWER_H
#define DFSUDOKU_CLI_ANSWER_H

#include "batch.h"
#include "feed.h"

typedef struct {
    const Options *options;
    const Handler *handler;
    ProgressBar *bar;
    bool has_entries;
    Position entries;
} Answerer;

/* Reads --entries, if it was given, and says what is wrong with it. */
bool answerer_read_entries(Answerer *answerer);

void answer_chunk(const Answerer *answerer, const Chunk *chunk, Reply *reply);

#endif
