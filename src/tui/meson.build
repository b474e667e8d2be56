front_end_sources += files(
  'events.c',
  'terminal.c',
  'tui.c',
)
