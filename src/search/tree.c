/* A guess "stands" until it is taken back. Each moment's tally lists the children of every guess
 * that stands. So to unfold a guess that was taken back, look at the step before it was taken back.
 * The tally of that moment lists all its children, however large their subtrees are. */
#include "search/tree.h"

#include <assert.h>
#include <stdlib.h>

/* A search that tries nothing twice has at most this many under one node. A trace may loop. */
enum { MOST_CHILDREN = CELL_COUNT * SIDE };

/* Filled from the end, since the latest children are found first. */
typedef struct {
    Subtree all[MOST_CHILDREN];
    int first;
    bool lacks_earliest;
} FoundChildren;

/* The children that the node at `depth` has after `step`. */
static void find_children(Timeline *timeline, uint64_t step, int depth, FoundChildren *children) {
    const Moment *moment = timeline_look(timeline, step);
    children->first = MOST_CHILDREN;
    if (moment->depth > depth) {
        children->all[--children->first] = tally_standing(&moment->tally, depth, &moment->counters);
    }
    uint64_t missing = moment->tally.levels[depth].finished;
    while (missing > 0 && children->first > 0) {
        const TreeLevel *level = &moment->tally.levels[depth];
        if (level->finished - missing >= KEPT_SUBTREES) {
            /* The tally keeps only the last few children, and has lost this one. So look at the
             * step that placed the next child, when this one was still kept. */
            moment = timeline_look(timeline, children->all[children->first].placed_at);
            level = &moment->tally.levels[depth];
        }
        children->all[--children->first] = level->kept[--missing % KEPT_SUBTREES];
    }
    children->lacks_earliest = missing > 0;
}

static void drop_children(Tree *tree, TreeNode *node) {
    for (int i = 0; i < node->child_count; i++) {
        drop_children(tree, &node->children[i]);
    }
    free(node->children);
    tree->node_count -= node->child_count;
    node->children = NULL;
    node->child_count = 0;
    node->unfolded = false;
    node->lacks_earliest = false;
}

/* When a node's children are read again, a child keeps the subtree that was unfolded under it,
 * unless the child has been taken back since. */
static void take_over(TreeNode *child, TreeNode *old) {
    if (child->subtree.taken_back_at == old->subtree.taken_back_at || tree_node_stands(child)) {
        Subtree subtree = child->subtree;
        *child = *old;
        child->subtree = subtree;
        *old = (TreeNode){.subtree = subtree};
    }
}

static bool read_children(Tree *tree, TreeNode *node, uint64_t step) {
    FoundChildren found;
    find_children(tree->timeline, step, node->depth, &found);
    int count = MOST_CHILDREN - found.first;
    TreeNode *children = count > 0 ? calloc((size_t)count, sizeof *children) : NULL;
    count = children != NULL ? count : 0;
    for (int i = 0, old = 0; i < count; i++) {
        TreeNode *child = &children[i];
        *child = (TreeNode){found.all[found.first + i], .depth = (uint8_t)(node->depth + 1)};
        if (tree_node_stands(child)) {
            /* A trace may take back several guesses at once. */
            child->subtree.taken_back_at = node->subtree.taken_back_at;
        }
        for (; old < node->child_count &&
               node->children[old].subtree.placed_at <= child->subtree.placed_at;
             old++) {
            if (node->children[old].subtree.placed_at == child->subtree.placed_at) {
                take_over(child, &node->children[old]);
            }
        }
    }
    drop_children(tree, node);
    node->children = children;
    node->child_count = count;
    node->unfolded = count == MOST_CHILDREN - found.first;
    node->lacks_earliest = found.lacks_earliest;
    tree->node_count += count;
    return node->unfolded;
}

static TreeNode *standing_child(const TreeNode *node) {
    TreeNode *last = node->child_count > 0 ? &node->children[node->child_count - 1] : NULL;
    return last != NULL && tree_node_stands(last) ? last : NULL;
}

void tree_set_step(Tree *tree, uint64_t step) {
    if (tree->root.unfolded && tree->step == step) {
        return;
    }
    const SearchCounters *counters = &timeline_look(tree->timeline, step)->counters;
    tree->step = step;
    tree->root.subtree =
        (Subtree){.size = counters->placed, .has_solution = counters->solutions > 0};
    for (TreeNode *node = &tree->root; node != NULL; node = standing_child(node)) {
        read_children(tree, node, step);
    }
}

void tree_free(Tree *tree) {
    drop_children(tree, &tree->root);
}

bool tree_unfold(Tree *tree, TreeNode *node) {
    assert(!tree_node_stands(node));
    node->unfolded |= tree_descendants(node) == 0;
    return node->unfolded || read_children(tree, node, node->subtree.taken_back_at - 1);
}

void tree_fold(Tree *tree, TreeNode *node) {
    assert(!tree_node_stands(node));
    drop_children(tree, node);
}

/* NULL if memory ran out. */
static TreeNode *add_child(Tree *tree, TreeNode *parent, const Moment *moment) {
    TreeNode *children =
        realloc(parent->children, (size_t)(parent->child_count + 1) * sizeof *children);
    if (children == NULL) {
        return NULL;
    }
    parent->children = children;
    TreeNode *child = &children[parent->child_count++];
    *child = (TreeNode){{.placed_at = moment->counters.steps,
                         .taken_back_at = parent->subtree.taken_back_at,
                         .size = 1,
                         .guess = moment->last.move},
                        .depth = (uint8_t)(parent->depth + 1),
                        .unfolded = true};
    tree->node_count++;
    return child;
}

/* The timeline's last look must be at the step that placed the node. Returns the step that takes it
 * back, or NULL if memory ran out. */
static const Moment *record_subtree(Tree *tree, TreeNode *node) {
    const Moment *moment = timeline_look_further(tree->timeline);
    while (moment != NULL && !moment->ended &&
           moment->depth - (moment->last.kind == STEP_PLACE) >= node->depth) {
        node->subtree.has_solution |= moment->last.kind == STEP_SOLVED;
        if (moment->last.kind != STEP_PLACE) {
            moment = timeline_look_further(tree->timeline);
            continue;
        }
        TreeNode *child = add_child(tree, node, moment);
        moment = child != NULL ? record_subtree(tree, child) : NULL;
        if (moment != NULL) {
            child->subtree.taken_back_at = moment->counters.steps;
            node->subtree.size += child->subtree.size;
            node->subtree.has_solution |= child->subtree.has_solution;
        }
    }
    return moment;
}

bool tree_unfold_all(Tree *tree, TreeNode *node) {
    tree_fold(tree, node);
    timeline_look(tree->timeline, node->subtree.placed_at);
    Subtree known = node->subtree;
    node->unfolded = record_subtree(tree, node) != NULL;
    node->subtree = known;
    if (!node->unfolded) {
        tree_fold(tree, node);
    }
    return node->unfolded;
}

/* The child that was placed at that step, or stood then. NULL if there is none. */
static TreeNode *child_at(const TreeNode *node, uint64_t step) {
    for (int i = node->child_count - 1; i >= 0; i--) {
        TreeNode *child = &node->children[i];
        if (child->subtree.placed_at <= step) {
            return tree_node_stands(child) || step < child->subtree.taken_back_at ? child : NULL;
        }
    }
    return NULL;
}

static TreeNode *find_within_depth(Tree *tree, uint64_t step, int depth) {
    TreeNode *node = &tree->root;
    while (node->depth < depth && child_at(node, step) != NULL) {
        node = child_at(node, step);
    }
    return node;
}

TreeNode *tree_find(Tree *tree, uint64_t placed_at) {
    return find_within_depth(tree, placed_at, SEARCH_MAX_DEPTH);
}

TreeNode *tree_parent(Tree *tree, const TreeNode *node) {
    return find_within_depth(tree, node->subtree.placed_at, node->depth - 1);
}
