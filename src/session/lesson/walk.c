#include "session/lesson/walk.h"

#include "session/commands/groups.h"
#include "session/lesson/rehearsal.h"
#include "session/screen.h"
#include "session/screen/aim.h"

enum {
  MOST_MOMENTS = 400, /* of one step */
  MOST_MOVES_TO_REPLAY = 6,
  LONGEST_SIDE_CLOSE_UP = 64,
  LONGEST_SIDE_IN_PIXELS = 128,
};

typedef struct {
  Session *stage;
  const Lesson *lesson;
  MomentVisitor visit;
  void *data;
  const atomic_bool *cancelled;
  Box window;
} Walk;

/* The moves that a step shows being made, as depths. */
typedef struct {
  int64_t first, last;
  int stride; /* 0 unless they wait for keys */
} Show;

static Theatre empty_theatre(const Catalogue *catalogue) {
  return (Theatre){catalogue, COMMAND_GROUPS, .speed = AUTOPLAY_FIRST_SPEED};
}

/* Steps are taken in order, so each needs only its own commands. */
static bool set_up(const Walk *walk, guint index, bool *is_new_game, GError **error) {
  const Step *step = script_step(walk->lesson->script, index);
  GQueue cues = G_QUEUE_INIT;
  for (guint i = 0; i < step->cues->len; i++)
    if (cue_sets_board_up(step_cue(step, i)))
      g_queue_push_tail(&cues, (Cue *)step_cue(step, i));
  bool has_run = true;
  for (const Cue *cue = g_queue_pop_head(&cues); cue && has_run; cue = g_queue_pop_head(&cues)) {
    *is_new_game |= cue_starts_a_game(walk->stage, cue);
    has_run =
        cue_run_through(walk->stage, walk->lesson, cue,
                        !cue_is_watched(walk->lesson, index, cue, &cues), walk->cancelled, error);
  }
  g_queue_clear(&cues);
  return has_run;
}

/* `before` is where the last step ended, or at depth -1 if that was another game. */
static Show show_of(const Walk *walk, guint index, Place before) {
  const Game *game = walk->stage->game;
  int64_t depth = game->place.depth;
  int stride = script_step(walk->lesson->script, index)->pace.stride;
  if (stride)
    return (Show){depth, depth + lesson_speech(walk->lesson, index)->paced_moves, stride};
  if (walk->stage->autoplay.state == AUTOPLAY_RUNNING)
    return (Show){depth, MIN(walk->stage->autoplay.until, game_length(game))};
  bool has_gone_on = before.depth >= 0 && before.depth < depth &&
                     depth - before.depth <= MOST_MOVES_TO_REPLAY &&
                     tree_shared(game->tree, before.branch, game->place.branch) >= before.depth;
  return (Show){has_gone_on ? before.depth : depth, depth};
}

static void go_to(Session *stage, int64_t depth) {
  if (depth != stage->game->place.depth)
    game_seek(stage->game, depth);
  core_catch_up(stage);
  stage->animation = (Animation){0};
}

static Box box_at(Session *stage, int64_t depth) {
  go_to(stage, depth);
  Context context = core_context(stage);
  return box_to_show(&context, &stage->step);
}

/* An answer keeps the window of its question if it can. */
static void choose_window(Walk *walk, Show show, bool may_keep) {
  Box box = box_union(box_at(walk->stage, show.last), box_at(walk->stage, show.first));
  if (!may_keep || !box_within(box, walk->window))
    walk->window = box;
}

static Scene *new_scene(Box window, const GameKind *kind) {
  int64_t side = MAX(window.high.x - window.low.x, window.high.y - window.low.y) + 1;
  if (side > LONGEST_SIDE_CLOSE_UP && kind->has_overview) {
    int64_t scale = 1;
    while (side > scale * LONGEST_SIDE_IN_PIXELS)
      scale *= 2;
    Point low = {floor_to_multiple(window.low.x, scale), floor_to_multiple(window.low.y, scale)};
    Point high = {floor_to_multiple(window.high.x, scale) + scale - 1,
                  floor_to_multiple(window.high.y, scale) + scale - 1};
    return scene_new((Box){low, high}, scale);
  }
  window.high.x = MIN(window.high.x, window.low.x + LONGEST_SIDE_CLOSE_UP - 1);
  window.high.y = MIN(window.high.y, window.low.y + LONGEST_SIDE_CLOSE_UP - 1);
  Scene *scene = scene_new(window, 0);
  scene->size = LETTERED_FROM;
  return scene;
}

static bool visit_moment(const Walk *walk, Moment moment, GError **error) {
  const Session *stage = walk->stage;
  const GameKind *kind = stage->game->kind;
  Context context = core_context(stage);
  g_autoptr(Scene) scene = NULL;
  g_autoptr(GString) commentary = g_string_new("");
  if (!stage->step.is_slide) {
    scene = new_scene(walk->window, kind);
    scene->has_hues = scene->is_on_paper = true;
    kind->draw_scene(&context, scene);
    add_pointers(&stage->step, scene);
    g_autofree char *narration = core_narration(stage);
    g_string_assign(commentary, narration);
    core_name_points(stage, commentary);
  }
  moment.context = &context;
  moment.scene = scene;
  moment.commentary = commentary->str;
  if (*walk->cancelled)
    return refuse(error, "cancelled");
  return walk->visit(&moment, walk->data, error);
}

static bool visit_show(const Walk *walk, guint index, Show show, GError **error) {
  const Lesson *lesson = walk->lesson;
  Session *stage = walk->stage;
  int64_t leap = (show.last - show.first) / MOST_MOMENTS + 1;
  Moment moment = {lesson->script, lesson->folder, index, lesson_speech(lesson, index),
                   .seconds = (double)leap / (double)stage->autoplay.speed};
  for (int64_t depth = show.first;; depth = MIN(depth + leap, show.last)) {
    Move move;
    go_to(stage, depth);
    bool is_one_move = depth > show.first && leap == 1 && game_last_move(stage->game, &move);
    moment.move = is_one_move ? &move : NULL;
    moment.ends_step = depth == show.last;
    if (!visit_moment(walk, moment, error))
      return false;
    if (moment.ends_step)
      return true;
    bool waits = show.stride && (depth - show.first) % show.stride == 0;
    moment.arrival = waits ? ARRIVES_ON_KEY : ARRIVES_IN_TIME;
  }
}

static bool walk_step(Walk *walk, guint index, GError **error) {
  Session *stage = walk->stage;
  Place before = stage->game->place;
  /* The step's own commands begin by making again any moves that the last one paced. */
  if (index)
    go_to(stage, before.depth - lesson_speech(walk->lesson, index - 1)->paced_moves);
  stage->step = lesson_step_at(walk->lesson, index);
  bool is_new_game = !index;
  if (!set_up(walk, index, &is_new_game, error))
    return false;
  stage->step.horizon = horizon_of_step(stage, walk->lesson, index);
  Show show = show_of(walk, index, is_new_game ? (Place){.depth = -1} : before);
  core_stop(stage, STOP_AUTOPLAY);
  stage->pointer.is_shown = false;
  choose_window(walk, show, stage->step.is_reveal && !is_new_game);
  go_to(stage, show.first);
  stage->step.changes_when_set_up = stage->game->position_changes;
  return visit_show(walk, index, show, error);
}

bool lesson_walk(const Catalogue *catalogue, const char *name, MomentVisitor visit, void *data,
                 const atomic_bool *cancelled, GError **error) {
  if (!lesson_exists(name, error))
    return false;
  g_autoptr(Mistakes) mistakes = mistakes_new(name);
  g_autoptr(Lesson) lesson =
      lesson_rehearse(empty_theatre(catalogue), name, mistakes, cancelled, error);
  if (!lesson || !mistakes_allow_running(mistakes, error))
    return false;
  Walk walk = {core_new(catalogue, COMMAND_GROUPS, true), lesson, visit, data, cancelled};
  walk.stage->has_hues = true;
  bool is_going = cue_run_through(walk.stage, lesson, &lesson->first_start, true, cancelled, error);
  for (guint index = 0; is_going && index < lesson->script->steps->len; index++)
    is_going = walk_step(&walk, index, error);
  core_free(walk.stage);
  return is_going;
}

bool lesson_list_mistakes(const Catalogue *catalogue, const char *name, GString *out,
                          const atomic_bool *cancelled, GError **error) {
  if (!lesson_exists(name, error))
    return false;
  g_autoptr(Mistakes) mistakes = mistakes_new(name);
  g_autoptr(Lesson) lesson =
      lesson_rehearse(empty_theatre(catalogue), name, mistakes, cancelled, error);
  mistakes_write(mistakes, out);
  return lesson != NULL;
}
