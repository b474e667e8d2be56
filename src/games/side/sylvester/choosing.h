/* Choosing a pair with the cursor: first its point, and then two points of its line. What has been
 * chosen so far is kept in the Pointer. */
#pragma once

#include "game/response.h"
#include "games/side/sylvester/rules.h"

/* Indices of points; -1 for those not yet chosen. */
typedef struct {
  int point, first;
} Choice;

Choice choice_so_far(const Context *context);
/* The pair that choosing the point at the cursor would make, if there is one. */
bool choice_at_cursor(const Context *context, Pair *pair);

/* The hook `touch`. Before the descent has begun, it moves or adds points. */
bool sylvester_touch(const Context *context, Point point, Response *response, GError **error);
