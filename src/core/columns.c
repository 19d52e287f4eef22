#include "core/columns.h"

#include <string.h>
#include <wchar.h>

int character_columns(uint32_t character) {
    int columns = character < 0x80 ? 1 : wcwidth((wchar_t)character);
    return columns < 0 ? 1 : columns;
}

int text_columns(const char *text) {
    int columns = 0;
    while (*text != '\0') {
        columns += character_columns(utf8_next(&text));
    }
    return columns;
}

const char *text_fit(const char *text, int columns) {
    while (*text != '\0' && *text != '\n') {
        const char *next = text;
        columns -= character_columns(utf8_next(&next));
        if (columns < 0) {
            break;
        }
        text = next;
    }
    return text;
}

static bool is_one_of(uint32_t character, const char *set) {
    while (*set != '\0') {
        if (utf8_next(&set) == character) {
            return true;
        }
    }
    return false;
}

/* Chinese has no spaces. It may break beside any of its characters, except that punctuation stays
 * with the text that it closes or opens. */
static bool may_break_between(uint32_t before, uint32_t after) {
    if (after == ' ') {
        return before != ' ';
    }
    bool wide = character_columns(before) == 2 || character_columns(after) == 2;
    return wide && before != ' ' && character_columns(after) > 0 &&
           !is_one_of(after, "，。、；：！？）】」』》”’…,.;:!?)]%") &&
           !is_one_of(before, "（【「『《“‘([");
}

static const char *line_end(const char *text, int columns) {
    const char *fitting = text_fit(text, columns);
    if (*fitting == '\0' || *fitting == '\n') {
        return fitting;
    }
    const char *last_break = NULL;
    const char *at = text;
    uint32_t before = utf8_next(&at);
    const char *second = at;
    while (at <= fitting) {
        const char *between = at;
        uint32_t after = utf8_next(&at);
        last_break = may_break_between(before, after) ? between : last_break;
        before = after;
    }
    if (last_break != NULL) {
        return last_break;
    }
    /* Even a line too narrow for one character takes one, so that wrapping ends. */
    return fitting > text ? fitting : second;
}

bool text_next_line(const char **cursor, int columns, TextLine *line) {
    if (**cursor == '\0') {
        return false;
    }
    const char *end = line_end(*cursor, columns);
    *line = (TextLine){*cursor, end};
    end += strspn(end, " ");
    *cursor = end + (*end == '\n');
    return true;
}

int text_line_count(const char *text, int columns) {
    int count = 0;
    for (TextLine line; text_next_line(&text, columns, &line);) {
        count++;
    }
    return count;
}

static int spare_columns(const char *text, int columns) {
    int spare = columns - text_columns(text);
    return larger(spare, 0);
}

Padded padded_after(const char *text, int columns) {
    Padded padded = {""};
    text_print(padded.text, sizeof padded.text, "%s%*s", text, spare_columns(text, columns), "");
    return padded;
}

Padded padded_before(const char *text, int columns) {
    Padded padded = {""};
    text_print(padded.text, sizeof padded.text, "%*s%s", spare_columns(text, columns), "", text);
    return padded;
}
