#include "system/thread.h"

#include "system/memory.h"

/* The prover recurses once a jump, up to 2,048 deep. The default is 8 MiB with glibc, which wastes
 * a limited address space, but 512 KiB on macOS and 128 KiB with musl. */
enum { STACK_BYTES = 4 << 20 };

bool thread_try_start(pthread_t *thread, void *(*work)(void *data), void *data) {
  pthread_attr_t attributes;
  /* A thread that took the last of the room would leave none for its work. */
  if (!memory_has_room(2 * (size_t)STACK_BYTES) || pthread_attr_init(&attributes) != 0)
    return false;
  bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                 pthread_create(thread, &attributes, work, data) == 0;
  pthread_attr_destroy(&attributes);
  return started;
}

void thread_run_both(void *(*work)(void *data), void *first, void *second) {
  pthread_t thread;
  bool has_thread = thread_try_start(&thread, work, second);
  work(first);
  if (has_thread)
    pthread_join(thread, NULL);
  else
    work(second);
}
