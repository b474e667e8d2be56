#include "solver/study.h"

#include "solver/corridor/any_win.h"
#include "solver/find/beam_driver.h"
#include "solver/prove/backward_prover.h"
#include "solver/prove/prover.h"
#include "solver/study_shares.h"
#include "system/thread.h"

/* With two beams of 256 MiB, a study stays under 1 GiB. */
enum {
  BYTES_FOR_FORWARD_TABLE = 96 << 20,
  BYTES_FOR_BACKWARD_TABLE = 192 << 20,
  BYTES_FOR_CORRIDOR = 160 << 20
};

static const gint64 SHORTEST_TURN = 4 * G_TIME_SPAN_MILLISECOND;

typedef struct {
  int cell;
  atomic_bool is_lost;
  bool is_claimed; /* by a backward prover */
  Prospect prospect;
} Finish;

typedef struct {
  TaskKind kind;
  Finish *finish; /* that it is working on, or NULL */
  CellGrid grid;  /* it owns only `goal`, which changes only between its turns */
  gint64 spent;
  bool is_running, has_given_up;

  /* One of these, from its first turn on. */
  BeamDriver *driver;
  Prover *forward;
  BackwardProver *backward;
  Corridor *corridor;
} Task;

struct Study {
  Position position; /* has no pegs on the infinite board, where a Corridor is of no use */
  CellGrid grid;
  int marks;            /* of the backward provers */
  SharedTable *refuted; /* by them */
  Finish *finishes;
  Task *tasks;
  int finish_count, open_finishes, task_count;

  /* While it runs, the lock guards all but what belongs to a running task. */
  pthread_mutex_t lock;
  Budget *budget;
  Outlook outlook;
  Line *win; /* or NULL */
};

static void add_task(Study *study, TaskKind kind, Finish *finish) {
  Task *task = &study->tasks[study->task_count++];
  *task = (Task){kind, finish, study->grid};
  task->grid.goal = g_new0(uint8_t, study->grid.cells);
  task->has_given_up = kind == TASK_CORRIDOR && !study->position.pegs;
  if (finish) {
    task->grid.finish = finish->cell;
    task->grid.goal[finish->cell] = true;
  }
}

Study *study_new(const Position *position, const CellGrid *grid) {
  bool is_bounded = position->squares;
  Study *study = g_new(Study, 1);
  *study = (Study){.grid = *grid,
                   .marks = marks_for(grid->pegs, is_bounded),
                   .refuted = shared_table_new(BYTES_FOR_BACKWARD_TABLE),
                   .outlook.is_bounded = is_bounded};
  if (is_bounded)
    study->position = position_copy(position);
  study->grid.peg = g_memdup2(grid->peg, grid->cells);
  study->grid.open = g_memdup2(grid->open, grid->cells);
  study->grid.goal = NULL;
  for (int cell = 0; cell < grid->cells; cell++)
    study->open_finishes += grid->goal[cell];
  study->finishes = g_new0(Finish, study->open_finishes);
  study->tasks = g_new(Task, TASK_FINISH_BEAM + study->open_finishes);
  for (TaskKind kind = 0; kind < TASK_FINISH_BEAM; kind++)
    add_task(study, kind, NULL);
  for (int cell = 0; cell < grid->cells; cell++)
    if (grid->goal[cell]) {
      Finish *finish = &study->finishes[study->finish_count++];
      finish->cell = cell;
      finish->prospect.pegs_to_spare = grid->pegs;
      add_task(study, TASK_FINISH_BEAM, finish);
    }
  pthread_mutex_init(&study->lock, NULL);
  return study;
}

static void end_task(Task *task) {
  g_clear_pointer(&task->driver, beam_driver_free);
  g_clear_pointer(&task->forward, prover_free);
  g_clear_pointer(&task->backward, backward_prover_free);
  g_clear_pointer(&task->corridor, corridor_free);
}

void study_free(Study *study) {
  for (int i = 0; i < study->task_count; i++) {
    end_task(&study->tasks[i]);
    g_free(study->tasks[i].grid.goal);
  }
  position_clear(&study->position);
  g_free(study->grid.peg);
  g_free(study->grid.open);
  shared_table_free(study->refuted);
  g_free(study->finishes);
  g_free(study->tasks);
  pthread_mutex_destroy(&study->lock);
  g_free(study);
}

/* Of one finish, or of all if it is NULL. */
static void note_loss(Study *study, const Finish *lost) {
  for (int i = 0; i < study->finish_count; i++) {
    Finish *finish = &study->finishes[i];
    if (!finish->is_lost && (!lost || finish == lost)) {
      finish->is_lost = true;
      study->open_finishes--;
    }
  }
}

void study_rule_out(Study *study, Square finish) {
  int cell = cell_grid_open_cell(&study->grid, finish);
  for (int i = 0; i < study->finish_count; i++)
    if (study->finishes[i].cell == cell)
      note_loss(study, &study->finishes[i]);
}

void study_list_finishes(const Study *study, bool are_lost, GArray *squares) {
  for (int i = 0; i < study->finish_count; i++) {
    Square square = square_of_cell(&study->grid, study->finishes[i].cell);
    if (study->finishes[i].is_lost == are_lost)
      g_array_append_val(squares, square);
  }
}

/* WHOSE TURN IT IS */

static bool is_over(const Task *task) {
  return task->has_given_up || (task->kind == TASK_FINISH_BEAM && task->finish->is_lost);
}

static double total_promise(const Study *study) {
  double total = 0;
  for (int i = 0; i < study->finish_count; i++)
    if (!study->finishes[i].is_lost)
      total += prospect_promise(study->finishes[i].prospect);
  return total;
}

static void narrow_goal(const Study *study, CellGrid *grid) {
  for (int i = 0; i < study->finish_count; i++)
    grid->goal[study->finishes[i].cell] = !study->finishes[i].is_lost;
}

/* NULL if there is nothing for this thread to do. */
static Task *take_task(Study *study) {
  double promise = total_promise(study);
  Task *next = NULL;
  double first_due = 0;
  for (int i = 0; i < study->task_count; i++) {
    Task *task = &study->tasks[i];
    if (task->is_running)
      continue;
    if (is_over(task)) {
      end_task(task);
      continue;
    }
    double part =
        task->kind == TASK_FINISH_BEAM ? prospect_promise(task->finish->prospect) / promise : 1;
    double due = time_due(study->outlook, task->kind, task->spent, part);
    if (!next || due < first_due) {
      next = task;
      first_due = due;
    }
  }
  if (next && next->kind != TASK_FINISH_BEAM)
    narrow_goal(study, &next->grid);
  return next;
}

/* The open finish with the fewest pegs to spare, which should fall soonest; but one that the other
 * prover has claimed only if there is no other. */
static Finish *claim_finish(Study *study, BackwardProver *prover) {
  enum { CLAIMED_PEGS = 1000 };
  Finish *easiest = NULL;
  double least = 0;
  study->outlook.pegs_to_spare = 0;
  for (int i = 0; i < study->finish_count; i++) {
    Finish *finish = &study->finishes[i];
    if (finish->is_lost)
      continue;
    double pegs = backward_prover_pegs_to_spare(prover, finish->cell);
    Prospect *prospect = &finish->prospect;
    prospect->pegs_to_spare = MIN(prospect->pegs_to_spare, pegs);
    study->outlook.pegs_to_spare = MAX(study->outlook.pegs_to_spare, prospect->pegs_to_spare);
    pegs += finish->is_claimed * CLAIMED_PEGS;
    if (!easiest || pegs < least) {
      easiest = finish;
      least = pegs;
    }
  }
  if (easiest)
    easiest->is_claimed = true;
  return easiest;
}

/* A TURN */

static Proof run_beam(Task *task, Budget *slice) {
  if (!task->driver)
    task->driver = beam_driver_new(&task->grid, AIM_WIN, (uint32_t)task->grid.finish + task->kind);
  int width = beam_driver_next_width(task->driver);
  if (beam_driver_run(task->driver, width, slice))
    return PROOF_WIN;
  if (beam_driver_has_proof_of_loss(task->driver))
    return PROOF_LOSS;
  task->has_given_up = beam_driver_next_width(task->driver) == width && !budget_spent(slice);
  return PROOF_NONE;
}

/* Its turns grow, since it must find its way back each time. */
static Proof run_forward(Task *task, Budget *slice, GArray *jumps) {
  if (!task->forward)
    task->forward = prover_new(&task->grid, (ProverOptions){.cuts = CUT_ALL});
  task->has_given_up = !task->forward;
  if (!task->forward)
    return PROOF_NONE;
  slice->deadline = g_get_monotonic_time() + MAX(SHORTEST_TURN, 2 * task->spent);
  return prover_run(task->forward, BYTES_FOR_FORWARD_TABLE, slice, jumps);
}

/* Its first turn only sets it up. */
static Proof run_backward(const Study *study, Task *task, Budget *slice, GArray *jumps) {
  if (!task->backward) {
    BackwardOptions options = {study->marks, study->refuted, task->kind == TASK_OTHER_BACKWARD};
    task->backward = backward_prover_new(&task->grid, options, slice);
    task->has_given_up = !task->backward;
    return PROOF_NONE;
  }
  g_assert(task->finish); /* some finish is open, or the study would have stopped */
  Proof proof = backward_prover_run(task->backward, task->finish->cell,
                                    g_get_monotonic_time() + MAX(SHORTEST_TURN, task->spent / 4),
                                    slice, jumps);
  task->has_given_up = proof == PROOF_OUT_OF_DEPTH;
  return proof;
}

/* A layer at a time. */
static Proof run_corridor(const Study *study, Task *task, Budget *slice) {
  if (!task->corridor) {
    CorridorOptions options = {CARRY_NOTHING, BYTES_FOR_CORRIDOR, .keeps_layers = true,
                               .looks_ahead = true, .is_in_one_thread = true};
    task->corridor = corridor_new(&study->position, options);
    task->has_given_up = !task->corridor;
    return PROOF_NONE;
  }
  Corridor *corridor = task->corridor;
  corridor->options.budget = slice;
  LayerOutcome outcome = corridor_step(corridor);
  task->has_given_up = outcome != LAYER_MADE && outcome != LAYER_STOPPED;
  if (!corridor_has_met(corridor))
    return PROOF_NONE;
  return layer_size(end_layer(&corridor->forward, corridor->forward.depth)) ? PROOF_WIN
                                                                            : PROOF_LOSS;
}

static Line *winning_line(const Task *task, const GArray *jumps) {
  if (task->corridor)
    return corridor_any_win(task->corridor);
  return task->driver ? beam_driver_line(task->driver) : cell_grid_line(&task->grid, jumps);
}

static Proof run_task(const Study *study, Task *task, Budget *slice, GArray *jumps) {
  if (task->kind == TASK_CORRIDOR)
    return run_corridor(study, task, slice);
  if (task->kind == TASK_FORWARD)
    return run_forward(task, slice, jumps);
  if (task->kind == TASK_BACKWARD || task->kind == TASK_OTHER_BACKWARD)
    return run_backward(study, task, slice, jumps);
  return run_beam(task, slice);
}

/* Called with the lock held, which it lets go meanwhile. */
static void take_turn(Study *study, Task *task) {
  if (task->backward && (!task->finish || task->finish->is_lost))
    task->finish = claim_finish(study, task->backward);
  Budget slice = {.deadline = G_MAXINT64,
                  .cancel = task->finish ? &task->finish->is_lost : NULL,
                  .whole = study->budget};
  g_autoptr(GArray) jumps = g_array_new(false, false, sizeof(CellJump));
  task->is_running = true;
  pthread_mutex_unlock(&study->lock);
  gint64 begun = g_get_monotonic_time();
  Proof proof = run_task(study, task, &slice, jumps);
  gint64 spent = g_get_monotonic_time() - begun + 1;
  pthread_mutex_lock(&study->lock);
  task->is_running = false;
  task->spent += spent;
  study->outlook.spent += spent;
  if (slice.short_of_memory)
    study->budget->short_of_memory = true;
  if (proof == PROOF_WIN && !study->win)
    study->win = winning_line(task, jumps);
  if (task->kind == TASK_FINISH_BEAM)
    prospect_note_beam(&task->finish->prospect, beam_driver_last_pegs_left(task->driver));
  if (proof == PROOF_LOSS)
    note_loss(study, task->finish);
  if (study->win || !study->open_finishes)
    study->budget->settled = true;
}

static void *take_turns(void *data) {
  Study *study = data;
  pthread_mutex_lock(&study->lock);
  while (study->open_finishes && !budget_spent(study->budget)) {
    Task *task = take_task(study);
    if (!task)
      break;
    take_turn(study, task);
  }
  pthread_mutex_unlock(&study->lock);
  return NULL;
}

static Line *longest_line(const Study *study) {
  Line *longest = line_new();
  for (int i = 0; i < study->task_count; i++) {
    g_autoptr(Line) line = study->tasks[i].driver ? beam_driver_line(study->tasks[i].driver) : NULL;
    if (line && line_length(line) > line_length(longest)) {
      g_array_unref(longest);
      longest = g_steal_pointer(&line);
    }
  }
  return longest;
}

Proof study_run(Study *study, Budget *budget, Line **line) {
  study->budget = budget;
  thread_run_both(take_turns, study, study);
  budget->settled = false;
  if (study->win) {
    *line = g_steal_pointer(&study->win);
    return PROOF_WIN;
  }
  *line = longest_line(study);
  return study->open_finishes ? PROOF_NONE : PROOF_LOSS;
}
