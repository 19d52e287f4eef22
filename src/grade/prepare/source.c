/* What can be told from a source's text, without running it. The patterns are rough, so most of
 * what they find serves only as a clue. */
#include "prepare.h"

#include <ctype.h>
#include <regex.h>

enum { MOST_DATA_FILES = 8 };

#define NAME "[A-Za-z_$][A-Za-z0-9_$]*"

/* The names of online judges, and the test for '?' by which a solver for HDU 1426 finds a blank. */
static const char JUDGES[] =
    "(^|[^a-z])(acmicpc|baekjoon|boj|hdu|leetcode|luogu|nowcoder|poj|spoj|uva)([^a-z]|$)|= *'\\?'";

/* A file's own name may tell too: these are the numbers of the problem on those judges. */
static const char JUDGES_FILE[] = "(^|[^0-9])(1426|1784|2239|2580|2676|2918|3074)[^0-9/][^/]*$";

/* The names of data files, which are group 2 of each pattern. No part of a name may start with a
 * dot, so the name cannot lead out of the work folder. A path for Windows counts as one part. */
#define NAME_PART "[a-z0-9_][a-z0-9_ :.\\-]*"
static const char *const DATA_FILES[] = {
    "[\"'](\\./)?((" NAME_PART "/)*" NAME_PART "\\.(txt|in|inp|csv|dat|sdk))[\"']",
    "(open|file|filereader) *\\( *[\"']([a-z0-9_-]+(\\.[a-z0-9]+)?)[\"']",
};

static const char PACKAGE[] = "^[[:space:]]*package[[:space:]]+([A-Za-z0-9_.]+) *;";
static const char PUBLIC_CLASS[] = "public[[:space:]]+[a-z ]*class[[:space:]]+(" NAME ")";

/* Searching the text. */

/* `place` may be NULL. It gets where the first match has that `group`: 1, 2, or 0 for the whole. */
static bool find_pattern(const char *text, const char *pattern, int flags, size_t group,
                         regmatch_t *place) {
    regex_t compiled;
    if (pattern == NULL || regcomp(&compiled, pattern, REG_EXTENDED | flags) != 0) {
        return false;
    }
    regmatch_t groups[3];
    bool found = regexec(&compiled, text, place != NULL ? group + 1 : 0, groups, 0) == 0;
    regfree(&compiled);
    if (found && place != NULL) {
        *place = groups[group];
    }
    return found;
}

static bool has_pattern(const Buffer *text, const char *pattern, int flags) {
    return find_pattern(buffer_text(text), pattern, flags, 0, NULL);
}

static void add_match(Buffer *out, const char *text, regmatch_t place) {
    buffer_write(out, text + place.rm_so, (size_t)(place.rm_eo - place.rm_so));
}

/* Adds that group of the first match, if there is a match. */
static void add_group(Buffer *out, const Buffer *text, const char *pattern, size_t group) {
    regmatch_t place;
    if (find_pattern(buffer_text(text), pattern, 0, group, &place)) {
        add_match(out, text->bytes, place);
    }
}

/* The length of the comment or the string that starts here, or 0. */
static size_t comment_or_string_length(const char *text, const char *line_comment) {
    if (text_starts_with(text, line_comment)) {
        return strcspn(text, "\n");
    }
    static const char *const blocks[][2] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        if (text_starts_with(text, blocks[i][0])) {
            const char *end = strstr(text + strlen(blocks[i][0]), blocks[i][1]);
            return end != NULL ? (size_t)(end - text) + strlen(blocks[i][1]) : strlen(text);
        }
    }
    if (text[0] != '"' && text[0] != '\'') {
        return 0;
    }
    size_t length = 1;
    while (text[length] != text[0] && text[length] != '\n' && text[length] != '\0') {
        length += text[length] == '\\' && text[length + 1] != '\0' ? 2 : 1;
    }
    return length + (text[length] == text[0]);
}

/* Overwrites the comments in the code with spaces, and the strings too if asked. */
static void blank_comments(SourceFile *source, bool strings_too) {
    Buffer *code = &source->code;
    for (size_t at = 0; at < code->size;) {
        char *start = code->bytes + at;
        size_t length = comment_or_string_length(start, source->language->line_comment);
        if (strings_too || (*start != '"' && *start != '\'')) {
            memset(start, ' ', length);
        }
        at += length > 0 ? length : 1;
    }
}

/* Clues. */

static void add_data_files(Buffer *names, const char *text, const char *pattern) {
    regmatch_t name;
    for (int i = 0; i < MOST_DATA_FILES && find_pattern(text, pattern, REG_ICASE, 2, &name); i++) {
        SCOPED Buffer written = {0};
        add_match(&written, text, name);
        add_replacing(names, buffer_text(&written), "\\\\", "\\");
        words_end(names);
        text += name.rm_eo;
    }
}

/* Whether the text has 81 cells in a row, with only punctuation between them. */
static bool holds_board(const char *text) {
    int cells = 0;
    int givens = 0;
    for (; *text != '\0'; text++) {
        if (isdigit((unsigned char)*text) || *text == '.') {
            cells++;
            givens += *text > '0';
        } else if (strchr(",'\"[]{}()+-|\\ \t\r\n", *text) == NULL) {
            cells = givens = 0;
        }
        if (cells >= CELL_COUNT && givens >= FEWEST_GIVENS) {
            return true;
        }
    }
    return false;
}

/* Whether some loop assigns to an element of an array just before its first `if`. */
static bool writes_before_checking(const char *code) {
    static const char keyword[] = "[^A-Za-z_](for|while|if)[^A-Za-z_]";
    bool after_loop = false;
    for (regmatch_t word; find_pattern(code, keyword, 0, 1, &word); code += word.rm_eo) {
        SCOPED Buffer between = {0};
        buffer_write(&between, code, (size_t)word.rm_so);
        bool is_if = code[word.rm_so] == 'i';
        if (after_loop && is_if && has_pattern(&between, "^[^}]*] *=[^=][^}]*$", 0)) {
            return true;
        }
        after_loop = !is_if;
    }
    return false;
}

/* A judge is mostly named in a comment, and a board or a file in a string. So `code` loses its
 * comments and its strings in two steps, with the searches between them. */
static void gather_clues(SourceFile *source, SourceClues *clues) {
    const char *code = buffer_text(&source->code);
    clues->names_a_judge |=
        has_pattern(&source->code, JUDGES, REG_ICASE) || has_pattern(&source->path, JUDGES_FILE, 0);

    blank_comments(source, false);
    for (int i = 0; i < COUNT_OF(DATA_FILES); i++) {
        add_data_files(&clues->data_files, code, DATA_FILES[i]);
    }
    clues->holds_board |= holds_board(code);

    blank_comments(source, true);
    const char *reading = source->language->reading;
    clues->may_read |= reading == NULL || has_pattern(&source->code, reading, 0);
    clues->writes_before_checking |= writes_before_checking(code);
}

/* Classes. */

/* Adds the name of the outermost class around the first match of the pattern, if there is one. */
static void add_class_around(Buffer *out, const SourceFile *source, const char *pattern) {
    const char *code = buffer_text(&source->code);
    regmatch_t match;
    if (!find_pattern(code, pattern, 0, 0, &match)) {
        return;
    }
    int depth = 0;
    regmatch_t heading = {0}; /* what stands before the latest outermost brace */
    for (regoff_t at = 0; at < match.rm_so; at++) {
        if (code[at] == '{' && depth++ == 0) {
            heading.rm_eo = at;
        } else if (code[at] == '}' && --depth == 0) {
            heading.rm_so = at;
        }
    }
    if (depth > 0) {
        SCOPED Buffer text = {0};
        add_match(&text, code, heading);
        add_group(out, &text, "(class|struct|enum|interface)[[:space:]]+(" NAME ")[^;]*$", 2);
    }
}

static void find_java_names(SourceFile *source) {
    add_group(&source->package, &source->code, PACKAGE, 1);
    add_class_around(&source->main_class, source, "void[[:space:]]+main[[:space:]]*\\(");
    /* A public class inside another class does not name the file. */
    SCOPED Buffer outer = {0};
    add_class_around(&outer, source, PUBLIC_CLASS);
    if (outer.size == 0) {
        add_group(&source->public_class, &source->code, PUBLIC_CLASS, 1);
    }
}

int source_file_read(SourceFile *source, const char *path, SourceClues *clues) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    *source = (SourceFile){.language = source_language(path)};
    add_full_path(&source->path, path);
    Buffer *text = &source->text;
    int error = read_whole_file(path, text);
    if (text_starts_with(buffer_text(text), byte_order_mark)) {
        text->size -= strlen(byte_order_mark);
        memmove(text->bytes, text->bytes + strlen(byte_order_mark), text->size + 1);
    }
    for (size_t i = 0; i < text->size; i++) {
        char byte = text->bytes[i];
        buffer_write(&source->code, byte != '\0' && isascii((unsigned char)byte) ? &byte : " ", 1);
    }
    gather_clues(source, clues);
    source->has_main = has_pattern(&source->code, "[^A-Za-z_]main[[:space:]]*\\(", 0);
    source->has_class = has_pattern(&source->code, source->language->class_main.signature, 0);
    if (source->language->is_java) {
        find_java_names(source);
    }
    return error;
}

void source_file_free(SourceFile *source) {
    buffer_free(&source->path);
    buffer_free(&source->text);
    buffer_free(&source->code);
    buffer_free(&source->package);
    buffer_free(&source->main_class);
    buffer_free(&source->public_class);
}

void add_replacing(Buffer *out, const char *text, const char *word, const char *meaning) {
    for (const char *at; *word != '\0' && (at = strstr(text, word)) != NULL;) {
        buffer_write(out, text, (size_t)(at - text));
        buffer_add(out, meaning);
        text = at + strlen(word);
    }
    buffer_add(out, text);
}

void source_add_class_program(Buffer *out, const SourceFile *source) {
    const ClassMain *class_main = &source->language->class_main;
    if (!class_main->stands_alone) {
        regmatch_t package = {0}; /* Java's package line must stay first */
        find_pattern(buffer_text(&source->code), PACKAGE, 0, 0, &package);
        size_t start = (size_t)package.rm_eo;
        SCOPED Buffer path = {0};
        buffer_json_string(&path, buffer_text(&source->path));
        buffer_write(out, buffer_text(&source->text), start);
        add_replacing(out, class_main->before, "PATH", buffer_text(&path));
        buffer_write(out, buffer_text(&source->text) + start, source->text.size - start);
    }
    SCOPED Buffer name = {0};
    SCOPED Buffer instance = {0};
    add_class_around(&name, source, "solveSudoku");
    if (name.size > 0 && class_main->new_start != NULL) {
        buffer_print(&instance, "%s%s%s", class_main->new_start, name.bytes, class_main->new_end);
    }
    add_replacing(out, class_main->after, "INSTANCE", buffer_text(&instance));
}
