#compdef pikestaff
# Completion for zsh. The command itself says what may come next.

local line word ret=1
local -a whole unfinished
for line in ${(f)"$(${~words[1]} --complete "${(@Q)words[2,CURRENT]}")"}; do
    word=${line%%$'\t'*}
    case $word in
    '*') compset -P '--*='; _files && ret=0; PREFIX=$IPREFIX$PREFIX IPREFIX= ;;
    *=) unfinished+=("${word//:/\\:}:${line#*$'\t'}") ;;
    *) whole+=("${word//:/\\:}:${line#*$'\t'}") ;;
    esac
done
_describe pikestaff whole -- unfinished -S '' && ret=0
return ret
