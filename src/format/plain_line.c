#include "plain_line.h"

#include <string.h>

typedef uint8_t Sixteen __attribute__((vector_size(16)));

/* Returns what is not 0 where a character is no cell. */
static inline Sixteen parse_sixteen(const char *text, uint8_t *cells) {
    Sixteen characters;
    memcpy(&characters, text, sizeof characters);
    Sixteen values = (characters - '0') & (Sixteen)(characters != '.');
    memcpy(cells, &values, sizeof values);
    return (Sixteen)(values > SIDE);
}

/* Six vectors cover the line; the last overlaps the one before. */
static bool parse_cells(const char *text, uint8_t *cells) {
    enum { LAST = CELL_COUNT - sizeof(Sixteen) };
    Sixteen faults = parse_sixteen(text + LAST, cells + LAST);
    for (size_t at = 0; at < LAST; at += sizeof(Sixteen)) {
        faults |= parse_sixteen(text + at, cells + at);
    }
    uint64_t words[2];
    memcpy(words, &faults, sizeof words);
    return (words[0] | words[1]) == 0;
}

int plain_lines_parse(const char *text, size_t size, Grid *grids, int most, size_t *used) {
    size_t start = 0;
    int count = 0;
    while (count < most && size - start > CELL_COUNT) {
        size_t end = start + CELL_COUNT;
        end += text[end] == '\r';
        if (end == size || text[end] != '\n' || !parse_cells(text + start, grids[count].cells)) {
            break;
        }
        start = end + 1;
        count++;
    }
    *used = start;
    return count;
}
