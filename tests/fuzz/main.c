/* What libFuzzer calls. One program serves every reader, which --reader=NAME picks. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FLAG_NAME "--reader="

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const Target *target = targets;

void give_up(const char *condition, const char *shown)
{
    fprintf(stderr, "Not so: %s\n%.2000s\n", condition, shown);
    abort();
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *flag = *argc > 1 ? (*argv)[1] : "";
    const char *name = strncmp(flag, FLAG_NAME, strlen(FLAG_NAME)) ? "" : flag + strlen(FLAG_NAME);
    while (target->name && !string_is(target->name, name)) {
        target++;
    }
    REQUIRE(target->name, "The first argument must be " FLAG_NAME "NAME.");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target->try_input((PkFile){"input", (const char *)bytes, size});
    return 0;
}

static json_t *document_in(const uint8_t *bytes, size_t size)
{
    return target->is_json ? json_loadb((const char *)bytes, size, 0, NULL) : NULL;
}

/* Frees the document. Returns 0 if it does not fit. */
static size_t write_out(json_t *document, uint8_t *bytes, size_t room)
{
    Text text = {0};
    add_json(&text, document, JSON_COMPACT);
    size_t size = text.length <= room ? text.length : 0;
    memcpy(bytes, text_string(&text), size);
    text_free(&text);
    json_decref(document);
    return size;
}

/* Changed bytes are seldom JSON, and would try little but jansson. So most go to values. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    Random random = {seed};
    json_t *document = random_below(&random, 8) ? document_in(bytes, size) : NULL;
    if (!document) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    mutate_document(document, &random);
    return write_out(document, bytes, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *one, size_t one_size, const uint8_t *other,
                                 size_t other_size, uint8_t *bytes, size_t room, unsigned seed)
{
    Random random = {seed};
    json_t *document = document_in(one, one_size);
    if (document) {
        json_t *donor = document_in(other, other_size);
        cross_documents(document, donor, &random);
        json_decref(donor);
        return write_out(document, bytes, room);
    }
    size_t head = (size_t)random_below(&random, (int)(one_size < room ? one_size : room) + 1);
    size_t tail = (size_t)random_below(&random, (int)other_size + 1);
    tail = tail < room - head ? tail : room - head;
    memcpy(bytes, one, head);
    memcpy(bytes + head, other + other_size - tail, tail);
    return head + tail;
}
