#include "source.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "picture/picture.h"

#define MEGABYTES(count) ((size_t)(count) << 20U)

enum {
    READ_SIZE = 1 << 16,
    BUSY_WRITER_MS = 20, /* a writer that is not done writes more within this time */
    SAMPLE_SIZE = 1024,  /* the first bytes, which tell whether it is text at all */
    LONGEST_SIGNATURE = 12,
    ZIP_FIRST_NAME = 30, /* where a zip archive has the name of its first file */
    MOST_NULS_IN_A_LINE = 7
};

#define HODOKU_ENTRY "SudokuData"

void source_drop_rest(Source *source) {
    source->ended = true;
    source->start = source->text.size;
    source->searched = 0;
}

void source_fail(Source *source, Record cause) {
    source->failure = record_as(RECORD_ERROR, cause);
    source_drop_rest(source);
}

void source_free(Source *source) {
    if (source->kind == SOURCE_CONVERTED) {
        iconv_close(source->converter);
    }
    buffer_free(&source->raw);
    buffer_free(&source->text);
}

static void drop_front(Buffer *buffer, size_t size) {
    if (size > 0) {
        buffer->size -= size;
        memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
    }
}

/* Decoding. */

static const char *encoding_of_mark(const Buffer *raw) {
    static const struct {
        const char *mark;
        size_t size;
        const char *encoding;
    } marks[] = {{"\xEF\xBB\xBF", 3, "UTF-8"},
                 {"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (raw->size >= marks[i].size && memcmp(raw->bytes, marks[i].mark, marks[i].size) == 0) {
            return marks[i].encoding;
        }
    }
    return NULL;
}

/* How many bytes to skip where one does not decode. */
static size_t unit_size(const char *encoding) {
    if (strcasestr(encoding, "UTF-32") != NULL) {
        return 4;
    }
    return strcasestr(encoding, "UTF-16") != NULL ? 2 : 1;
}

/* Moves `raw` to `text`
, except for a last character that is not complete yet. */
static void convert(Source *source) {
    size_t unit = unit_size(source->encoding);
    char *bytes = source->raw.bytes;
    size_t left = source->raw.size;
    size_t room = UTF8_MAX_BYTES * left;
    char *out = buffer_extend(&source->text, room);
    if (out == NULL) {
        return;
    }
    while (left > 0 && iconv(source->converter, &bytes, &left, &out, &room) == (size_t)-1 &&
           (errno == EILSEQ || source->ended) && left >= unit && room > 0) {
        *out++ = *UNDECODED;
        room--;
        bytes += unit;
        left -= unit;
    }
    *out = '\0';
    source->text.size -= room;
    drop_front(&source->raw, source->raw.size - left);
}

/* Checks the text from `offset` on. A last character that is not complete yet goes to `raw`. */
static void check_utf8(Source *source, size_t offset) {
    Buffer *text = &source->text;
    const char *end = text->bytes + text->size;
    for (char *at = text->bytes + offset; (at += span_ascii_length((Span){at, end})) < end;) {
        const char *next = at;
        bool is_valid = utf8_next(&next) != REPLACEMENT_CHARACTER || next - at > 1;
        bool may_go_on = !source->ended && end - at < UTF8_MAX_BYTES && end[-1] != '\n';
        if (!is_valid && may_go_on) {
            buffer_write(&source->raw, at, (size_t)(end - at));
            text->size -= source->raw.size;
            *at = '\0';
            return;
        }
        *at = (char)(is_valid ? *at : *UNDECODED);
        at += next - at;
    }
}

/* What kind of input it is. */

static bool is_zip(const Buffer *raw) {
    return text_starts_with(buffer_text(raw), "PK\3\4");
}

static const char *why_not_text(const Buffer *raw) {
    static const char *const signatures[][2] = {
        {"PK\3\4", N_("this is a zip archive or a workbook; unpack it, or save the sheet as CSV")},
        {"\xD0\xCF\x11\xE0", N_("this is a binary Office document; save it as text or CSV")},
        {"\x1F\x8B", N_("this is a compressed binary file; pipe it through zcat")},
        {"%PDF-", N_("this is a binary PDF file; give a screenshot of the puzzle instead")},
    };
    if (is_zip(raw) && raw->size > ZIP_FIRST_NAME &&
        text_starts_with(raw->bytes + ZIP_FIRST_NAME, HODOKU_ENTRY)) {
        return HODOKU_SAVE;
    }
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        if (text_starts_with(buffer_text(raw), signatures[i][0])) {
            return _(signatures[i][1]);
        }
    }
    return NULL;
}

/* Whether the start of the text has a NUL, and more than one control code in 32 bytes. */
static bool looks_binary(const Buffer *text) {
    size_t size = text->size < SAMPLE_SIZE ? text->size : SAMPLE_SIZE;
    size_t controls = 0;
    for (size_t i = 0; i < size; i++) {
        char byte = text->bytes[i];
        controls += (unsigned char)byte < ' ' && !is_one_of(byte, "\a\b\t\n\v\f\r\033");
    }
    return controls > size / 32 && strlen(text->bytes) < size;
}

static void start_decoding(Source *source) {
    const char *marked = encoding_of_mark(&source->raw);
    source->encoding = marked != NULL ? marked : source->encoding;
    if (source->encoding == NULL || strcmp(source->encoding, "UTF-8") == 0) {
        source->kind = SOURCE_UTF8;
        source->text = source->raw;
        source->raw = (Buffer){0};
        check_utf8(source, 0);
    } else if ((intptr_t)(source->converter = iconv_open("UTF-8", source->encoding)) != -1) {
        source->kind = SOURCE_CONVERTED;
        convert(source);
    } else {
        source_fail(source, refusal(0, _("there is no encoding '%s'; 'iconv -l' lists them"),
                                    source->encoding));
        return;
    }
    source->start = text_starts_with(buffer_text(&source->text), "\xEF\xBB\xBF") ? 3 : 0;
    if (looks_binary(&source->text)) {
        source_fail(source, refusal(0, _("this is a binary file, or else text that needs an "
                                         "option such as --encoding UTF-16LE")));
    }
}

static void identify(Source *source) {
    const Buffer *raw = &source->raw;
    size_t needed = is_zip(raw) ? ZIP_FIRST_NAME + strlen(HODOKU_ENTRY) : LONGEST_SIGNATURE;
    if (raw->size < needed && !source->ended) {
        return;
    }
    const char *cause = why_not_text(raw);
    if (cause != NULL) {
        source_fail(source, refusal(0, "%s", cause));
    } else if (picture_has_signature(raw->bytes, raw->size)) {
        source->kind = SOURCE_PICTURE;
    } else {
        start_decoding(source);
    }
}

/* Reading. */

bool source_is_ready(const Source *source, int wait_ms) {
    struct pollfd request = {.fd = source->descriptor, .events = POLLIN};
    return source->descriptor < 0 || poll(&request, 1, wait_ms) != 0;
}

/* Returns 0 at the end, and -1 with errno on failure. */
static ssize_t read_some(Source *source, char *bytes) {
    if (source->descriptor < 0) {
        ptrdiff_t left = source->memory.end - source->memory.start;
        size_t size = left < READ_SIZE ? (size_t)left : READ_SIZE;
        memcpy(bytes, source->memory.start, size);
        source->memory.start += size;
        return (ssize_t)size;
    }
    ssize_t size = 0;
    while ((size = read(source->descriptor, bytes, READ_SIZE)) < 0 &&
           (errno == EINTR || errno == EAGAIN)) {
        source_is_ready(source, -1);
    }
    return size;
}

static bool read_into(Source *source, Buffer *buffer) {
    char *room = buffer_extend(buffer, READ_SIZE);
    ssize_t size = room != NULL ? read_some(source, room) : -1;
    if (size < 0) {
        const char *directory = _("this is a directory, not a file of puzzles");
        source_fail(source, refusal(0, "%s", errno == EISDIR ? directory : strerror(errno)));
        return false;
    }
    buffer->size -= READ_SIZE - (size_t)size;
    room[size] = '\0';
    source->bytes_read += (size_t)size;
    source->ended = size == 0;
    return true;
}

void source_fill(Source *source) {
    drop_front(&source->text, source->start);
    source->start = 0;
    if (source->kind == SOURCE_UTF8) { /* the usual case is read in place */
        size_t checked = source->text.size;
        buffer_write(&source->text, buffer_text(&source->raw), source->raw.size);
        buffer_clear(&source->raw);
        if (read_into(source, &source->text)) {
            check_utf8(source, checked);
        }
    } else if (!read_into(source, &source->raw)) {
        return;
    } else if (source->kind == SOURCE_UNKNOWN) {
        identify(source);
    } else if (source->kind == SOURCE_CONVERTED) {
        convert(source);
    } else if (source->raw.size > MEGABYTES(PICTURE_MAX_MB)) {
        source->ended = true; /* picture_read refuses it by its size */
    }
    if (source->text.failed) {
        source_fail(source, refusal(0, "%s", strerror(ENOMEM)));
    }
}

Span source_peek(Source *source) {
    if (source->after_cr && source->start < source->text.size) {
        source->start += source->text.bytes[source->start] == '\n';
        source->after_cr = false;
    }
    const char *text = buffer_text(&source->text);
    return (Span){text + source->start, text + source->text.size};
}

void source_skip(Source *source, size_t size) {
    const char *start = buffer_text(&source->text) + source->start;
    const char *end = start + size;
    for (const char *at = start; (at = memchr(at, '\r', (size_t)(end - at))) != NULL; at++) {
        source->line++;
    }
    for (const char *at = start; (at = memchr(at, '\n', (size_t)(end - at))) != NULL; at++) {
        bool follows_cr = at == start ? source->after_cr : at[-1] == '\r';
        source->line += !follows_cr;
    }
    source->after_cr = size > 0 ? end[-1] == '\r' : source->after_cr;
    source->start += size;
    source->searched = 0;
}

/* The size of the line ending that starts here: LF, CR, or Unicode's next line, line separator or
 * paragraph separator. 0 if none does. */
static size_t ending_size(const char *at) {
    if (*at == '\n' || *at == '\r') {
        return 1;
    }
    if (text_starts_with(at, "\xC2\x85")) {
        return 2;
    }
    return text_starts_with(at, "\xE2\x80\xA8") || text_starts_with(at, "\xE2\x80\xA9") ? 3 : 0;
}

char *source_take_line(Source *source) {
    size_t size = (size_t)span_length(source_peek(source));
    if (size == 0) {
        return NULL;
    }
    char *line = source->text.bytes + source->start;
    size_t at = source->searched;
    int nuls = 0;
    while ((at += strcspn(line + at, "\n\r\xC2\xE2")) < size && ending_size(line + at) == 0) {
        if (line[at] == '\0') { /* it would end the string */
            line[at] = '\1';
            nuls++;
        }
        at++;
    }
    long number = source->line + 1;
    if (nuls > MOST_NULS_IN_A_LINE) {
        source_fail(source, refusal(number, _("binary data starts here, so the rest is not read")));
        return NULL;
    }
    if (at > MEGABYTES(READER_MAX_LINE_MB)) {
        source_fail(source, refusal(number,
                                    _("this line is longer than the limit of %d MB, so the rest "
                                      "is not read"),
                                    READER_MAX_LINE_MB));
        return NULL;
    }
    if (at == size && !source->ended) {
        source->searched = at;
        return NULL;
    }
    source->start += at + ending_size(line + at);
    source->searched = 0;
    source->after_cr = line[at] == '\r';
    source->line = number;
    line[at] = '\0';
    return line;
}

/* Looking ahead for a document's parser. */

/* What a file or a text in memory still holds; 0 for a pipe. */
static uint64_t bytes_to_come(const Source *source) {
    struct stat status;
    if (source->descriptor < 0) {
        return (uint64_t)(source->memory.end - source->memory.start);
    }
    off_t place = lseek(source->descriptor, 0, SEEK_CUR);
    bool is_file = place >= 0 && fstat(source->descriptor, &status) == 0 && S_ISREG(status.st_mode);
    return is_file && status.st_size > place ? (uint64_t)(status.st_size - place) : 0;
}

/* A document that is longer than the longest line is no record of a stream, so it is taken to run
 * to the end of the input. All of that is measured before any more is parsed, so that one past the
 * limit is refused at once. */
static void fill_with_large_document(Source *source) {
    while (!source->ended) {
        uint64_t size = source->text.size - source->start + bytes_to_come(source);
        if (size > MEGABYTES(READER_MAX_DOCUMENT_MB)) {
            source_fail(source, refusal(source->line + 1,
                                        _("this document is larger than the limit of %d MB; give "
                                          "one puzzle on each line instead"),
                                        READER_MAX_DOCUMENT_MB));
            return;
        }
        source_fill(source);
    }
}

bool lookahead_extend(Lookahead *ahead) {
    Source *source = ahead->source;
    if (source == NULL || source->ended || ahead->starved) {
        return false;
    }
    if (!ahead->may_wait) {
        ahead->starved = true;
        return false;
    }
    drop_front(&source->text, source->start);
    source->start = 0;
    size_t size = source->text.size;
    if (size > MEGABYTES(READER_MAX_LINE_MB)) {
        fill_with_large_document(source);
    }
    /* A large text grows by doubling, so that time stays linear even if the parser goes over all of
     * it again. */
    while (!source->ended &&
           (source->text.size == size || (size > READ_SIZE && source->text.size < 2 * size &&
                                          source_is_ready(source, BUSY_WRITER_MS)))) {
        source_fill(source);
    }
    /* After a failure the parser gets no more, but keeps what it had until it stops. */
    size_t end = source->failure.kind == RECORD_ERROR ? size : source->text.size;
    ahead->text = (Span){source->text.bytes + ahead->skipped, source->text.bytes + end};
    return end > size;
}

/* The hot path: lines of 81 digits or dots, as benchmarks and generators write them. */

/* The first three cells show nearly every puzzle not to be full. */
static bool is_full(const uint8_t *cells) {
    return cells[0] * cells[1] * cells[2] != 0 && memchr(cells, 0, CELL_COUNT) == NULL;
}

static int take_plain_lines_at_hand(Source *source, const Grid *previous, Grid *grids, int most) {
    Span text = source_peek(source);
    bool are_full = is_full(previous->cells);
    const char *line = text.start;
    int count = 0;
    for (; count < most && text.end - line > CELL_COUNT; count++) {
        const char *ending = line + CELL_COUNT + (line[CELL_COUNT] == '\r');
        if (*ending != '\n' || !parse_plain_cells(line, grids[count].cells) ||
            is_full(grids[count].cells) != are_full) {
            break;
        }
        line = ending + 1;
    }
    source->start += (size_t)(line - text.start);
    source->searched = count > 0 ? 0 : source->searched;
    source->line += count;
    return count;
}

/* Whether all that is left of the text may be the start of a plain line. */
static bool needs_more(Source *source) {
    Span text = source_peek(source);
    return !source->ended && span_length(text) <= CELL_COUNT && span_is_all(text, DIGITS ".");
}

/* The solver is faster on long runs, so this reads on for as long as it need not wait. */
int source_take_plain_lines(Source *source, const Grid *previous, Grid *grids, int most) {
    int count = take_plain_lines_at_hand(source, previous, grids, most);
    while (count < most && needs_more(source) && (count == 0 || source_is_ready(source, 0))) {
        source_fill(source);
        count += take_plain_lines_at_hand(source, previous, grids + count, most - count);
    }
    return count;
}
