/* Reading lesson files: the built-in ones, and those that teachers write. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/lesson.h"
#include "cli/shell.h"
#include "core/buffer.h"
#include "support/files.h"

#define FIRST_LINE "# dfsudoku lesson, format 1\n"

static LessonStatus read_text(const char *text, Lesson *lesson, LessonProblem *problem) {
    return lesson_read(text, strlen(text), NULL, lesson, problem);
}

/* Lessons that teachers have written must open for ever. Never change the sample. */
TEST(format_1_opens_whole) {
    char *text = file_contents("tests/catalog/samples/format-1.txt", NULL);
    Lesson lesson;
    assert_int_equal(read_text(text, &lesson, &(LessonProblem){0}), LESSON_READ);
    assert_string_equal(lesson.title, "Guess or deduce");
    assert_int_equal(lesson.strategy, STRATEGY_MRV);
    assert_int_equal(lesson.rival, STRATEGY_PROPAGATE);
    assert_int_equal(lesson.speed, 3);
    assert_string_equal(lesson.text, "Both start from the same puzzle. Which of the two guesses "
                                     "first?\nCount the retreats.");
    free(text);
}

TEST(it_reads_the_same_however_an_editor_saved_it) {
    static const char *const texts[] = {
        FIRST_LINE "# title: Caf\xC3\xA9\n# strategy: fast\n#\n# Look?\n" CLASSIC,
        "\xEF\xBB\xBF\r\n#DFSudoku Lesson format 1 \r\n#Title :\tCaf\xC3\xA9 \r\n # "
        "strategy:FAST\r\n"
        "\r\n#  Look\x1b\r\n\r\n" CLASSIC "\r\n# Not part of the text.",
    };
    Lesson lesson;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(read_text(texts[i], &lesson, &(LessonProblem){0}), LESSON_READ);
        assert_string_equal(lesson.title, "Caf\xC3\xA9");
        assert_true(lesson.strategy == STRATEGY_FAST && lesson.rival == STRATEGY_FAST);
        assert_string_equal(lesson.text, "Look?");
    }
    static const char latin[] = FIRST_LINE "# title: Caf\xE9\n";
    lesson_read(latin, sizeof latin - 1, "ISO-8859-1", &lesson, &(LessonProblem){0});
    assert_string_equal(lesson.title, "Caf\xC3\xA9");
    char wide[2 * sizeof latin + 1] = "\xFF\xFE";
    for (size_t i = 0; latin[i] != '\0'; i++) {
        wide[2 + 2 * i] = latin[i];
    }
    lesson_read(wide, sizeof wide - 1, NULL, &lesson, &(LessonProblem){0});
    assert_string_equal(lesson.title, "Caf\xC3\xA9");
}

TEST(a_mistake_is_named_with_its_line) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"# dfsudoku lesson\n", 1, "first line must be"},
        {"# dfsudoku lesson, format 2\n", 1, "needs a newer dfsudoku"},
        {FIRST_LINE "# title: x\n# rival: best\n", 3, "no strategy \"best\""},
        {FIRST_LINE "# speed: -1\n", 2, "from 1 to 1000000"},
        {FIRST_LINE "# speed: 2x\n", 2, "from 1 to 1000000"},
        {FIRST_LINE "# pace: lines\n", 2, "the pace must be"},
        {FIRST_LINE "# titel: x\n", 2, "the settings are"},
    };
    Lesson lesson;
    LessonProblem problem;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(read_text(cases[i].text, &lesson, &problem), LESSON_BAD);
        assert_int_equal(problem.line, cases[i].line);
        assert_contains(problem.cause, cases[i].cause);
    }
    char text[2 * LESSON_TEXT_SIZE] = FIRST_LINE "#\n#";
    memset(text + strlen(text), 'x', LESSON_TEXT_SIZE + 100);
    assert_int_equal(read_text(text, &lesson, &problem), LESSON_BAD);
    /* Here the limit falls inside a character. */
    SCOPED Buffer chinese = {0};
    buffer_add(&chinese, FIRST_LINE "#\n#");
    while (chinese.size < LESSON_TEXT_SIZE + 100) {
        buffer_add(&chinese, "长");
    }
    assert_int_equal(read_text(buffer_text(&chinese), &lesson, &problem), LESSON_BAD);
    assert_int_equal(read_text("# My puzzles\n" CLASSIC, &lesson, &problem), LESSON_ABSENT);
    assert_int_equal(read_text("", &lesson, &problem), LESSON_ABSENT);
}

TEST(each_built_in_lesson_is_its_file_for_every_command) {
    assert_true(LESSON_COUNT >= 10);
    for (int number = 1; number <= LESSON_COUNT; number++) {
        SCOPED Buffer path = {0};
        buffer_print(&path, "puzzles/lesson-%d.txt", number);
        char *text = file_contents(buffer_text(&path), NULL);
        Lesson written;
        Lesson built_in;
        assert_int_equal(read_text(text, &written, &(LessonProblem){0}), LESSON_READ);
        free(text);
        lesson_built_in(catalog_lesson(number), &built_in);
        assert_int_equal(built_in.number, number);
        assert_string_equal(built_in.text, written.text);
        assert_string_equal(catalog_lesson(number)->title, written.title);

        ShellResult by_name = shell("dfsudoku convert lesson-%d", number);
        ShellResult by_file = shell("dfsudoku convert %s", buffer_text(&path));
        assert_int_equal(strlen(by_name.out), CELL_COUNT + 1);
        assert_string_equal(by_name.out, by_file.out);
        assert_string_equal(by_file.err, "");
    }
}
