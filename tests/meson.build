test_environment = {
  'LASTPEG_PROGRAM': lastpeg.full_path(),
  'LASTPEG_SOURCE': meson.project_source_root(),
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support/leaks.supp'),
}

scratch = static_library('scratch', 'support/scratch.c',
  dependencies: base_libraries, build_by_default: false)
fuzz_targets = files('fuzz/targets.c')

# Each is a file of unit/, and a suite of that name.
unit_suites = [
  'analysis',
  'arguments',
  'backward',
  'board',
  'cli',
  'commands',
  'construction',
  'corridor',
  'count',
  'deck',
  'diagrams',
  'editor',
  'erosion',
  'fewest',
  'findings',
  'formats',
  'frames',
  'goal_solver',
  'goals',
  'handouts',
  'layers',
  'lessons',
  'manual',
  'memory',
  'pack',
  'pages',
  'paper',
  'playing',
  'progress',
  'puzzles',
  'record',
  'saving',
  'scripts',
  'shake',
  'side_advice',
  'side_games',
  'side_play',
  'soldiers',
  'solver',
  'teaching',
  'text',
  'trial',
]
unit_sources = ['support/check.c', 'support/play.c', 'support/positions.c', 'support/reading.c',
  'support/shapes.c', 'support/side.c', 'support/truth.c']
foreach name : unit_suites
  unit_sources += 'unit/@0@.c'.format(name)
endforeach
unit = executable('unit-tests', unit_sources, fuzz_targets,
  link_with: scratch, dependencies: front_ends, build_by_default: false)
suites = {}
foreach name : unit_suites
  suites += {name: unit}
endforeach

vterm = dependency('vterm', required: false, disabler: true, include_type: 'system')
util = cc.find_library('util', required: false)  # forkpty, on the BSDs
tty = static_library('tty', 'support/tty.c',
  dependencies: [base_libraries, vterm, util], build_by_default: false)
terminal = executable('terminal-tests', 'support/check.c',
  'terminal/keeping.c', 'terminal/keys.c', 'terminal/pipes.c', 'terminal/screen.c', 'terminal/signals.c',
  'terminal/remembering.c', 'terminal/titles.c',
  link_with: [tty, scratch], dependencies: [core, vterm], build_by_default: false)
foreach name : ['keeping', 'keys', 'pipes', 'remembering', 'screen', 'signals', 'titles']
  suites += {name: terminal}
endforeach

foreach name, program : suites
  test(name, program, args: ['--tap', '--keep-going', '-p', '/' + name], protocol: 'tap',
       env: test_environment, depends: lastpeg, timeout: 900)
endforeach

if cc.get_id() == 'clang'
  executable('fuzzer', 'fuzz/fuzzer.c', fuzz_targets,
    link_args: '-fsanitize=fuzzer', dependencies: front_ends, build_by_default: false)
endif

executable('generate', 'bench/generate.c', 'support/shapes.c', dependencies: core, build_by_default: false)
executable('measure', 'course/measure.c', dependencies: core, build_by_default: false)
benchmark('board', executable('board-bench', 'bench/board.c', dependencies: core, build_by_default: false),
          verbose: true, timeout: 300)
benchmark('goals', executable('goals-bench', 'bench/goals.c', dependencies: core, build_by_default: false),
          verbose: true, timeout: 1200)
benchmark('random', executable('random-bench', 'bench/random.c', dependencies: core, build_by_default: false),
          verbose: true, timeout: 300)
benchmark('screen',
          executable('screen-bench', 'bench/screen.c', link_with: [tty, scratch],
                     dependencies: [base_libraries, vterm], build_by_default: false),
          env: test_environment, depends: lastpeg, verbose: true, timeout: 600)
benchmark('subcommands', find_program('bench/streams'),
          env: test_environment, depends: lastpeg, verbose: true, timeout: 600)
