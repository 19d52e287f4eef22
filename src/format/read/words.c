/* Reads puzzles that are written as one word, on a line, in a link or in a string. */
#include "apps/apps.h"
#include "line.h"

Span word_at(const char *start) {
    Span word = {start, start};
    while (is_letter(*word.end) || is_cell(*word.end) || *word.end == '+') {
        word.end = skip_all(word.end + 1, DIGITS "."); /* quickly past a puzzle's cells */
    }
    /* A single question mark is punctuation, unless the word has no other kind of empty cell. */
    const char *mark = memchr(start, '?', (size_t)span_length(word));
    if (mark != NULL && span_count(word, "?") == 1 && !span_is_all(word, FILLED "?")) {
        word.end = mark;
    }
    return word;
}

/* Finds 81 cells with one kind of blank inside a longer word, such as "**CELLS**", "p_CELLS.png" or
 * "CELLS.". */
static bool find_inner_puzzle(Span word, Record *record) {
    for (const char *blank = BLANKS; *blank != '\0'; blank++) {
        for (const char *start = word.start, *end; start < word.end; start = end + 1) {
            end = start;
            while (end < word.end && (*end == *blank || is_filled(*end))) {
                end++;
            }
            bool touches_zero = *end == '0' || (start > word.start && start[-1] == '0');
            if (end - start == CELL_COUNT && !touches_zero) {
                *record = record_of_word((Span){start, end}, 0);
                return true;
            }
        }
    }
    return false;
}

/* Tells a damaged puzzle from a hash, a long name or a dotted line. A puzzle consists almost wholly
 * of cells, or has many blanks with digits scattered among them. */
static bool resembles_puzzle(Span word) {
    int length = span_length(word);
    int cells = span_count(word, CELLS "+");
    int blanks = span_count(word, BLANKS);
    int digit_groups = 0;
    for (const char *at = word.start; at < word.end; at++) {
        digit_groups += is_filled(*at) && (at == word.start || is_one_of(at[-1], BLANKS));
    }
    if (length < 2 * SHORTEST_WORD) {
        return cells == length && digit_groups >= 4 && blanks >= length / 4;
    }
    return cells * 10 >= length * 9 || (blanks * 4 >= length && digit_groups >= SIDE);
}

static bool read_cells(Span *word, Span line, Record *record) {
    int length = span_length(*word);
    bool is_alone = length == span_length(line);
    if (length < SHORTEST_WORD) {
        return false;
    }
    if (!span_has(*word, DIGITS)) {
        bool is_blank_grid = span_is_all(*word, ".xX") && (is_alone || length == CELL_COUNT);
        if (!is_blank_grid) {
            return false;
        }
    }
    *record = record_of_word(*word, 0);
    if (record->kind == RECORD_PUZZLE) {
        return true;
    }
    /* Alone on a line, a word with one or two cells too many is a damaged puzzle, and not a whole
     * one with signs around it. */
    bool may_wrap = (!is_alone || length > CELL_COUNT + 2) && length < 2 * CELL_COUNT;
    return (may_wrap && find_inner_puzzle(*word, record)) || resembles_puzzle(*word);
}

/* The first form that knows the word reads it. */
static WordForm *const WORD_FORMS[] = {
    solo_read_id,           /* 3x3:5_3b7d6b... */
    sudoku_coach_read_word, /* SCv7_32_f2e... */
    lz_link_read_word,      /* N4Ig..., fpuzzlesN4Ig..., sclN4Ig... */
    short_link_read_word,   /* /scf5D...,  ?s=5D... */
    sudokuwiki_read_s9b,    /* S9B050c... */
    sudokuwiki_read_162,    /* 1109vu... */
    sukaku_read,            /* ....5......3......12.4..... */
    read_cells,             /* 53..7....6..195..., the last since it also claims damaged words */
};

bool word_read(Span *word, Span line, Record *record) {
    for (int i = 0; span_length(*word) > 1 && i < COUNT_OF(WORD_FORMS); i++) {
        if (WORD_FORMS[i](word, line, record)) {
            return true;
        }
    }
    return false;
}

bool word_is_full(Span word, const Record *record) {
    return record->kind == RECORD_PUZZLE ? grid_first_empty(&record->position.givens) == NO_CELL
                                         : span_is_all(word, FILLED);
}

/* Whether a second grid on the line is no new one: the other half of a puzzle that was broken in
 * two, or the same full grid again. */
static bool repeats_first(const GridWords *words, Span word, const Record *record, bool is_full) {
    if (words->grids != 1 || record->kind != words->record.kind) {
        return false;
    }
    if (record->kind == RECORD_PUZZLE) {
        return is_full && grid_equal(&record->position.givens, &words->record.position.givens);
    }
    Span between = {words->word.end, word.start};
    return span_length(between) <= SIDE && !span_has(between, QUOTES);
}

/* The first grid's record is in `words` already. */
static void count_grid(GridWords *words, Span word, const Record *record) {
    bool is_full = word_is_full(word, record);
    bool repeats = repeats_first(words, word, record, is_full);
    if (words->grids == 0) {
        words->word = word;
    } else if (!is_full && words->puzzles == 0) {
        words->solution = words->word;
        words->word = word;
        words->record = *record;
    } else if (is_full) {
        words->solution = word;
    }
    words->grids += !repeats;
    words->puzzles += !is_full && !(repeats && words->puzzles > 0);
}

/* Whether the word looks like the start of a puzzle that was cut short, going by its empty cells. A
 * time stamp in milliseconds often has as many zeros. */
static bool is_stub(Span word) {
    enum { SHORTEST_STUB = 5, TIME_STAMP_LENGTH = 13 };
    int length = span_length(word);
    if (length < SHORTEST_STUB || !span_is_all(word, CELLS) || !span_has(word, FILLED)) {
        return false;
    }
    bool is_sparse = span_count(word, BLANKS) * 5 > length * 2;
    return span_contains(word, "..") || (is_sparse && length > SIDE && length != TIME_STAMP_LENGTH);
}

void words_find(Span line, GridWords *words) {
    words->grids = words->puzzles = 0;
    words->word = words->solution = words->stub = (Span){0};
    /* A stray sign does not split a line that is otherwise a puzzle. */
    bool is_one_word = span_length(line) == CELL_COUNT && !span_has(line, SPACES) &&
                       span_count(line, CELLS) >= CELL_COUNT - 2;
    for (const char *at = line.start; at < line.end;) {
        if (!is_one_word && (at[1] == ' ' || at[1] == ',')) { /* quickly past a row's cells */
            at += 2;
            continue;
        }
        Span word = is_one_word ? (Span){at, line.end} : word_at(at);
        Record later;
        Record *record = words->grids == 0 ? &words->record : &later;
        if (word_read(&word, line, record)) {
            count_grid(words, word, record);
        } else if (span_length(word) < span_length(line) && is_stub(word)) {
            words->stub = word;
        }
        at = word.end > at ? word.end : at + 1;
    }
}
