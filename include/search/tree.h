/* The search tree of a timeline: a root, and a node for each placement.
 *
 * A tree of millions of nodes is never in memory. A node holds only its own Subtree until it is
 * unfolded; then its children are read from the timeline, which goes back to look at them. */
#ifndef DFSUDOKU_SEARCH_TREE_H
#define DFSUDOKU_SEARCH_TREE_H

#include "search/timeline.h"

typedef struct TreeNode {
    Subtree subtree; /* the root has no guess, and its size does not count itself */
    struct TreeNode *children;
    int child_count;
    uint8_t depth;
    bool unfolded;       /* the children have been read */
    bool lacks_earliest; /* it has too many children, so only the latest are kept */
    bool pinned;         /* for the caller, to remember that the user folded or unfolded it */
} TreeNode;

/* Starts as all zeros, but for the timeline. */
typedef struct {
    Timeline *timeline;
    uint64_t step; /* the tree is as it was after this step */
    TreeNode root;
    long node_count; /* in memory */
} Tree;

/* Makes it the tree of another step, with every guess that stands then unfolded. A node that is in
 * both trees stays folded or unfolded, as it was. Pointers to nodes do not survive this. */
void tree_set_step(Tree *tree, uint64_t step);
void tree_free(Tree *tree);

static inline bool tree_node_stands(const TreeNode *node) {
    return node->subtree.taken_back_at == 0;
}

/* The placements under the node. */
static inline uint64_t tree_descendants(const TreeNode *node) {
    return node->subtree.size - (node->depth > 0);
}

/* These are for nodes that do not stand. Unfolding returns false if memory ran out. Unfolding all
 * replays every step under the node, and keeps every placement, so it is for small subtrees. */
bool tree_unfold(Tree *tree, TreeNode *node);
bool tree_unfold_all(Tree *tree, TreeNode *node);
void tree_fold(Tree *tree, TreeNode *node);

/* The node placed at that step or, if it is not in memory, its nearest ancestor that is. */
TreeNode *tree_find(Tree *tree, uint64_t placed_at);
TreeNode *tree_parent(Tree *tree, const TreeNode *node); /* the root is its own */

#endif
