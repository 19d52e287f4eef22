/* What the text around a puzzle says of it: its title, and whether it is a solution or a state. */
#include "scanner.h"

#define TITLE_EDGES SPACES QUOTES "#%/,;:|=*-"

static bool mentions_solution(Span text) {
    while (text.start < text.end) {
        if (span_is_word(span_next_token(&text, TITLE_EDGES "[]().!"), SOLUTION_WORDS)) {
            return true;
        }
    }
    return false;
}

/* The last line of text above a puzzle is its title, unless that is a section's name, one of the
 * lesser headers of an .sdk file, or a forum's furniture. */
void titles_read_text(Scanner *scanner, Span text) {
    text = span_trim(text, SPACES);
    if (span_is_word(text, "[state] [pencilmarks]")) {
        scanner->role = ROLE_PROGRESS;
        return;
    }
    bool is_header = span_length(text) > 2 && text.start[0] == '#' && text.start[1] >= 'A' &&
                     text.start[1] <= 'Z' && text.start[2] == ' ';
    Span title = span_trim((Span){text.start + (is_header ? 2 : 0), text.end}, TITLE_EDGES);
    if ((is_header && text.start[1] != 'D') || span_length(title) == 0 ||
        strncmp(text.start, "```", 3) == 0 || strncasecmp(text.start, "code:", 5) == 0) {
        return;
    }
    scanner->role = mentions_solution(text) ? ROLE_SOLUTION : ROLE_PUZZLE;
    if (!span_is_word(title, "[puzzle] end") && span_count(title, ",;|\t") < SIDE - 1) {
        scanner->title[0] = '\0';
        line_append(&scanner->line, title, scanner->title, sizeof scanner->title);
    }
}

static void append_note(Scanner *scanner, Span note, char title[TITLE_SIZE]) {
    const Span solution = scanner->survey.solution;
    if (solution.start != NULL && solution.start >= note.start && solution.end <= note.end) {
        note = solution.start - note.start > note.end - solution.end
                   ? (Span){note.start, solution.start}
                   : (Span){solution.end, note.end};
    }
    note = span_trim(note, TITLE_EDGES);
    if (note.start < note.end) {
        if (title[0] != '\0') {
            text_append(title, TITLE_SIZE, " ");
        }
        line_append(&scanner->line, note, title, TITLE_SIZE);
    }
}

void titles_read_notes(Scanner *scanner, Span line, Record *record) {
    const Survey *survey = &scanner->survey;
    Span before = {line.start, survey->word.start};
    bool is_link = before.start < before.end && is_one_of(before.end[-1], "=/?#");
    bool is_library_line = *line.start == ':';
    if (record->kind == RECORD_PUZZLE && !is_link && !is_library_line) {
        append_note(scanner, before, record->text);
        append_note(scanner, (Span){survey->word.end, line.end}, record->text);
    }
    if (survey->puzzles == 0 && mentions_solution(before)) {
        scanner->role = ROLE_SOLUTION;
    }
}

void titles_read_value(Scanner *scanner, Span key) {
    bool is_element =
        key.start > scanner->line.shape.start && key.start[-1] == '<' && *key.end == '>';
    const char *mark = key.end + strspn(key.end, SPACES QUOTES);
    const char *quote = mark + (*mark != '\0');
    quote += strspn(quote, SPACES);
    if (!is_element && !(is_one_of(*mark, ":=") && is_one_of(*quote, QUOTES))) {
        return;
    }
    const char *start = is_element ? key.end + 1 : quote + 1;
    const char *end = start + strcspn(start, (char[]){(char)(is_element ? '<' : *quote), '\0'});
    char *title = is_element ? scanner->pack_title : scanner->title;
    title[0] = '\0';
    line_append(&scanner->line, (Span){start, end}, title, TITLE_SIZE);
    scanner->cursor = end + (!is_element && *end != '\0');
}
