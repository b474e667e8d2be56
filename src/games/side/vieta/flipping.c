#include "games/side/vieta/flipping.h"

bool ask_for_root(const Context *context, Letter letter, Response *response, GError **error) {
  Vieta trial = *(const Vieta *)context->game->state;
  if (!vieta_flip(&trial, letter, error))
    return false;
  g_autofree char *words = g_strdup_printf("flip %c to", letter_name(letter));
  int64_t fixed = trial.pair[other_letter(letter)];
  response_say(response, INK_MARK, "Keep %c = %" PRId64 " and k = %s. What else can %c be?",
               letter_name(other_letter(letter)), fixed, wide_text(trial.k).text,
               letter_name(letter));
  if (context->on_screen)
    response_prompt(response, words);
  else
    response_say(response, INK_PLAIN, "Type %s and the number.", words);
  return true;
}

bool run_flip(void *state, const Context *context, const Arguments *arguments, Response *response,
              GError **error) {
  g_autofree char *line = g_strconcat("flip ", arguments->text, NULL);
  response_play_line(response, line);
  if (!g_str_equal(argument_at(arguments, 1), "to"))
    response_count_hint(response);
  return true;
}

bool run_root(void *state, const Context *context, const Arguments *arguments, Response *response,
              GError **error) {
  if (!g_str_equal(arguments->text, "a") && !g_str_equal(arguments->text, "b"))
    return fail(error, "usage: root a|b");
  return ask_for_root(context, *arguments->text == 'a' ? LETTER_A : LETTER_B, response, error);
}
