/* The text of the watch screen: the reason for the step, and under it a message, the quiz's
 * question or the lesson's text. Text that is cut short can be read whole on a page of its own. */
#include "core/language.h"
#include "watch.h"

enum {
    LEAST_WIDTH_WITH_TAGS = 60, /* for a column of tags beside the reason */
    PAGE_WIDTH = 78,
    MOST_PASSAGES = 4
};

static const char BOARD_SIGNS[] =
    N_("›5‹ a guess\nx5x a rejected digit, and !5! the one that it clashes with\n"
       "=5= a cell filled by propagation\n-5- a guess taken back\n"
       "# # a dead end, and ?5? a digit that is not placed yet\n*5* an illegal move in a trace");

/* Where the board has colours and no signs. */
static const char BOARD_COLOURS[] =
    N_("The cells in colour are those that the reason names. Red is a clash or a dead end. A digit "
       "that is rejected or taken back stays in view for that one step.");

static const Paragraph OTHER_SIGNS[] = {
    {INK_STRONG, N_("In the code and the stack"), false},
    {INK_TEXT,
     N_("› the line of this step, and the call that ran it\n↓ a call made in this step\n"
        "↑ a return in this step\n✗ the line by which a dead end will return"),
     true},
    {INK_STRONG, N_("In the tree"), false},
    {INK_TEXT,
     N_("• a placement whose label does not fit\n✗ a dead end, and ✓ a solution\n"
        "▸+12 a folded branch, with 12 placements under it\n▾ a branch that can be folded"),
     true},
};

/* What goes under the reason, in the order shown. */
typedef struct {
    Paragraph passages[MOST_PASSAGES];
    int count;
    bool urgent; /* where room is short, the reason gives way to it */
    Buffer made; /* holds the text of the one passage that `gather` writes itself */
} Commentary;

static void add(Commentary *commentary, Ink ink, const char *text) {
    if (text != NULL && text[0] != '\0') {
        commentary->passages[commentary->count++] = (Paragraph){ink, text, false};
    }
}

static void describe_jump(const Playback *playback, Buffer *text) {
    uint64_t step = playback_step(playback);
    uint64_t target = playback->goal.step;
    if (playback->goal.kind != GOAL_STEP || target == UINT64_MAX || step > target) {
        buffer_sentence(text, _("Searching: %s steps so far. ⟦Esc⟧ cancels."),
                        number_with_commas(step).text);
    } else {
        buffer_sentence(text, _("%d%% of the way to %s. ⟦Esc⟧ cancels."),
                        (int)(100 * (double)step / (double)(target + 1)),
                        number_with_commas(target).text);
    }
}

/* Says whether the trace is legal. Returns the ink to say it in. */
static Ink describe_verdict(const Watch *watch, Buffer *text) {
    const Replay *replay = watch->playback.replay;
    uint64_t step = playback_step(&watch->playback);
    Number line = number_with_commas(replay->illegal_line);
    if (trace_file_has_changed(&replay->reader.file)) {
        buffer_sentence(text,
                        _("The file has changed since it was opened. Quit, and watch it again."));
    } else if (replay->illegal_line > step) {
        buffer_sentence(text, _("The first illegal move is at line %s. Press ⟦i⟧ to go there."),
                        line.text);
    } else if (replay->illegal_line > 0 && replay->illegal_line == step) {
        buffer_sentence(text, _("This is the first illegal move. ⟦←⟧ shows what led to it."));
    } else if (replay->illegal_line > 0) {
        buffer_sentence(text,
                        _("Line %s was illegal, and what goes wrong here may come from that."),
                        line.text);
    } else if (replay->all_judged) {
        buffer_sentence(text, _("Every move of this trace is legal."));
        return INK_GOOD;
    } else {
        buffer_sentence(text, _("The first %s lines are legal. Press ⟦i⟧ to check the rest."),
                        number_with_commas(replay->lines_judged).text);
    }
    return INK_NOTICE;
}

/* The lanes are on the same step, so until both are done their counts do not compare. */
static void describe_race(const Playback *playback, Buffer *text) {
    bool done[] = {timeline_at_end(playback->lanes[0]), timeline_at_end(playback->lanes[1])};
    const char *names[] = {strategy_name(playback_strategy(playback, 0)),
                           strategy_name(playback_strategy(playback, 1))};
    Number placed[] = {number_with_commas(playback_moment(playback, 0)->counters.placed),
                       number_with_commas(playback_moment(playback, 1)->counters.placed)};
    if (done[0] && done[1]) {
        buffer_sentence(text, _("Both are done. Placements: %s for %s, and %s for %s."),
                        placed[0].text, names[0], placed[1].text, names[1]);
    } else if (done[0] || done[1]) {
        int first = done[0] ? 0 : 1;
        buffer_sentence(text, _("%s is done, but %s is not: its counts are still growing."),
                        names[first], names[1 - first]);
    }
}

/* The text that stays the same at every step: the lesson's, or else the note. May be NULL. */
static const char *standing_text(const Watch *watch) {
    return watch->lesson.text[0] != '\0' && watch_follows_lesson(watch)
               ? lesson_text(&watch->lesson)
               : watch->note;
}

/* Chooses what matters most just now. Free `made` afterwards. */
static Commentary gather(Watch *watch, const Scene *scene) {
    const Playback *playback = &watch->playback;
    const Message *message = &watch->host->message;
    const Quiz *quiz = &watch->quiz;
    Commentary commentary = {.urgent = true};
    Buffer *made = &commentary.made;
    Ink ink = INK_NOTICE;
    const char *last = NULL;
    if (playback->mode == PLAYBACK_JUMPING) {
        describe_jump(playback, made);
    } else if (quiz->on && !watch->picking && !watch->browser.choosing) {
        add(&commentary, message->ink, message->text);
        add(&commentary, quiz->was_right ? INK_GOOD : INK_BAD, buffer_text(&quiz->verdict));
        buffer_sentence(made, _("Quiz: %d right of %d."), quiz->right, quiz->asked);
        quiz_ask(watch, scene, made);
    } else if (host_has_message(watch->host)) {
        add(&commentary, message->ink, message->text);
    } else if (watch->picking) {
        buffer_sentence(made, _("Run until %s changes? The arrows or a click choose another cell."),
                        cell_name(watch->picked).text);
    } else if (watch->browser.choosing) {
        describe_chosen_node(&watch->browser, made);
    } else if (playback->replay != NULL) {
        commentary.urgent = playback_step(playback) == 0;
        ink = describe_verdict(watch, made);
    } else {
        commentary.urgent = false;
        last = standing_text(watch);
        if (playback_is_race(playback)) {
            describe_race(playback, made);
        }
    }
    add(&commentary, ink, buffer_text(made));
    add(&commentary, INK_TEXT, last);
    return commentary;
}

/* As canvas_wrap, but a text that is cut short names the key that shows the rest. */
static int draw_passage(Canvas *canvas, Rect area, Ink ink, const char *text) {
    int rows = text_line_count(text, area.width);
    Key key = command_for_action(SCOPE_WATCH, DO_EXPLAIN)->keys[0];
    SCOPED Buffer more = {0};
    buffer_print(&more, _("… %s more"), key_label(key).text);
    TextLine line;
    for (int y = area.y; y < bottom_of(area) && text_next_line(&text, area.width, &line); y++) {
        if (y == bottom_of(area) - 1 && rows > area.height) {
            int x = canvas_right(canvas, right_of(area), y, key_button(INK_ACCENT, key),
                                 buffer_text(&more));
            text = line.start;
            text_next_line(&text, x - area.x, &line);
        }
        canvas_line(canvas, area.x, y, inked(ink), line);
    }
    return rows;
}

int draw_reason(const Scene *scene, Canvas *canvas, Rect area) {
    static const Ink inks[TONE_COUNT] = {
        [TONE_PLAIN] = INK_DIM,   [TONE_GUESS] = INK_ENTRY, [TONE_FORCED] = INK_FORCED,
        [TONE_BACK] = INK_NOTICE, [TONE_BAD] = INK_BAD,     [TONE_GOOD] = INK_GOOD,
        [TONE_CALL] = INK_ACCENT};
    ReasonTag tag = reason_tag(scene);
    const char *dead_end = _("DEAD END");
    /* In a narrow area the tag has no column of its own, and is the first word of the text. */
    bool narrow = area.width < LEAST_WIDTH_WITH_TAGS;
    int indent = narrow ? 0 : larger(reason_widest_tag(), text_columns(dead_end)) + 1;
    SCOPED Buffer text = {0};
    buffer_add(&text, narrow ? tag.text : "");
    reason_for_scene(scene, &text);
    int rows =
        draw_passage(canvas, (Rect){area.x + indent, area.y, area.width - indent, area.height},
                     INK_STRONG, buffer_text(&text));
    if (area.height > 0) {
        canvas_text(canvas, area.x, area.y, inked(inks[tag.tone]), tag.text);
    }
    int tag_rows = tag.text[0] != '\0';
    bool tags_dead_end = !narrow && scene->view.dead_end;
    if (tags_dead_end && tag_rows < area.height) {
        canvas_text(canvas, area.x, area.y + tag_rows, inked(INK_BAD), dead_end);
    }
    return larger(rows, tag_rows + tags_dead_end);
}

/* How many of the area's rows the reason gets. It keeps its usual rows even when it needs fewer, so
 * that the text under it stays put. If there is no room for both, the reason wins, except before
 * the first step or over an urgent text. */
static int reason_rows(const Scene *scene, Canvas *canvas, Rect area,
                       const Commentary *commentary) {
    int wanted = 0;
    for (int i = 0; i < commentary->count; i++) {
        wanted += text_line_count(commentary->passages[i].text, area.width);
    }
    int usual = area.width < LEAST_WIDTH_WITH_TAGS || area.height > wanted + 3 ? 3 : 2;
    int needed = draw_reason(scene, canvas, first_rows(area, 0));
    bool at_first_line = !scene->by_line || scene->line.role == ROLE_ENTRY;
    bool starting =
        scene->moment->counters.steps == 0 && at_first_line && !scene_givens_clash(scene);
    int spare = area.height - wanted;
    if ((commentary->urgent || starting) && spare < needed) {
        return 0;
    }
    return smaller(larger(needed, usual), spare >= needed ? spare : area.height);
}

void draw_commentary(Watch *watch, const Scene *scene, const WatchLayout *layout, Canvas *canvas) {
    Rect area = layout->text;
    Commentary commentary = gather(watch, scene);
    if (!playback_is_race(&watch->playback) && layout->lanes[0].reason.height == 0) {
        int rows = reason_rows(scene, canvas, area, &commentary);
        draw_reason(scene, canvas, first_rows(area, rows));
        area = below(area, rows);
    }
    for (int i = 0; i < commentary.count && area.height > 0; i++) {
        const Paragraph *passage = &commentary.passages[i];
        int rows = text_line_count(passage->text, area.width);
        /* One row of a long text would say nothing. */
        if (!commentary.urgent && area.height == 1 && rows > 2) {
            break;
        }
        /* The last urgent passage may be a question, so it keeps two rows. */
        Rect room = area;
        if (commentary.urgent && i + 1 < commentary.count) {
            room.height -= smaller(text_line_count(passage[1].text, area.width), 2);
        }
        draw_passage(canvas, room, passage->ink, passage->text);
        area = below(area, smaller(rows, room.height));
    }
    buffer_free(&commentary.made);
}

void draw_text_page(Watch *watch, const Scene *scene, Canvas *canvas, Rect area) {
    Paragraph page[2 * MOST_LANES + MOST_PASSAGES + 3 + COUNT_OF(OTHER_SIGNS)];
    int count = 0;
    Buffer reasons[MOST_LANES] = {{0}};
    bool racing = playback_is_race(&watch->playback);
    for (int lane = 0; lane < watch->playback.lane_count; lane++) {
        Scene own = playback_scene(&watch->playback, lane, scene->question);
        reason_for_scene(&own, &reasons[lane]);
        page[count++] = (Paragraph){INK_ACCENT, racing ? strategy_name(own.strategy) : "", false};
        page[count++] = (Paragraph){INK_STRONG, buffer_text(&reasons[lane]), true};
    }
    Commentary commentary = gather(watch, scene);
    for (int i = 0; i < commentary.count; i++) {
        page[count++] = commentary.passages[i];
    }
    if (commentary.urgent && standing_text(watch) != NULL) {
        page[count++] = (Paragraph){INK_TEXT, standing_text(watch), false};
    }
    bool signs = canvas_draws_signs(canvas);
    page[count++] = (Paragraph){INK_STRONG, _("On the board"), false};
    page[count++] = (Paragraph){INK_TEXT, signs ? _(BOARD_SIGNS) : _(BOARD_COLOURS), true};
    for (int i = 0; i < COUNT_OF(OTHER_SIGNS); i++) {
        page[count++] =
            (Paragraph){OTHER_SIGNS[i].ink, _(OTHER_SIGNS[i].text), OTHER_SIGNS[i].joined};
    }
    Rect text = within_margins(area, larger(1, (area.width - PAGE_WIDTH) / 2));
    draw_scrolling(&watch->page, canvas, text, page, count);
    buffer_free(&commentary.made);
    for (int lane = 0; lane < MOST_LANES; lane++) {
        buffer_free(&reasons[lane]);
    }
}
