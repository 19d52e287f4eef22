/* Lays the search tree out in rows, and draws as much of it as fits. There are three styles, each
 * narrower than the one before:
 *
 *     labelled                               dotted                          indented
 *     ·─┬─r1c3=2──r1c6=8──✗                  ·─┬─r1c3=2─•─✗                  ·─↓
 *       └─r1c3=4──r1c6=2─┬─r2c3=2──✗           └─r1c3=4─•┬─r2c3=2──✗         ├─r1c3=2─•─✗
 *                        └─r2c3=7──›                     └─r2c3=7──›         └─r1c3=4─•─↓
 *                                                                              ├─r2c3=2──✗
 *                                                                              └─r2c3=7──›
 *
 * A style reserves room only for the labels that must be there. The last chain of a row gets more
 * labels if the window has room for them. */
#include <limits.h>
#include <stdlib.h>

#include "core/language.h"
#include "watch.h"

enum {
    LABEL_WIDTH = 6,               /* "r1c3=2" */
    LABEL_PITCH = LABEL_WIDTH + 2, /* with the line that leads to the next */
    FORK_WIDTH = 2                 /* "┬─" */
};

/* A run of nodes, each the only child of the one before. It lies in one row. */
typedef struct {
    const TreeNode *first, *last;
    int length;
    int row, x;
    int row_above; /* that of the sibling before it, or else its parent's */
    bool is_last_child;
} TreeChain;

typedef struct {
    TreeStyle style;
    TreeChain *chains; /* each comes before those that hang from it */
    int count;         /* 0 if memory ran out */
    int rows;
} TreeLayout;

static bool is_folded(const TreeNode *node) {
    return node->child_count == 0 && tree_descendants(node) > 0;
}

/* The first guess of a chain always has a label, and so do its last `labelled` nodes. */
static bool has_label(const TreeChain *chain, int labelled, int index) {
    int depth = chain->first->depth + index;
    return depth > 0 && (index == 0 || depth == 1 || index >= chain->length - labelled);
}

/* Where a node starts. With the chain's length as index, where the fork or the end mark goes. */
static int node_x(const TreeChain *chain, int labelled, int index) {
    int x = chain->x;
    for (int i = 0; i < index; i++) {
        /* A label and the root are followed by a line, and a label also has one before it. */
        x += has_label(chain, labelled, i) ? LABEL_WIDTH + 1 : 1 + (i == 0);
        x += i + 1 < chain->length && has_label(chain, labelled, i + 1);
    }
    return x;
}

/* How many of the chain's last nodes must have labels. The latest guess that stands, and a folded
 * node, are too important to be dots. */
static int least_labelled(const TreeChain *chain, TreeStyle style) {
    const TreeNode *last = chain->last;
    bool is_latest =
        tree_node_stands(last) &&
        (last->child_count == 0 || !tree_node_stands(&last->children[last->child_count - 1]));
    return style == TREE_LABELLED ? chain->length : is_folded(last) || is_latest;
}

/* The columns after a chain's last node: a fork, an end mark, or a folded node's size and mark. */
static int tail_width(const TreeNode *last) {
    return is_folded(last) ? text_columns(number_with_commas(tree_descendants(last)).text) + 3
                           : FORK_WIDTH;
}

static int chain_right(const TreeChain *chain, int labelled) {
    return node_x(chain, labelled, chain->length) + tail_width(chain->last);
}

/* Adds the chain that starts at `chain.first`, and all that hang from it. Returns the next row. */
static int add_chains(TreeLayout *layout, TreeChain chain) {
    const TreeNode *last = chain.first;
    /* A failed branch always starts a chain of its own, so that it can be folded. */
    while (last->child_count == 1 && tree_node_stands(last) == tree_node_stands(last->children)) {
        last = last->children;
    }
    chain.last = last;
    chain.length = last->depth - chain.first->depth + 1;
    layout->chains[layout->count++] = chain;

    bool indents = layout->style == TREE_INDENTED;
    int x = indents ? chain.x : node_x(&chain, least_labelled(&chain, layout->style), chain.length);
    int row = chain.row + (indents || last->child_count == 0);
    for (int i = 0, above = chain.row; i < last->child_count; i++) {
        TreeChain next = {&last->children[i], .row = row, .x = x + FORK_WIDTH, .row_above = above,
                          .is_last_child = i == last->child_count - 1};
        above = row;
        row = add_chains(layout, next);
    }
    return row;
}

/* Free `chains` afterwards. */
static TreeLayout lay_out(const Tree *tree, TreeStyle style) {
    size_t most = (size_t)tree->node_count + 1; /* one for each node, and one for the root */
    TreeLayout layout = {style, .chains = malloc(most * sizeof(TreeChain))};
    if (layout.chains != NULL) {
        layout.rows = add_chains(&layout, (TreeChain){.first = &tree->root});
    }
    return layout;
}

/* The chain that holds the node, or NULL. */
static const TreeChain *chain_of(const TreeLayout *layout, const TreeNode *node) {
    for (const TreeChain *chain = layout->chains; chain < layout->chains + layout->count; chain++) {
        const TreeNode *member = chain->first;
        while (member != node && member != chain->last) {
            member = member->children;
        }
        if (member == node) {
            return chain;
        }
    }
    return NULL;
}

/* Goes `rows` down from the node, or up if negative, and takes the node nearest to it in depth. */
const TreeNode *node_rows_away(const TreeBrowser *browser, const TreeNode *node, int rows) {
    TreeLayout layout = lay_out(&browser->tree, browser->style);
    const TreeChain *own = chain_of(&layout, node);
    int row = own != NULL ? clamped(own->row + rows, 0, layout.rows - 1) : 0;
    const TreeNode *nearest = node;
    int least = INT_MAX;
    for (const TreeChain *chain = layout.chains; chain < layout.chains + layout.count; chain++) {
        const TreeNode *member = chain->first;
        for (int i = 0; i < chain->length && chain->row == row; i++, member = member->children) {
            if (abs(member->depth - node->depth) < least) {
                least = abs(member->depth - node->depth);
                nearest = member;
            }
        }
    }
    free(layout.chains);
    return nearest;
}

static int dotted_width(const Tree *tree) {
    TreeLayout layout = lay_out(tree, TREE_DOTTED);
    int width = 0;
    for (const TreeChain *chain = layout.chains; chain < layout.chains + layout.count; chain++) {
        width = larger(width, chain_right(chain, least_labelled(chain, TREE_DOTTED)));
    }
    free(layout.chains);
    return width;
}

/* The widest style that fits. But while the user is working with the tree, it never goes back to a
 * wider style just because a branch has been folded. */
static TreeStyle choose_style(const TreeBrowser *browser, const Scene *scene, int room) {
    bool in_use = browser->choosing || browser->scrolled || browser->frozen_at > 0;
    TreeStyle widest = in_use ? browser->style : TREE_LABELLED;
    /* This goes by the greatest depth so far, so that labels do not come and go during a run. */
    if (widest == TREE_LABELLED && (scene->moment->tally.deepest + 1) * (LABEL_PITCH + 1) <= room) {
        return TREE_LABELLED;
    }
    bool dots_fit =
        browser->tree.root.subtree.size <= SMALL_TREE && dotted_width(&browser->tree) <= room;
    return dots_fit && widest != TREE_INDENTED ? TREE_DOTTED : TREE_INDENTED;
}

/* Drawing. Positions are in the tree's own rows and columns. */

typedef struct {
    TreeBrowser *browser;
    const Scene *scene;
    Canvas *canvas;
    Rect area;
    uint64_t step;
    const TreeNode *current; /* the latest guess that stands at that step */
    const TreeNode *focus;   /* the node to keep in view: the chosen one, or else the current */
    int top, left;           /* the first row and column in view */
} TreePicture;

static bool row_in_view(const TreePicture *picture, int row) {
    return row >= picture->top && row < picture->top + picture->area.height;
}

/* Unless the user has scrolled, the focus stays in view, with the first branch that hangs from it.
 * While the tree follows the search, the view is as far down as that allows. */
static int choose_top(const TreeBrowser *browser, const TreeLayout *layout,
                      const TreeChain *focused) {
    int top = browser->top;
    if (!browser->scrolled) {
        int rows = 1 + (layout->style == TREE_INDENTED && focused->last->child_count > 0);
        top = browser->choosing || browser->frozen_at > 0 ? top : layout->rows;
        top = larger(smaller(top, focused->row), focused->row + rows - browser->page_rows);
    }
    return clamped(top, 0, layout->rows - browser->page_rows);
}

/* Scrolls past columns that are empty in every row in view, and further if the focus needs it. */
static int choose_left(const TreePicture *picture, const TreeLayout *layout,
                       const TreeChain *focused) {
    int least_x = INT_MAX;
    int most_x = 0;
    for (const TreeChain *chain = layout->chains; chain < layout->chains + layout->count; chain++) {
        if (row_in_view(picture, chain->row)) {
            least_x = smaller(least_x, chain->x - FORK_WIDTH);
            most_x = larger(most_x, chain_right(chain, least_labelled(chain, layout->style)));
        }
    }
    int left = smaller(least_x, most_x - picture->area.width);
    if (row_in_view(picture, focused->row)) {
        const TreeNode *focus = picture->focus;
        int index = focus->depth - focused->first->depth;
        int right = node_x(focused, least_labelled(focused, layout->style), index + 1) +
                    tail_width(focus) + (focus->child_count > 0 ? LABEL_PITCH : 0);
        left = larger(left, right - picture->area.width);
    }
    return larger(left, 0);
}

/* Text that lies beyond either side of the view shows as an ellipsis at that side. */
static void put(const TreePicture *picture, int x, int row, Style style, const char *text) {
    Rect area = picture->area;
    while (*text != '\0' && row_in_view(picture, row)) {
        uint32_t character = utf8_next(&text);
        int column = x - picture->left;
        x += character_columns(character);
        bool hidden = column < (picture->left > 0) || x - picture->left > area.width;
        if (!hidden || character != U'│') {
            canvas_put(picture->canvas, area.x + clamped(column, 0, area.width - 1),
                       area.y + row - picture->top, hidden ? inked(INK_DIM) : style,
                       hidden ? U'…' : character);
        }
    }
}

static Ink ink_of(const TreePicture *picture, const TreeNode *node) {
    const Subtree *subtree = &node->subtree;
    if (subtree->placed_at > picture->step) {
        return INK_DIM;
    }
    const Replay *replay = picture->scene->replay;
    if (replay != NULL && node->depth > 0 && subtree->placed_at == replay->illegal_line) {
        return INK_BAD;
    }
    bool stands = tree_node_stands(node) || picture->step < subtree->taken_back_at;
    if (subtree->has_solution && picture->browser->frozen_at == 0) {
        return INK_GOOD;
    }
    return stands ? INK_ENTRY : INK_TEXT;
}

static Click click_for(const TreePicture *picture, const TreeNode *node, Action action) {
    TreeBrowser *browser = picture->browser;
    if (browser->drawn_count == MOST_NODES_DRAWN) {
        return NO_CLICK;
    }
    browser->drawn[browser->drawn_count] = node->subtree.placed_at;
    return click_action(action, browser->drawn_count++);
}

static void draw_node(const TreePicture *picture, const TreeChain *chain, int labelled,
                      const TreeNode *node) {
    int index = node->depth - chain->first->depth;
    int x = node_x(chain, labelled, index);
    bool lit = node == picture->current || node == picture->focus;
    Style style = {ink_of(picture, node), lit ? GROUND_CURSOR : GROUND_NONE,
                   click_for(picture, node, DO_NODE)};
    for (int line = x; line < node_x(chain, labelled, index + 1); line++) {
        put(picture, line, chain->row, inked(INK_FRAME), "─");
    }
    if (!has_label(chain, labelled, index)) {
        put(picture, x, chain->row, style, node->depth == 0 ? "·" : "•");
        return;
    }
    SCOPED Buffer label = {0};
    buffer_print(&label, "%s=%d", cell_name(node->subtree.guess.cell).text,
                 node->subtree.guess.digit);
    put(picture, x, chain->row, style, buffer_text(&label));
    if (index == 0 && !tree_node_stands(node) && node->child_count > 0) {
        put(picture, x + LABEL_WIDTH, chain->row,
            (Style){INK_ACCENT, GROUND_NONE, click_for(picture, node, DO_NODE_HANDLE)}, "▾");
    }
}

/* The mark after the last node of a row. */
static void draw_end(const TreePicture *picture, const TreeNode *end, int x, int row) {
    if (end->child_count > 0 && end->depth == 0) {
        put(picture, x - 1, row, inked(INK_DIM), _(" start"));
        return;
    }
    if (end->child_count > 0) {
        put(picture, x, row, inked(INK_FRAME), "─↓");
        return;
    }
    if (is_folded(end)) {
        SCOPED Buffer size = {0};
        buffer_print(&size, "▸+%s ", number_with_commas(tree_descendants(end)).text);
        put(picture, x - 1, row,
            (Style){INK_ACCENT, GROUND_NONE, click_for(picture, end, DO_NODE_HANDLE)},
            buffer_text(&size));
        x += text_columns(buffer_text(&size)) - 1;
    } else {
        put(picture, x++, row, inked(INK_FRAME), "─");
    }
    bool present = picture->browser->frozen_at == 0;
    bool future = end->subtree.placed_at > picture->step;
    if (end->subtree.has_solution) {
        put(picture, x, row, inked(future ? INK_DIM : INK_GOOD), "✓");
    } else if (!tree_node_stands(end) || (present && picture->scene->view.dead_end) ||
               picture->scene->last.kind == STEP_EXHAUSTED) {
        put(picture, x, row, inked(future ? INK_DIM : INK_BAD), "✗");
    } else {
        put(picture, x, row, inked(future ? INK_DIM : INK_ACCENT), "›");
    }
}

/* The lines that join a chain to its parent. */
static void draw_fork(const TreePicture *picture, const TreeChain *chain) {
    int x = chain->x - FORK_WIDTH;
    int last = smaller(chain->row, picture->top + picture->area.height);
    for (int row = larger(chain->row_above + 1, picture->top); row < last; row++) {
        put(picture, x, row, inked(INK_FRAME), "│");
    }
    const char *first_child = chain->is_last_child ? "──" : "┬─";
    const char *later_child = chain->is_last_child ? "└─" : "├─";
    put(picture, x, chain->row, inked(INK_FRAME),
        chain->row == chain->row_above ? first_child : later_child);
}

static void draw_chain(const TreePicture *picture, const TreeChain *chain) {
    if (chain->first->depth > 0) {
        draw_fork(picture, chain);
    }
    if (!row_in_view(picture, chain->row)) {
        return;
    }
    TreeStyle style = picture->browser->style;
    bool ends_row = style == TREE_INDENTED || chain->last->child_count == 0;
    int labelled = least_labelled(chain, style);
    while (ends_row && labelled < chain->length &&
           chain_right(chain, labelled + 1) <= picture->left + picture->area.width) {
        labelled++;
    }
    for (const TreeNode *node = chain->first; node != chain->last; node = node->children) {
        draw_node(picture, chain, labelled, node);
    }
    draw_node(picture, chain, labelled, chain->last);
    if (ends_row) {
        draw_end(picture, chain->last, node_x(chain, labelled, chain->length), chain->row);
    }
}

/* Says how many rows the key would scroll to, as "↓12". Returns the x where that text starts. */
static int draw_rows_beyond(Canvas *canvas, int right, int y, int rows, Key key) {
    SCOPED Buffer text = {0};
    if (rows > 0) {
        buffer_print(&text, " %s%d", key == PAGE_UP_KEY ? "↑" : "↓", rows);
    }
    return canvas_right(canvas, right, y, key_button(INK_ACCENT, key), buffer_text(&text));
}

static void draw_caption(const TreePicture *picture, int rows, Rect line) {
    int rows_below = rows - picture->top - picture->area.height;
    int right = right_of(line) - 1;
    right = draw_rows_beyond(picture->canvas, right, line.y, rows_below, PAGE_DOWN_KEY);
    right = draw_rows_beyond(picture->canvas, right, line.y, picture->top, PAGE_UP_KEY);
    /* The longest of these that fits. */
    const char *const legends[] = {_("• a placement   ✗ dead end   ▸+N a failed subtree, folded"),
                                   _("• a placement  ▸+N a failed subtree"),
                                   _("• placement  ▸ folded")};
    int choice = 0;
    while (choice < COUNT_OF(legends) - 1 && text_columns(legends[choice]) > right - line.x) {
        choice++;
    }
    canvas_clip(picture->canvas, line.x, line.y, right - line.x, inked(INK_DIM), legends[choice]);
}

void draw_tree_view(TreeBrowser *browser, const Scene *scene, Canvas *canvas, Rect area) {
    Tree *tree = &browser->tree;
    TreePicture picture = {browser, scene, canvas, first_rows(area, area.height - 1),
                           .step = scene->moment->counters.steps};
    picture.current = tree_find(tree, picture.step);
    picture.focus = browser->choosing ? tree_find(tree, browser->chosen) : picture.current;
    browser->style = choose_style(browser, scene, area.width);
    browser->page_rows = picture.area.height;
    browser->drawn_count = 0;
    TreeLayout layout = lay_out(tree, browser->style);
    const TreeChain *focused = chain_of(&layout, picture.focus);
    if (focused != NULL) {
        picture.top = browser->top = choose_top(browser, &layout, focused);
        picture.left = choose_left(&picture, &layout, focused);
    }
    for (int i = 0; i < layout.count; i++) {
        draw_chain(&picture, &layout.chains[i]);
    }
    draw_caption(&picture, layout.rows, last_rows(area, 1));
    free(layout.chains);
}
