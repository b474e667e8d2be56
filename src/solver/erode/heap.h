/* Squares in order of a number. Ties go by row and then column, so that the same piece of board is
 * worked in the same order wherever it lies. */
#pragma once

#include "pegs/square.h"

typedef struct {
  int32_t order;
  Square square;
} HeapEntry;

/* All zeros is an empty heap. */
typedef struct {
  HeapEntry *entries;
  size_t count, room;
} Heap;

void heap_clear(Heap *heap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Heap, heap_clear)

void heap_push(Heap *heap, HeapEntry entry);
/* Takes out the lowest. There must be one. */
HeapEntry heap_pop(Heap *heap);
