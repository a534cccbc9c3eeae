/* The parts of a straight leg that lie in something, as shares of the way along it. */
#pragma once

#include "base/basics.h"

enum { MAX_SPANS = 32 };

/* A span shorter than this is a graze, and a break shorter than this is no break. */
#define SLIVER 1e-9

typedef struct {
    double from, to;
} Span;

/* In order, and apart from each other. Only `count` needs a value to begin with. */
typedef struct {
    int count;
    Span spans[MAX_SPANS];
} Spans;

void spans_add(Spans *spans, Span span);
void spans_subtract(Spans *spans, const Spans *cuts);
