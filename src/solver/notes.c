#include "solver/notes.h"

void solver_notes_clear(SolverNotes *notes) {
  g_clear_pointer(&notes->lost_finishes, g_array_unref);
  g_clear_pointer(&notes->study, study_free);
  notes->seconds = 0;
}

SolverNotes solver_notes_steal(SolverNotes *notes) {
  SolverNotes stolen = *notes;
  *notes = (SolverNotes){0};
  return stolen;
}

char *solver_notes_describe(const SolverNotes *notes) {
  enum { MOST_NAMED = 6 };
  if (!notes->study || !notes->lost_finishes->len)
    return NULL;
  g_autoptr(GArray) open = g_array_new(false, false, sizeof(Square));
  study_list_finishes(notes->study, false, open);
  GString *text = g_string_new("");
  g_string_printf(text, "%u of %u finishes still open", open->len,
                  open->len + notes->lost_finishes->len);
  for (guint i = 0; i < open->len && open->len <= MOST_NAMED; i++)
    g_string_append_printf(text, "%s" SQUARE_FORMAT, i ? " " : ": ",
                           SQUARE_PARTS(g_array_index(open, Square, i)));
  return g_string_free(text, false);
}
