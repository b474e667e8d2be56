# Completion for lastpeg(6).
# shellcheck shell=bash

_lastpeg() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
  # Bash makes a word of the = in --format=svg.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  case $previous in
    --format) words='text svg tikz rle tatham' ;;
    --steps) words='jump triple' ;;
    --color) words='auto always never' ;;
    --time | --depth | --finish | --title | demo | construct) return ;;
    lesson) words=$("$1" --list lessons) ;;
    *)
      if [[ $current == -* ]]; then
        words=$("$1" --help | grep -oE -- '--[a-z-]+')
      else
        words=$("$1" --list starts)
        ((COMP_CWORD == 1)) && words+=" $("$1" --list subcommands)"
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  case $previous in
    --format | --steps | --color) ;;
    *) mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current") ;;
  esac
}

complete -o filenames -F _lastpeg lastpeg
