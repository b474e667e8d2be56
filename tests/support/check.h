/* Assertions and registration shared by all the tests. */
#pragma once

#include "support/scratch.h"

#include <string.h>

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
/* Runs a script, and checks its status and that `part` is in its output or its errors. */
#define assert_script(script, status, part) check_script(script, status, part, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
void check_script(const char *script, int status, const char *part, const char *file, int line);

/* Each test runs in a scratch folder of its own. */
void add_test(const char *file, const char *name, void (*test)(void));

/* Defines and registers a test, named after its file and function. */
#define TEST(name)                                                                                 \
  static void name(void);                                                                          \
  __attribute__((constructor)) static void add_##name(void) {                                      \
    add_test(__FILE__, #name, name);                                                               \
  }                                                                                                \
  static void name(void)
