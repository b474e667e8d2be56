#include "cli/subcommands.h"

const Subcommand SUBCOMMANDS[] = {
    {"demo", "N", "Step through the official construction", "", run_demo},
    {"lesson", "[NAME|FILE] [--check]", "Run a lesson, choose one, or list the mistakes in one",
     "--check", run_lesson},
    {"shell", "[START]", "Play a line at a time, or from a script", "", run_shell},
    {"construct", "N|MxN", "Print the construction as a game file", "", run_construct},
    {"solve", "START [--time SECONDS] [--finish X,Y] [--fewest]",
     "Print a verdict and the best line found", "--time --finish --fewest", run_solve},
    {"verify", "START", "Replay every move and print the status", "", run_verify},
    {"count", "START [--depth K | --wins] [--finish X,Y]",
     "Count positions and sequences of jumps, or only the wins", "--depth --wins --finish",
     run_count},
    {"export",
     "START --format pdf|png|svg|tikz|text|rle|tatham\n"
     "                 [--steps jump|triple|strip] [--map] [--worksheet] [--key]\n"
     "                 [--mat] [--no-colours] [--title TEXT] [--paper a4|letter]\n"
     "                 [--page N] [--bare] [--force] [--output FILE]\n"
     "  lastpeg export lesson NAME|FILE --format pdf|html [--paper a4|letter]\n"
     "                 [--no-colours] [--force] [--output FILE]",
     "Print a position, its steps, a sheet, or a lesson's pack or slides",
     "--format --title --steps --map --mat --worksheet --key --no-colours --paper --page --bare "
     "--force --output",
     run_export},
    {NULL, "[START]", "Play, full screen; with no START, resume the last game", "", run_play},
};
