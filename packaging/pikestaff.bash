# shellcheck shell=bash
# Completion for bash. The command itself says what may come next.

_pikestaff() {
    local line=${COMP_LINE:0:COMP_POINT} words offer
    read -ra words <<<"$line"
    [[ $line != *[[:space:]] ]] || words+=('')
    # Bash replaces only what follows the last = or :, and passes that as $2.
    local kept=${words[-1]%"$2"}
    COMPREPLY=()
    while IFS=$'\t' read -r offer _; do
        if [[ $offer == '*' ]]; then
            compopt -o default 2>/dev/null
        else
            COMPREPLY+=("${offer#"$kept"}")
        fi
    done < <("${1/#\~/$HOME}" --complete "${words[@]:1}")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -F _pikestaff pikestaff
