core_sources += files(
  'arena.c',
  'beam.c',
  'chunk.c',
  'count.c',
  'peel.c',
  'prover.c',
  'reasons.c',
  'seeker.c',
  'solve.c',
  'table.c',
  'tariff.c',
)
