/* The program under `ulimit -v`. Limits are counted from the least at which it starts, since that
 * depends on the libraries it is linked with. */
#include "support/check.h"
#include "support/positions.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define HAS_SANITIZER
#endif
#endif

#if defined(HAS_SANITIZER) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
static const char *const WHY_SKIPPED = "a sanitizer cannot start under ulimit -v";
#elif !defined(__linux__)
static const char *const WHY_SKIPPED = "memory is measured against its limit only on Linux";
#else
static const char *const WHY_SKIPPED = NULL;
#endif

static bool is_skipped(void) {
  if (WHY_SKIPPED)
    g_test_skip(WHY_SKIPPED);
  return WHY_SKIPPED != NULL;
}

static char *limited_to(int mebibytes, const char *script) {
  return g_strdup_printf("ulimit -c 0; ulimit -v %d; %s", mebibytes * 1024, script);
}

static int mebibytes_to_start(void) {
  enum { PLENTY = 256 };
  for (int mebibytes = 1; mebibytes < PLENTY; mebibytes++) {
    g_autofree char *script = limited_to(mebibytes, "lastpeg verify 4");
    g_auto(Run) run = run_script(script);
    if (run.status == 0)
      return mebibytes;
  }
  g_error("lastpeg does not start in %d MiB", PLENTY);
}

static void assert_with_spare(int mebibytes, const char *script, int status, const char *part) {
  g_autofree char *limited = limited_to(mebibytes_to_start() + mebibytes, script);
  assert_script(limited, status, part);
}

TEST(a_hard_search_ends_unknown_however_little_memory_there_is) {
  if (is_skipped())
    return;
  write_file("undecided", UNDECIDED_GAME);
  assert_with_spare(2, "lastpeg solve undecided", 3, "; unknown: memory ran out");
  assert_with_spare(18, "lastpeg solve undecided --time 1", 3, "; unknown: ");
  assert_with_spare(23, "lastpeg solve undecided --time 2", 3, "; unknown: ");
}

/* 19 MiB is room for small searches, and not for the stack of a second thread. */
TEST(one_thread_reaches_both_verdicts) {
  if (is_skipped())
    return;
  assert_with_spare(19, "lastpeg solve french --time 600", 0, "; winnable: ");
  assert_with_spare(19, "echo oooo | lastpeg solve - --time 600", 1, "every line was tried");
}

TEST(a_board_with_no_room_for_a_copy_is_unknown) {
  if (is_skipped())
    return;
  write_file("strayed", "start 10000\n1,500 -1,500\n");
  assert_with_spare(30, "lastpeg solve ./strayed", 3, "; unknown: memory ran out");
  assert_with_spare(30, "lastpeg solve 10000", 3, "; unknown: memory ran out");
}

TEST(a_hint_is_answered_with_no_room_for_a_thread) {
  if (is_skipped())
    return;
  assert_with_spare(2, "echo hint | lastpeg shell english", 0, "Unknown: memory ran out");
  assert_with_spare(19, "echo hint | lastpeg shell hook", 0, "The position is winnable");
}

TEST(counting_says_when_the_system_has_no_more_memory) {
  if (is_skipped())
    return;
  assert_with_spare(2, "lastpeg count english", 2, "the system has no more memory");
  assert_with_spare(24, "lastpeg count english", 2, "the system has no more memory");
  assert_with_spare(24, "lastpeg count 141", 2, "the system has no more memory");
}
