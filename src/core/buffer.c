#include "core/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/columns.h"
#include "core/language.h"

enum { USUAL_TEXT_SIZE = 256 };

/* Makes room for `size` more bytes and a NUL. */
static bool reserve(Buffer *buffer, size_t size) {
    if (buffer->bytes != NULL && buffer->size + size < buffer->capacity) {
        return true;
    }
    size_t capacity = 2 * (buffer->size + size) + USUAL_TEXT_SIZE;
    char *bytes = realloc(buffer->bytes, capacity);
    if (bytes == NULL) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

char *buffer_extend(Buffer *buffer, size_t size) {
    if (!reserve(buffer, size)) {
        return NULL;
    }
    char *start = buffer->bytes + buffer->size;
    buffer->size += size;
    start[size] = '\0';
    return start;
}

void buffer_write(Buffer *buffer, const char *bytes, size_t size) {
    char *start = buffer_extend(buffer, size);
    if (start != NULL) {
        memcpy(start, bytes, size);
    }
}

void buffer_vprint(Buffer *buffer, const char *format, va_list arguments) {
    char usual[USUAL_TEXT_SIZE];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(usual, sizeof usual, format, arguments);
    char *start = length >= 0 ? buffer_extend(buffer, (size_t)length) : NULL;
    if (start != NULL && length < USUAL_TEXT_SIZE) {
        memcpy(start, usual, (size_t)length);
    } else if (start != NULL) {
        vsnprintf(start, (size_t)length + 1, format, again);
    }
    va_end(again);
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_write(buffer, text, strlen(text));
}

void buffer_character(Buffer *buffer, uint32_t character) {
    char bytes[UTF8_MAX_BYTES];
    buffer_write(buffer, bytes, utf8_write(character, bytes));
}

void buffer_sentence(Buffer *buffer, const char *format, ...) {
    if (buffer->size > 0 && buffer->bytes[buffer->size - 1] != '\n') {
        buffer_add(buffer, sentence_gap(buffer->bytes));
    }
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

void buffer_cells(Buffer *buffer, CellSet cells, int most) {
    int count = cells_count(cells);
    for (int i = 0; i < count && i < most; i++) {
        buffer_add(buffer, list_joint(i, count, LIST_AND));
        buffer_add(buffer, cell_name(cells_pop(&cells)).text);
    }
    if (count > most) {
        /* Translators: this ends a list of cells that is too long to give in full. */
        buffer_print(buffer, _(" and %d more"), count - most);
    }
}

void buffer_joined_cells(Buffer *buffer, CellSet cells, const char *joint) {
    while (cells_any(cells)) {
        buffer_add(buffer, cell_name(cells_pop(&cells)).text);
        buffer_add(buffer, cells_any(cells) ? joint : "");
    }
}

void buffer_digits(Buffer *buffer, DigitSet digits, ListKind kind) {
    for (int i = 0, count = digits_count(digits); i < count; i++) {
        char digit = (char)('0' + digits_pop(&digits));
        buffer_add(buffer, list_joint(i, count, kind));
        buffer_write(buffer, &digit, 1);
    }
}

void buffer_printable(Buffer *buffer, const char *text) {
    while (*text != '\0') {
        buffer_character(buffer, utf8_next_printable(&text));
    }
}

void buffer_shell_word(Buffer *buffer, const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-./:,+@%=";
    if (text[0] != '\0' && text[strspn(text, plain)] == '\0') {
        buffer_add(buffer, text);
        return;
    }
    buffer_add(buffer, "'");
    while (*text != '\0') {
        uint32_t character = utf8_next_printable(&text);
        if (character == '\'') {
            buffer_add(buffer, "'\\''");
        } else {
            buffer_character(buffer, character);
        }
    }
    buffer_add(buffer, "'");
}

void buffer_json_string(Buffer *buffer, const char *text) {
    buffer_write(buffer, "\"", 1);
    while (*text != '\0') {
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\') {
            buffer_print(buffer, "\\%c", (char)character);
        } else if (character == '\n') {
            buffer_print(buffer, "\\n");
        } else if (!character_is_printable(character)) {
            buffer_print(buffer, "\\u%04x", (unsigned)character);
        } else {
            buffer_character(buffer, character);
        }
    }
    buffer_write(buffer, "\"", 1);
}

void buffer_wrap(Buffer *buffer, const char *lead, const char *text, int columns) {
    int indent = text_columns(lead);
    buffer_print(buffer, "%s%s", lead, *text == '\0' ? "\n" : "");
    int margin = 0;
    for (TextLine line; text_next_line(&text, columns - indent, &line); margin = indent) {
        int length = (int)(line.end - line.start);
        buffer_print(buffer, "%*s%.*s\n", length > 0 ? margin : 0, "", length, line.start);
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->size > 0 ? buffer->bytes : "";
}

void buffer_clear(Buffer *buffer) {
    buffer->size = 0;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
