#include "span.h"

Span span_trim(Span span, const char *set) {
    while (span.start < span.end && is_one_of(span.start[0], set)) {
        span.start++;
    }
    while (span.start < span.end && is_one_of(span.end[-1], set)) {
        span.end--;
    }
    return span;
}

const char *span_find(Span span, const char *set) {
    while (span.start < span.end && !is_one_of(*span.start, set)) {
        span.start++;
    }
    return span.start;
}

int span_count(Span span, const char *set) {
    int count = 0;
    for (const char *at = span.start; at < span.end; at++) {
        count += is_one_of(*at, set);
    }
    return count;
}

bool span_is_all(Span span, const char *set) {
    return span_length(span_trim(span, set)) == 0;
}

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

Span span_next_token(Span *rest, const char *separators) {
    while (rest->start < rest->end && is_one_of(*rest->start, separators)) {
        rest->start++;
    }
    Span token = {rest->start, span_find(*rest, separators)};
    rest->start = token.end;
    return token;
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
