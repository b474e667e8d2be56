/* Large blocks of memory, for work that can make do with less.
 *
 * GLib ends the program when even a small allocation fails. So under a limit such as `ulimit -v`,
 * large blocks are refused while there is still a reserve for the small ones of every thread. That
 * needs the size of the process, which is known only on Linux; elsewhere a block is refused when
 * the system refuses it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>

/* Whether the process has a limit on its address space or its data. */
bool memory_is_limited(void);
/* Whether `bytes` more can be taken without touching the reserve. */
bool memory_has_room(size_t bytes);
/* Both give NULL if there is no room, and need `bytes` above 0. Free the block with g_free. */
void *memory_try(size_t bytes);
void *memory_try_zeroed(size_t bytes);

/* For a large block that is about to be filled: far fewer page faults and address lookups. */
static inline void prefer_large_pages(void *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
  const size_t page = 2 << 20, before_first = -(uintptr_t)block % page;
  if (bytes >= before_first + page)
    madvise((char *)block + before_first, (bytes - before_first) / page * page, MADV_HUGEPAGE);
#endif
}
