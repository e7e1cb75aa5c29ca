# shellcheck shell=bash
# Completion for bash. The words come from the command's own help, so they cannot fall behind.

# Prints the first word of each line under a heading of the help.
_wallbreak_section() {
    "$1" "$2" --help 2>/dev/null | sed -n "/^$3/,/^\$/s/^  \([a-z0-9-]*\) .*/\1/p"
}

_wallbreak() {
    local program=$1 current=$2 previous=$3 command=solve words=
    local commands
    commands=$(_wallbreak_section "$program" help Commands)
    [[ $COMP_CWORD -gt 1 && $'\n'$commands$'\n' == *$'\n'${COMP_WORDS[1]}$'\n'* ]] && command=${COMP_WORDS[1]}
    if [[ $current == -* ]]; then
        words=$("$program" "$command" --help | sed -n 's/^  \(-.,\|   \) \(--[a-z-]*\).*/\2/p')
    elif [[ $previous == --problem ]]; then
        words=$(_wallbreak_section "$program" gen Problems)
    elif [[ $previous == --* ]]; then
        words=$("$program" "$command" --help | grep -F -- " $previous " | grep -oE '[a-z]+(\|[a-z]+)+' | tr '|' ' ')
    elif [[ $previous == gen ]]; then
        words=$(_wallbreak_section "$program" gen Families)
    elif [[ $COMP_CWORD -eq 1 ]]; then
        words=$commands
    fi
    # With no match, bash goes on to file names.
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _wallbreak wallbreak
