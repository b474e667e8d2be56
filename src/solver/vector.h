/* Vector instructions chosen when the program starts, so the binary runs on any processor. */
#pragma once

/* The dispatcher runs before ThreadSanitizer is ready for it. */
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) &&                        \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define VECTORISED
#endif

/* Rounds `count` down to a multiple of `lanes`, a power of two. As the bound of a loop whose count
 * is already such a multiple, it tells the compiler that no scalar tail is needed. */
static inline int whole_vectors(int count, int lanes) {
  return count & -lanes;
}
