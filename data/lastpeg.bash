# Completion for lastpeg(6). Works in bash 3.2, which macOS ships.
# shellcheck shell=bash

# Adds each line of standard input to the completions.
_lastpeg_offer() {
  local line
  while IFS= read -r line; do
    COMPREPLY+=("$line")
  done
}

# Runs the program that is being completed. Bash gives its name as typed, unexpanded.
_lastpeg_ask() {
  local program=${COMP_WORDS[0]}
  case $program in
    \~/* | \$HOME/*) program=$HOME/${program#*/} ;;
  esac
  command -v "$program" > /dev/null || program=lastpeg
  "$program" "$@" 2> /dev/null
}

_lastpeg_takes_value() {
  case $1 in
    --color | --colour | --depth | --finish | --format | --list | --steps | --time | --title) ;;
    --output | --page | --paper) ;;
    *) return 1 ;;
  esac
}

# Prints the words before the cursor that are neither options nor their values, each with a space.
_lastpeg_plain_words() {
  local i word before
  for ((i = 1; i < COMP_CWORD; i++)); do
    word=${COMP_WORDS[i]} before=${COMP_WORDS[i - 1]}
    if [[ $word != -* && $word != = && $before != = ]] && ! _lastpeg_takes_value "$before"; then
      printf '%s ' "$word"
    fi
  done
}

_lastpeg() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words='' files=false
  # Bash 3 takes --format=svg for one word, and later versions for three.
  if [[ $current == --*=* ]]; then
    previous=${current%%=*} current=${current#*=}
  elif [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if _lastpeg_takes_value "$previous"; then
    case $previous in
      --color | --colour) words='auto always never' ;;
      --format)
        words='pdf png svg tikz text rle tatham'
        [[ $(_lastpeg_plain_words) == 'export lesson '* ]] && words='pdf html'
        ;;
      --list) words='starts lessons subcommands' ;;
      --output) files=true ;;
      --paper) words='a4 letter' ;;
      --steps) words='jump triple strip' ;;
    esac
  elif [[ $current == -* ]]; then
    words=$(_lastpeg_ask --help | grep -oE -- '--[a-z-]+' | sort -u)
  else
    case $(_lastpeg_plain_words) in
      'demo '* | 'construct '*) ;;
      'lesson '* | 'export lesson '*) words=$(_lastpeg_ask --list lessons) files=true ;;
      'export ') words="lesson $(_lastpeg_ask --list starts)" files=true ;;
      '') words="$(_lastpeg_ask --list subcommands) $(_lastpeg_ask --list starts)" files=true ;;
      *) words=$(_lastpeg_ask --list starts) files=true ;;
    esac
  fi

  COMPREPLY=()
  _lastpeg_offer < <(compgen -W "$words" -- "$current")
  if $files; then
    _lastpeg_offer < <(compgen -f -- "$current")
  fi
}

complete -o filenames -F _lastpeg lastpeg
