/* Fills in web/page.html: the style, the script, the page's own words and the recorded searches. */
#include <string.h>

#include "core/language.h"
#include "parts.h"

/* The words of the page itself. Its script looks them up by name. */
static void add_words(Buffer *json) {
    const struct {
        const char *name;
        const char *text;
    } words[] = {
        {"board", _("Board")},
        {"code", _("Code")},
        {"trace", _("Trace")},
        {"stack", _("Stack")},
        {"tree", _("Tree")},
        {"root", _(" start")},
        {"emptyStack", _("empty")},
        {"call", _("call %d")},
        {"step", _("step %s")},
        {"line", _("line %s")},
        {"placed", _("placed")},
        {"retreats", _("retreats")},
        {"depth", _("depth")},
        {"start", _("Go to the start")},
        {"end", _("Go to the end")},
        {"back", _("Backward")},
        {"forward", _("Forward")},
        {"run", _("Run")},
        {"pause", _("Pause")},
        {"position", _("Position in the search")},
        {"pace", _("Each press shows")},
        {"lines", _("one line")},
        {"steps", _("one step")},
        {"moves", _("one move, with no rejections")},
        {"speed", _("Presses a second")},
        {"candidates", _("Candidates")},
        {"strategy", _("Strategy")},
        {"deadEnd", _("Next dead end")},
        {"nextSolution", _("Look for another solution")},
        {"illegal", _("First illegal move")},
        {"keys",
         _("⟦←⟧ and ⟦→⟧ go back and forward, and ⟦Space⟧ runs or pauses. A click on the tree "
           "goes to that guess.")},
        {"cell", C_("variable", "cell")},
        {"digit", C_("variable", "digit")},
    };
    for (int i = 0; i < COUNT_OF(words); i++) {
        buffer_print(json, "%s\"%s\":", i > 0 ? "," : "", words[i].name);
        buffer_json_string(json, words[i].text);
    }
}

/* A lesson's title and text speak of its own strategy, so they go only with that one. */
static bool follows_lesson(const Showing *showing) {
    return showing->strategy == showing->lesson.strategy;
}

static const char *title_of(const Showing *showing) {
    if (showing->lesson.title[0] != '\0' && follows_lesson(showing)) {
        return lesson_title(&showing->lesson);
    }
    return showing->title[0] != '\0' ? showing->title : _("Backtracking");
}

/* Adds the type Handout of web/page.js. Returns the step at which a search is cut, or 0. */
static uint64_t add_data(const Showing *showing, uint64_t limit, Buffer *page) {
    const Lesson *lesson = &showing->lesson;
    SCOPED Buffer json = {0};
    buffer_add(&json, "{\"text\":");
    buffer_json_string(&json, follows_lesson(showing) ? lesson_text(lesson) : "");
    buffer_print(&json, ",\"pace\":\"%s\",\n\"words\":{", lesson->by_line ? "lines" : "steps");
    add_words(&json);
    buffer_add(&json, "},\n\"runs\":[");
    uint64_t cut_at = handout_record(showing, showing->strategy, limit, &json);
    if (showing->rival != showing->strategy) {
        buffer_add(&json, ",");
        uint64_t rival_cut_at = handout_record(showing, showing->rival, limit, &json);
        cut_at = cut_at != 0 ? cut_at : rival_cut_at;
    }
    buffer_add(&json, "]}");
    page->failed |= json.failed;

    /* A "</script>" in a string would end the data, so every '<' is escaped. */
    for (const char *rest = buffer_text(&json); *rest != '\0';) {
        size_t length = strcspn(rest, "<");
        buffer_write(page, rest, length);
        rest += length;
        if (*rest == '<') {
            buffer_add(page, "\\u003c");
            rest++;
        }
    }
    return cut_at;
}

static void add_html_text(Buffer *page, const char *text) {
    SCOPED Buffer printable = {0};
    buffer_printable(&printable, text);
    for (const char *next = buffer_text(&printable); *next != '\0'; next++) {
        if (strchr("<>&\"'", *next) != NULL) {
            buffer_print(page, "&#%d;", *next);
        } else {
            buffer_write(page, next, 1);
        }
    }
}

static void add_file(Buffer *page, const char *const *lines) {
    for (; *lines != NULL; lines++) {
        buffer_add(page, *lines);
    }
}

/* Fills any field but the data. `field` is the text after "{{". */
static void fill_field(const Showing *showing, const char *field, Buffer *page) {
    if (text_starts_with(field, "language}}")) {
        /* Translators: the tag of your language for a web page, such as "zh-CN". */
        add_html_text(page, C_("language tag", "en"));
    } else if (text_starts_with(field, "title}}")) {
        add_html_text(page, title_of(showing));
    } else if (text_starts_with(field, "noscript}}")) {
        add_html_text(page,
                      _("This page needs JavaScript. Open it in a browser, not in a preview."));
    } else {
        add_file(page, text_starts_with(field, "style}}") ? PAGE_CSS : PAGE_JS);
    }
}

uint64_t handout_write(const Showing *showing, uint64_t limit, Buffer *page) {
    uint64_t cut_at = 0;
    for (const char *const *line = PAGE_HTML; *line != NULL; line++) {
        const char *field = strstr(*line, "{{");
        if (field == NULL) {
            buffer_add(page, *line);
            continue;
        }
        buffer_write(page, *line, (size_t)(field - *line));
        if (text_starts_with(field, "{{data}}")) {
            cut_at = add_data(showing, limit, page);
        } else {
            fill_field(showing, field + 2, page);
        }
        buffer_add(page, strstr(field, "}}") + 2);
    }
    return cut_at;
}
