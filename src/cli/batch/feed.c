/* Cuts a command's inputs into chunks of work. An input that cannot be read becomes a chunk with
 * one error in it, so that the message is printed in its turn. */
#include "batch_parts.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* With no input named, there is one: standard input. */
static int input_count(const Options *options) {
    return larger(options->input_count, 1);
}

static const char *input_word(const Options *options, int index) {
    return options->input_count > 0 ? options->inputs[index] : "-";
}

ChunkFeed feed_of_inputs(const Options *options) {
    ChunkFeed feed = {.options = options};
    for (int i = 0; i < input_count(options); i++) {
        feed.bytes_total += input_size(input_word(options, i));
    }
    return feed;
}

ChunkFeed feed_of_numbers(long count) {
    return (ChunkFeed){.task_count = count};
}

bool feed_is_typed(const ChunkFeed *feed) {
    for (int i = 0; feed->options != NULL && i < input_count(feed->options); i++) {
        if (strcmp(input_word(feed->options, i), "-") == 0 && isatty(STDIN_FILENO)) {
            return true;
        }
    }
    return false;
}

void feed_close(ChunkFeed *feed) {
    if (feed->reader != NULL) {
        feed->bytes_before += reader_bytes_used(feed->reader);
        reader_free(feed->reader);
        input_close(&feed->input);
        feed->reader = NULL;
    }
}

static void put_error(Chunk *chunk, const char *cause) {
    chunk->kind = CHUNK_OF_RECORDS;
    chunk->count = 1;
    chunk->records[0] = (Record){.kind = RECORD_ERROR};
    snprintf(chunk->records[0].text, RECORD_TEXT_SIZE, "%s", cause);
}

static void open_next_input(ChunkFeed *feed, Chunk *chunk) {
    OpenInput *input = &feed->input;
    char cause[RECORD_TEXT_SIZE];
    feed->found = false;
    if (!input_open(input, input_word(feed->options, feed->next_input++), cause)) {
        put_error(chunk, cause);
        return;
    }
    feed->reader = input_reader(feed->options, input);
    if (feed->reader == NULL) {
        input_close(input);
        put_error(chunk, _("out of memory"));
    }
}

static void take_records(ChunkFeed *feed, Chunk *chunk, int most) {
    chunk->kind = CHUNK_OF_RECORDS;
    while (chunk->count < smaller(most, CHUNK_RECORDS) &&
           reader_next(feed->reader, &chunk->records[chunk->count], chunk->count == 0)) {
        Record *record = &chunk->records[chunk->count++];
        feed->numbered += record->kind == RECORD_PUZZLE || record->kind == RECORD_INVALID;
        feed->found |= record->kind != RECORD_WARNING;
        if (feed->input.title != NULL) {
            text_copy_printable(record->text, sizeof record->text, feed->input.title);
        }
    }
}

static void read_chunk(ChunkFeed *feed, Chunk *chunk, int most) {
    chunk->kind = CHUNK_OF_GRIDS;
    chunk->count = reader_next_plain(feed->reader, chunk->grids, most, &chunk->first_line);
    feed->numbered += chunk->count;
    feed->found |= chunk->count > 0;
    if (chunk->count == 0) {
        take_records(feed, chunk, most);
    }
    if (feed->bytes_total > 0) {
        uint64_t used = feed->bytes_before + reader_bytes_used(feed->reader);
        chunk->fraction = (double)used / (double)feed->bytes_total;
    }
    if (chunk->count == 0) {
        feed_close(feed);
        if (!feed->found) {
            put_error(chunk, _("no puzzle found"));
        }
    }
}

static void take_from_inputs(ChunkFeed *feed, Chunk *chunk, int most) {
    while (chunk->count == 0) {
        if (feed->reader != NULL) {
            read_chunk(feed, chunk, most);
        } else if (feed->next_input < input_count(feed->options)) {
            open_next_input(feed, chunk);
        } else {
            return;
        }
    }
}

static void take_numbers(ChunkFeed *feed, Chunk *chunk, int most) {
    long left = feed->task_count - feed->numbered;
    chunk->kind = CHUNK_OF_NUMBERS;
    chunk->count = left < most ? (int)left : most;
    feed->numbered += chunk->count;
    chunk->fraction = left > 0 ? (double)feed->numbered / (double)feed->task_count : 1;
}

bool feed_next(ChunkFeed *feed, Chunk *chunk, int most) {
    chunk->count = 0;
    chunk->fraction = 0;
    chunk->first_number = feed->numbered + 1;
    if (feed->options == NULL) {
        take_numbers(feed, chunk, most);
    } else {
        take_from_inputs(feed, chunk, most);
    }
    chunk->name = feed->input.name;
    chunk->last_number = feed->numbered;
    return chunk->count > 0;
}
