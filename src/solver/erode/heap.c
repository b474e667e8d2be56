#include "solver/erode/heap.h"

static inline bool is_before(HeapEntry a, HeapEntry b) {
  if (a.order != b.order)
    return a.order < b.order;
  if (a.square.y != b.square.y)
    return a.square.y < b.square.y;
  return a.square.x < b.square.x;
}

void heap_clear(Heap *heap) {
  g_free(heap->entries);
  *heap = (Heap){0};
}

void heap_push(Heap *heap, HeapEntry entry) {
  if (heap->count == heap->room) {
    heap->room = 2 * heap->room + 1;
    heap->entries = g_renew(HeapEntry, heap->entries, heap->room);
  }
  size_t place = heap->count++;
  for (; place && is_before(entry, heap->entries[(place - 1) / 2]); place = (place - 1) / 2)
    heap->entries[place] = heap->entries[(place - 1) / 2];
  heap->entries[place] = entry;
}

HeapEntry heap_pop(Heap *heap) {
  HeapEntry *entries = heap->entries;
  HeapEntry lowest = entries[0];
  HeapEntry last = entries[--heap->count];
  size_t place = 0;
  for (size_t child = 1; child < heap->count; child = 2 * place + 1) {
    if (child + 1 < heap->count && is_before(entries[child + 1], entries[child]))
      child++;
    if (!is_before(entries[child], last))
      break;
    entries[place] = entries[child];
    place = child;
  }
  entries[place] = last;
  return lowest;
}
