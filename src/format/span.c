#include "span.h"

bool span_has_letter(Span span) {
    for (const char *at = span.start; at < span.end; at++) {
        if (is_letter(*at) && !is_blank(*at)) {
            return true;
        }
    }
    return false;
}

bool span_is_word(Span span, const char *words) {
    size_t length = (size_t)span_length(span);
    while (*words != '\0') {
        size_t word_length = strcspn(words, " ");
        if (word_length == length && strncasecmp(words, span.start, length) == 0) {
            return true;
        }
        words += word_length + (words[word_length] == ' ');
    }
    return false;
}

int span_split(Span span, char delimiter, Span *fields, int most) {
    int count = 0;
    bool quoted = false;
    for (const char *at = span.start;; at++) {
        if (at == span.end || (*at == delimiter && !quoted)) {
            if (count < most) {
                fields[count] = (Span){span.start, at};
            }
            count++;
            if (at == span.end) {
                return count;
            }
            span.start = at + 1;
        } else if (*at == '"') {
            quoted = !quoted;
        }
    }
}
