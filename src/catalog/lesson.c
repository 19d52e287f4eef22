/* Reads the comments at the start of a lesson file: a line that names the format, then settings
 * such as "title: ...", then an empty comment, and then the text. */
#include "catalog/lesson.h"

#include <assert.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/buffer.h"
#include "core/columns.h"
#include "core/language.h"

enum { FORMAT = 1, FASTEST = 1000000 };

static const char MARKER[] = "dfsudoku lesson";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct {
    const char *next; /* the start of the next line */
    Buffer comment;   /* the present one, without its '#' and the spaces around it */
    Lesson *lesson;
    LessonProblem *problem; /* its line number counts the lines read */
} LessonParser;

PRINTF_LIKE(2) static bool fail(LessonParser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->problem->cause, sizeof parser->problem->cause, format, arguments);
    va_end(arguments);
    return false;
}

/* A blank line counts as an empty comment. False at the puzzle, or at the end. */
static bool next_comment(LessonParser *parser) {
    const char *line = parser->next + strspn(parser->next, " \t");
    if (*line != '#' && *line != '\r' && *line != '\n') {
        return false;
    }
    line += strspn(line, "# \t");
    size_t length = strcspn(line, "\r\n");
    parser->next = line + length + (line[length] == '\r');
    parser->next += *parser->next == '\n';
    parser->problem->line++;
    while (length > 0 && (line[length - 1] == ' ' || line[length - 1] == '\t')) {
        length--;
    }
    SCOPED Buffer raw = {0};
    buffer_write(&raw, line, length);
    buffer_clear(&parser->comment);
    buffer_printable(&parser->comment, buffer_text(&raw));
    return true;
}

/* The rest of the text if it starts with the word, in any case. Otherwise NULL. */
static const char *after_word(const char *text, const char *word) {
    return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : NULL;
}

/* `rest` is the first line after MARKER. */
static bool read_format(LessonParser *parser, const char *rest) {
    const char *number = after_word(rest + strspn(rest, ", "), "format ");
    long format = number != NULL ? strtol(number, NULL, 10) : 0;
    if (format < 1) {
        return fail(parser, _("a lesson's first line must be \"# %s, format %d\""), MARKER, FORMAT);
    }
    return format <= FORMAT ||
           fail(parser, _("this lesson has format %ld, and needs a newer dfsudoku"), format);
}

static bool read_strategy(LessonParser *parser, const char *value, Strategy *strategy) {
    for (*strategy = 0; *strategy < STRATEGY_COUNT; ++*strategy) {
        if (strcasecmp(value, strategy_name(*strategy)) == 0) {
            return true;
        }
    }
    return fail(parser, _("there is no strategy \"%.40s\": try plain, mrv, propagate or fast"),
                value);
}

static bool read_speed(LessonParser *parser, const char *value) {
    uint64_t *speed = &parser->lesson->speed;
    if (strcasecmp(value, "full") == 0) {
        *speed = FULL_SPEED;
        return true;
    }
    char *end = NULL;
    *speed = strtoull(value, &end, 10);
    return (*end == '\0' && *speed >= 1 && *speed <= FASTEST) ||
           fail(parser, _("the speed must be from 1 to %d steps a second, or \"full\""), FASTEST);
}

static bool read_pace(LessonParser *parser, const char *value) {
    parser->lesson->by_line = strcasecmp(value, "line") == 0;
    return parser->lesson->by_line || strcasecmp(value, "step") == 0 ||
           fail(parser, _("the pace must be \"line\" or \"step\""));
}

/* Whether the comment is "KEY: VALUE" with that key. If so, `value` points to the rest. */
static bool has_key(const LessonParser *parser, const char *key, const char **value) {
    const char *rest = after_word(buffer_text(&parser->comment), key);
    rest = rest != NULL ? after_word(rest + strspn(rest, " "), ":") : NULL;
    *value = rest != NULL ? rest + strspn(rest, " ") : NULL;
    return rest != NULL;
}

static bool read_setting(LessonParser *parser) {
    Lesson *lesson = parser->lesson;
    const char *value = NULL;
    if (has_key(parser, "title", &value)) {
        text_copy_printable(lesson->title, sizeof lesson->title, value);
        return true;
    }
    if (has_key(parser, "strategy", &value)) {
        return read_strategy(parser, value, &lesson->strategy);
    }
    if (has_key(parser, "rival", &value)) {
        return read_strategy(parser, value, &lesson->rival);
    }
    if (has_key(parser, "speed", &value)) {
        return read_speed(parser, value);
    }
    if (has_key(parser, "pace", &value)) {
        return read_pace(parser, value);
    }
    return fail(parser, _("the settings are \"title:\", \"strategy:\", \"rival:\", \"speed:\" and "
                          "\"pace:\", and a line with only # must come before the text"));
}

/* What joins two lines of a paragraph: a space, or nothing between two Chinese characters. */
static const char *line_gap(const char *before, const char *after) {
    uint32_t last = 0;
    while (*before != '\0') {
        last = utf8_next(&before);
    }
    return character_columns(last) == 2 && character_columns(utf8_next(&after)) == 2 ? "" : " ";
}

/* Lines join into paragraphs. An empty comment ends a paragraph. */
static bool read_text(LessonParser *parser) {
    SCOPED Buffer text = {0};
    for (bool in_paragraph = false; next_comment(parser); in_paragraph = parser->comment.size > 0) {
        const char *line = buffer_text(&parser->comment);
        if (text.size > 0 && *line != '\0') {
            buffer_add(&text, in_paragraph ? line_gap(buffer_text(&text), line) : "\n");
        }
        buffer_add(&text, line);
        if (text.size >= LESSON_TEXT_SIZE) {
            return fail(parser, _("a lesson's text must be shorter than %d bytes"),
                        LESSON_TEXT_SIZE);
        }
    }
    text_print(parser->lesson->text, LESSON_TEXT_SIZE, "%s", buffer_text(&text));
    return true;
}

static LessonStatus read_comments(LessonParser *parser) {
    while (next_comment(parser) && parser->comment.size == 0) {
        /* Blank lines may come first. */
    }
    const char *rest = after_word(buffer_text(&parser->comment), MARKER);
    if (rest == NULL) {
        return LESSON_ABSENT;
    }
    Lesson *lesson = parser->lesson;
    lesson->rival = STRATEGY_COUNT; /* until a setting names one */
    bool good = read_format(parser, rest);
    while (good && next_comment(parser) && parser->comment.size > 0) {
        good = read_setting(parser);
    }
    lesson->rival = lesson->rival != STRATEGY_COUNT ? lesson->rival : lesson->strategy;
    return good && read_text(parser) ? LESSON_READ : LESSON_BAD;
}

/* An unknown encoding needs no message here, since reading the puzzle has already given one. */
static void convert_to_utf8(const char *bytes, size_t size, const char *encoding,
                            char text[LESSON_FILE_SIZE]) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) {
        char *source = (char *)bytes; /* iconv does not change it */
        size_t room = LESSON_FILE_SIZE - 1;
        iconv(converter, &source, &size, &text, &room);
        iconv_close(converter);
    }
}

LessonStatus lesson_read(const char *bytes, size_t size, const char *encoding, Lesson *lesson,
                         LessonProblem *problem) {
    if (encoding == NULL &&
        (text_starts_with(bytes, "\xFF\xFE") || text_starts_with(bytes, "\xFE\xFF"))) {
        encoding = "UTF-16";
    }
    char converted[LESSON_FILE_SIZE] = "";
    if (encoding != NULL) {
        convert_to_utf8(bytes, size, encoding, converted);
        bytes = converted;
    }
    bytes += text_starts_with(bytes, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    *lesson = (Lesson){0};
    *problem = (LessonProblem){0};
    LessonParser parser = {.next = bytes, .lesson = lesson, .problem = problem};
    LessonStatus status = read_comments(&parser);
    buffer_free(&parser.comment);
    return status;
}

void lesson_built_in(const CatalogEntry *entry, Lesson *lesson) {
    lesson_read(entry->lesson, strlen(entry->lesson), NULL, lesson, &(LessonProblem){0});
    /* The text that was marked for translation must be the very text that is looked up. */
    assert(strcmp(lesson->text, entry->lesson_text) == 0);
    lesson->number = (int)(entry - catalog_lesson(1)) + 1;
}

const char *lesson_title(const Lesson *lesson) {
    return lesson->number > 0 ? _(lesson->title) : lesson->title;
}

const char *lesson_text(const Lesson *lesson) {
    return lesson->number > 0 ? _(lesson->text) : lesson->text;
}
