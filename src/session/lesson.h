/* Runs a lesson. Every step is rebuilt from the last `new` before it, so it looks the same from
 * whichever side it is reached and whatever was tried on the board meanwhile. */
#pragma once

#include "lesson/script.h"
#include "session/session.h"

/* What a step says, with the numbers of its own position filled in. */
typedef struct {
  GString *text, *question;
} Speech;

struct Lesson {
  Script *script;
  GArray *speeches; /* one a step */
  char *folder;     /* of its file, or NULL */
  guint step;
  char *praise;         /* set while the step's task is done */
  GHashTable *settings; /* the player's own, given back at the end */
  int64_t speed;
};

/* `name` is a built-in lesson or a file. The whole lesson is rehearsed first, so that a mistake in
 * it is reported now, and changes nothing. */
bool lesson_begin(Session *session, const char *name, GError **error);
/* The same from text. `folder` may be NULL. */
bool lesson_begin_reading(Session *session, Reader *reader, const char *folder, GError **error);
/* Goes forwards or back by some steps; 0 sets the step up again. */
bool lesson_turn(Session *session, int steps, GError **error);
/* Both do nothing outside a lesson. */
void lesson_leave(Session *session);
void lesson_notice(Session *session);

static inline const Speech *lesson_speech(const Lesson *lesson) {
  return &g_array_index(lesson->speeches, Speech, lesson->step);
}
