#include "support/test.h"

#include "search/tree.h"

/* Walks the search itself beside the tree, unfolding each node as it goes. The search is at the
 * node's placement; this returns at its retreat, or at the tree's step. */
static void assert_follows_search(Tree *tree, TreeNode *node, Search *search, Rng *rng) {
    if (!tree_node_stands(node) && !node->unfolded) {
        bool whole = node->subtree.size < 200 && rng_below(rng, 2) == 0;
        assert_true(whole ? tree_unfold_all(tree, node) : tree_unfold(tree, node));
    }
    SearchCounters before = search->counters;
    int child = 0;
    while (search->counters.steps < tree->step && search_run(search, 1, 0) != STEP_RETREAT) {
        if (search->last.kind == STEP_PLACE) {
            assert_true(child < node->child_count);
            TreeNode *next = &node->children[child++];
            assert_int_equal(next->subtree.placed_at, search->counters.steps);
            assert_memory_equal(&next->subtree.guess, &search->last.move, sizeof(Candidate));
            assert_ptr_equal(tree_find(tree, search->counters.steps), next);
            assert_ptr_equal(tree_parent(tree, next), node);
            assert_follows_search(tree, next, search, rng);
        }
    }
    assert_int_equal(child, node->child_count);
    assert_int_equal(tree_descendants(node), search->counters.placed - before.placed);
    assert_int_equal(node->subtree.has_solution, search->counters.solutions > before.solutions);
    assert_int_equal(node->subtree.taken_back_at,
                     search->depth < node->depth ? search->counters.steps : 0);
}

static int most_children(const TreeNode *node) {
    int most = node->child_count;
    for (int i = 0; i < node->child_count; i++) {
        int below = most_children(&node->children[i]);
        most = below > most ? below : most;
    }
    return most;
}

/* Returns the most children that any node had. */
static int check_at_random_steps(Strategy strategy, const char *line, int last_step) {
    Grid givens = grid_of(line);
    Tree tree = {.timeline = timeline_create(strategy, &givens)};
    Rng rng = rng_seeded(strategy);
    int most = 0;
    for (int round = 0; round < 6; round++) {
        tree_set_step(&tree, (uint64_t)(round == 0 ? last_step : rng_below(&rng, last_step)));
        Search search;
        search_start(&search, strategy, &givens);
        assert_follows_search(&tree, &tree.root, &search, &rng);
        assert_int_equal(tree.node_count, search.counters.placed);
        most = most_children(&tree.root) > most ? most_children(&tree.root) : most;
    }
    tree_free(&tree);
    assert_int_equal(tree.node_count, 0);
    timeline_free(tree.timeline);
    return most;
}

TEST(the_tree_is_that_of_the_search_at_any_step_in_any_order) {
    check_at_random_steps(STRATEGY_PLAIN, CLASSIC, 41810);
    check_at_random_steps(STRATEGY_MRV, INKALA, 5000);
    check_at_random_steps(STRATEGY_PROPAGATE, INKALA, 1634);
    check_at_random_steps(STRATEGY_FAST, INKALA, 100);
}

TEST(a_node_may_have_more_children_than_the_tally_keeps) {
    static const char many_solutions[] =
        "534678912672195348198342567......................................................";
    assert_true(check_at_random_steps(STRATEGY_FAST, many_solutions, 30000) > KEPT_SUBTREES);
}

TEST(only_the_current_path_and_its_branches_are_in_memory) {
    Grid givens = grid_of(INKALA);
    Tree tree = {.timeline = timeline_create(STRATEGY_PLAIN, &givens)};
    tree_set_step(&tree, 495277);
    assert_int_equal(tree.root.subtree.size, 49558);
    assert_in_range(tree.node_count, 60, 120);
    tree_free(&tree);
    timeline_free(tree.timeline);
}
