/* Parses XML with expat. */
#include <expat.h>

#include "documents.h"

/* A web page is left to the forms of text even if it is well formed, so that all pages are read
 * alike. A root among PAGE_TAGS shows a page. A root among HTML_TAGS may be data too, which shows
 * by an element such as <puzzle> within the first bytes. */
#define PAGE_TAGS "html pre code td br"
#define HTML_TAGS "head body table tr th p div span a b font h1 h2 h3 h4 ul li"

enum {
    FIRST_BYTES = 1024,
    LONGEST_OPENING = 1 << 20, /* a lone tag with more text after it is prose: "<joe> hi ..." */
    FIRST_FEED = 256,          /* feeds start small, since most tries fail within a few bytes */
    USUAL_FEED = 1 << 18,
    MOST_ATTRIBUTE_DECLARATIONS = 100 /* expat goes through them for every element */
};

typedef struct {
    XML_Parser parser;
    DocumentTree *tree;
    long first_line;
    Buffer text;    /* since the last tag */
    Buffer mention; /* of a variant, in the first comment that has one */
    bool may_be_page;
    bool is_surely_xml; /* it is declared so, or an element has closed */
    int attribute_declarations;
    bool stopped;
    Parsed parsed;
} XmlText;

static size_t bytes_parsed(const XmlText *xml) {
    return (size_t)(XML_GetCurrentByteIndex(xml->parser) + XML_GetCurrentByteCount(xml->parser));
}

static void stop(XmlText *xml, ParseOutcome outcome) {
    if (!xml->stopped) {
        xml->parsed = (Parsed){outcome, bytes_parsed(xml)};
        xml->stopped = true;
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static bool shows_a_page(XmlText *xml, Span name) {
    if (xml->tree->depth == 0) {
        xml->may_be_page = span_is_word(name, HTML_TAGS);
        return span_is_word(name, PAGE_TAGS);
    }
    xml->may_be_page = xml->may_be_page && !span_is_word(name, "name " GRID_KEYS);
    return (span_length(name) == 2 && span_is_word(name, "td br")) ||
           (xml->may_be_page && bytes_parsed(xml) > FIRST_BYTES);
}

static void on_start(void *context, const char *name, const char **attributes) {
    XmlText *xml = context;
    DocumentTree *tree = xml->tree;
    long line = xml->first_line + (long)XML_GetCurrentLineNumber(xml->parser) - 1;
    Span before = span_of(buffer_text(&xml->text));
    bool goes_on = !xml->stopped && !shows_a_page(xml, span_of(name));
    if (goes_on && !span_is_all(before, WHITE_SPACE)) {
        goes_on = document_add(tree, "text", line, NODE_TEXT, before);
    }
    goes_on = goes_on && document_open(tree, name, line);
    int written = XML_GetSpecifiedAttributeCount(xml->parser);
    for (int i = 0; goes_on && i < written; i += 2) {
        goes_on = document_add(tree, attributes[i], line, NODE_TEXT, span_of(attributes[i + 1]));
    }
    buffer_clear(&xml->text);
    if (!goes_on) {
        stop(xml, PARSED_OTHER_TEXT);
    }
}

static void on_end(void *context, const char *name) {
    (void)name;
    XmlText *xml = context;
    if (xml->stopped) {
        return;
    }
    Span text = span_of(buffer_text(&xml->text));
    bool is_layout = span_has(text, "\n") && span_is_all(text, WHITE_SPACE);
    xml->tree->failed |= xml->text.failed;
    xml->is_surely_xml = true;
    if (xml->tree->depth == 1 && xml->mention.size > 0) {
        document_add(xml->tree, "comment", xml->first_line, NODE_TEXT, span_of(xml->mention.bytes));
    }
    if (!document_close(xml->tree, is_layout ? (Span){0} : text)) {
        stop(xml, PARSED_OTHER_TEXT);
    } else if (xml->tree->depth == 0) {
        stop(xml, xml->may_be_page ? PARSED_OTHER_TEXT : PARSED_WHOLE);
    }
    buffer_clear(&xml->text);
}

static void on_text(void *context, const char *text, int size) {
    XmlText *xml = context;
    buffer_write(&xml->text, text, (size_t)size);
    if (!xml->is_surely_xml && xml->tree->nodes.size == sizeof(DocumentNode) &&
        xml->text.size > LONGEST_OPENING) {
        stop(xml, PARSED_OTHER_TEXT);
    }
}

static void on_comment(void *context, const char *text) {
    XmlText *xml = context;
    Span variant = variant_in_prose(span_of(text));
    if (xml->mention.size == 0 && !span_is_empty(variant)) {
        buffer_write(&xml->mention, variant.start, (size_t)span_length(variant));
    }
}

static void on_declaration(void *context, const char *version, const char *encoding, int alone) {
    (void)version, (void)encoding, (void)alone;
    ((XmlText *)context)->is_surely_xml = true;
}

static void on_entity(void *context, const char *name, int is_parameter, const char *value,
                      int size, const char *base, const char *system, const char *public,
                      const char *notation) {
    (void)name, (void)is_parameter, (void)value, (void)size;
    (void)base, (void)system, (void)public, (void)notation;
    stop(context, PARSED_DECLARATIONS);
}

static void on_attribute(void *context, const char *element, const char *name, const char *type,
                         const char *usual, int is_required) {
    (void)element, (void)name, (void)type, (void)usual, (void)is_required;
    XmlText *xml = context;
    if (++xml->attribute_declarations > MOST_ATTRIBUTE_DECLARATIONS) {
        stop(xml, PARSED_DECLARATIONS);
    }
}

/* expat parses an unfinished tag anew with each feed, so feeds grow with it to keep time linear. */
static size_t next_feed_size(const XmlText *xml, size_t fed) {
    XML_Index parsed = XML_GetCurrentByteIndex(xml->parser);
    size_t unfinished = fed - (parsed > 0 ? (size_t)parsed : 0);
    return unfinished + (fed < USUAL_FEED ? fed + FIRST_FEED : USUAL_FEED);
}

static void feed(XmlText *xml, Lookahead *ahead) {
    for (size_t fed = 0; !xml->stopped;) {
        bool is_last = ahead->text.start + fed == ahead->text.end && !lookahead_extend(ahead);
        size_t left = (size_t)span_length(ahead->text) - fed;
        size_t most = next_feed_size(xml, fed);
        size_t size = left < most ? left : most;
        enum XML_Status status =
            XML_Parse(xml->parser, ahead->text.start + fed, (int)size, is_last);
        fed += size;
        if (!xml->stopped && (status != XML_STATUS_OK || is_last)) {
            enum XML_Error error = XML_GetErrorCode(xml->parser);
            bool has_no_end = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
                              error == XML_ERROR_UNCLOSED_CDATA_SECTION;
            bool is_cut_short = has_no_end && xml->is_surely_xml && !xml->may_be_page;
            xml->tree->failed |= error == XML_ERROR_NO_MEMORY;
            xml->parsed = is_cut_short
                              ? (Parsed){PARSED_CUT_SHORT, fed}
                              : (Parsed){PARSED_OTHER_TEXT, has_no_end ? fed : bytes_parsed(xml)};
            return;
        }
    }
}

/* The source has made the text UTF-8, whatever its declaration says. */
Parsed xml_parse(DocumentTree *tree, Lookahead *ahead, long line) {
    XmlText xml = {.parser = XML_ParserCreate("UTF-8"), .tree = tree, .first_line = line};
    if (xml.parser == NULL) {
        tree->failed = true;
        return (Parsed){PARSED_OTHER_TEXT, 0};
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml.parser, on_text);
    XML_SetCommentHandler(xml.parser, on_comment);
    XML_SetXmlDeclHandler(xml.parser, on_declaration);
    XML_SetEntityDeclHandler(xml.parser, on_entity);
    XML_SetAttlistDeclHandler(xml.parser, on_attribute);
    feed(&xml, ahead);
    XML_ParserFree(xml.parser);
    buffer_free(&xml.text);
    buffer_free(&xml.mention);
    return xml.parsed;
}
