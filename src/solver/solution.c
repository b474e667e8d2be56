#include "solver/solution.h"

void solution_clear(Solution *solution) {
  g_clear_pointer(&solution->reason, g_free);
  g_clear_pointer(&solution->line, g_array_unref);
}

const char *verdict_name(Verdict verdict) {
  static const char *const names[] = {
      [VERDICT_UNKNOWN] = "unknown", [VERDICT_WINNABLE] = "winnable", [VERDICT_LOST] = "lost"};
  return names[verdict];
}
