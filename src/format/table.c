#include "table.h"

enum { MOST_COLUMNS = 64 };

static int find_column(const Span *fields, int count, const char *names) {
    for (int i = 0; i < count; i++) {
        if (span_is_word(span_trim(fields[i], SPACES QUOTES), names)) {
            return i;
        }
    }
    return -1;
}

bool table_read_header(Table *table, Span line) {
    for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++) {
        Span fields[MOST_COLUMNS];
        int count = span_split(line, *delimiter, fields, MOST_COLUMNS);
        if (count < 2 || count > MOST_COLUMNS) {
            continue;
        }
        int puzzle = find_column(fields, count, "puzzle puzzles quiz quizzes question givens");
        if (puzzle < 0) {
            puzzle = find_column(fields, count, "grid board sudoku problem mission");
        }
        int named = 0;
        for (int i = 0; i < count; i++) {
            named += span_has_letter(fields[i]);
        }
        if (puzzle >= 0 && named > 1) {
            int title = find_column(fields, count, TITLE_WORDS);
            *table = (Table){*delimiter, count, puzzle,
                             title >= 0 ? title : find_column(fields, count, "id")};
            return true;
        }
    }
    return false;
}

bool table_read_row(const Table *table, Span line, TableRow *row) {
    Span fields[MOST_COLUMNS];
    if (table->delimiter == 0 ||
        span_split(line, table->delimiter, fields, MOST_COLUMNS) != table->columns) {
        return false;
    }
    Span first = span_trim(fields[0], SPACES QUOTES);
    row->numbered = span_length(first) > 0 && span_is_all(first, DIGITS);
    row->puzzle = span_trim(fields[table->puzzle_column], SPACES QUOTES "=");
    row->title = table->title_column >= 0 ? span_trim(fields[table->title_column], SPACES QUOTES)
                                          : (Span){line.start, line.start};
    return true;
}
