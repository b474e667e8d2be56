#include "game/keymap.h"

#include <string.h>

const char *const KEY_NAMES[] = {
    "Up",          "Down",   "Left", "Right", "Shift-Up", "Shift-Down", "Shift-Left",
    "Shift-Right", "Enter",  "Esc",  "Space", "Tab",      "Shift-Tab",  "Backspace",
    "Delete",      "Insert", "Home", "End",   "PageUp",   "PageDown",   "Semicolon",
    "F1",          "F2",     "F3",   "F4",    "F5",       "F6",         "F7",
    "F8",          "F9",     "F10",  "F11",   "F12",      NULL};

struct Keymap {
  GArray *bindings;
};

static void clear_binding(void *data) {
  Binding *binding = data;
  g_free(binding->mode);
  g_free(binding->key);
  g_free(binding->command);
}

static const Binding *binding_at(const Keymap *keymap, guint index) {
  return &g_array_index(keymap->bindings, Binding, index);
}

Keymap *keymap_new(void) {
  Keymap *keymap = g_new(Keymap, 1);
  keymap->bindings = g_array_new(false, false, sizeof(Binding));
  g_array_set_clear_func(keymap->bindings, clear_binding);
  return keymap;
}

void keymap_free(Keymap *keymap) {
  g_array_unref(keymap->bindings);
  g_free(keymap);
}

static char *proper_name(const char *key) {
  if (g_utf8_strlen(key, -1) == 1)
    return g_strdup(key);
  const size_t prefix = strlen("Ctrl-");
  if (strlen(key) == prefix + 1 && !g_ascii_strncasecmp(key, "Ctrl-", prefix) &&
      g_ascii_isalpha(key[prefix]))
    return g_strdup_printf("Ctrl-%c", g_ascii_toupper(key[prefix]));
  for (const char *const *name = KEY_NAMES; *name; name++)
    if (!g_ascii_strcasecmp(*name, key))
      return g_strdup(*name);
  return NULL;
}

static const Binding *find(const Keymap *keymap, const char *mode, const char *key) {
  for (guint i = 0; i < keymap->bindings->len; i++)
    if (g_str_equal(binding_at(keymap, i)->key, key) &&
        g_str_equal(binding_at(keymap, i)->mode, mode))
      return binding_at(keymap, i);
  return NULL;
}

char *keymap_mode_in(const char *key) {
  const char *slash = *key ? strchr(key + 1, '/') : NULL;
  return g_ascii_strdown(key, slash ? slash - key : 0);
}

bool keymap_bind(Keymap *keymap, const char *key, const char *command, GError **error) {
  g_autofree char *mode = keymap_mode_in(key);
  g_autofree char *name = proper_name(*mode ? key + strlen(mode) + 1 : key);
  if (!name)
    return fail(error, "no key is called \"%.20s\"; try a character, PageDown, F5 or Ctrl-N", key);
  /* A binding for everywhere is meant to win, so it also ends those of single modes. */
  for (guint i = keymap->bindings->len; i-- > 0;)
    if (g_str_equal(binding_at(keymap, i)->key, name) &&
        (!*mode || g_str_equal(binding_at(keymap, i)->mode, mode)))
      g_array_remove_index(keymap->bindings, i);
  if (*command)
    g_array_append_vals(
        keymap->bindings,
        &(Binding){g_steal_pointer(&mode), g_steal_pointer(&name), g_strdup(command)}, 1);
  return true;
}

const char *keymap_command(const Keymap *keymap, KeyModes modes, const char *key) {
  for (const char *const *mode = modes.names; *mode; mode++) {
    const Binding *binding = find(keymap, *mode, key);
    if (binding)
      return binding->command;
  }
  const Binding *everywhere = find(keymap, "", key);
  return everywhere ? everywhere->command : NULL;
}

const char *keymap_key(const Keymap *keymap, KeyModes modes, const char *command) {
  for (guint i = 0; i < keymap->bindings->len; i++) {
    const Binding *binding = binding_at(keymap, i);
    if (g_str_equal(binding->command, command) &&
        keymap_command(keymap, modes, binding->key) == binding->command)
      return binding->key;
  }
  return NULL;
}

void keymap_mark_defaults(Keymap *keymap) {
  for (guint i = 0; i < keymap->bindings->len; i++)
    g_array_index(keymap->bindings, Binding, i).is_default = true;
}

const GArray *keymap_bindings(const Keymap *keymap) {
  return keymap->bindings;
}
