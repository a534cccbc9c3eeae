#include "base/basics.h"

#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *allocate(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *reallocate(void *memory, size_t size)
{
    return or_abort(realloc(memory, size));
}
