#compdef invar

local -a rules=(generated-divergence broken-contract
    divergence test-outcome new-null-return equals-hashcode never-executed
    unreached-exit constant-result narrow-result never-null single-input single-input-exit
    possible-fault thread-safety new-warning undocumented-exception wrong-exception-documented
    remove-parameter eliminate-return-value separate-query-from-modifier
    encapsulate-downcast replace-temp-with-query)
local context state state_descr line
typeset -A opt_args

_arguments \
    '-C[the repository]:folder:_files -/' \
    '--worktree[review uncommitted work against HEAD]' \
    '--trust[allow the code of the repository to run]' \
    '--methods[review these methods too]:regular expression' \
    '--common-tests[use only tests that run on both sources]' \
    '--test-timeout[the time that one test may take]:seconds' \
    '--own-environments[install the Python packages of each commit in the cache]' \
    '--also[run a slow pass too]:pass:(generate prove warnings)' \
    '--query-time[the time that the prover may take for one question]:time' \
    '--only-proved[write only the proved invariants as JML]' \
    '--undo[take a dismissal back]' \
    '--generate-budget[the time for the generated calls of each class or function]:time' \
    '--seed[generate other calls]:number' \
    '--reproducers[save a test for each difference that generated calls find]:folder:_files -/' \
    '--generated-evidence[tell which invariants generated calls break]' \
    '--generate-unconfined[allow generated calls where the sandbox does not work]' \
    '--python[create the demo in Python]' \
    '--offline[let nothing use the network]' \
    '--jobs[the number of cores to use]:number' \
    '--cache-dir[where builds and recordings are kept]:folder:_files -/' \
    '--no-cache[build and run everything afresh]' \
    '--format[what to write]:format:(text json markdown html sarif github gerrit review jml)' \
    '--output[write to a file]:file:_files' \
    '--save[also save the whole review]:file:_files' \
    '--complete[shorten nothing]' \
    "--fail-on[exit with 1 on such a finding]:rule:_values -s , rule $rules" \
    '--budget[give the best review in that time]:time' \
    '--each-commit[also review each commit of a range]' \
    '--since[compare with that earlier round]:commit' \
    '--add[write a note]:text' \
    '--at[where the note is]:file and line' \
    '--blocking[the note blocks]' \
    '*--resolve[resolve a note]:id' \
    '*--reopen[open a resolved note again]:id' \
    '--description[keep the text of the pull request]:file:_files' \
    '--decision[finish the round]:decision:(approve comment request-changes)' \
    '--summary[what to say first]:text' \
    '--all-notes[repeat the notes that went out before]' \
    '--all-tests[also run again the tests that the change cannot reach]' \
    '--filter[print the arguments that run these tests]:tool:(maven gradle pytest)' \
    '--why[give the reason for each selected test]' \
    '--keep[what a smaller suite must keep]:criterion:(statements branches invariants nothing)' \
    '--time-budget[what the tests that stay may take]:time' \
    '--prefer[what to make small or large]:preference:(tests time failures)' \
    '--figures[your own figures for each test]:file:_files' \
    '--solver-time[when to settle for the best so far]:time' \
    '--first-break[find the first commit where this fails]:predicate' \
    '--executor[where the work runs]:executor:(local slurm)' \
    '--shares[how many jobs infer the invariants]:number' \
    '--help[print a summary]' \
    '--version[print the version]' \
    '1:command:(open analyze export notes dismiss select minimize history prepare infer demo doctor cache)' \
    '*:operand:->operand'

if [[ $state == operand ]]; then
    case $line[1] in
    cache) compadd show clear limit ;;
    open | analyze | export | notes | select | minimize | history | prepare)
        compset -P '*..'
        compadd HEAD ${(f)"$(git for-each-ref --format='%(refname:short)' 2>/dev/null)"}
        _files -g '*.invar'
        ;;
    *) _files ;;
    esac
fi
