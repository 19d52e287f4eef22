/* The course: its topics in order, with the player's progress in each. */
#include "storage/course.h"
#include "core/language.h"
#include "game/labels.h"
#include "menu.h"
#include "train/topics.h"

typedef struct {
    Menu menu;
    Course course;
} CourseMenu;

static int count_missed(const CourseMenu *state) {
    int count = 0;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        count += course_score(&state->course, technique_name(each)).missed;
    }
    return count;
}

static bool is_done(const CourseMenu *state, Topic topic) {
    if (topic == TOPIC_REVIEW) {
        return count_missed(state) == 0;
    }
    return course_score(&state->course, topic_name(topic)).best_run >= topic_run_to_pass(topic);
}

static void describe(const Menu *menu, int index, MenuRow *row) {
    const CourseMenu *state = (const CourseMenu *)menu;
    Topic topic = topic_at(index);
    Score score = course_score(&state->course, topic_name(topic));
    buffer_add(&row->label, topic_title(topic));
    buffer_add(&row->about, topic_about(topic));
    if (topic == TOPIC_REVIEW) {
        buffer_print(&row->detail, "%d", count_missed(state));
    } else if (is_done(state, topic)) {
        buffer_add(&row->detail, _("✓ passed"));
    } else if (score.tried > 0) {
        buffer_print(&row->detail, _("%d of %d"), score.run, topic_run_to_pass(topic));
    } else if (topic_is_named(topic)) {
        buffer_add(&row->detail, index >= topics_first_rare()
                                     ? _("rare")
                                     : level_label(technique_rating((Technique)topic)));
    }
}

static void choose(Menu *menu, int index) {
    Topic topic = topic_at(index);
    if (topic == TOPIC_REVIEW && is_done((const CourseMenu *)menu, topic)) {
        host_say(menu->host, INK_TEXT, _("Nothing that you missed is left to find."));
    } else {
        host_open(menu->host, &(Route){SCREEN_DRILL, .drill = topic});
    }
}

/* Reads the progress again, and moves the selection down to a topic that is still to be done. The
 * selection never moves from the main course into the rare techniques. */
static void refresh(void *bytes) {
    CourseMenu *state = bytes;
    Menu *menu = &state->menu;
    state->course = session_course(&menu->host->session);
    int end = menu->selected < topics_first_rare() ? topics_first_rare() : menu->count;
    while (menu->selected < end - 1 && is_done(state, topic_at(menu->selected))) {
        menu->selected++;
    }
}

static void open_course(void *bytes, Host *host, const Route *route) {
    static const MenuKind kind = {
        .title = N_("The course"), .describe = describe, .choose = choose};
    (void)route;
    CourseMenu *state = bytes;
    menu_open(&state->menu, host, &kind, topics_count());
    refresh(state);
}

const Screen COURSE_SCREEN = {MENU_SCREEN(CourseMenu), .open = open_course, .resume = refresh};
