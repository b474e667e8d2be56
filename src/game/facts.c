#include "game/facts.h"

#include "game/game.h"

Facts facts_of(Game *game) {
  game_refresh(game);
  return facts_of_refreshed(game);
}

Facts facts_of_refreshed(const Game *game) {
  Facts facts = {g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free)};
  game->kind->status(game, &facts);
  if (game->title)
    facts_add(&facts, "title", "%s", game->title);
  return facts;
}

void facts_clear(Facts *facts) {
  g_ptr_array_unref(facts->keys);
  g_ptr_array_unref(facts->values);
}

void facts_add(Facts *facts, const char *key, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(facts->keys, (char *)key);
  g_ptr_array_add(facts->values, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void facts_add_absent(Facts *facts, const char *key) {
  facts_add(facts, key, "%s", "");
}

const char *facts_get(const Facts *facts, const char *key) {
  guint index;
  return g_ptr_array_find_with_equal_func(facts->keys, key, g_str_equal, &index)
             ? facts->values->pdata[index]
             : NULL;
}

void facts_write(const Facts *facts, GString *out) {
  for (guint i = 0; i < facts->keys->len; i++) {
    const char *key = facts->keys->pdata[i], *value = facts->values->pdata[i];
    if (*value)
      g_string_append_printf(out, "%s: %s\n", key, value);
  }
}
