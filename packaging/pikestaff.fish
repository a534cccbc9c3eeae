# Completion for fish. The command itself says what may come next.

function __pikestaff_offers
    set --local words (commandline --current-process --tokenize --cut-at-cursor)
    set --local stub (commandline --current-token --cut-at-cursor)
    for offer in ($words[1] --complete $words[2..] "$stub")
        if test "$offer" = '*'
            set --local parts (string match --regex -- '^(--[^=]*=|)(.*)' "$stub")
            string join -- \n $parts[2](__fish_complete_path "$parts[3]")
        else
            printf '%s\n' $offer
        end
    end
end

complete --command pikestaff --no-files --arguments '(__pikestaff_offers)'
