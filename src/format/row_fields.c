#include "row_cells.h"

enum { MOST_WORDS_IN_A_ROW = 2 };

/* "#DIV/0!" or "#N/A". */
static bool is_sheet_error(Span field) {
    return span_length(field) > 2 && field.start[0] == '#' && is_one_of(field.end[-1], "!?A");
}

/* Returns how many fields hold words, as a title's or a header's do. */
static int add_fields(const Span *fields, int count, Piece *piece) {
    int words = 0;
    for (int i = 0; i < count; i++) {
        Span field = span_trim(fields[i], SPACES QUOTES "=");
        Cell cell = span_count(field, SPACES) == 0 ? cell_parse(field) : (Cell){.kind = CELL_BAD};
        bool is_label = i == 0 && count > SIDE && is_row_label(field);
        words += cell.kind == CELL_BAD && !is_label && !is_sheet_error(field);
        piece_add(piece, cell, field);
    }
    return words;
}

/* Tabs are only white space among spaced digits, or beside zeros unless they make nine fields. */
static bool tabs_are_spacing(Span line, const Piece *piece, int words) {
    if (words > 0) {
        return !span_has_letter(line) && span_count(line, " ") > 0;
    }
    return piece->count != SIDE && piece->blank != ' ';
}

static bool parse_sheet_row(Span line, char delimiter, Piece *piece) {
    Span fields[MOST_TOKENS];
    int count = span_split(line, delimiter, fields, MOST_TOKENS);
    if (count < (delimiter == '|' ? SIDE : 2) || count > MOST_TOKENS) {
        return false;
    }
    int names = count == CELL_COUNT + 1 && span_has_letter(fields[0]) && span_length(fields[0]) > 1;
    *piece = (Piece){0};
    int words = add_fields(fields + names, count - names, piece);
    int used = piece_stored(piece) - piece_count_kind(piece, CELL_UNUSED) -
               piece_count_kind(piece, CELL_BAD);
    piece->optional = used == 1 && cell_is_used(piece->cells[0]); /* a number as a title */
    if (delimiter == '\t' && tabs_are_spacing(line, piece, words)) {
        return false;
    }
    if (count < SIDE) {
        return words == 0 && piece_count_kind(piece, CELL_MARKS) == 0;
    }
    return words <= used && words <= MOST_WORDS_IN_A_ROW;
}

/* The inside of a Markdown row, where thick lines may be doubled bars. */
static bool parse_barred_fields(Span line, Piece *piece) {
    char single[LONGEST_ROW];
    char *end = single;
    for (const char *at = line.start; at < line.end; at++) {
        if (*at != '|' || at == line.start || at[-1] != '|') {
            *end++ = *at;
        }
    }
    Span inside = span_trim((Span){single, end}, SPACES);
    int bars = span_count(inside, "|");
    if (bars > SIDE && bars != CELL_COUNT - 1 && inside.end[-1] == '|') {
        inside = (Span){span_find(inside, "|") + 1, inside.end - 1};
    }
    return parse_sheet_row(inside, '|', piece);
}

/* Three boxes of one width, with spaces for empty cells: a digit's place tells its column. */
static bool parse_boxes(Span line, Piece *piece) {
    Span parts[BOXES + 2];
    int count = span_split(line, '|', parts, BOXES + 2);
    if (count != BOXES && count != BOXES + 2) {
        return false;
    }
    const Span *boxes = count == BOXES ? parts : parts + 1;
    int width = span_length(boxes[1]);
    Cell cells[SIDE] = {{0}};
    for (int box = 0; box < BOXES; box++) {
        int length = span_length(boxes[box]);
        if (width < BOXES || !span_is_all(boxes[box], " 123456789") ||
            (count != BOXES && length != width)) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            const char *at = boxes[box].start + i;
            if (*at == ' ') {
                continue;
            }
            int offset = box == 0 ? i + width - length : i;
            int column = box * BOXES + (2 * offset + 1) * BOXES / (2 * width);
            bool crowded = width > BOXES + 2 && i > 0 && at[-1] != ' ';
            if (offset < 0 || offset >= width || crowded || cells[column].digit != 0) {
                return false;
            }
            cells[column] = cell_parse((Span){at, at + 1});
        }
    }
    *piece = (Piece){.boxed = true};
    for (int column = 0; column < SIDE; column++) {
        piece_add(piece, cells[column], line);
    }
    return true;
}

bool row_parse_fields(Span line, Piece *piece) {
    for (const char *delimiter = ";\t,"; *delimiter != '\0'; delimiter++) {
        if (parse_sheet_row(line, *delimiter, piece)) {
            return true;
        }
    }
    return span_find(line, "|") < line.end &&
           (parse_barred_fields(line, piece) || parse_boxes(line, piece));
}
