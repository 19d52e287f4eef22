#include "support/test.h"

#include "core/text.h"
#include "search/timeline.h"

#define ANTI_PLAIN                                                                                 \
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
#define TWO_SOLUTIONS                                                                              \
    "534670912000190348098040507059761023400853001710924850901030280287019000345086179"

static Timeline *timeline_of(Strategy strategy, const char *line) {
    Grid givens = grid_of(line);
    return timeline_create(strategy, &givens);
}

static uint64_t step_of(const Timeline *timeline) {
    return timeline_now(timeline)->search.counters.steps;
}

static void seek(Timeline *timeline, uint64_t step) {
    assert_true(timeline_pursue(timeline, (Goal){.kind = GOAL_STEP, .step = step}, UINT64_MAX));
}

static void assert_same_search(const Search *a, const Search *b) {
    SearchView first;
    SearchView second;
    search_view(a, &first);
    search_view(b, &second);
    assert_memory_equal(&first, &second, sizeof first);
    assert_memory_equal(&a->counters, &b->counters, sizeof a->counters);
    assert_int_equal(a->last.kind, b->last.kind);
}

/* Field by field, since the padding of a Subtree may hold anything. */
static void assert_same_tally(const Tally *a, const Tally *b) {
    assert_true(a->depth == b->depth && a->deepest == b->deepest);
    assert_memory_equal(a->retreats_from, b->retreats_from, sizeof a->retreats_from);
    for (int i = 0; i < COUNT_OF(a->levels); i++) {
        const TreeLevel *x = &a->levels[i];
        const TreeLevel *y = &b->levels[i];
        assert_true(x->finished == y->finished && x->placed_at == y->placed_at);
        assert_true(x->placed_before == y->placed_before);
        assert_true(x->solutions_before == y->solutions_before);
        assert_memory_equal(&x->guess, &y->guess, sizeof x->guess);
        for (int k = 0; k < KEPT_SUBTREES; k++) {
            assert_memory_equal(&x->kept[k], &y->kept[k], offsetof(Subtree, has_solution));
            assert_int_equal(x->kept[k].has_solution, y->kept[k].has_solution);
        }
    }
}

TEST(seeking_equals_stepping_for_every_strategy) {
    Grid givens = grid_of(INKALA);
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        Rng rng = rng_seeded(strategy);
        Timeline *seeker = timeline_of(strategy, INKALA);
        seek(seeker, UINT64_MAX);
        int total = (int)step_of(seeker);
        static Moment stepped;
        stepped = (Moment){0};
        search_start(&stepped.search, strategy, &givens);
        for (int step = 1; step <= total; step++) {
            search_run(&stepped.search, 1, 0);
            tally_record(&stepped.tally, &stepped.search.last, stepped.search.depth,
                         &stepped.search.counters);
            if (rng_below(&rng, total) < 30 || step == total) {
                seek(seeker, (uint64_t)rng_below(&rng, total));
                seek(seeker, (uint64_t)step);
                const Moment *sought = timeline_now(seeker);
                assert_same_search(&sought->search, &stepped.search);
                assert_same_tally(&sought->tally, &stepped.tally);
            }
        }
        assert_int_equal(stepped.search.last.kind, STEP_SOLVED);
        timeline_free(seeker);
    }
}

TEST(the_tally_agrees_with_the_counters) {
    Timeline *timeline = timeline_of(STRATEGY_PLAIN, CLASSIC);
    seek(timeline, UINT64_MAX);
    const Tally *tally = &timeline_now(timeline)->tally;
    uint64_t retreats = 0;
    uint64_t folded = 0;
    for (int i = 0; i < CELL_COUNT; i++) {
        retreats += tally->retreats_from[i];
        for (uint64_t child = 0; i <= 51 && child < tally->levels[i].finished; child++) {
            folded += tally->levels[i].kept[child].size;
        }
    }
    assert_int_equal(retreats, 4157);
    assert_int_equal(folded, 4157);
    assert_int_equal(tally->deepest, 51);
    timeline_free(timeline);
}

TEST(a_step_back_stays_cheap_after_the_checkpoints_thin_out) {
    enum { FAR = 20000000 };
    Timeline *timeline = timeline_of(STRATEGY_PLAIN, ANTI_PLAIN);
    seek(timeline, FAR);
    assert_true(timeline_pursue(timeline, (Goal){.kind = GOAL_STEP, .step = FAR - 1}, FAR / 4000));
    assert_true(timeline_pursue(timeline, (Goal){.kind = GOAL_STEP, .step = FAR / 7}, FAR / 128));
    Search direct;
    Grid givens = grid_of(ANTI_PLAIN);
    search_start(&direct, STRATEGY_PLAIN, &givens);
    search_run(&direct, FAR / 7, 0);
    assert_same_search(&timeline_now(timeline)->search, &direct);
    timeline_free(timeline);
}

TEST(goals_stop_where_they_say) {
    Timeline *timeline = timeline_of(STRATEGY_PLAIN, CLASSIC);
    const Search *search = &timeline_now(timeline)->search;
    timeline_pursue(timeline, (Goal){.kind = GOAL_DEAD_END}, UINT64_MAX);
    assert_true(search_at_dead_end(search));
    assert_int_equal(search->counters.retreats, 0);
    uint64_t step = step_of(timeline);
    assert_int_equal(timeline_look(timeline, 3)->counters.placed, 2);
    timeline_look(timeline, step);
    assert_int_equal(timeline_look_further(timeline)->last.kind, STEP_RETREAT);
    assert_int_equal(step_of(timeline), step);

    Goal over_first_guess = {.kind = GOAL_RETREAT, .depth = 1};
    assert_false(timeline_pursue(timeline, over_first_guess, 10));
    assert_true(timeline_pursue(timeline, over_first_guess, UINT64_MAX));
    assert_true(search->last.kind == STEP_RETREAT && search->last.move.cell == 2);
    assert_int_equal(search->last.move.digit, 1);

    timeline_pursue(timeline, (Goal){.kind = GOAL_CHANGE, .cell = 78}, UINT64_MAX);
    assert_true(search->last.kind == STEP_PLACE && search->last.move.cell == 78);
    timeline_free(timeline);
}

TEST(it_goes_past_a_solution_only_when_extended) {
    Timeline *timeline = timeline_of(STRATEGY_MRV, TWO_SOLUTIONS);
    const Search *search = &timeline_now(timeline)->search;
    for (uint64_t found = 1; found <= 2; found++) {
        seek(timeline, UINT64_MAX);
        assert_true(search->last.kind == STEP_SOLVED && search->counters.solutions == found);
        timeline_extend(timeline);
    }
    seek(timeline, UINT64_MAX);
    assert_int_equal(search->last.kind, STEP_EXHAUSTED);
    timeline_free(timeline);
}
