/* Vector instructions chosen when the program starts, so the binary runs on any processor. */
#pragma once

/* The dispatcher runs before ThreadSanitizer is ready for it. */
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) &&                        \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define VECTORISED
#endif
