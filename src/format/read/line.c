/* Makes a line ready for the forms. Forums, web pages, R and LaTeX each wrap a board in markup of
 * their own, and the steps here take it off, in place. */
#include "line.h"

/* The length of the terminal's colour code or the invisible character that starts here; else 0. */
static size_t invisible_length(const char *at) {
    if (at[0] == '\033' && at[1] == '[') {
        const char *end = skip_all(at + 2, DIGITS ";:?");
        return is_letter(*end) ? (size_t)(end + 1 - at) : 0;
    }
    const char *end = at;
    return character_is_invisible(utf8_next(&end)) ? (size_t)(end - at) : 0;
}

static void remove_invisible(char *text) {
    char *out = text;
    for (const char *at = text; *at != '\0';) {
        size_t length = invisible_length(at);
        if (length == 0) {
            *out++ = *at++;
        }
        at += length;
    }
    *out = '\0';
}

/* In GBK, Big5 and Shift JIS, the second byte of a character may look like a bracket or a blank. */
static void hide_second_bytes(char *text) {
    for (char *at = text; (at = strchr(at, *UNDECODED)) != NULL; at++) {
        at[1] = (char)(is_one_of(at[1], "[{\\_`") ? *UNDECODED : at[1]);
    }
}

static void remove_tags(char *text) {
    static const char *const tags[] = {"[code]", "[/code]", "[quote]", "[/quote]", "[b]",
                                       "[/b]",   "<code>",  "</code>", "<pre>",    "</pre>",
                                       "<p>",    "</p>",    "<br>",    "<br/>",    "<br />",
                                       "&nbsp;", "&gt;",    "&#160;",  "\\n"};
    for (char *at = strpbrk(text, "[<&\\"); at != NULL; at = strpbrk(at + 1, "[<&\\")) {
        if (is_one_of(at[1], DIGITS " [") || (at[0] == '\\' && at[1] != '\0' && is_letter(at[2]))) {
            continue; /* a list, or a command of LaTeX */
        }
        for (int i = 0; i < COUNT_OF(tags); i++) {
            if (strncasecmp(at, tags[i], strlen(tags[i])) == 0) {
                memset(at, ' ', strlen(tags[i]));
            }
        }
    }
}

/* Whether a run of digits and spaces is a row, a band or a puzzle, with a space for each empty
 * cell. `before` is the character in front of it. */
static bool has_spaces_for_blanks(Span run, bool is_quoted, char before) {
    int length = span_length(run);
    if (length == SIDE) {
        return is_quoted && before != '`';
    }
    if (length < BAND * SIDE || span_has(run, ".") || !span_contains(run, "  ")) {
        return false;
    }
    if (length == BAND * SIDE) {
        return is_quoted;
    }
    if (span_count(run, FILLED) < FEWEST_GIVENS) {
        return false;
    }
    bool may_be_row_of_notes = span_count_tokens(run) <= SIDE + 2;
    if (length == CELL_COUNT) {
        return before != '|' || !may_be_row_of_notes;
    }
    enum { LONGEST_DAMAGED_PUZZLE = 99 };
    return is_quoted && !may_be_row_of_notes && length >= NEARLY_A_PUZZLE &&
           length <= LONGEST_DAMAGED_PUZZLE;
}

/* In a string or a field, "  6 4 28 " becomes "..6.4.28.". An escaped line break, "\n", ends a
 * row as a quote does. */
static void fill_in_spaces(char *text) {
    if (strchr(text, ' ') == NULL ||
        (strstr(text, "  ") == NULL && strpbrk(text, QUOTES) == NULL)) {
        return;
    }
    for (char *start = text; *start != '\0';) {
        char *end = start + (skip_all(start, FILLED " .") - start);
        char before = (char)(start > text ? start[-1] : '\0');
        bool follows_escape = before == 'n' && start - text >= 2 && start[-2] == '\\';
        bool is_quoted = follows_escape
                             ? is_one_of(*end, QUOTES "\\")
                             : is_one_of(before, QUOTES) && (*end == before || *end == '\\');
        bool is_field = (before == '\0' || is_one_of(before, ",;|\t>")) &&
                        (is_one_of(*end, ",;|\t<") || (*end == '\0' && before != '\0'));
        if ((is_quoted || is_field) &&
            has_spaces_for_blanks((Span){start, end}, is_quoted, before)) {
            for (char *at = start; at < end; at++) {
                *at = (char)(*at == ' ' ? '.' : *at);
            }
        }
        start = end + (*end != '\0');
    }
}

/* A line of LaTeX that has only commands and cells becomes a row or a rule. Its cells are either
 * divided by '&', or each is a command's argument, as in "\setrow{5}{3}{ }...". */
static void remove_latex(char *text) {
    bool has_ampersands = strchr(text, '&') != NULL;
    if (!has_ampersands && !strstr(text, "}{") && !strstr(text, "line") && !strstr(text, "\\\\")) {
        return;
    }
    char row[LONGEST_ROW];
    char *out = row;
    for (const char *at = text; *at != '\0' && *at != '%'; at++) {
        bool has_option = text_starts_with(at, "\\cline") || text_starts_with(at, "\\\\[") ||
                          (text_starts_with(at, "\\setrow{") && strchr(at, ',') != NULL);
        if (has_option && strpbrk(at, "}]") != NULL) {
            at = strpbrk(at, "}]");
        } else if (*at == '\\') {
            at += strspn(at + 1, "abcdefghijklmnopqrstuvwxyzHLX");
        } else if (*at == '{' && *skip_all(at + 1, " ~") == '}' && !has_ampersands) {
            *out++ = '.';
        } else if (*at == '&') {
            *out++ = ',';
        } else {
            *out++ = (char)(is_one_of(*at, "{}$~") ? ' ' : *at);
        }
    }
    if (span_is_all((Span){row, out}, CELLS SPACES ",|")) {
        *stpncpy(text, row, (size_t)(out - row)) = '\0';
    }
}

/* Makes bars of the '#' in "# 5 3 . # . 7 . # . . . #", which would else pass for a comment. */
static void replace_hash_bars(char *text) {
    Span row = span_trim(span_of(text), SPACES);
    if (*row.start == '#' && row.end[-1] == '#' && span_count(row, "#") > BAND &&
        !span_has_letter(row)) {
        for (char *at = strchr(text, '#'); at != NULL; at = strchr(at, '#')) {
            *at = '|';
        }
    }
}

/* knitr and reprex put "##" or "#>" before R's output, and people a plain "#". */
static bool is_r_output(const char *start) {
    const char *rest = skip_all(start, "#" SPACES);
    bool has_matrix_label = /* "[,1]" or "[1,] " */
        text_starts_with(rest, "[,") ||
        (*rest == '[' && text_starts_with(skip_all(rest + 1, DIGITS), ",] "));
    return text_starts_with(start, "#>") || has_matrix_label ||
           (text_starts_with(start, "## ") && span_count_tokens(span_of(start)) > SIDE &&
            is_one_of(*rest, DIGITS "["));
}

/* R prints a matrix under "[,1] [,2] ...", with "[1,]" before each row, and a vector with "[37]"
 * before each line. ", , 1" heads each matrix of an array. */
static void remove_r_labels(char *text) {
    char *start = text + strspn(text, SPACES);
    if (!is_one_of(*start, "#[,")) {
        return;
    }
    if (*start == '#' && is_r_output(start)) {
        memset(start, ' ', strspn(start, "#>"));
        start += strspn(start, SPACES);
    }
    if (text_starts_with(start, "[,1]") ||
        (start == text && text_starts_with(start, ", , ") && span_number(span_of(start + 4)) > 0)) {
        *start = '\0';
    }
    if (start[0] != '[' || !is_digit(start[1])) {
        return;
    }
    char *end = start + 1 + strspn(start + 1, DIGITS);
    if (text_starts_with(end, ",] ")) { /* "[1,]" becomes the label "1:", and "" becomes a dot */
        start[0] = ' ';

        end[0] = ':';
        end[1] = ' ';
        for (char *empty = end; (empty = strstr(empty, " \"\"")) != NULL;) {
            empty[1] = '.';
            empty[2] = ' ';
        }
    } else if (text_starts_with(end, "] ") && span_is_all(span_of(end + 1), DIGITS SPACES "NA")) {
        memset(start, ' ', (size_t)(end + 1 - start));
    }
}

static void remove_markup(char *text) {
    fill_in_spaces(text);
    remove_tags(text);
    remove_r_labels(text);
    if (strpbrk(text, "\\&") != NULL && strlen(text) < LONGEST_ROW) {
        remove_latex(text);
    } else {
        replace_hash_bars(text);
    }
}

/* Mail and forums quote a line with '>'. */
static Span without_quoting(Span shape) {
    for (const char *at = shape.start; *at == '>' || *at == ' '; at++) {
        shape.start = *at == '>' ? at + 1 : shape.start;
    }
    return shape;
}

/* Whether the line starts as XML or JSON does, or has a quoted key. */
static bool has_keys(const char *text) {
    for (const char *colon = text; (colon = strchr(colon, ':')) != NULL; colon++) {
        if (colon > text && is_one_of(colon[-1], "\"'")) {
            return true;
        }
    }
    return is_one_of(*text, "<{");
}

void line_prepare(Line *line, char *bytes, long number) {
    const char *at = bytes;
    while (*at == '\t' || (*at >= ' ' && *at <= '~')) {
        at++;
    }
    bool is_ascii = *at == '\0';
    line->is_undecoded = strchr(at, *UNDECODED) != NULL;
    if (!is_ascii) {
        hide_second_bytes(bytes);
        remove_invisible(bytes);
    }
    remove_markup(bytes);
    buffer_clear(&line->shape_memory);
    for (at = bytes; !is_ascii && *at != '\0';) {
        buffer_character(&line->shape_memory, (uint32_t)character_shape(utf8_next(&at)));
    }
    line->number = number;
    line->text = line->text_at = bytes;
    line->shape = span_of(is_ascii ? bytes : buffer_text(&line->shape_memory));
    line->shape_at = line->shape.start;
    line->whole = without_quoting(line->shape);
    line->trimmed = span_trim(line->whole, SPACES);
    line->has_keys = has_keys(line->trimmed.start);
    words_find(line->trimmed, &line->words);
}

bool line_is_comment(const Line *line) {
    const char *start = line->trimmed.start;
    if (*start != '#') {
        return *start == '%' || (start[0] == '/' && start[1] == '/');
    }
    Span name = word_at(start + 1);
    bool is_name = line->words.grids > 0 && name.end < line->words.word.start &&
                   span_length(name) > (is_letter(*name.start) ? 1 : 0);
    return !is_name && !starts_with_sheet_error(start);
}

/* The place in the text of a place in the shape. */
static const char *text_place(Line *line, const char *place) {
    if (line->text == line->shape.start) {
        return place;
    }
    if (place < line->shape_at) {
        line->shape_at = line->shape.start;
        line->text_at = line->text;
    }
    for (; line->shape_at < place; line->shape_at++) {
        utf8_next(&line->text_at);
    }
    return line->text_at;
}

void line_append_title(Line *line, Span span, char title[TITLE_SIZE]) {
    if (line->is_undecoded) {
        return;
    }
    const char *start = text_place(line, span.start);
    const char *end = start;
    for (int i = 0; i < span_length(span) && i < TITLE_SIZE; i++) {
        utf8_next(&end);
    }
    char part[TITLE_SIZE * UTF8_MAX_BYTES + 1];
    span_copy(part, sizeof part, (Span){start, end});
    size_t used = strlen(title);
    text_copy_printable(title + used, TITLE_SIZE - used, part);
}
