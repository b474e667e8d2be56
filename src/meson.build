# Everything that needs no terminal.
core_sources = files(
  'base/memory.c', 'base/thread.c',
  'base/arguments.c', 'base/files.c', 'base/label.c',
  'base/data.c', 'base/error.c', 'base/output.c', 'base/progress.c', 'base/reader.c', 'base/scan.c',
  'base/text.c', 'base/wake.c',
  'pegs/diagram/captions.c', 'pegs/diagram/frames.c', 'pegs/diagram/grid.c',
  'pegs/diagram/labels.c', 'pegs/diagram/symbols.c',
  'pegs/board.c', 'pegs/construction.c', 'pegs/diagram.c', 'pegs/generate.c', 'pegs/life.c',
  'pegs/limits.c', 'pegs/line.c', 'pegs/notation.c', 'pegs/position.c', 'pegs/setup.c',
  'pegs/survey.c', 'pegs/tatham.c',
  'solver/arena.c', 'solver/beam.c', 'solver/chunk.c', 'solver/count.c', 'solver/peel.c',
  'solver/prover.c', 'solver/reasons.c', 'solver/seeker.c', 'solver/solve.c', 'solver/table.c',
  'solver/tariff.c',
  'engine/autoplay.c', 'engine/autosave.c', 'engine/canvas.c', 'engine/command.c',
  'engine/complete.c', 'engine/facts.c', 'engine/file_commands.c', 'engine/game.c',
  'engine/help_commands.c', 'engine/input.c', 'engine/job.c', 'engine/keymap.c', 'engine/lesson.c',
  'engine/line_commands.c', 'engine/page.c', 'engine/play_commands.c', 'engine/record.c',
  'engine/screen.c', 'engine/script.c', 'engine/session.c', 'engine/intake.c', 'engine/recent_games.c', 'engine/saved_games.c', 'engine/snapshot.c', 'engine/tree.c',
  'engine/view.c', 'engine/view_commands.c',
  'games/jump/advice.c', 'games/jump/blunder.c', 'games/jump/board_view.c', 'games/jump/drawing.c',
  'games/jump/editor.c', 'games/jump/export.c', 'games/jump/game.c', 'games/jump/handout.c',
  'games/jump/hands.c', 'games/jump/knowledge.c', 'games/jump/loan.c', 'games/jump/moves.c',
  'games/jump/opening.c', 'games/jump/overlays.c', 'games/jump/panel.c', 'games/jump/state.c',
  'games/jump/words.c',
  'games/average.c', 'games/catalogue.c', 'games/coprime.c', 'games/historic.c', 'games/nim.c',
  'games/points.c', 'games/shooting.c', 'games/side.c', 'games/subtract.c', 'games/sylvester.c',
  'games/vieta.c',
)

source_root = include_directories('.')
core = declare_dependency(
  link_with: static_library('core', core_sources, embedded_data, dependencies: base_libraries),
  include_directories: source_root,
  dependencies: base_libraries,
)

front_end_sources = files(
  'shell/editor.c', 'shell/keyboard.c', 'shell/shell.c',
  'tui/events.c', 'tui/terminal.c', 'tui/tui.c',
  'cli/batch.c', 'cli/interactive.c', 'cli/options.c', 'cli/subcommands.c',
)

front_ends = declare_dependency(
  link_with: static_library('front-ends', front_end_sources,
                            dependencies: [core, terminal_libraries]),
  dependencies: [core, terminal_libraries],
)
