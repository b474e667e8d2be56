front_end_sources += files(
  'keyboard.c',
  'line_editor.c',
  'shell.c',
)
