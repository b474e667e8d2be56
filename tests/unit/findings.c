/* Inputs that once broke a fuzz target. They pass by not crashing under the sanitizers. */
#include "fuzz/targets.h"
#include "support/check.h"

TEST(fuzz_findings_stay_fixed) {
  g_autofree char *folder = source_path("tests/fuzz/findings");
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  int count = 0;
  for (const char *name; (name = g_dir_read_name(listing)); count++) {
    g_autofree char *path = g_build_filename(folder, name, NULL),
                    *target = g_strndup(name, strcspn(name, "-")), *data = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    fuzz_target(target)(data, size);
  }
  g_assert_cmpint(count, >, 0);
}
