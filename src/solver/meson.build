core_sources += files(
  'cell_grid.c',
  'count.c',
  'find/beam.c',
  'find/beam_driver.c',
  'find/chunk.c',
  'find/peel.c',
  'prove/pagoda.c',
  'prove/pagoda_costs.c',
  'prove/prover.c',
  'reasons.c',
  'solve.c',
  'table.c',
)
