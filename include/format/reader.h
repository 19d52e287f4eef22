/* Reads puzzles from text or a picture, one record at a time. The reader finds the form of its
 * input by itself; docs/formats.md lists the forms. */
#ifndef DFSUDOKU_FORMAT_READER_H
#define DFSUDOKU_FORMAT_READER_H

#include "core/grid.h"
#include "core/position.h"
#include "core/text.h"

enum {
    READER_MAX_LINE_MB = 16,       /* outside a JSON or XML document */
    READER_MAX_DOCUMENT_MB = 1024, /* which is held whole, unlike lines */
    READER_MAX_NESTING = 64,
    RECORD_TEXT_SIZE = 384
};

typedef enum {
    RECORD_PUZZLE,
    RECORD_INVALID, /* meant as a puzzle, so it keeps its place in a batch */
    RECORD_WARNING, /* about the input as a whole; it takes no place */
    RECORD_ERROR,   /* as RECORD_WARNING, but the input has failed */
} RecordKind;

typedef struct {
    RecordKind kind;
    bool is_solution;          /* it solves the puzzle before it, though no label says so */
    bool follows_its_solution; /* the grid before it solves it, though no label says so */
    bool from_picture;
    bool mentions_variant; /* for the reader's own use: it gives a warning for this */
    long line;             /* where it starts, or where the fault is; 0 if no line is to blame */
    CellSet doubts; /* a picture that has any is RECORD_INVALID, with its best reading below */

    /* These two stay last, since the reader's queue stores only the used part of each. */
    Position position;
    char text[RECORD_TEXT_SIZE]; /* printable: a puzzle's title, if any, else the cause */
} Record;

typedef struct Reader Reader;

/* Each borrows its source, and returns NULL if memory is short. */
Reader *reader_from_descriptor(int descriptor);
Reader *reader_from_text(const char *text, size_t size);
void reader_free(Reader *reader);

/* Settings, to be made before the first record is taken. The strings are borrowed. */

void reader_set_encoding(Reader *reader, const char *encoding); /* as iconv names it */
void reader_set_name(Reader *reader, const char *name);         /* for the advice on a picture */

/* Gives each solution as a puzzle, even under a label, and with no warning. */
void reader_keep_solutions(Reader *reader);

/* A board of nine rows is held until what follows shows that it is complete, however long that
 * takes. With this, it is given once the input has been quiet for `pause_ms` at the end of a line.
 * What comes later and would have changed the board gets a message. So do entries and notes that
 * follow no board at all, if the caller `needs_progress`. */
void reader_answer_in_pauses(Reader *reader, int pause_ms, bool needs_progress);

/* Takes the next record, and returns false at the end of the input. Without `may_wait` it also
 * returns false when it would have to read more, so that the caller can first answer what it
 * has. */
bool reader_next(Reader *reader, Record *record, bool may_wait);

/* The fast path, for a run of lines that hold 81 digits or dots and nothing else. It may wait.
 * Returns how many lines it took. After 0, call reader_next. */
int reader_next_plain(Reader *reader, Grid *grids, int most, long *first_line);

uint64_t reader_bytes_used(const Reader *reader);

#endif
