/* Lays out puzzles on pages. A page has a heading and rows of figures, and a figure looks like
 * this:
 *
 *    12  Its title              above: the number and the title
 *    +-----------------+
 *    |      board      |
 *    +-----------------+
 *    Difficulty: hard ***..     below: the level, or why there is none
 */
#include "print/sheets.h"

#include "core/language.h"
#include "logic/rating.h"
#include "pdf.h"

/* Rating an extreme puzzle can take seconds, so this stops as soon as the level is known. */
static Level level_of_puzzle(const Grid *givens) {
    Rating rating;
    bool rated = rate_up_to(givens, level_highest_rating(LEVEL_EXPERT), &rating, NULL);
    return rated ? level_of_rating(rating.tenths) : LEVEL_EXTREME;
}

bool figure_init(Figure *figure, long number, const char *title, const Position *position) {
    *figure = (Figure){.number = number, .position = *position};
    DigitSet allowed[CELL_COUNT];
    position_allowed_digits(position, allowed);
    figure->page_verdict = solve_smallest_within(&position->board, allowed, &figure->solution);
    figure->verdict = solve_verdict(&position->givens, NULL);
    if (figure->verdict == VERDICT_UNIQUE) {
        figure->level = level_of_puzzle(&position->givens);
    }
    bool shown = pdf_can_show(title);
    text_copy_printable(figure->title, sizeof figure->title, shown ? title : "");
    return shown;
}

bool figure_has_several_solutions(const Figure *figure) {
    bool is_blank =
        grid_filled_count(&figure->position.board) == 0 && !position_has_notes(&figure->position);
    return figure->page_verdict == VERDICT_MULTIPLE && !is_blank;
}

/* Drawing one figure. */

/* Where a figure goes on its page. */
typedef struct {
    PdfPoint corner;  /* the board's top left */
    double side;      /* of the board */
    double type_size; /* of the words above and below */
} FigureFrame;

/* The room that those words take, as multiples of `type_size`. */
#define ROOM_ABOVE 2.0
#define ROOM_BELOW 1.7

#define SMALLEST_TYPE_SIZE 6.0
#define ELLIPSIS "\xE2\x80\xA6"

static const char *const DIFFICULTIES[LEVEL_COUNT] = {
    N_("Difficulty: easy"), N_("Difficulty: medium"), N_("Difficulty: hard"),
    N_("Difficulty: expert"), N_("Difficulty: extreme")};

/* The sheet's own words in the user's language, or in English if the fonts cannot show that. */
static const char *translated(const char *english) {
    return pdf_can_show(_(english)) ? _(english) : english;
}

static double cell_side(FigureFrame frame) {
    return frame.side / (double)SIDE;
}

/* The place so many cells to the right of the board's corner, and so many down. */
static PdfPoint place(FigureFrame frame, double across, double down) {
    double cell = cell_side(frame);
    return (PdfPoint){frame.corner.x + across * cell, frame.corner.y - down * cell};
}

static void draw_line_pair(Pdf *pdf, FigureFrame frame, int line, double thickness,
                           PdfColour colour) {
    pdf_line(pdf, place(frame, line, 0), place(frame, line, SIDE), thickness, colour);
    pdf_line(pdf, place(frame, 0, line), place(frame, SIDE, line), thickness, colour);
}

/* The heavy lines come last, to lie over the thin ones. */
static void draw_lines(Pdf *pdf, FigureFrame frame) {
    for (int line = 0; line <= SIDE; line++) {
        if (line % 3 != 0) {
            draw_line_pair(pdf, frame, line, 0.25 + frame.side / 1000, PDF_GREY);
        }
    }
    for (int line = 0; line <= SIDE; line += 3) {
        draw_line_pair(pdf, frame, line, 0.6 + frame.side / 150, PDF_BLACK);
    }
}

static void draw_digit(Pdf *pdf, PdfPoint centre, TextStyle style, int digit) {
    PdfPoint start = {centre.x - style.size * DIGIT_WIDTH / 2,
                      centre.y - style.size * DIGIT_HEIGHT / 2};
    pdf_text(pdf, start, style, (char[]){(char)('0' + digit), '\0'});
}

/* Notes stand as on a telephone's keys. They are less than a third of a cell apart, to keep clear
 * of the lines. */
static void draw_notes(Pdf *pdf, FigureFrame frame, int cell, DigitSet notes) {
    TextStyle style = {FACE_REGULAR, cell_side(frame) * 0.25, PDF_GREY};
    while (notes != 0) {
        int digit = digits_pop(&notes);
        int column = (digit - 1) % 3 - 1;
        int row = (digit - 1) / 3 - 1;
        draw_digit(pdf,
                   place(frame, cell_column(cell) + 0.5 + 0.29 * column,
                         cell_row(cell) + 0.5 + 0.29 * row),
                   style, digit);
    }
}

/* Entries differ from givens in their face too, for printers that have no colour. */
static void draw_board(Pdf *pdf, FigureFrame frame, const Position *position, TextStyle entry) {
    TextStyle given = {FACE_BOLD, cell_side(frame) * 0.64, PDF_BLACK};
    entry.size = given.size;
    draw_lines(pdf, frame);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int digit = position->board.cells[cell];
        if (digit != 0) {
            draw_digit(pdf, place(frame, cell_column(cell) + 0.5, cell_row(cell) + 0.5),
                       position->givens.cells[cell] != 0 ? given : entry, digit);
        } else {
            draw_notes(pdf, frame, cell, position->notes[cell]);
        }
    }
}

/* A title that is too wide is set smaller. If the smallest type is not enough, its end is cut. */
static void draw_title(Pdf *pdf, PdfPoint start, double room, double size, const char *title) {
    double width = pdf_text_width(title);
    if (width * SMALLEST_TYPE_SIZE <= room) {
        size = width * size <= room ? size : room / width;
        pdf_text(pdf, start, (TextStyle){FACE_REGULAR, size, PDF_BLACK}, title);
        return;
    }
    double spare = room / SMALLEST_TYPE_SIZE - pdf_text_width(ELLIPSIS);
    const char *end = title;
    for (const char *next = title; spare >= 0 && *next != '\0';) {
        end = next;
        spare -= pdf_character_width(utf8_next(&next));
    }
    SCOPED Buffer cut = {0};
    buffer_print(&cut, "%.*s" ELLIPSIS, (int)(end - title), title);
    pdf_text(pdf, start, (TextStyle){FACE_REGULAR, SMALLEST_TYPE_SIZE, PDF_BLACK},
             buffer_text(&cut));
}

static void draw_above(Pdf *pdf, FigureFrame frame, const Figure *figure) {
    PdfPoint start = {frame.corner.x, frame.corner.y + frame.type_size * 0.7};
    if (figure->number > 0) {
        SCOPED Buffer number = {0};
        buffer_print(&number, "%ld", figure->number);
        TextStyle style = {FACE_BOLD, frame.type_size * 1.5, PDF_BLACK};
        pdf_text(pdf, start, style, buffer_text(&number));
        start.x += (double)number.size * DIGIT_WIDTH * style.size + frame.type_size * 0.7;
    }
    if (figure->title[0] != '\0') {
        draw_title(pdf, start, frame.corner.x + frame.side - start.x, frame.type_size,
                   figure->title);
    }
}

static double baseline_below(FigureFrame frame) {
    return frame.corner.y - frame.side - frame.type_size * 1.4;
}

static void draw_below(Pdf *pdf, FigureFrame frame, const char *english) {
    pdf_text(pdf, (PdfPoint){frame.corner.x, baseline_below(frame)},
             (TextStyle){FACE_REGULAR, frame.type_size * 0.9, PDF_BLACK}, translated(english));
}

/* One black dot of five for easy, and all five for extreme. */
static void draw_level_dots(Pdf *pdf, FigureFrame frame, Level level) {
    double diameter = frame.type_size * 0.65;
    PdfPoint centre = {frame.corner.x + frame.side - diameter / 2,
                       baseline_below(frame) + diameter / 2};
    for (int dot = LEVEL_COUNT - 1; dot >= 0; dot--) {
        pdf_dot(pdf, centre, diameter, dot <= (int)level ? PDF_BLACK : PDF_PALE);
        centre.x -= diameter * 1.4;
    }
}

static void draw_puzzle(Pdf *pdf, FigureFrame frame, const Figure *figure) {
    draw_above(pdf, frame, figure);
    draw_board(pdf, frame, &figure->position,
               (TextStyle){.face = FACE_SLANTED, .colour = PDF_BLUE});
    /* The words below the board speak of the puzzle, and never give away a wrong entry. */
    bool is_finished = grid_filled_count(&figure->position.givens) == CELL_COUNT;
    if (!verdict_has_solution(figure->verdict)) {
        draw_below(pdf, frame, N_("Has no solution"));
    } else if (figure_has_several_solutions(figure)) {
        draw_below(pdf, frame, N_("Has several solutions"));
    } else if (figure->verdict == VERDICT_UNIQUE && !is_finished) {
        draw_below(pdf, frame, DIFFICULTIES[figure->level]);
        draw_level_dots(pdf, frame, figure->level);
    }
}

static void draw_solution(Pdf *pdf, FigureFrame frame, const Figure *figure) {
    Position solved = position_from_givens(&figure->position.givens);
    if (verdict_has_solution(figure->page_verdict)) {
        solved.board = figure->solution;
    }
    draw_above(pdf, frame, figure);
    draw_board(pdf, frame, &solved, (TextStyle){.face = FACE_REGULAR, .colour = PDF_GREY});
    if (!verdict_has_solution(figure->verdict)) {
        draw_below(pdf, frame, N_("Has no solution"));
    } else if (!verdict_has_solution(figure->page_verdict)) {
        draw_below(pdf, frame, N_("An entry or a note is wrong"));
    } else if (figure->page_verdict == VERDICT_MULTIPLE) {
        draw_below(pdf, frame, N_("One of several solutions"));
    }
}

/* Laying out the pages. */

/* In points. */
#define MARGIN 42.0
#define HEADING_SIZE 24.0
#define HEADING_ROOM 40.0
#define SMALL_SIZE 8.0
#define GAP_ACROSS 24.0 /* the least between two figures */
#define GAP_DOWN 12.0

static const struct {
    const char *name;
    PdfPoint size;
} PAPERS[PAPER_COUNT] = {{"a4", {595.28, 841.89}}, {"letter", {612, 792}}};

typedef struct {
    const char *name;
    size_t columns, rows;
    double type_size;
} PageArrangement;

static const PageArrangement PUZZLE_ARRANGEMENTS[PER_PAGE_COUNT] = {
    {"1", 1, 1, 14}, {"2", 1, 2, 11}, {"4", 2, 2, 10}, {"6", 2, 3, 9}};
static const PageArrangement SOLUTION_ARRANGEMENT = {"12", 3, 4, 7};

/* A run of pages of one kind: the puzzles, or their solutions. Its words are still in English. */
typedef struct {
    const char *heading;
    const char *remark;
    PageArrangement arrangement;
    void (*draw)(Pdf *pdf, FigureFrame frame, const Figure *figure);
} SheetSection;

typedef struct {
    Pdf pdf;
    PdfPoint paper;
    size_t page; /* the one being drawn, from 1 */
} Sheets;

const char *paper_name(Paper paper) {
    return PAPERS[paper].name;
}

const char *per_page_name(PerPage per_page) {
    return PUZZLE_ARRANGEMENTS[per_page].name;
}

static size_t figures_per_page(const SheetSection *section) {
    return section->arrangement.columns * section->arrangement.rows;
}

static size_t pages_for(const SheetSection *section, size_t count) {
    return (count + figures_per_page(section) - 1) / figures_per_page(section);
}

static void draw_small_at_right(Sheets *sheets, double baseline, const char *text) {
    PdfPoint start = {sheets->paper.x - MARGIN - pdf_text_width(text) * SMALL_SIZE, baseline};
    pdf_text(&sheets->pdf, start, (TextStyle){FACE_REGULAR, SMALL_SIZE, PDF_GREY}, text);
}

static void draw_heading(Sheets *sheets, const SheetSection *section) {
    Pdf *pdf = &sheets->pdf;
    double right = sheets->paper.x - MARGIN;
    double baseline = sheets->paper.y - MARGIN - HEADING_SIZE * 0.7;
    pdf_text(pdf, (PdfPoint){MARGIN, baseline}, (TextStyle){FACE_HEADING, HEADING_SIZE, PDF_BLACK},
             translated(section->heading));
    draw_small_at_right(sheets, baseline, translated(section->remark));
    pdf_line(pdf, (PdfPoint){MARGIN, baseline - 8}, (PdfPoint){right, baseline - 8}, 1.6,
             PDF_BLACK);
    pdf_line(pdf, (PdfPoint){MARGIN, baseline - 11}, (PdfPoint){right, baseline - 11}, 0.4,
             PDF_BLACK);
}

static void draw_page_number(Sheets *sheets) {
    SCOPED Buffer text = {0};
    buffer_print(&text, "%zu / %zu", sheets->page, sheets->pdf.page_count);
    draw_small_at_right(sheets, MARGIN - SMALL_SIZE - 4, buffer_text(&text));
}

/* The boards are as large as the page lets them be. Spare width is shared equally between the gaps
 * and the two edges. Of a row's spare height, a third goes above the row and the rest below. */
static FigureFrame frame_on_page(PdfPoint paper, PageArrangement arrangement, size_t slot) {
    double columns = (double)arrangement.columns;
    double rows = (double)arrangement.rows;
    double words = arrangement.type_size * (ROOM_ABOVE + ROOM_BELOW);
    double width = (paper.x - 2 * MARGIN + GAP_ACROSS) / columns - GAP_ACROSS;
    double height = (paper.y - 2 * MARGIN - HEADING_ROOM + GAP_DOWN) / rows - GAP_DOWN - words;
    double side = width < height ? width : height;

    double spare_across = (width - side) * columns / (columns + 1);
    double spare_down = height - side;
    size_t row = slot / arrangement.columns;
    size_t column = slot % arrangement.columns;
    PdfPoint corner = {
        MARGIN + spare_across + (double)column * (side + GAP_ACROSS + spare_across),
        paper.y - MARGIN - HEADING_ROOM - arrangement.type_size * ROOM_ABOVE - spare_down / 3 -
            (double)row * (height + words + GAP_DOWN),
    };
    return (FigureFrame){corner, side, arrangement.type_size};
}

static void write_section(Sheets *sheets, const SheetSection *section, const Figure *figures,
                          size_t count) {
    size_t per_page = figures_per_page(section);
    for (size_t first = 0; first < count; first += per_page) {
        sheets->page++;
        draw_heading(sheets, section);
        for (size_t slot = 0; slot < per_page && first + slot < count; slot++) {
            section->draw(&sheets->pdf, frame_on_page(sheets->paper, section->arrangement, slot),
                          &figures[first + slot]);
        }
        if (sheets->pdf.page_count > 1) {
            draw_page_number(sheets);
        }
        pdf_end_page(&sheets->pdf);
    }
}

void sheets_write(Buffer *file, const Figure *figures, size_t count, SheetOptions options) {
    SheetSection puzzles = {
        N_("Sudoku"), N_("Fill the grid so that every row, column and box holds each digit once."),
        PUZZLE_ARRANGEMENTS[options.per_page], draw_puzzle};
    SheetSection solutions = {N_("Solutions"), N_("The givens are in bold."), SOLUTION_ARRANGEMENT,
                              draw_solution};
    size_t solution_count = options.solutions ? count : 0;
    size_t pages = pages_for(&puzzles, count) + pages_for(&solutions, solution_count);

    Sheets sheets = {.paper = PAPERS[options.paper].size};
    sheets.pdf = pdf_begin(file, sheets.paper, pages, translated(puzzles.heading));
    write_section(&sheets, &puzzles, figures, count);
    write_section(&sheets, &solutions, figures, solution_count);
    pdf_finish(&sheets.pdf);
}
