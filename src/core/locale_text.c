#include "core/locale_text.h"

#include <assert.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

const char *locale_name_in_environment(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0') {
            return name;
        }
    }
    return "C";
}

bool locale_name_is_c(const char *name) {
    return strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
}

void locale_use_environment(void) {
    if (setlocale(LC_CTYPE, "") != NULL) {
        return;
    }
    /* The locale is not installed, as is common over ssh, but its name tells the encoding. */
    const char *name = locale_name_in_environment("LC_CTYPE");
    if (strcasestr(name, "UTF-8") != NULL || strcasestr(name, "utf8") != NULL) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
}

bool terminal_is_dec(const char *terminal) {
    return text_starts_with(terminal, "vt") && !text_starts_with(terminal, "vte"); /* GNOME's */
}

LocaleEncoding locale_encoding(void) {
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return LOCALE_UTF8;
    }
    return locale_name_is_c(setlocale(LC_CTYPE, NULL)) ? LOCALE_ASCII : LOCALE_OTHER;
}

static size_t read_utf8_character(const char *bytes, size_t size, uint32_t *character) {
    const char *next = bytes;
    *character = utf8_next(&next);
    size_t length = 1;
    while (((unsigned char)bytes[length] & 0xC0U) == 0x80) {
        length++;
    }
    bool may_go_on = (unsigned char)bytes[0] >= 0xC2 && length == size && size < UTF8_MAX_BYTES;
    return next == bytes + 1 && may_go_on ? 0 : (size_t)(next - bytes);
}

size_t locale_read_character(const char *bytes, size_t size, uint32_t *character) {
    assert(size > 0 && bytes[size] == '\0');
    if ((unsigned char)bytes[0] < 0x80) {
        *character = (uint32_t)bytes[0];
        return 1;
    }
    if (locale_encoding() != LOCALE_OTHER) {
        return read_utf8_character(bytes, size, character);
    }
    wchar_t wide = 0;
    mbstate_t state;
    memset(&state, 0, sizeof state);
    size_t length = mbrtowc(&wide, bytes, size, &state);
    if (length <= size) {
        *character = (uint32_t)wide;
        return length;
    }
    /* mbrtowc gives -1 for an invalid byte, and -2 for a character that is not finished. */
    *character = REPLACEMENT_CHARACTER;
    return length == (size_t)-1 ? 1 : 0;
}

void locale_to_utf8(Buffer *utf8, const char *bytes, size_t size) {
    if (locale_encoding() != LOCALE_OTHER) {
        buffer_write(utf8, bytes, size);
        return;
    }
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = locale_read_character(bytes + at, size - at, &character);
        at = length > 0 ? at + length : size;
        buffer_character(utf8, character);
    }
}

bool locale_from_utf8(Buffer *bytes, const char *utf8) {
    if (locale_encoding() != LOCALE_OTHER) {
        buffer_write(bytes, utf8, strlen(utf8));
        return true;
    }
    bool exact = true;
    while (*utf8 != '\0') {
        char encoded[MB_LEN_MAX];
        int length = wctomb(encoded, (wchar_t)utf8_next(&utf8));
        exact &= length > 0;
        buffer_write(bytes, length > 0 ? encoded : "?", length > 0 ? (size_t)length : 1);
    }
    return exact;
}

void locale_encode(Buffer *text) {
    if (locale_encoding() == LOCALE_OTHER) {
        Buffer bytes = {.failed = text->failed};
        locale_from_utf8(&bytes, buffer_text(text));
        buffer_free(text);
        *text = bytes;
    }
}
