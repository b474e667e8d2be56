#include "games/jump/solver_cache.h"

Knowledge knowledge_new(void) {
  return (Knowledge){.undone = g_array_new(false, false, sizeof(Jump)),
                     .marks = g_array_new(false, false, sizeof(JumpVerdict))};
}

void knowledge_clear(Knowledge *knowledge) {
  knowledge_forget(knowledge);
  g_array_unref(knowledge->undone);
  g_array_unref(knowledge->marks);
}

static void forget_this_position(Knowledge *knowledge) {
  knowledge->searched = false;
  knowledge->marking = 0;
  knowledge->blamed = (JumpVerdict){0};
  if (knowledge->marks->len)
    g_array_set_size(knowledge->marks, 0);
}

void knowledge_forget(Knowledge *knowledge) {
  g_clear_pointer(&knowledge->line, g_array_unref);
  g_clear_pointer(&knowledge->loss, g_free);
  forget_this_position(knowledge);
}

void knowledge_after_jump(Knowledge *knowledge, Jump jump) {
  Jump planned;
  if (!knowledge_next_jump(knowledge, &planned) || !jump_equal(jump, planned))
    knowledge->strayed++;
  else if (knowledge->undone->len)
    g_array_set_size(knowledge->undone, knowledge->undone->len - 1);
  else
    knowledge->played++;
  knowledge->since_loss++;
  forget_this_position(knowledge);
}

/* A position one jump before a win is a win. */
void knowledge_after_undo(Knowledge *knowledge, Jump jump) {
  if (knowledge->strayed)
    knowledge->strayed--;
  else if (knowledge->line)
    g_array_append_val(knowledge->undone, jump);
  if (knowledge->since_loss-- == 0)
    g_clear_pointer(&knowledge->loss, g_free);
  forget_this_position(knowledge);
}

void knowledge_learn(Knowledge *knowledge, const Solution *solution) {
  knowledge->searched = true;
  if (solution->verdict == VERDICT_LOST) {
    g_free(knowledge->loss);
    knowledge->loss = g_strdup(solution->reason);
    knowledge->since_loss = 0;
  } else if (solution->verdict == VERDICT_WINNABLE) {
    g_clear_pointer(&knowledge->line, g_array_unref);
    knowledge->line = g_array_ref(solution->line);
    knowledge->played = knowledge->strayed = 0;
    g_array_set_size(knowledge->undone, 0);
  }
}

Verdict knowledge_verdict(const Knowledge *knowledge) {
  if (knowledge->line && !knowledge->strayed)
    return VERDICT_WINNABLE;
  return knowledge->loss ? VERDICT_LOST : VERDICT_UNKNOWN;
}

bool knowledge_next_jump(const Knowledge *knowledge, Jump *jump) {
  const GArray *undone = knowledge->undone;
  if (knowledge_verdict(knowledge) != VERDICT_WINNABLE ||
      (!undone->len && knowledge->played == line_length(knowledge->line)))
    return false;
  *jump = undone->len ? g_array_index(undone, Jump, undone->len - 1)
                      : line_jump(knowledge->line, knowledge->played);
  return true;
}
