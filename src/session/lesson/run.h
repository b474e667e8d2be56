/* A lesson in progress. Only this folder and the lesson's commands look inside. */
#pragma once

#include "session/lesson/cues.h"

struct LessonRun {
  Lesson *lesson;
  Settings settings; /* the player's own, given back at the end, as is the speed */
  int64_t speed;
  Results results;

  guint step;
  GQueue cues_to_run;
  bool is_setting_up, was_interrupted;
  bool came_backwards; /* so it opens with its paced moves made */
  Place start;         /* of the step, once it is set up */
  char *praise;
  guint hints_given; /* of the step's own */
  char *remark;      /* to be made when the step has been set up; or NULL */
};

static inline const Step *run_step_as_written(const LessonRun *run) {
  return script_step(run->lesson->script, run->step);
}

static inline const Speech *run_speech(const LessonRun *run) {
  return lesson_speech(run->lesson, run->step);
}
