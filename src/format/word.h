/* Puzzles written as one word: 81 characters, or a game ID of Simon Tatham's Solo. */
#ifndef DFSUDOKU_FORMAT_WORD_H
#define DFSUDOKU_FORMAT_WORD_H

#include "piece.h"

enum { SHORTEST_PUZZLE_WORD = 30 };

/* The end of the word that starts at `start`; `start` itself if none does. */
const char *word_end(const char *start);

/* False if the word is not meant as a puzzle. `alone` says that the line holds nothing else. */
bool word_to_record(Span word, bool alone, Record *record);

/* Whether it has no empty cell, as a solution has none. */
bool word_is_full(Span word, const Record *record);

/* If the word is the grid of a line of HoDoKu's library, sets the marks that the line leaves. */
void word_read_library_marks(Span line, Span word, Record *record);

#endif
