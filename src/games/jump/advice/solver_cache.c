#include "games/jump/advice/solver_cache.h"

SolverCache solver_cache_new(void) {
  return (SolverCache){.undone = g_array_new(false, false, sizeof(Jump)),
                       .finishes = g_array_new(false, false, sizeof(Finish)),
                       .marks = g_array_new(false, false, sizeof(JumpVerdict))};
}

void solver_cache_clear(SolverCache *cache) {
  solver_cache_forget(cache);
  g_array_unref(cache->undone);
  g_array_unref(cache->finishes);
  g_array_unref(cache->marks);
}

static void forget_this_position(SolverCache *cache) {
  cache->was_searched = false;
  cache->foretold = VERDICT_UNKNOWN;
  cache->marking_rounds = cache->nudges = 0;
  cache->blamed = (JumpVerdict){0};
  solver_notes_clear(&cache->notes);
  solver_notes_clear(&cache->blamed_notes);
  if (cache->marks->len)
    g_array_set_size(cache->marks, 0);
}

static void keep_finishes(SolverCache *cache, Verdict kept) {
  for (guint i = cache->finishes->len; i-- > 0;)
    if (g_array_index(cache->finishes, Finish, i).verdict != kept)
      g_array_remove_index_fast(cache->finishes, i);
}

static Verdict mark_on(const SolverCache *cache, Jump jump) {
  for (guint i = 0; i < cache->marks->len; i++)
    if (jump_equal(g_array_index(cache->marks, JumpVerdict, i).jump, jump))
      return g_array_index(cache->marks, JumpVerdict, i).verdict;
  return VERDICT_UNKNOWN;
}

void solver_cache_forget(SolverCache *cache) {
  g_clear_pointer(&cache->line, g_array_unref);
  cache->is_lost = false;
  g_array_set_size(cache->finishes, 0);
  forget_this_position(cache);
}

void solver_cache_after_jump(SolverCache *cache, Jump jump) {
  Jump planned;
  if (!solver_cache_next_jump(cache, &planned) || !jump_equal(jump, planned))
    cache->strayed++;
  else if (cache->undone->len)
    g_array_set_size(cache->undone, cache->undone->len - 1);
  else
    cache->played++;
  cache->since_loss++;
  keep_finishes(cache, VERDICT_LOST);
  Verdict mark = mark_on(cache, jump);
  SolverNotes notes = {0};
  if (jump_equal(jump, cache->blamed.jump))
    notes = solver_notes_steal(&cache->blamed_notes);
  forget_this_position(cache);
  cache->foretold = mark;
  solver_cache_keep_notes(cache, notes);
}

/* A position one jump before a win is a win. */
void solver_cache_after_undo(SolverCache *cache, Jump jump) {
  if (cache->strayed)
    cache->strayed--;
  else if (cache->line)
    g_array_append_val(cache->undone, jump);
  if (cache->since_loss == 0)
    cache->is_lost = false;
  cache->since_loss--;
  keep_finishes(cache, VERDICT_WINNABLE);
  forget_this_position(cache);
}

void solver_cache_learn(SolverCache *cache, const Solution *solution) {
  cache->was_searched = true;
  if (solution->verdict == VERDICT_LOST) {
    cache->is_lost = true;
    cache->since_loss = 0;
  } else if (solution->verdict == VERDICT_WINNABLE) {
    g_clear_pointer(&cache->line, g_array_unref);
    cache->line = g_array_ref(solution->line);
    cache->is_short = false;
    cache->played = cache->strayed = 0;
    g_array_set_size(cache->undone, 0);
  }
}

static Finish *find_finish(const SolverCache *cache, Square square) {
  for (guint i = 0; i < cache->finishes->len; i++)
    if (square_equal(g_array_index(cache->finishes, Finish, i).square, square))
      return &g_array_index(cache->finishes, Finish, i);
  return NULL;
}

Finish solver_cache_finish(const SolverCache *cache, Square square) {
  const Finish *known = find_finish(cache, square);
  return known ? *known : (Finish){square};
}

void solver_cache_learn_finish(SolverCache *cache, Finish finish) {
  Finish *known = find_finish(cache, finish.square);
  if (known)
    *known = finish;
  else
    g_array_append_val(cache->finishes, finish);
}

SolverNotes solver_cache_lend_notes(SolverCache *cache) {
  SolverNotes notes = solver_notes_steal(&cache->notes);
  if (!notes.lost_finishes)
    notes.lost_finishes = g_array_new(false, false, sizeof(Square));
  g_array_set_size(notes.lost_finishes, 0);
  for (guint i = 0; i < cache->finishes->len; i++) {
    Finish finish = g_array_index(cache->finishes, Finish, i);
    if (finish.verdict == VERDICT_LOST)
      g_array_append_val(notes.lost_finishes, finish.square);
  }
  return notes;
}

void solver_cache_keep_notes(SolverCache *cache, SolverNotes notes) {
  solver_notes_clear(&cache->notes);
  cache->notes = notes;
  for (guint i = 0; notes.lost_finishes && i < notes.lost_finishes->len; i++) {
    Finish finish = {g_array_index(notes.lost_finishes, Square, i), VERDICT_LOST};
    solver_cache_learn_finish(cache, finish);
  }
}

Verdict solver_cache_verdict(const SolverCache *cache) {
  if (cache->line && !cache->strayed)
    return VERDICT_WINNABLE;
  return cache->is_lost ? VERDICT_LOST : VERDICT_UNKNOWN;
}

bool solver_cache_has_short_win(const SolverCache *cache) {
  return cache->is_short && solver_cache_verdict(cache) == VERDICT_WINNABLE;
}

bool solver_cache_next_jump(const SolverCache *cache, Jump *jump) {
  const GArray *undone = cache->undone;
  if (solver_cache_verdict(cache) != VERDICT_WINNABLE ||
      (!undone->len && cache->played == line_length(cache->line)))
    return false;
  *jump = undone->len ? g_array_index(undone, Jump, undone->len - 1)
                      : line_jump(cache->line, cache->played);
  return true;
}
