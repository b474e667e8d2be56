/* All that a game's hooks may know of the world around them. They can only read it. */
#pragma once

#include "game/game.h"
#include "game/keymap.h"
#include "game/settings.h"

/* The cursor, and what the player has picked up with it. */
typedef struct {
  Point cursor;
  bool is_shown;  /* not while a line is being shown, until the player reaches for the cursor */
  bool has_moved; /* since the position last changed */
  bool is_holding;
  Point held;
  int purpose; /* of holding it; each game gives this its own meaning */
} Pointer;

/* How a point was touched. Only the last two may take shortcuts. */
typedef enum { GESTURE_PICK, GESTURE_ENTER, GESTURE_CLICK } Gesture;

/* A move that the picture is still making, though the position has changed already. */
typedef struct {
  bool is_under_way;
  Move move;
  double progress; /* from 0 before the move to 1 after it; an undo runs from 1 to 0 */
  bool is_undo;
} Motion;

/* What a step of a lesson may ask to have in sight. */
typedef enum {
  EXHIBIT_MAP = 1 << 0, /* of the triples */
  EXHIBIT_RESULTS = 1 << 1,
  EXHIBIT_PARITIES = 1 << 2,
  EXHIBIT_IDEA = 1 << 3,    /* behind a side game */
  EXHIBIT_WEIGHTS = 1 << 4, /* of the squares, but not their total */
  EXHIBIT_FRONT_LINE = 1 << 5,
} Exhibits;

struct Context {
  const Game *game;
  const Settings *settings;
  Pointer pointer;
  Gesture gesture;
  Motion motion;
  const Move *hint; /* or NULL */
  bool on_screen;   /* as opposed to in the shell */
  bool as_text;     /* the board is wanted for `show`, with no cursor or fine lines */
  bool has_hues;    /* see draw/hue.h */
  bool in_lesson, is_autoplaying;
  bool has_open_question; /* a lesson has asked something, and nothing may give the answer away */
  Exhibits exhibits;
  int64_t horizon;   /* if not 0, the depth to which the step plays; what lies beyond is a secret */
  bool is_as_set_up; /* by a lesson, whose own words describe the position */
  const Keymap *keymap;
  KeyModes modes;
};

static inline int context_setting(const Context *context, const Setting *setting) {
  return settings_get(context->settings, setting);
}

/* Whether something that is switched on may be seen. The lesson's author has the last word. */
static inline bool context_shows(const Context *context, const Setting *setting, Exhibits exhibit) {
  return context->exhibits & exhibit ||
         (context_setting(context, setting) && !context->has_open_question);
}

/* For messages: the key that runs `command`, or where there is none, the command itself. */
static inline const char *context_key_for(const Context *context, const char *command) {
  const char *key =
      context->on_screen ? keymap_key(context->keymap, context->modes, command) : NULL;
  return key ? key : command;
}
