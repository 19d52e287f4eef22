/* What an INPUT argument stands for: standard input, a file, a built-in or a typed puzzle. */
#ifndef DFSUDOKU_CLI_ARGS_INPUT_H
#define DFSUDOKU_CLI_ARGS_INPUT_H

#include "command.h"
#include "format/collection.h"
#include "format/reader.h"

typedef struct {
    const char *name;  /* for messages; as typed, so not yet safe to print */
    const char *title; /* a built-in puzzle's, else NULL */
    const char *text;  /* the puzzle itself; NULL if it is read from `descriptor` */
    int descriptor;
} OpenInput;

/* Whether the word is mostly cells, so that it is meant as a puzzle rather than as a name. */
bool input_looks_typed(const char *word);

bool input_exists(const char *word);
void input_report_missing(const char *word);

/* The size of a regular file, else 0. */
uint64_t input_size(const char *word);

/* On failure `cause` says why, and only `name` is set. */
bool input_open(OpenInput *input, const char *word, char cause[RECORD_TEXT_SIZE]);
void input_close(const OpenInput *input);

/* A reader that keeps to --encoding. NULL if memory is short. */
Reader *input_reader(const Options *options, const OpenInput *input);

/* Reads every puzzle of an input. Returns whether there was one, and says why if not. */
bool input_collect(const Options *options, const char *word, Collection *collection);

#endif
