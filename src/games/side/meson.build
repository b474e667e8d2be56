core_sources += files(
  'average.c',
  'coprime.c',
  'historic.c',
  'nim.c',
  'points.c',
  'shooting.c',
  'side.c',
  'subtract.c',
  'sylvester.c',
  'vieta.c',
)
