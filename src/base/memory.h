/* Advice to the system about memory. */
#pragma once

#include <stdint.h>
#include <sys/mman.h>

/* For a large block that is about to be filled: far fewer page faults and address lookups. */
static inline void prefer_large_pages(void *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
  const size_t page = 2 << 20, before_first = -(uintptr_t)block % page;
  if (bytes >= before_first + page)
    madvise((char *)block + before_first, (bytes - before_first) / page * page, MADV_HUGEPAGE);
#endif
}
