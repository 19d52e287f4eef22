/* The forms in which other apps write a position. */
#ifndef DFSUDOKU_FORMAT_READ_APPS_H
#define DFSUDOKU_FORMAT_READ_APPS_H

#include "format/read/documents/documents.h"

/* A row of WORD_FORMS, in words.c. Returns whether the word is in its form. If so it has made the
 * record, which is a position or a refusal, and may have moved the word's end. A NUL follows the
 * line. */
typedef bool WordForm(Span *word, Span line, Record *record);

/* strings.c */
WordForm solo_read_id, sudokuwiki_read_s9b, sudokuwiki_read_162, sukaku_read;
Record solo_read_grid(Span parameters, Span grid);

/* Adds the rest of a library line to the record of its `word`. Other lines are left alone. */
void hodoku_read_library_line(Span line, Span word, Record *record);

/* saves.c */
NodeForm gnome_sudoku_read, ksudoku_read, libresudoku_read, opensudoku_read, hodoku_refuse_save;
LineForm read_solo_save, read_simple_sudoku_move;

/* Fills the cells that have no given from a word of 81 cells. False if it is no such word. */
bool position_add_entries(Position *position, Span word);

/* web.c */
WordForm sudoku_coach_read_word, lz_link_read_word, short_link_read_word;
NodeForm sudoku_coach_read_node;
bool link_is_to_puzzle_site(Span link); /* one whose links are all meant as puzzles */

/* unpack.c. The first two add the text that was packed, and return false if it is damaged. */
bool unpack_lz_string(Span packed, Buffer *text);
bool unpack_base32_zlib(Span packed, Buffer *text);
void unpack_short_json(const char *packed, Buffer *json); /* SudokuPad's dialect */

static inline Record refusal_of_damage(long line, const char *app) {
    return refusal(line, _("this game from %s is damaged or cut short"), app);
}

#endif
