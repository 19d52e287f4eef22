/* Chooses what a mockup shows, and how it looks. */
#include "mockup.h"

#include <math.h>

#include "core/grid.h"
#include "core/rng.h"
#include "generate/generate.h"
#include "search/solve.h"

static double between(Rng *rng, double low, double high) {
    return low + (high - low) * rng_below(rng, 1001) / 1000;
}

/* A colour of any hue. The first range is of its lightness, and the second of its distance from
 * grey. Both are out of 255. */
static uint32_t random_colour(Rng *rng, int darkest, int lightest, int palest, int strongest) {
    double lightness = between(rng, darkest, lightest);
    double chroma = between(rng, palest, strongest);
    double hue = between(rng, 0, 2 * M_PI);
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        double level = lightness + chroma * 0.6 * cos(hue + channel * 2 * M_PI / 3);
        colour = colour << 8U | (uint32_t)fmin(fmax(level, 0), 255);
    }
    return colour;
}

void mockup_darken(Mockup *mockup) {
    uint32_t *const colours[] = {&mockup->page,     &mockup->ground, &mockup->line,
                                 &mockup->hairline, &mockup->given,  &mockup->entry,
                                 &mockup->note,     &mockup->shade,  &mockup->highlight};
    for (int i = 0; i < COUNT_OF(colours); i++) {
        *colours[i] ^= 0xFFFFFFU;
    }
}

static void choose_colours(Mockup *mockup, Rng *rng) {
    mockup->page = random_colour(rng, 225, 255, 0, 25);
    mockup->ground = rng_below(rng, 2) ? mockup->page : random_colour(rng, 243, 255, 0, 12);
    mockup->line = random_colour(rng, 0, 130, 0, 50);
    mockup->hairline = random_colour(rng, 140, 205, 0, 20);
    mockup->given = random_colour(rng, 0, 60, 0, 25);
    mockup->entry = random_colour(rng, 80, 130, 80, 170);
    mockup->note = random_colour(rng, 60, 140, 0, 80);
    mockup->shade = random_colour(rng, 195, 212, 0, 20);
    mockup->highlight = random_colour(rng, 130, 190, 60, 160);
    if (rng_below(rng, 5) < 2) {
        mockup_darken(mockup);
    }
}

/* Fills up to `count` cells. One time in four, the first of them is wrong. */
static void add_entries(Position *position, Rng *rng, int count) {
    Grid solution;
    solve_any(&position->givens, &solution);
    bool slips = rng_below(rng, 4) == 0;
    for (int i = 0; i < count; i++) {
        int cell = rng_below(rng, CELL_COUNT);
        if (position->board.cells[cell] == 0) {
            int right = solution.cells[cell];
            position->board.cells[cell] = (uint8_t)(slips ? right % SIDE + 1 : right);
            slips = false;
        }
    }
}

static void add_notes(Position *position, Rng *rng, int percent) {
    grid_candidates(&position->board, position->notes);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (rng_below(rng, 100) >= percent) {
            position->notes[cell] = 0;
        }
    }
}

static Position random_puzzle(uint64_t seed) {
    GenerateRequest request = {.any_level = true, .seed = seed};
    request.symmetry = seed % 2 == 0 ? SYMMETRY_NONE : SYMMETRY_HALF_TURN;
    Grid givens = {{0}};
    generate_puzzle(&request, &givens, NULL, NULL);
    return position_from_givens(&givens);
}

Mockup mockup_of_position(const Position *position, MockupFonts fonts) {
    return (Mockup){.position = *position,
                    .fonts = fonts,
                    .width = 540,
                    .height = 700,
                    .board_width = 513,
                    .side = SIDE,
                    .boards = 1,
                    .framed = true,
                    .digit_size = 0.66,
                    .note_size = 0.26,
                    .page = 0xFFFFFF,
                    .ground = 0xFFFFFF,
                    .line = 0x344861,
                    .hairline = 0xBEC6D4,
                    .given = 0x20242C,
                    .entry = 0x2860D0,
                    .note = 0x6E7C8C,
                    .shade = 0xD0D4DA,
                    .highlight = 0x70B0F0,
                    .selected = cell_at(4, 4)};
}

Mockup mockup_of_app(uint64_t seed, MockupFonts fonts) {
    /* The widths, heights and boards' widths of phones, of a phone's picture as a forum shrinks it,
     * and of desktops. */
    static const int screens[][3] = {{1080, 2340, 1040}, {1170, 2532, 1120}, {750, 1334, 730},
                                     {720, 1600, 680},   {590, 1280, 560},   {1920, 1080, 640},
                                     {1280, 800, 500}};
    Rng rng = rng_seeded(seed);
    const int *screen = screens[rng_below(&rng, COUNT_OF(screens))];
    Position puzzle = random_puzzle(seed);
    Mockup mockup = mockup_of_position(&puzzle, fonts);
    mockup.seed = seed;
    mockup.width = screen[0];
    mockup.height = screen[1];
    mockup.board_width = screen[2] - rng_below(&rng, 30);
    mockup.ruling = rng_below(&rng, 2) ? RULED_HAIRLINES : (Ruling)rng_below(&rng, RULING_COUNT);
    mockup.framed = rng_below(&rng, 4) > 0;
    mockup.apart = rng_below(&rng, 2) ? APART_BY_COLOUR : (Apart)rng_below(&rng, APART_NOT);
    mockup.notes_in_a_run = rng_below(&rng, 3) == 0;
    mockup.digit_size = between(&rng, 0.42, 0.82);
    mockup.note_size = between(&rng, 0.22, mockup.digit_size < 0.52 ? 0.24 : 0.29);
    mockup.shaded_boxes = mockup.apart < APART_BY_GROUND && rng_below(&rng, 5) == 0;
    mockup.chips = rng_below(&rng, 5) == 0;
    mockup.outlined = rng_below(&rng, 4) == 0;
    mockup.selected = rng_below(&rng, 4) > 0 ? rng_below(&rng, CELL_COUNT) : NO_CELL;
    mockup.saved_as = rng_below(&rng, 3) > 0 ? SAVED_AS_PNG : SAVED_AS_JPEG;
    choose_colours(&mockup, &rng);
    add_entries(&mockup.position, &rng, rng_below(&rng, 6) > 0 ? rng_below(&rng, 70) : 0);
    add_notes(&mockup.position, &rng, rng_below(&rng, 4) > 0 ? 30 + rng_below(&rng, 100) : 0);
    return mockup;
}

Mockup mockup_of_page(uint64_t seed, MockupFonts fonts) {
    Position puzzle = random_puzzle(seed);
    Mockup mockup = mockup_of_position(&puzzle, fonts);
    mockup.seed = seed;
    mockup.width = 1000;
    mockup.height = 1300;
    mockup.board_width = 620;
    mockup.digit_size = 0.7;
    mockup.page = mockup.ground = 0xE8E2D4;
    mockup.line = mockup.given = 0x282624;
    mockup.hairline = mockup.note = 0x484644;
    mockup.entry = 0x303C98;
    mockup.selected = NO_CELL;
    mockup.handwritten = mockup.photographed = true;
    mockup.saved_as = SAVED_AS_JPEG;
    return mockup;
}
