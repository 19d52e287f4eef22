/* The command `trace`. It prints a search as lines, as a tree for Graphviz, or as a web page. */
#include <inttypes.h>
#include <string.h>

#include "cli/batch/batch.h"
#include "cli/command.h"
#include "cli/streams.h"
#include "handout/handout.h"
#include "search/solve.h"
#include "search/tree.h"
#include "ui/titles.h"
#include "watch.h"

enum {
    STEPS_BETWEEN_REPORTS = 1 << 20,
    USUAL_NODE_LIMIT = 500,
    MOST_UNFOLDED_AT_ONCE = 20000, /* up to this size, one replay beats unfolding node by node */
};

static Strategy chosen_strategy(const Task *task) {
    return (Strategy)option_number(task->options, OPTION_STRATEGY, STRATEGY_PLAIN);
}

/* Lines */

/* Without printf, since a trace can have hundreds of millions of lines. */
static void print_event(Reply *reply, const char *verb, Candidate move) {
    char text[] = " r1c1 0\n";
    text[2] = (char)('1' + cell_row(move.cell));
    text[4] = (char)('1' + cell_column(move.cell));
    text[6] = (char)('0' + move.digit);
    reply_write(reply, verb, strlen(verb));
    reply_write(reply, text, sizeof text - 1);
}

/* `fast` fills many cells in one step; they are printed in reading order. */
static void print_sweep(Reply *reply, const Grid *before, const Grid *after) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (before->cells[cell] == 0 && after->cells[cell] != 0) {
            print_event(reply, "force", candidate_at(cell, after->cells[cell]));
        }
    }
}

/* Under `fast` this keeps `board` up to date, to see what each sweep has filled. */
static void print_step(Reply *reply, const Search *search, Grid *board) {
    static const char *const verbs[] = {[STEP_REJECT] = "reject",
                                        [STEP_PLACE] = "place",
                                        [STEP_FORCE] = "force",
                                        [STEP_RETREAT] = "retreat"};
    if (search->last.kind != STEP_SWEEP) {
        print_event(reply, verbs[search->last.kind], search->last.move);
    }
    if (search->strategy == STRATEGY_FAST) {
        Grid before = *board;
        search_board(search, board);
        if (search->last.kind == STEP_SWEEP) {
            print_sweep(reply, &before, board);
        }
    }
}

static void answer_lines(const Task *task, Reply *reply) {
    const Grid *givens = &task->position.givens;
    unsigned shown = STEP_PLACE | STEP_FORCE | STEP_SWEEP | STEP_RETREAT | STEP_SOLVED;
    shown |= option_given(task->options, OPTION_REJECTS) ? STEP_REJECT : 0;
    Search search;
    search_start(&search, chosen_strategy(task), givens);
    Grid board = *givens;
    for (uint64_t events = 1;
         (search_run(&search, SEARCH_UNLIMITED, shown) & (STEP_SOLVED | STEP_EXHAUSTED)) == 0;
         events++) {
        print_step(reply, &search, &board);
        if (events % STEPS_BETWEEN_REPORTS == 0) {
            progress_bar_detail(task->bar, _("%s steps"),
                                number_with_commas(search.counters.steps).text);
        }
    }
    if (search.last.kind == STEP_EXHAUSTED) {
        reply_warn_unsolvable(reply, givens);
    }
    reply_print(reply, "%s\n", search.last.kind == STEP_SOLVED ? "solved" : "exhausted");
}

/* --dot */

static void print_node(Reply *reply, const TreeNode *node, bool folded) {
    const Subtree *subtree = &node->subtree;
    reply_print(reply, "    n%" PRIu64 " [label=\"", subtree->placed_at);
    if (node->depth == 0) {
        reply_print(reply, "start");
    } else {
        reply_print(reply, "%s=%d", cell_name(subtree->guess.cell).text, subtree->guess.digit);
    }
    if (folded) {
        reply_print(reply, "\\n%s more", number_with_commas(tree_descendants(node)).text);
    }
    reply_print(reply, "\"%s", folded ? ", shape=folder" : "");
    if (subtree->has_solution) {
        reply_print(reply, ", fillcolor=\"#c9ecc9\", penwidth=2");
    } else if (tree_descendants(node) == 0) {
        reply_print(reply, ", fillcolor=\"#f9d0d0\", style=\"rounded,filled,dashed\"");
    }
    reply_print(reply, "];\n");
}

/* How many nodes it takes to show the path from this node to the solution, and the siblings of each
 * node on it. */
static uint64_t path_nodes(const TreeNode *node) {
    if (!tree_node_stands(node) || node->child_count == 0) {
        return 0;
    }
    return (uint64_t)node->child_count + path_nodes(&node->children[node->child_count - 1]);
}

/* Unfolds the whole subtree if it will all be printed, and otherwise one level. */
static void unfold_node(Tree *tree, TreeNode *node, uint64_t room) {
    if (node->unfolded || room == 0) {
        return;
    }
    bool whole = tree_descendants(node) <= room && tree_descendants(node) <= MOST_UNFOLDED_AT_ONCE;
    if (!(whole ? tree_unfold_all(tree, node) : tree_unfold(tree, node))) {
        exit_out_of_memory();
    }
}

/* Prints the node, and at most `room` of the nodes under it. Returns how many of those it printed.
 * Room is kept first for the path to the solution, which leads through the last child. The rest is
 * shared among the failed subtrees by their sizes. */
static uint64_t print_subtree(Reply *reply, Tree *tree, TreeNode *node, uint64_t room) {
    unfold_node(tree, node, room);
    uint64_t count = (uint64_t)node->child_count;
    bool folded = tree_descendants(node) > 0 && (count == 0 || count > room);
    print_node(reply, node, folded);
    uint64_t used = folded ? 0 : count;
    uint64_t reserved = count > 0 ? path_nodes(&node->children[count - 1]) : 0;
    uint64_t wanted = tree_descendants(node) - count - reserved; /* to show the rest whole */
    for (int i = 0; i < node->child_count && !folded; i++) {
        TreeNode *child = &node->children[i];
        uint64_t share = room - used;
        if (i < node->child_count - 1) {
            uint64_t spare = share > reserved ? share - reserved : 0;
            uint64_t size = tree_descendants(child);
            share =
                spare >= wanted ? size : (uint64_t)((double)spare * (double)size / (double)wanted);
            wanted -= size;
        }
        reply_print(reply, "    n%" PRIu64 " -> n%" PRIu64 "%s;\n", node->subtree.placed_at,
                    child->subtree.placed_at, child->subtree.has_solution ? " [penwidth=2]" : "");
        used += print_subtree(reply, tree, child, share);
    }
    if (!tree_node_stands(node)) {
        tree_fold(tree, node);
    }
    return used;
}

/* Prints the tree of the timeline's present step, in at most `limit` nodes with the root. */
static void print_dot(Reply *reply, Timeline *timeline, uint64_t limit) {
    Tree tree = {.timeline = timeline};
    tree_set_step(&tree, timeline_now(timeline)->counters.steps);
    reply_print(reply, "digraph search {\n"
                       "    graph [ordering=out, nodesep=0.15, ranksep=0.2];\n"
                       "    node [shape=box, style=\"rounded,filled\", fillcolor=white, "
                       "fontname=Helvetica, height=0.3];\n"
                       "    edge [arrowhead=none];\n");
    print_subtree(reply, &tree, &tree.root, limit - 1);
    reply_print(reply, "}\n");
    tree_free(&tree);
}

static void answer_dot(const Task *task, Reply *reply) {
    Timeline *timeline = timeline_create(chosen_strategy(task), &task->position.givens);
    if (timeline == NULL) {
        exit_out_of_memory();
    }
    const Moment *now = timeline_now(timeline);
    while (!timeline_pursue(timeline, (Goal){.kind = GOAL_LANDMARK}, STEPS_BETWEEN_REPORTS)) {
        progress_bar_detail(task->bar, _("%s steps"), number_with_commas(now->counters.steps).text);
    }
    if (now->last.kind == STEP_EXHAUSTED) {
        reply_warn_unsolvable(reply, &task->position.givens);
    }
    uint64_t limit = option_number(task->options, OPTION_LIMIT, USUAL_NODE_LIMIT);
    print_dot(reply, timeline, limit != 0 ? limit : UINT64_MAX);
    timeline_free(timeline);
}

/* Graphviz would take the word "invalid" for an error of syntax, and draw none of the trees. */
static void answer_invalid_dot(const Task *task, Reply *reply) {
    (void)task;
    reply_print(reply, "// invalid\n");
}

/* --html */

/* Prints the page, and says what it leaves out. */
static Status write_page(const Launch *launch, uint64_t limit) {
    const Collection *puzzles = &launch->puzzles;
    Showing showing = launch->showing;
    text_print(showing.title, sizeof showing.title, "%s", title_shown(showing.title).text);
    SCOPED Buffer page = {0};
    uint64_t cut_at = handout_write(&showing, limit, &page);
    if (page.failed) {
        exit_out_of_memory();
    }
    stdout_write(page.bytes, page.size);
    if (puzzles->problem[0] != '\0') {
        say("%s", puzzles->problem);
    }
    if (puzzles->count > 1) {
        say(_("dfsudoku: the page shows the first of %d puzzles; --pick N chooses another"),
            puzzles->count);
    }
    if (cut_at != 0) {
        say(_("dfsudoku: the page is cut at %s steps; --limit changes that"),
            number_with_commas(cut_at).text);
    }
    if (puzzles->problem[0] != '\0') {
        return STATUS_ERROR;
    }
    if (!solve_any(&showing.start, NULL)) {
        say(_("dfsudoku: the puzzle on this page has no solution"));
        return STATUS_NEGATIVE;
    }
    return STATUS_DONE;
}

static Status trace_as_page(const Options *options) {
    const char *input = options->input_count > 0 ? options->inputs[0] : "-";
    uint64_t limit = option_number(options, OPTION_LIMIT, 0);
    limit = option_given(options, OPTION_LIMIT) && limit == 0 ? HANDOUT_MOST_STEPS : limit;
    if (options->input_count > 1) {
        say(_("dfsudoku: --html prints one page, so it takes one input"));
        return STATUS_ERROR;
    }
    if (limit > HANDOUT_MOST_STEPS) {
        say(_("dfsudoku: a page holds at most %s steps"),
            number_with_commas(HANDOUT_MOST_STEPS).text);
        return STATUS_ERROR;
    }
    Launch launch = {0};
    bool ready =
        trace_options_agree(options, input) && read_search_to_show(options, input, &launch);
    Status status = ready ? write_page(&launch, limit) : STATUS_ERROR;
    collection_free(&launch.puzzles);
    return status;
}

/* Why the options cannot go together, or NULL. */
static const char *objection_to(const Options *options) {
    bool dot = option_given(options, OPTION_DOT);
    bool html = option_given(options, OPTION_HTML);
    if (dot && html) {
        return _("dfsudoku: --dot and --html cannot go together");
    }
    if (dot && option_given(options, OPTION_REJECTS)) {
        return _("dfsudoku: a rejected digit is no node of the tree, so --rejects cannot go with "
                 "--dot");
    }
    if (!dot && !html && option_given(options, OPTION_LIMIT)) {
        return _("dfsudoku: --limit needs --dot or --html. To cut a trace short, use head.");
    }
    if (!html && (option_given(options, OPTION_TRACE) || option_given(options, OPTION_PICK))) {
        return _("dfsudoku: --trace and --pick choose what a page shows, so they need --html");
    }
    return NULL;
}

static Status run_trace(const Options *options) {
    if (objection_to(options) != NULL) {
        say("%s", objection_to(options));
        return STATUS_ERROR;
    }
    if (option_given(options, OPTION_HTML)) {
        return trace_as_page(options);
    }
    bool dot = option_given(options, OPTION_DOT);
    return batch_run(options,
                     dot ? &(Handler){.answer = answer_dot, .answer_invalid = answer_invalid_dot}
                         : &(Handler){.answer = answer_lines});
}

static const char LIMIT_HELP[] = N_("Fold a tree to N nodes (default: 500; 0: all), or cut a page "
                                    "at N steps (default: 5,000)");

const CliCommand TRACE_COMMAND = {
    .name = "trace",
    .inputs = INPUTS_MANY,
    .summary = N_("Print the search, one event a line"),
    .details = N_("The lines are \"place r1c3 1\", \"retreat r1c3 1\" and \"force r1c3 1\", and "
                  "the last is \"solved\" or \"exhausted\". If a program of your own prints "
                  "such lines, grade checks them and watch --trace replays them."),
    .example = "trace wikipedia --strategy mrv",
    .options =
        {
            [OPTION_STRATEGY] = N_("The strategy to trace (default: plain)"),
            [OPTION_REJECTS] = N_("Also print \"reject r1c3 3\" for each digit that clashes"),
            [OPTION_DOT] = N_("Print the search tree for Graphviz instead"),
            [OPTION_HTML] = N_("Print a web page that replays the search instead"),
            [OPTION_TRACE] = N_("With --html: replay the trace that a solver printed"),
            [OPTION_PICK] = N_("With --html: take the Nth puzzle of the input"),
            [OPTION_LIMIT] = LIMIT_HELP,
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_trace,
};
