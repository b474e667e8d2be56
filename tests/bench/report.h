/* Benchmarks print a figure beside its target. They measure, and never fail. */
#pragma once

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

static inline double milliseconds_since(gint64 begun) {
  return (double)(g_get_monotonic_time() - begun) / 1000;
}

static inline int compare_doubles(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the samples. */
static inline double median(double *samples, size_t count) {
  qsort(samples, count, sizeof *samples, compare_doubles);
  return samples[count / 2];
}

static inline void report(const char *what, double figure, const char *unit, const char *target) {
  printf("%-62s %9.2f %-5s %s\n", what, figure, unit, target);
  fflush(stdout);
}
