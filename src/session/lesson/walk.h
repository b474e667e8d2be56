/* Goes through a whole lesson with no screen and no player, for those who print it. */
#pragma once

#include "game/catalogue.h"
#include "lesson/speech.h"

#include <stdatomic.h>

typedef enum {
  ARRIVES_WITH_STEP,
  ARRIVES_ON_KEY,  /* the first move of a stride of `@pace` */
  ARRIVES_IN_TIME, /* `seconds` after the moment before */
} Arrival;

/* One picture that the class sees. A step has one, and one more for each move that it shows being
 * made; a very long line has only every so many. Nothing here outlasts the visit. */
typedef struct {
  const Script *script;
  const char *folder; /* for the starts of its sheets and homework; may be NULL */
  guint step;
  const Speech *speech;

  Arrival arrival;
  double seconds;
  const Move *move; /* if this one move has led here from the moment before; else NULL */
  bool ends_step;

  const Context *context; /* it says what an open question hides */
  /* In hues, with the author's pointers, and with one window for the whole step. NULL on a slide.
   */
  const Scene *scene;
  const char *commentary; /* what the screen says of the position; may be empty */
} Moment;

typedef bool (*MomentVisitor)(const Moment *moment, void *data, GError **error);

/* Each may run in any thread, and stops soon after `*cancelled`. `name` is a built-in lesson or a
 * file. The first fails, before any visit, if the lesson has a mistake that stops it running. */
bool lesson_walk(const Catalogue *catalogue, const char *name, MomentVisitor visit, void *data,
                 const atomic_bool *cancelled, GError **error);
/* Fails only if it cannot be read at all. */
bool lesson_list_mistakes(const Catalogue *catalogue, const char *name, GString *out,
                          const atomic_bool *cancelled, GError **error);
