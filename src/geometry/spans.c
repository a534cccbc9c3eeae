#include "geometry/spans.h"

#include <string.h>

void spans_add(Spans *spans, Span span)
{
    if (span.to - span.from <= SLIVER) {
        return;
    }
    if (spans->count == 0) {
        spans->spans[spans->count++] = span;
        return;
    }
    int first = 0;
    while (first < spans->count && spans->spans[first].to < span.from - SLIVER) {
        first++;
    }
    int end = first;
    while (end < spans->count && spans->spans[end].from <= span.to + SLIVER) {
        end++;
    }
    if (first == end && spans->count == MAX_SPANS) { /* full: it joins a neighbour */
        first = min_int(first, MAX_SPANS - 1);
        end = first + 1;
    }
    if (first < end) {
        span.from = min_real(span.from, spans->spans[first].from);
        span.to = max_real(span.to, spans->spans[end - 1].to);
    }
    memmove(&spans->spans[first + 1], &spans->spans[end],
            (size_t)(spans->count - end) * sizeof span);
    spans->spans[first] = span;
    spans->count += 1 - (end - first);
}

void spans_subtract(Spans *spans, const Spans *cuts)
{
    if (spans->count == 0 || cuts->count == 0) {
        return;
    }
    Spans left = {0};
    for (int i = 0; i < spans->count; i++) {
        Span rest = spans->spans[i];
        for (int j = 0; j < cuts->count; j++) {
            spans_add(&left, (Span){rest.from, min_real(rest.to, cuts->spans[j].from)});
            rest.from = max_real(rest.from, cuts->spans[j].to);
        }
        spans_add(&left, rest);
    }
    *spans = left;
}
