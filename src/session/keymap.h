/* Key bindings: a key's name and a command line. "nim/t" binds t in that mode alone. */
#pragma once

#include "base/error.h"

typedef struct Keymap Keymap;

/* The keys that have names; any other is one character, or "Ctrl-" and a letter. NULL-ended. */
extern const char *const KEY_NAMES[];

Keymap *keymap_new(void);
void keymap_free(Keymap *keymap);

/* The "nim" of "nim/t", or an empty string; to be freed. */
char *keymap_mode_in(const char *key);
/* An empty command removes the binding. Names match in any letter case; characters do not. */
bool keymap_bind(Keymap *keymap, const char *key, const char *command, GError **error);

/* `modes` is NULL-ended, the most particular first. Both return NULL if there is none. */
const char *keymap_command(const Keymap *keymap, const char *const *modes, const char *key);
const char *keymap_key(const Keymap *keymap, const char *const *modes, const char *command);

typedef struct {
  char *mode, *key, *command; /* the mode is empty for a binding that holds everywhere */
} Binding;

/* The Bindings, in the order made. */
const GArray *keymap_bindings(const Keymap *keymap);
