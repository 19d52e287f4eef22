/* Writes the man page and the completions from the tables of commands, options and keys. */
#ifndef DFSUDOKU_TESTS_MANUALS_MANUALS_H
#define DFSUDOKU_TESTS_MANUALS_MANUALS_H

#include <stdio.h>

#define MAN_PAGE "man/dfsudoku.6"

/* Copies MAN_PAGE, with its lists written afresh. */
void write_man_page(FILE *out);

void write_bash_completion(FILE *out);
void write_zsh_completion(FILE *out);
void write_fish_completion(FILE *out);

#endif
