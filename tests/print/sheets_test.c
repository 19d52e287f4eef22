/* What the pages hold, and where. They are read back with poppler, which shares no code with the
 * writer. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/shell.h"
#include "print/sheets.h"
#include "support/files.h"
#include "ui/driver.h"

enum { FIGURE_COUNT = 13, MOST_WORDS = 4000 };

/* In points: the edge of the paper that a printer may not reach. */
#define PRINTER_MARGIN 25.0

/* In points, from the page's top left corner. */
typedef struct {
    int page; /* from 1 */
    double left, top, right, bottom;
    char text[256];
} PageWord;

typedef struct {
    PageWord *words; /* in the order in which they were drawn; the caller frees them */
    int word_count;
    int page_count;
    double width, height;
} Pages;

static double attribute(const char *line, const char *name) {
    const char *found = strstr(line, name);
    assert_non_null(found);
    return strtod(found + strlen(name) + strlen("=\""), NULL);
}

/* Fails the test unless the file also passes `qpdf --check` without a warning. */
static Pages pages_read(const char *path) {
    Path words_file = home_path("words.html");
    ShellResult result =
        shell("qpdf --check '%s' && pdftotext -raw -bbox '%s' '%s'", path, path, words_file.text);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    char *listing = file_contents(words_file.text, NULL);

    Pages pages = {.words = calloc(MOST_WORDS, sizeof(PageWord))};
    for (char *line = strtok(listing, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (strstr(line, "<page ") != NULL) {
            pages.page_count++;
            pages.width = attribute(line, "width");
            pages.height = attribute(line, "height");
        } else if (strstr(line, "<word ") != NULL) {
            PageWord word = {pages.page_count,        attribute(line, "xMin"),
                             attribute(line, "yMin"), attribute(line, "xMax"),
                             attribute(line, "yMax"), ""};
            const char *text = strchr(line, '>') + 1;
            snprintf(word.text, sizeof word.text, "%.*s", (int)strcspn(text, "<"), text);
            assert_true(pages.word_count < MOST_WORDS);
            pages.words[pages.word_count++] = word;
        }
    }
    free(listing);
    return pages;
}

/* Whether the words are the board's digits, in the places of a square grid. */
static bool is_board(const PageWord *words, const Grid *board) {
    const PageWord *first = words;
    const PageWord *last = words + grid_filled_count(board) - 1;
    double pitch = (last->left - first->left) / (SIDE - 1);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] == 0) {
            continue;
        }
        const PageWord *word = words++;
        if (word->text[0] != '0' + board->cells[cell] || word->text[1] != '\0' ||
            word->page != first->page ||
            fabs(word->left - first->left - pitch * cell_column(cell)) > 0.1 ||
            fabs(word->bottom - first->bottom - pitch * cell_row(cell)) > 0.5) {
            return false;
        }
    }
    return pitch > first->bottom - first->top;
}

/* Finds the board among the words from `*next` on, moves `*next` past it, and returns its page. The
 * board must have digits in its first and last cells. */
static int assert_board_is_drawn(const Pages *pages, int *next, const Grid *board) {
    assert_true(board->cells[0] != 0 && board->cells[CELL_COUNT - 1] != 0);
    int count = grid_filled_count(board);
    for (int start = *next; start + count <= pages->word_count; start++) {
        if (is_board(&pages->words[start], board)) {
            *next = start + count;
            return pages->words[start].page;
        }
    }
    fail_msg("%s is not drawn", grid_to_line(board).text);
    return 0;
}

static Figure classic_titled(long number, const char *title) {
    Grid givens = grid_of(CLASSIC);
    Position position = position_from_givens(&givens);
    Figure figure;
    assert_true(figure_init(&figure, number, title, &position));
    return figure;
}

static Pages pages_of(const Figure *figures, size_t count, SheetOptions options) {
    Buffer file = {0};
    sheets_write(&file, figures, count, options);
    Path path = home_path("sheets.pdf");
    assert_int_equal(file_replace(&path, &file), 0);
    buffer_free(&file);
    return pages_read(path.text);
}

static ShellResult text_of(const Figure *figure) {
    free(pages_of(figure, 1, (SheetOptions){.solutions = true}).words);
    ShellResult result = shell("pdftotext -raw -enc UTF-8 '%s' -", home_path("sheets.pdf").text);
    assert_string_equal(result.err, "");
    return result;
}

static void assert_words_keep_apart(const Pages *pages) {
    for (const PageWord *word = pages->words; word < pages->words + pages->word_count; word++) {
        assert_true(word->left > PRINTER_MARGIN && word->right < pages->width - PRINTER_MARGIN);
        assert_true(word->top > PRINTER_MARGIN && word->bottom < pages->height - PRINTER_MARGIN);
        for (const PageWord *other = pages->words; other < word; other++) {
            if (other->page == word->page && other->left < word->right &&
                word->left < other->right && other->top < word->bottom &&
                word->top < other->bottom) {
                fail_msg("\"%s\" lies over \"%s\" on page %d", word->text, other->text, word->page);
            }
        }
    }
}

static void assert_layout(const Figure *figures, SheetOptions options) {
    int per_page = (int)strtol(per_page_name(options.per_page), NULL, 10);
    int puzzle_pages = (FIGURE_COUNT + per_page - 1) / per_page;
    Pages pages = pages_of(figures, FIGURE_COUNT, options);
    assert_int_equal(lround(pages.width), options.paper == PAPER_A4 ? 595 : 612);
    assert_int_equal(lround(pages.height), options.paper == PAPER_A4 ? 842 : 792);
    assert_int_equal(pages.page_count, puzzle_pages + 2);
    Grid givens = grid_of(CLASSIC);
    Grid solution = grid_of(CLASSIC_SOLUTION);
    int next = 0;
    for (int i = 0; i < FIGURE_COUNT; i++) {
        assert_int_equal(assert_board_is_drawn(&pages, &next, &givens), 1 + i / per_page);
    }
    for (int i = 0; i < FIGURE_COUNT; i++) {
        assert_int_equal(assert_board_is_drawn(&pages, &next, &solution),
                         puzzle_pages + 1 + i / 12);
    }
    assert_words_keep_apart(&pages);
    free(pages.words);
}

HOME_TEST(every_layout_holds_its_boards_and_the_widest_titles) {
    SCOPED Buffer title = {0};
    Figure figures[FIGURE_COUNT];
    for (int i = 0; i < FIGURE_COUNT; i++) {
        buffer_add(&title, i % 2 == 0 ? "WÆ@Œ—Wm " : "illi, lil ");
        figures[i] = classic_titled(1L << (2 * i), title.bytes);
    }
    for (Paper paper = 0; paper < PAPER_COUNT; paper++) {
        for (PerPage per_page = 0; per_page < PER_PAGE_COUNT; per_page++) {
            assert_layout(figures, (SheetOptions){paper, per_page, true});
        }
    }
}

/* A lone board is in the middle of the page, and so are its middle digits if they are centred. */
HOME_TEST(digits_are_centred_in_their_cells) {
    Figure figure = classic_titled(0, "");
    Pages pages = pages_of(&figure, 1, (SheetOptions){0});
    int next = 0;
    assert_board_is_drawn(&pages, &next, &figure.position.board);
    double left = pages.words[next - grid_filled_count(&figure.position.board)].left;
    assert_true(fabs(left + pages.words[next - 1].right - pages.width) < 0.1);
    free(pages.words);
}

HOME_TEST(titles_stay_text) {
    static const char *const titles[] = {"a) Tj ET (b\\", "endstream endobj %%EOF", "<41> %s %n",
                                         "Café “Größe” – 5 € ½"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        Figure figure = classic_titled(7, titles[i]);
        assert_contains(text_of(&figure).out, titles[i]);
    }
}

HOME_TEST(a_title_that_the_fonts_lack_is_left_out_whole) {
    static const char *const titles[] = {"No. 5 数独", "Судоку", "bell\a", "\xFF", "a 😀"};
    Position position = {0};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        Figure figure;
        assert_false(figure_init(&figure, 1, titles[i], &position));
        assert_string_equal(figure.title, "");
    }
}

HOME_TEST(a_long_title_is_cut_with_a_sign) {
    char title[FIGURE_TITLE_SIZE] = "";
    memset(title, 'M', sizeof title - 1);
    Figure figure = classic_titled(1, title);
    assert_contains(text_of(&figure).out, "MMM…");
}

HOME_TEST(in_chinese_the_sheet_and_its_titles_are_chinese) {
    use_chinese();
    Figure figure = classic_titled(1, "周末（ABC）题");
    ShellResult result = text_of(&figure);
    Figure russian;
    bool shows_russian = figure_init(&russian, 1, "Судоку", &figure.position);
    use_english();
    assert_false(shows_russian);
    assert_contains(result.out, "数独");
    assert_contains(result.out, "周末（ABC）题");
    assert_contains(result.out, "难度：简单");
    assert_contains(result.out, "答案");
}

HOME_TEST(givens_entries_and_notes_differ_in_their_type) {
    Figure figure = classic_titled(0, "");
    figure.position.board.cells[2] = 4;
    figure.position.notes[3] = digit_bit(2) | digit_bit(6);
    free(pages_of(&figure, 1, (SheetOptions){0}).words);
    ShellResult result = shell("pdftohtml -xml -stdout -fontfullname '%s' | "
                               "sed -n 's/<text.*font=\"\\([0-9]*\\)\">\\(.*\\)<.text>/\\1 \\2/p'",
                               home_path("sheets.pdf").text);
    assert_contains(result.out, "2 <b>5</b>\n2 <b>3</b>\n3 <i>4</i>\n4 2\n4 6\n2 <b>7</b>\n");
}

HOME_TEST(the_game_prints_its_position_and_replaces_no_file) {
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    go_to_cell(app, 2);
    type(app, "4");
    press(app, CONTROL_KEY('P'));
    assert_shows(app, "Print to PDF file:");
    type(app, "~/page");
    press(app, ENTER_KEY);
    assert_shows(app, "~/page.pdf is ready to print.");
    type(app, "u:print ~/page.pdf");
    press(app, ENTER_KEY);
    assert_shows(app, "already exists");
    drive_end(app);

    Pages pages = pages_read(home_path("page.pdf").text);
    Grid board = grid_of(CLASSIC);
    board.cells[2] = 4;
    int next = 0;
    assert_board_is_drawn(&pages, &next, &board);
    assert_int_equal(pages.page_count, 1);
    free(pages.words);
}
