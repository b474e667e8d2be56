/* libFuzzer's entry point. LASTPEG_FUZZ names the target. */
#include "fuzz/targets.h"

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  fuzz_target(g_getenv("LASTPEG_FUZZ"))((const char *)data, size);
  return 0;
}
