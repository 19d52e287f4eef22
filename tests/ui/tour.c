#include "tour.h"

#include <ctype.h>
#include <string.h>

#include "catalog/catalog.h"
#include "core/language.h"

/* What is wrong with one canvas */

static const char *const NAMES[] = {
    "dfsudoku plain mrv propagate fast",
    "Enter Esc Tab Backspace Delete Home End PgUp PgDn Shift Shift-Tab Ctrl Alt Ctrl-R Ctrl-P",
    "search cell digit if for in return true false continue break", /* the pseudocode */
    "Wing ALS ALS-XZ AIC BUG UR Nishio Sue de Coq",                 /* techniques */
    "Arto Inkala AI Escargot Gordon Royle",                         /* credits */
    "PDF ASCII NO COLOR locale Language English",                   /* printing and settings */
};

static bool has_word(const char *words, const char *word, bool whole) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at != NULL; at = strstr(at + 1, word)) {
        if ((at == words || at[-1] == ' ') && (!whole || at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

static bool is_name(const char *word) {
    bool known = strstr(word, "-Wing") != NULL || strstr(word, "-Chain") != NULL ||
                 catalog_find(word) != NULL;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        known |= has_word(NAMES[i], word, true);
    }
    return known;
}

static bool is_letter(const Glyph *glyph) {
    return glyph->character < 0x80 && isalpha((int)glyph->character);
}

/* A note's sign and a cell's letter can stand side by side, but are no word. A word has one ink. */
static bool starts_word(const Glyph *glyph, const Glyph *end) {
    return is_letter(glyph) && glyph->style.click.action != DO_CELL && glyph + 1 < end &&
           glyph[0].style.ink == glyph[1].style.ink;
}

/* A hyphen belongs to a word if a letter follows it. */
static bool continues_word(const Glyph *glyph, const Glyph *end) {
    return glyph < end && (is_letter(glyph) ||
                           (glyph->character == '-' && glyph + 1 < end && is_letter(glyph + 1)));
}

static void find_english(Buffer *misfit, const Glyph *glyph, const Glyph *end, const char *typed) {
    SCOPED Buffer letters = {0};
    for (; glyph < end && misfit->size == 0; glyph++) {
        if (!starts_word(glyph, end)) {
            continue;
        }
        buffer_clear(&letters);
        for (; continues_word(glyph, end); glyph++) {
            buffer_write(&letters, &(char){(char)glyph->character}, 1);
        }
        const char *word = buffer_text(&letters);
        bool numbered = glyph < end && glyph->character == '-'; /* as in "easy-1" and "Alt-1" */
        if (letters.size > 1 && !numbered && !has_word(typed, word, false) && !is_name(word)) {
            buffer_print(misfit, "\"%s\" is English", word);
        }
    }
}

void find_misfit(Buffer *misfit, const Canvas *canvas, int cuts, const char *typed) {
    if (canvas->lost > 0) {
        buffer_add(misfit, "text is outside the window, or drawn over other text");
    } else if (canvas->cuts > cuts) {
        buffer_add(misfit, "text is cut short");
    }
    for (int y = 0; y < canvas->height; y++) {
        const Glyph *row = &canvas->glyphs[y * canvas->width];
        find_english(misfit, row, row + canvas->width, typed);
    }
}

/* One screen, at every size */

typedef struct {
    int width, height;
    Colours colours;
} Window;

/* Every screen is checked in these two. They are the usual sizes less a row, as under tmux, and
 * leave a text the least room. */
static const Window TIGHT_WINDOWS[] = {{40, 19, COLOURS_FULL}, {80, 23, COLOURS_NONE}};

/* A screen is checked in these too, unless the test has met one with the same words before. Many
 * keys change only a digit, and drawing is what the tours spend their time on. */
static const Window OTHER_WINDOWS[] = {{40, 20, COLOURS_FULL},
                                       {80, 24, COLOURS_FULL},
                                       {80, 24, COLOURS_NONE},
                                       {120, 30, COLOURS_FULL},
                                       {160, 48, COLOURS_FULL}};

enum { MOST_SCREENS = 4096 };

static const char *latin = "";
static uint64_t screens_met[MOST_SCREENS]; /* the hashes of their words */
static int screen_count;

void allow_latin(const char *words) {
    latin = words;
}

static bool is_menu(const Canvas *canvas, const char *title) {
    SCOPED Buffer header = {0};
    buffer_print(&header, "dfsudoku  %s ", title);
    return strstr(canvas_to_text(canvas).text, buffer_text(&header)) != NULL;
}

/* A narrow menu has four rows for the start of a text that the next screen shows whole. The list of
 * saved games may cut a title, which it shows whole beside or below the list. */
static bool may_cut_a_text(const Canvas *canvas) {
    bool previews =
        is_menu(canvas, _("The course")) || is_menu(canvas, _("Lessons in backtracking"));
    return (previews && canvas->width < USUAL_WIDTH) || is_menu(canvas, _("Unfinished games"));
}

/* Only the prompt shows the terminal's cursor. */
static bool has_prompt(const Canvas *canvas) {
    return canvas->caret_shown;
}

static void add_command_names(Buffer *words) {
    for (const CommandTable *table = COMMAND_TABLES; table < COMMAND_TABLES + SCOPE_COUNT;
         table++) {
        for (int i = 0; i < table->count; i++) {
            buffer_print(words, " %s", table->commands[i].name);
        }
    }
}

const Canvas *assert_fits_window(App *app) {
    const Canvas *canvas = app_draw(app);
    int cuts = canvas->cuts > 0 && may_cut_a_text(canvas);
    SCOPED Buffer allowed = {0};
    buffer_add(&allowed, latin);
    if (has_prompt(canvas)) {
        /* The prompt lists the names that match, and may cut that list. */
        add_command_names(&allowed);
        cuts++;
    }
    SCOPED Buffer misfit = {0};
    find_misfit(&misfit, canvas, cuts, buffer_text(&allowed));
    if (misfit.size > 0) {
        fail_msg("at %dx%d, %s:\n%s", canvas->width, canvas->height, buffer_text(&misfit),
                 canvas_to_text(canvas).text);
    }
    return canvas;
}

/* Adds the canvas's words to the hash: its Chinese, and the length of each number of several
 * digits. */
static void hash_words(uint64_t *hash, const Canvas *canvas) {
    bool after_digit = false;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Glyph *glyph = &canvas->glyphs[i];
        bool is_digit = glyph->character >= '0' && glyph->character <= '9';
        if (glyph->character >= U'\u3000' || (is_digit && after_digit)) {
            *hash = *hash * 1000003 + (is_digit ? '0' : glyph->character);
        }
        after_digit = is_digit && glyph->style.click.action != DO_CELL;
    }
}

/* Whether the canvas has the button under a scrolling text that starts with this arrow. */
static bool offers_page(const Canvas *canvas, uint32_t arrow, Key key) {
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (canvas->glyphs[i].character == arrow && canvas->glyphs[i].style.click.key == key) {
            return true;
        }
    }
    return false;
}

/* Checks each page of the screen, adds their words to the hash, and goes back to the first page. */
static void assert_pages_fit(App *app, Window window, uint64_t *hash) {
    app_resize(app, window.width, window.height);
    app_set_colours(app, window.colours);
    const Canvas *canvas = assert_fits_window(app);
    hash_words(hash, canvas);
    bool turned = false;
    while (!has_prompt(canvas) && offers_page(canvas, U'↓', PAGE_DOWN_KEY)) {
        app_key(app, PAGE_DOWN_KEY);
        turned = true;
        canvas = assert_fits_window(app);
        hash_words(hash, canvas);
    }
    while (turned && offers_page(canvas, U'↑', PAGE_UP_KEY)) {
        app_key(app, PAGE_UP_KEY);
        canvas = app_draw(app);
    }
}

/* Records the hash, and returns whether it is new. */
static bool is_new_screen(uint64_t hash) {
    for (int i = 0; i < screen_count; i++) {
        if (screens_met[i] == hash) {
            return false;
        }
    }
    assert_in_range(screen_count, 0, MOST_SCREENS - 1);
    screens_met[screen_count++] = hash;
    return true;
}

void assert_fits(App *app) {
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(TIGHT_WINDOWS); i++) {
        assert_pages_fit(app, TIGHT_WINDOWS[i], &hash);
    }
    bool is_new = is_new_screen(hash);
    for (int i = 0; is_new && i < COUNT_OF(OTHER_WINDOWS); i++) {
        assert_pages_fit(app, OTHER_WINDOWS[i], &hash);
    }
    app_resize(app, USUAL_WIDTH, USUAL_HEIGHT);
    app_set_colours(app, COLOURS_NONE);
}

/* Tours */

void tour(App *app, const char *keys) {
    assert_fits(app);
    while (*keys != '\0') {
        press(app, (Key)utf8_next(&keys));
        assert_fits(app);
    }
}

void tour_with_key(App *app, Key key, int times) {
    for (int i = 0; i < times; i++) {
        press(app, key);
        assert_fits(app);
    }
}

void tour_with_paste(App *app, const char *text) {
    app_paste(app, text, strlen(text));
    settle(app);
    assert_fits(app);
}

int in_chinese(void **state) {
    latin = "";
    screen_count = 0;
    use_chinese();
    return home_create(state);
}
