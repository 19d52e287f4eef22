/* The stage that reads well-formed JSON and XML.
 *
 *     documents.c        tries a parser on each line that starts like a document
 *     json.c, xml.c      parse the text into a tree, which tree.c builds
 *     walk.c             goes through the tree, and hands on the rows and puzzles in it
 *     cell_nodes.c       knows the nodes that are cells
 *     declared_fields.c  knows the fields that declare a variant or an order
 *
 * A document is parsed to its end before any puzzle is taken from it, since its last field may
 * change them all. If the parser finds a fault, as it will in a Python list or a web page, the same
 * text goes to the forms of text instead.
 *
 * In the tree, an XML attribute is a child, just as a JSON member is. The nodes lie in one array,
 * each followed by all that is inside it. */
#ifndef DFSUDOKU_FORMAT_READ_DOCUMENTS_H
#define DFSUDOKU_FORMAT_READ_DOCUMENTS_H

#include "format/read/declarations.h"
#include "format/read/forms/forms.h"
#include "format/read/source.h"

/* What a name may mean. One name can have several of these. */
typedef enum {
    NAMES_PUZZLE = 1 << 0,
    NAMES_GRID = 1 << 1, /* a puzzle, or some other grid */
    NAMES_SOLUTION = 1 << 2,
    NAMES_OUTPUT = 1 << 3, /* a solution, or what a program has printed */
    NAMES_TITLE = 1 << 4,
    NAMES_PROSE = 1 << 5,
    NAMES_ITEM = 1 << 6, /* one of a series: "", "3" or "row3" */
    NAMES_ROW = 1 << 7,
    NAMES_COLUMN = 1 << 8,
    NAMES_INDEX = 1 << 9,
    NAMES_VALUE = 1 << 10,
    NAMES_GIVEN = 1 << 11,    /* a switch that is on for a given */
    NAMES_EDITABLE = 1 << 12, /* a switch that is off for one */
    NAMES_NOTES = 1 << 13,
    NAMES_BOX_MARKS = 1 << 14,
    NAMES_ORDER = 1 << 15,    /* its value may say that lists are columns or boxes */
    NAMES_RULES = 1 << 16,    /* it may make a variant */
    NAMES_SETTINGS = 1 << 17, /* a group of fields about the puzzle beside it */
    NAMES_SYMMETRY = 1 << 18, /* so "diagonal" under it is no variant */
    NAMES_SQUARES = 1 << 19,  /* they may be cells or boxes */
} Meaning;

/* A name, with all that follows from it worked out once. */
typedef struct {
    uint32_t meanings;
    FieldKind field;
    CellOrder order;
    int index; /* in "3" or "row3"; else -1 */
    bool has_place;
    CellPlace place;
    char text[]; /* empty for an item of a list */
} NodeName;

typedef enum {
    NODE_TEXT, /* also true, false, and null, which is empty */
    NODE_NUMBER,
    NODE_GROUP, /* a list, an object or an element */
    NODE_CELLS  /* a list of nine or 81 cells, kept as one text: a tenth of the memory */
} NodeKind;

typedef struct {
    const NodeName *name;
    const char *text; /* never NULL */
    uint32_t line;
    uint32_t size;           /* in nodes: itself and all inside it */
    uint32_t child_meanings; /* of all its children's names */
    uint8_t kind;
    bool is_last, is_null;
} DocumentNode;

typedef struct TextBlock TextBlock;

enum { REMEMBERED_NAMES = 256 };

/* It starts as all zeros. */
typedef struct {
    Buffer nodes;
    uint32_t open[READER_MAX_NESTING + 1]; /* the groups that are not closed yet */
    int depth;
    TextBlock *texts, *names;
    const NodeName *remembered[REMEMBERED_NAMES];
    bool failed; /* memory ran out */
} DocumentTree;

/* Building. Each returns false if the parser should stop: too deep, or out of memory. */
bool document_open(DocumentTree *tree, const char *name, long line);
bool document_add(DocumentTree *tree, const char *name, long line, NodeKind kind, Span text);
bool document_close(DocumentTree *tree, Span text);

void document_clear(DocumentTree *tree); /* keeps a little memory for the next document */
void document_free(DocumentTree *tree);

static inline const DocumentNode *document_root(const DocumentTree *tree) {
    return (const DocumentNode *)(const void *)tree->nodes.bytes;
}

/* These take NULL for a node that is missing, so that calls can be chained. */

static inline bool node_has_children(const DocumentNode *node) {
    return node != NULL && node->size > 1;
}

static inline const DocumentNode *node_first(const DocumentNode *node) {
    return node_has_children(node) ? node + 1 : NULL;
}

static inline const DocumentNode *node_next(const DocumentNode *node) {
    return node != NULL && !node->is_last ? node + node->size : NULL;
}

#define FOR_EACH_CHILD(child, node)                                                                \
    for (const DocumentNode *(child) = node_first(node); (child) != NULL;                          \
         (child) = node_next(child))

const DocumentNode *node_child(const DocumentNode *node, const char *name);
const DocumentNode *node_child_meaning(const DocumentNode *node, uint32_t meanings);
int node_count_children(const DocumentNode *node);
Span node_text(const DocumentNode *node);       /* without white space at its ends */
int node_number(const DocumentNode *node);      /* -1 unless its text is a whole number */
DigitSet node_digits(const DocumentNode *node); /* in its text and in its children's */

static inline Span node_field(const DocumentNode *node, const char *name) {
    return node_text(node_child(node, name));
}

/* Whether there is about a puzzle's worth of cells in it, in any shape. */
bool node_holds_grid(const DocumentNode *node);

static inline Span node_name(const DocumentNode *node) {
    return span_of(node->name->text);
}

/* Whether two nodes have the same name. `other` may be NULL. */
bool nodes_are_namesakes(const DocumentNode *node, const DocumentNode *other);

static inline bool node_means(const DocumentNode *node, uint32_t meanings) {
    return (node->name->meanings & meanings) != 0;
}

/* json.c and xml.c. Each parses one document from the start of the text. */

typedef enum {
    PARSED_WHOLE,
    PARSED_OTHER_TEXT, /* it is a program, a web page, prose, or damaged */
    PARSED_CUT_SHORT,
    PARSED_TOO_DEEP,
    PARSED_DECLARATIONS /* XML that declares entities, which can blow up to any size */
} ParseOutcome;

typedef struct {
    ParseOutcome outcome;
    size_t size; /* of the document, or of what was parsed before it stopped */
} Parsed;

Parsed json_parse(DocumentTree *tree, Lookahead *ahead, long line);
Parsed xml_parse(DocumentTree *tree, Lookahead *ahead, long line);

/* documents.c */

typedef struct {
    DocumentTree tree;
    long refused_line;  /* where the last try failed */
    long fault_line;    /* of the first fault in what was meant as JSON; else 0 */
    uint64_t wasted;    /* bytes that were parsed in vain */
    size_t last_size;   /* of the last document that was read */
    bool awaits_ending; /* of the line on which that ended */
} Documents;

typedef enum { NO_DOCUMENT, DOCUMENT_READ, DOCUMENT_NEEDS_INPUT } DocumentStep;

/* Reads the document that starts here, if one does. */
DocumentStep document_read(Documents *documents, Source *source, Forms *forms, Context *context,
                           bool may_wait);

/* walk.c */

void walk_document(const DocumentNode *root, Forms *forms, Context *context);

/* A row of NODE_FORMS. Returns whether the node is in its form. If so it has handed on the node's
 * records. */
typedef bool NodeForm(Context *context, const DocumentNode *node);

/* cell_nodes.c */

/* A cell such as 5, "5", <c>5</c> or {"value": 5, "given": false, "notes": [1, 2]}. False if the
 * node is something else. `token` is what a refusal should show. */
bool node_read_cell(const DocumentNode *node, Cell *cell, Span *token);

/* A cell that says where it is, as a triple: {"row": 1, "col": 2, "value": 5} or ["A2", 5], and if
 * `names_are_places` also "A2": 5. False if the node is something else. */
bool node_read_placed_cell(const DocumentNode *node, bool names_are_places, Row *triple);

/* Nine lists of nine objects, or one list of 81, each with a cell's fields. False if it is not. */
bool node_read_cell_objects(const DocumentNode *node, Record *record);

NodeForm read_cell_objects, read_threes;

/* declared_fields.c */

/* The word among the node's fields that makes it a variant; else an empty span. */
Span node_variant(const DocumentNode *node);

/* The same for a word in its title or rules, which only gets a warning. */
Span node_variant_in_prose(const DocumentNode *node);

/* The same for a field under an unknown name that looks like a rule. */
Span node_unknown_rule(const DocumentNode *node);

Regions node_regions(const DocumentNode *node);

/* The order that the node's name or its fields give to the cells in it; else BY_ROWS. `is_item`
 * says that the node is one of a series. */
CellOrder node_order(const DocumentNode *node, bool is_item);

#endif
