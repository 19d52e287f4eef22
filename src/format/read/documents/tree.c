/* Builds the tree of a document, and looks things up in it. A document may hold a million puzzles,
 * so the nodes are small, names are shared, and a list of cells is packed into one node. */
#include "documents.h"

#include <stdalign.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 1 << 16 };

/* Texts and names live in blocks that never move. */
struct TextBlock {
    TextBlock *older;
    size_t used, size;
    alignas(NodeName) char bytes[];
};

static void *allocate(DocumentTree *tree, TextBlock **newest, size_t size) {
    size = (size + alignof(NodeName) - 1) / alignof(NodeName) * alignof(NodeName);
    TextBlock *block = *newest;
    if (block == NULL || block->size - block->used < size) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = malloc(sizeof *block + room);
        if (block == NULL) {
            tree->failed = true;
            return NULL;
        }
        *block = (TextBlock){.older = *newest, .size = room};
        *newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

static void free_blocks(TextBlock **newest) {
    while (*newest != NULL) {
        TextBlock *block = *newest;
        *newest = block->older;
        free(block);
    }
}

static const char *keep_text(DocumentTree *tree, Span text) {
    static const char single_digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    size_t size = (size_t)span_length(text);
    if (size == 1 && is_digit(*text.start)) {
        return single_digits[*text.start - '0'];
    }
    char *kept = size > 0 ? allocate(tree, &tree->texts, size + 1) : NULL;
    if (kept == NULL) {
        return "";
    }
    memcpy(kept, text.start, size);
    kept[size] = '\0';
    for (char *nul = kept; (nul = memchr(nul, '\0', size - (size_t)(nul - kept))) != NULL;) {
        *nul = '\1'; /* it would end the string */
    }
    return kept;
}

/* Names. */

static const struct {
    Meaning meaning;
    const char *words;
} MEANINGS[] = {
    {NAMES_PUZZLE, PUZZLE_WORDS},
    {NAMES_GRID, GRID_KEYS},
    {NAMES_SOLUTION, SOLUTION_WORDS},
    {NAMES_OUTPUT, OUTPUT_WORDS},
    {NAMES_TITLE, TITLE_WORDS},
    {NAMES_PROSE, TITLE_WORDS " rule rules ruleset description comment note instructions text "
                              "tags category"},
    {NAMES_ROW, ROW_WORDS " rowindex"},
    {NAMES_COLUMN, COLUMN_WORDS " colindex columnindex"},
    {NAMES_INDEX, "index"},
    {NAMES_VALUE, "value digit val v num number"},
    {NAMES_GIVEN, "given fixed isgiven is_given isfixed is_fixed locked readonly"},
    {NAMES_EDITABLE, "editable iseditable is_editable"},
    {NAMES_NOTES, "notes candidates centerpencilmarks givenpencilmarks centremarks pencilmarks"},
    {NAMES_BOX_MARKS, "cornerpencilmarks cornermarks"},
    {NAMES_SETTINGS, "constraints rules options settings config meta metadata info properties "
                     "attributes extra extras variant variants features modifiers flags"},
};

static void interpret(NodeName *name) {
    Span text = span_of(name->text);
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        name->meanings |= span_is_word(text, MEANINGS[i].words) ? MEANINGS[i].meaning : 0;
    }
    if (strncasecmp(name->text, "solution", strlen("solution")) == 0) {
        name->meanings |= NAMES_SOLUTION;
    }
    name->meanings |= strcasestr(name->text, "sym") != NULL ? NAMES_SYMMETRY : 0;
    name->field = field_kind(text);
    name->order = order_named(text);
    name->meanings |= order_suggested(text) == BY_ROWS_OR_BOXES ? NAMES_SQUARES : 0;
    name->meanings |= key_may_declare_order(text) ? NAMES_ORDER : 0;
    name->meanings |= name->field != FIELD_OTHER || name->order == BY_BOXES ? NAMES_RULES : 0;
    name->has_place = place_named(text, &name->place);

    Span stem = span_trim(text, DIGITS "_- ");
    int number = span_number((Span){span_find(text, DIGITS), text.end});
    bool is_series = span_is_empty(stem) || span_is_word(stem, "row line r") ||
                     (number >= 0 && (name->order != BY_ROWS || span_is_word(stem, "c cell")));
    name->meanings |= is_series ? NAMES_ITEM : 0;
    name->index = is_series ? number : -1;
}

/* A document repeats a few names many times, so each is interpreted once and kept in a small
 * cache. A name that has lost its slot is simply made again. */
static const NodeName *name_of(DocumentTree *tree, const char *text) {
    size_t hash = 0;
    size_t length = 0;
    for (; text[length] != '\0'; length++) {
        hash = hash * 31 + (unsigned char)text[length];
    }
    const NodeName **slot = &tree->remembered[hash % REMEMBERED_NAMES];
    if (*slot == NULL || strcmp((*slot)->text, text) != 0) {
        NodeName *name = allocate(tree, &tree->names, sizeof *name + length + 1);
        if (name == NULL) {
            return NULL;
        }
        memset(name, 0, sizeof *name);
        memcpy(name->text, text, length + 1);
        interpret(name);
        *slot = name;
    }
    return *slot;
}

/* Building. */

static DocumentNode *node_at(DocumentTree *tree, uint32_t index) {
    return (DocumentNode *)(void *)tree->nodes.bytes + index;
}

static uint32_t node_count(const DocumentTree *tree) {
    return (uint32_t)(tree->nodes.size / sizeof(DocumentNode));
}

bool document_add(DocumentTree *tree, const char *name, long line, NodeKind kind, Span text) {
    DocumentNode node = {.name = name_of(tree, name),
                         .text = keep_text(tree, text),
                         .line = (uint32_t)line,
                         .size = 1,
                         .kind = (uint8_t)kind,
                         .is_last = tree->depth == 0,
                         .is_null = text.start == NULL};
    buffer_write(&tree->nodes, (const char *)&node, sizeof node);
    tree->failed |= tree->nodes.failed;
    return !tree->failed;
}

bool document_open(DocumentTree *tree, const char *name, long line) {
    uint32_t index = node_count(tree);
    if (!document_add(tree, name, line, NODE_GROUP, (Span){0})) {
        return false;
    }
    tree->open[tree->depth++] = index;
    return tree->depth <= READER_MAX_NESTING;
}

/* Makes a group one of NODE_CELLS if it has nothing but a row's or a board's worth of cells. */
static void pack_cells(DocumentTree *tree, DocumentNode *group) {
    int count = (int)group->size - 1;
    char cells[CELL_COUNT];
    if ((count != SIDE && count != CELL_COUNT) || group->text[0] != '\0') {
        return;
    }
    for (int i = 0; i < count; i++) {
        const DocumentNode *item = group + 1 + i;
        Span text = node_text(item);
        bool is_one_cell = span_is_empty(text) || (span_length(text) == 1 && is_cell(*text.start));
        if (node_has_children(item) || item->name != group[1].name || !is_one_cell) {
            return;
        }
        cells[i] = (char)(span_is_empty(text) ? '0' : *text.start);
    }
    group->kind = NODE_CELLS;
    group->text = keep_text(tree, (Span){cells, cells + count});
    group->size = 1;
    group->child_meanings = 0;
    tree->nodes.size -= (size_t)count * sizeof *group;
}

bool document_close(DocumentTree *tree, Span text) {
    uint32_t index = tree->open[--tree->depth];
    DocumentNode *group = node_at(tree, index);
    group->size = node_count(tree) - index;
    group->text = keep_text(tree, text);
    group->is_null = text.start == NULL;
    const DocumentNode *end = group + group->size;
    for (DocumentNode *child = group + 1; child < end; child += child->size) {
        group->child_meanings |= child->name->meanings;
        child->is_last = child + child->size == end;
    }
    pack_cells(tree, group);
    return !tree->failed;
}

void document_clear(DocumentTree *tree) {
    if (tree->nodes.capacity > BLOCK_SIZE) {
        buffer_free(&tree->nodes);
    }
    tree->nodes.size = 0;
    tree->depth = 0;
    if (tree->texts != NULL && tree->texts->older == NULL && tree->texts->size == BLOCK_SIZE) {
        tree->texts->used = 0;
    } else {
        free_blocks(&tree->texts);
    }
    if (tree->names != NULL && tree->names->older != NULL) {
        free_blocks(&tree->names);
        memset(tree->remembered, 0, sizeof tree->remembered);
    }
}

void document_free(DocumentTree *tree) {
    buffer_free(&tree->nodes);
    free_blocks(&tree->texts);
    free_blocks(&tree->names);
}

/* Looking things up. */

const DocumentNode *node_child(const DocumentNode *node, const char *name) {
    FOR_EACH_CHILD(child, node) {
        if (child->name->text[0] == name[0] && strcmp(child->name->text, name) == 0) {
            return child;
        }
    }
    return NULL;
}

const DocumentNode *node_child_meaning(const DocumentNode *node, uint32_t meanings) {
    if (node == NULL || (node->child_meanings & meanings) == 0) {
        return NULL;
    }
    const DocumentNode *child = node_first(node);
    while (!node_means(child, meanings)) {
        child += child->size;
    }
    return child;
}

int node_count_children(const DocumentNode *node) {
    int count = 0;
    FOR_EACH_CHILD(child, node) {
        count++;
    }
    return count;
}

Span node_text(const DocumentNode *node) {
    return span_trim(span_of(node != NULL ? node->text : ""), WHITE_SPACE);
}

int node_number(const DocumentNode *node) {
    return node != NULL && node->kind != NODE_CELLS ? span_number(node_text(node)) : -1;
}

DigitSet node_digits(const DocumentNode *node) {
    DigitSet digits = 0;
    for (uint32_t i = 0; node != NULL && i < node->size; i++) {
        digits |= span_digits(span_of(node[i].text));
    }
    return digits;
}

bool node_holds_grid(const DocumentNode *node) {
    int cells = 0;
    for (uint32_t i = 0; i < node->size && cells < NEARLY_A_PUZZLE; i++) {
        size_t length = strnlen(node[i].text, CELL_COUNT);
        Span text = {node[i].text, node[i].text + length};
        int in_text = length < SIDE ? 0 : span_count(text, CELLS);
        cells += in_text > 0 ? in_text : 1;
        /* A long text is a grid in some app's own code if it has no space, or one with spaces for
         * empty cells if it has nothing else but digits. */
        if (length == CELL_COUNT && (!span_has(text, " ") || span_is_all(text, FILLED " "))) {
            return true;
        }
    }
    return cells >= NEARLY_A_PUZZLE;
}

bool nodes_are_namesakes(const DocumentNode *node, const DocumentNode *other) {
    return other != NULL &&
           (node->name == other->name || strcmp(node->name->text, other->name->text) == 0);
}
