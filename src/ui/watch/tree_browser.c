/* Scrolls the search tree, folds and unfolds it, and goes from node to node. */
#include "core/language.h"
#include "watch.h"

/* Sizes are in placements. */
enum {
    SMALL_BRANCH = 12,   /* in a large tree, a branch up to this size starts unfolded */
    LONG_RUN = 5000000,  /* after this many steps all start folded, since unfolding gets slow */
    UNFOLDED_WHOLE = 60, /* the user unfolds a larger branch one fork at a time */
    MOST_UNFOLDED_AT_ONCE = 20000,
    MOST_IN_MEMORY = 100000,
    WHEEL_ROWS = 3
};

static bool can_fold(const TreeNode *node) {
    return !tree_node_stands(node) && tree_descendants(node) > 0;
}

static uint64_t largest_unfolded(const Tree *tree) {
    if (tree->root.subtree.size <= SMALL_TREE) {
        return SMALL_TREE;
    }
    return tree->step < LONG_RUN ? SMALL_BRANCH : 0;
}

/* A branch is a failed subtree that hangs from the path of guesses that stand. */
typedef struct {
    TreeNode *parent;
    int next_child;
} BranchWalk;

/* NULL after the last. */
static TreeNode *next_branch(BranchWalk *walk) {
    while (walk->next_child < walk->parent->child_count) {
        TreeNode *child = &walk->parent->children[walk->next_child++];
        if (can_fold(child)) {
            return child;
        }
        if (tree_node_stands(child)) {
            *walk = (BranchWalk){.parent = child};
        }
    }
    return NULL;
}

/* Unfolds the small branches and folds the large, except those that the user has set. During a
 * quick run nothing is unfolded, since that would slow the run down. */
static void fold_by_size(Tree *tree, bool hurrying) {
    BranchWalk walk = {.parent = &tree->root};
    for (TreeNode *branch; (branch = next_branch(&walk)) != NULL;) {
        bool wanted = branch->subtree.size <= largest_unfolded(tree);
        if (branch->pinned || branch->unfolded == wanted) {
            continue;
        }
        if (!wanted) {
            tree_fold(tree, branch);
        } else if (!hurrying) {
            tree_unfold_all(tree, branch);
        }
    }
}

void tree_browser_follow(TreeBrowser *browser, const Playback *playback) {
    uint64_t step = playback_step(playback);
    Tree *tree = &browser->tree;
    browser->frozen_at = browser->frozen_at > step ? browser->frozen_at : 0;
    browser->scrolled &= browser->scrolled_at == step;
    tree->timeline = playback->lanes[0];
    tree_set_step(tree, browser->frozen_at > 0 ? browser->frozen_at : step);
    fold_by_size(tree, playback_is_hurrying(playback));
}

void tree_browser_reset(TreeBrowser *browser) {
    tree_free(&browser->tree);
    *browser = (TreeBrowser){0};
}

void tree_browser_unfreeze(TreeBrowser *browser) {
    browser->frozen_at = 0;
    browser->scrolled = false;
}

/* A large branch is unfolded only as far as its first fork. */
static void unfold(Tree *tree, TreeNode *node, Host *host) {
    if (tree->node_count > MOST_IN_MEMORY) {
        host_say(host, INK_NOTICE,
                 _("Too much is unfolded. Fold a branch first, or all with ⟦F⟧."));
    } else if (node->subtree.size <= UNFOLDED_WHOLE) {
        tree_unfold_all(tree, node);
    } else if (tree_unfold(tree, node) && node->child_count == 1 && can_fold(node->children)) {
        unfold(tree, node->children, host);
    }
}

/* The node to fold when the user points at this one: the first of its chain. A leaf has nothing
 * under it, so it counts as part of its parent's chain. */
static TreeNode *branch_of(Tree *tree, TreeNode *node) {
    TreeNode *parent = tree_parent(tree, node);
    bool in_chain = parent->child_count == 1 || tree_descendants(node) == 0;
    return can_fold(parent) && in_chain ? branch_of(tree, parent) : node;
}

static void toggle_fold(Watch *watch, TreeNode *node) {
    Tree *tree = &watch->browser.tree;
    bool folded = can_fold(node) && !node->unfolded;
    node = folded ? node : branch_of(tree, node);
    if (!can_fold(node)) {
        host_say(watch->host, INK_NOTICE,
                 _("Only a guess that was taken back, with others under it, can be folded."));
        return;
    }
    watch->browser.chosen = node->subtree.placed_at;
    node->pinned = true;
    if (folded) {
        unfold(tree, node, watch->host);
    } else {
        tree_fold(tree, node);
    }
}

/* Folds every branch, or if they are all folded, unfolds as many as there is room for. */
static void toggle_all(Tree *tree, Host *host) {
    bool folds = false;
    BranchWalk walk = {.parent = &tree->root};
    for (TreeNode *branch; (branch = next_branch(&walk)) != NULL;) {
        folds |= branch->unfolded;
    }
    bool any_left_folded = false;
    walk = (BranchWalk){.parent = &tree->root};
    for (TreeNode *branch; (branch = next_branch(&walk)) != NULL;) {
        branch->pinned = true;
        if (folds) {
            tree_fold(tree, branch);
        } else {
            bool fits = branch->subtree.size + (uint64_t)tree->node_count <= MOST_UNFOLDED_AT_ONCE;
            any_left_folded |= !fits || !tree_unfold_all(tree, branch);
        }
    }
    if (any_left_folded) {
        host_say(host, INK_NOTICE, _("The largest branches stay folded. Unfold them one by one."));
    }
}

/* Where a key takes the choice. */
static const TreeNode *node_towards(Watch *watch, TreeNode *node, Action action) {
    TreeBrowser *browser = &watch->browser;
    switch (action) {
    case DO_LEFT:
        return tree_parent(&browser->tree, node);
    case DO_RIGHT:
        if (can_fold(node) && !node->unfolded) {
            toggle_fold(watch, node);
        }
        return node->child_count > 0 ? node->children : node;
    case DO_PAGE_UP:
        return node_rows_away(browser, node, -browser->page_rows);
    case DO_PAGE_DOWN:
        return node_rows_away(browser, node, browser->page_rows);
    default:
        return node_rows_away(browser, node, action == DO_UP ? -1 : 1);
    }
}

/* Stops the view from following the search, so that what is under the pointer stays there. */
static void hold_still(TreeBrowser *browser, uint64_t step) {
    browser->scrolled = true;
    browser->scrolled_at = step;
}

static void go_to_node(Watch *watch, uint64_t placed_at) {
    TreeBrowser *browser = &watch->browser;
    browser->choosing = false;
    browser->frozen_at = browser->tree.step;
    hold_still(browser, placed_at);
    playback_go_to(&watch->playback, placed_at);
}

static void click(Watch *watch, Request request) {
    TreeBrowser *browser = &watch->browser;
    if (request.value >= browser->drawn_count) {
        return;
    }
    if (request.action == DO_NODE) {
        go_to_node(watch, browser->drawn[request.value]);
    } else {
        hold_still(browser, playback_step(&watch->playback));
        toggle_fold(watch, tree_find(&browser->tree, browser->drawn[request.value]));
    }
}

static bool is_about_tree(const TreeBrowser *browser, Action action) {
    switch (action) {
    case DO_CHOOSE_NODE:
    case DO_UP:
    case DO_DOWN:
    case DO_PAGE_UP:
    case DO_PAGE_DOWN:
    case DO_FOLD:
    case DO_FOLD_ALL:
    case DO_NODE:
    case DO_NODE_HANDLE:
        return true;
    case DO_LEFT:
    case DO_RIGHT:
    case DO_ACCEPT:
    case DO_CANCEL:
    case DO_QUIT:
        return browser->choosing;
    default:
        return false;
    }
}

static void act_while_choosing(Watch *watch, Action action) {
    TreeBrowser *browser = &watch->browser;
    TreeNode *chosen = tree_find(&browser->tree, browser->chosen);
    if (action == DO_FOLD) {
        toggle_fold(watch, chosen);
    } else if (action == DO_ACCEPT) {
        go_to_node(watch, chosen->subtree.placed_at);
    } else if (action == DO_CANCEL || action == DO_QUIT || action == DO_CHOOSE_NODE) {
        browser->choosing = false;
    } else {
        browser->scrolled = false;
        browser->chosen = node_towards(watch, chosen, action)->subtree.placed_at;
    }
}

bool tree_browser_act(Watch *watch, Request request) {
    TreeBrowser *browser = &watch->browser;
    Playback *playback = &watch->playback;
    Action action = request.action;
    if (!is_about_tree(browser, action)) {
        browser->choosing = false;
        return false;
    }
    playback_pause(playback);
    tree_browser_follow(browser, playback);
    bool wheel = key_is_wheel(request.key);
    if (action == DO_NODE || action == DO_NODE_HANDLE) {
        click(watch, request);
    } else if (request_pages(request) && (wheel || !browser->choosing)) {
        int rows = wheel ? WHEEL_ROWS : larger(browser->page_rows - 1, 1);
        browser->top += action == DO_PAGE_UP ? -rows : rows;
        hold_still(browser, playback_step(playback));
    } else if (action == DO_FOLD_ALL || (action == DO_FOLD && !browser->choosing)) {
        browser->scrolled = false;
        toggle_all(&browser->tree, watch->host);
    } else if (browser->choosing) {
        act_while_choosing(watch, action);
    } else {
        /* The choice starts at the current node, and Up or Down moves it at once. */
        browser->choosing = true;
        browser->scrolled = false;
        browser->chosen = tree_find(&browser->tree, playback_step(playback))->subtree.placed_at;
        if (action != DO_CHOOSE_NODE) {
            act_while_choosing(watch, action);
        }
    }
    return true;
}

void describe_chosen_node(TreeBrowser *browser, Buffer *text) {
    const TreeNode *node = tree_find(&browser->tree, browser->chosen);
    const Subtree *subtree = &node->subtree;
    Name cell = cell_name(subtree->guess.cell);
    Number placed = number_with_commas(subtree->placed_at);
    if (node->depth == 0) {
        buffer_sentence(text, _("The root: the puzzle, before any guess."));
    } else if (tree_node_stands(node)) {
        buffer_sentence(text, _("%s=%d, at depth %d: placed at step %s, and not taken back."),
                        cell.text, subtree->guess.digit, node->depth, placed.text);
    } else {
        buffer_sentence(text, _("%s=%d, at depth %d: placed at step %s, taken back at %s."),
                        cell.text, subtree->guess.digit, node->depth, placed.text,
                        number_with_commas(subtree->taken_back_at).text);
    }
    buffer_sentence(text, _("Placements under it: %s."),
                    number_with_commas(tree_descendants(node)).text);
    if (node->lacks_earliest) {
        buffer_sentence(text, _("Only its latest %d branches are shown."), node->child_count);
    }
}
