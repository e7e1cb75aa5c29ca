#compdef wallbreak
# Completion for zsh. The words come from the command's own help, so they cannot fall behind.

# Prints NAME:DESCRIPTION for each line under a heading of a command's help.
_wallbreak_section() {
    $words[1] $1 --help 2>/dev/null | sed -n "/^$2/,/^\$/s/^  \([a-z0-9-]*\)  */\1:/p"
}

local -a commands offers
local command=solve previous=$words[CURRENT-1]
commands=(${(f)"$(_wallbreak_section help Commands)"})
(( CURRENT > 2 && ${commands[(I)${(b)words[2]}:*]} )) && command=$words[2]

if [[ $PREFIX == -* ]]; then
    offers=(${(f)"$($words[1] $command --help | sed -nE 's/^  (-.,|   ) (--[a-z-]*) [^ ]* +/\2:/p')"})
elif [[ $previous == --problem ]]; then
    offers=(${(f)"$(_wallbreak_section gen Problems)"})
elif [[ $previous == --* ]]; then
    offers=(${(s:|:)"$($words[1] $command --help | grep -F -- " $previous " | grep -oE '[a-z]+(\|[a-z]+)+')"})
elif [[ $previous == gen ]]; then
    offers=(${(f)"$(_wallbreak_section gen Families)"})
elif (( CURRENT == 2 )); then
    offers=($commands)
fi
(( $#offers )) && _describe wallbreak offers && (( CURRENT > 2 )) || _files
