/* Parses JSON with Jansson. Jansson's values have no line numbers, and take many times the memory
 * of their text. So Jansson gets one value at a time, the largest that fits on a line, and this
 * file steps through the brackets around those values. */
#include <jansson.h>

#include "documents.h"

enum { LARGEST_PIECE = 1 << 16, END_OF_TEXT = -1 };

typedef struct {
    DocumentTree *tree;
    Lookahead *ahead;
    size_t at;
    long line;
    bool met_end;
} JsonText;

static inline int byte_at(JsonText *json, size_t offset) {
    if (json->ahead->text.start + offset == json->ahead->text.end &&
        !lookahead_extend(json->ahead)) {
        json->met_end = true;
        return END_OF_TEXT;
    }
    return (unsigned char)json->ahead->text.start[offset];
}

/* Returns the next byte that is no white space, and stays on it. */
static int skip_space(JsonText *json) {
    for (int previous = 0;; json->at++) {
        int byte = byte_at(json, json->at);
        if (byte != ' ' && byte != '\t' && byte != '\r' && byte != '\n') {
            return byte;
        }
        json->line += byte == '\r' || (byte == '\n' && previous != '\r');
        previous = byte;
    }
}

static bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == END_OF_TEXT;
}

/* The offset past the string whose quote is at `start`; 0 if its line ends first. */
static size_t string_end(JsonText *json, size_t start) {
    bool is_escaped = false;
    for (size_t at = start + 1;; at++) {
        int byte = byte_at(json, at);
        if (ends_line(byte)) {
            return 0;
        }
        if (byte == '"' && !is_escaped) {
            return at + 1;
        }
        is_escaped = byte == '\\' && !is_escaped;
    }
}

/* The offset past the list or object that starts here; 0 unless it is small and on one line. */
static size_t group_end(JsonText *json) {
    int depth = 0;
    size_t at = json->at;
    do {
        int byte = byte_at(json, at);
        if (ends_line(byte) || at - json->at > LARGEST_PIECE) {
            return 0;
        }
        at = byte == '"' ? string_end(json, at) : at + 1;
        depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
    } while (at != 0 && depth > 0);
    return at;
}

/* The offset past a string, a number, true, false or null. `first` is its first byte. */
static size_t scalar_end(JsonText *json, int first) {
    if (first == '"') {
        return string_end(json, json->at);
    }
    size_t end = json->at;
    while (is_one_of((char)byte_at(json, end), DIGITS "+-.Eaeflnrstu")) {
        end++;
    }
    return end;
}

static json_t *load(JsonText *json, size_t end) {
    if (end <= json->at) {
        return NULL;
    }
    return json_loadb(json->ahead->text.start + json->at, end - json->at,
                      JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
}

static bool copy_number(JsonText *json, const char *name, const json_t *value) {
    char text[32];
    double real = json_number_value(value);
    int length = 1;
    if (real >= 0 && real <= (double)SIDE && real == (int)real) { /* a cell: "7.0" is "7" too */
        text[0] = (char)('0' + (int)real);
    } else if (json_is_integer(value)) {
        length = snprintf(text, sizeof text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else {
        length = snprintf(text, sizeof text, "%g", real);
    }
    return document_add(json->tree, name, json->line, NODE_NUMBER, (Span){text, text + length});
}

static bool copy_value(JsonText *json, const char *name, json_t *value) {
    DocumentTree *tree = json->tree;
    if (json_is_number(value)) {
        return copy_number(json, name, value);
    }
    if (json_is_string(value)) {
        const char *text = json_string_value(value);
        Span span = {text, text + json_string_length(value)};
        return document_add(tree, name, json->line, NODE_TEXT, span);
    }
    if (!json_is_array(value) && !json_is_object(value)) {
        Span word =
            json_is_null(value) ? (Span){0} : span_of(json_is_true(value) ? "true" : "false");
        return document_add(tree, name, json->line, NODE_TEXT, word);
    }
    bool copied = document_open(tree, name, json->line);
    for (size_t i = 0; copied && i < json_array_size(value); i++) {
        copied = copy_value(json, "", json_array_get(value, i));
    }
    for (void *member = json_object_iter(value); copied && member != NULL;
         member = json_object_iter_next(value, member)) {
        copied = copy_value(json, json_object_iter_key(member), json_object_iter_value(member));
    }
    return copied && document_close(tree, (Span){0});
}

static bool read_value(JsonText *json, const char *name);

static bool read_member(JsonText *json) {
    size_t end = skip_space(json) == '"' ? string_end(json, json->at) : 0;
    json_t *key = load(json, end);
    if (key == NULL) {
        return false;
    }
    json->at = end;
    bool has_colon = skip_space(json) == ':';
    json->at += has_colon;
    bool is_read = has_colon && read_value(json, json_string_value(key));
    json_decref(key);
    return is_read;
}

/* For a group that Jansson has not taken whole: it is large, has several lines, gives a key twice,
 * or has a fault somewhere inside. */
static bool read_group(JsonText *json, const char *name, int opener) {
    int closer = opener == '[' ? ']' : '}';
    if (!document_open(json->tree, name, json->line)) {
        return false;
    }
    json->at++;
    for (bool has_more = skip_space(json) != closer; has_more;) {
        if (!(opener == '[' ? read_value(json, "") : read_member(json))) {
            return false;
        }
        /* People who edit JSON by hand often leave a comma after the last item. */
        has_more = skip_space(json) == ',';
        json->at += has_more;
        has_more = has_more && skip_space(json) != closer;
    }
    if (skip_space(json) != closer) {
        return false;
    }
    json->at++;
    return document_close(json->tree, (Span){0});
}

static bool read_value(JsonText *json, const char *name) {
    int first = skip_space(json);
    bool is_group = first == '[' || first == '{';
    size_t end = is_group ? group_end(json) : scalar_end(json, first);
    Span text = {json->ahead->text.start + json->at, json->ahead->text.start + end};
    /* Digits are kept as they are: a puzzle may be written as one number, too large for Jansson. */
    if (is_digit((char)first) &&
        (span_length(text) == 1 || (first != '0' && span_is_all(text, DIGITS)))) {
        json->at = end;
        return document_add(json->tree, name, json->line, NODE_NUMBER, text);
    }
    json_t *value = load(json, end);
    if (value == NULL) {
        json->met_end &= !is_group; /* group_end only looked ahead, and may be past a fault */
        return is_group && read_group(json, name, first);
    }
    json->at = end;
    bool copied = copy_value(json, name, value);
    json_decref(value);
    return copied;
}

/* Whether the parser stopped in a string that is never closed, on the last line of the input. */
static bool is_cut_in_string(JsonText *json) {
    if (byte_at(json, json->at) != '"' || string_end(json, json->at) != 0) {
        return false;
    }
    while (!ends_line(byte_at(json, json->at))) {
        json->at++;
    }
    return skip_space(json) == END_OF_TEXT;
}

Parsed json_parse(DocumentTree *tree, Lookahead *ahead, long line) {
    JsonText json = {.tree = tree, .ahead = ahead, .line = line};
    if (read_value(&json, "")) {
        return (Parsed){PARSED_WHOLE, json.at};
    }
    if (tree->depth > READER_MAX_NESTING) {
        return (Parsed){PARSED_TOO_DEEP, json.at};
    }
    bool is_cut_short = json.met_end || (json.line > line && is_cut_in_string(&json));
    return (Parsed){is_cut_short ? PARSED_CUT_SHORT : PARSED_OTHER_TEXT, json.at};
}
