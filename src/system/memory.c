#include "system/memory.h"

#include <glib.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Covers the working arrays of two searches on the largest grid, and a frame of the screen. */
enum { RESERVE = 16 << 20 };

/* In bytes, or RLIM_INFINITY. */
static rlim_t address_limit = RLIM_INFINITY, data_limit = RLIM_INFINITY;

/* Left alone, glibc sets 64 MiB of addresses aside for each thread, and keeps freed blocks. */
static void make_malloc_frugal(void) {
#ifdef __GLIBC__
  enum { RETURN_BLOCKS_FROM = 256 << 10 /* bytes */ };
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, RETURN_BLOCKS_FROM);
#endif
}

static bool has_a_limit(void) {
  return address_limit != RLIM_INFINITY || data_limit != RLIM_INFINITY;
}

static void read_limits(void) {
  struct rlimit limit;
#ifdef RLIMIT_AS /* OpenBSD has none */
  if (getrlimit(RLIMIT_AS, &limit) == 0)
    address_limit = limit.rlim_cur;
#endif
  if (getrlimit(RLIMIT_DATA, &limit) == 0)
    data_limit = limit.rlim_cur;
  if (has_a_limit())
    make_malloc_frugal();
}

bool memory_is_limited(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, read_limits);
  return has_a_limit();
}

/* What counts against each limit, in bytes. False if the system does not say. */
static bool read_usage(uint64_t *addresses, uint64_t *data) {
  FILE *file = fopen("/proc/self/statm", "re");
  if (!file)
    return false;
  unsigned long total_pages, data_pages;
  bool is_read = fscanf(file, "%lu %*u %*u %*u %*u %lu", &total_pages, &data_pages) == 2;
  fclose(file);
  if (!is_read)
    return false;
  uint64_t page = (uint64_t)sysconf(_SC_PAGESIZE);
  *addresses = total_pages * page;
  *data = data_pages * page;
  return true;
}

bool memory_has_room(size_t bytes) {
  uint64_t addresses, data;
  if (!memory_is_limited() || !read_usage(&addresses, &data))
    return true;
  uint64_t wanted = (uint64_t)bytes + RESERVE;
  return addresses + wanted <= (uint64_t)address_limit && data + wanted <= (uint64_t)data_limit;
}

static void *allocate_if_room(size_t bytes, void *(*allocate)(gsize bytes)) {
  if (!memory_is_limited())
    return allocate(bytes);
  /* Two threads must not both be promised the same room. */
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  void *block = memory_has_room(bytes) ? allocate(bytes) : NULL;
  pthread_mutex_unlock(&lock);
  return block;
}

void *memory_try(size_t bytes) {
  return allocate_if_room(bytes, g_try_malloc);
}

void *memory_try_zeroed(size_t bytes) {
  return allocate_if_room(bytes, g_try_malloc0);
}
