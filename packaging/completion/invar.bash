# shellcheck shell=bash
# Completion for invar and, through git's own completion, for git invar.

_invar_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

# Completes what follows the last two dots, so that ranges work.
_invar_revisions() {
    local last=${1##*..} name
    while read -r name; do
        if [[ $name == "$last"* ]]; then
            COMPREPLY+=("${1%"$last"}$name")
        fi
    done < <(echo HEAD; git for-each-ref --format='%(refname:short)' 2>/dev/null)
}

_invar_operand() {
    case $1 in
    '') _invar_offer -W 'open analyze export notes dismiss select minimize history prepare infer demo doctor cache' -- "$2" ;;
    cache) _invar_offer -W 'show clear limit' -- "$2" ;;
    open | analyze | export | notes | select | minimize | history | prepare) _invar_revisions "$2" ;;
    esac
}

_invar() {
    local current=${COMP_WORDS[COMP_CWORD]} word command=
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        open | analyze | export | notes | select | minimize | history | prepare | dismiss | infer | demo | doctor | cache)
            command=${command:-$word}
            ;;
        esac
    done
    local formats='text json'
    if [[ $command == export ]]; then
        formats='markdown html sarif github gerrit review jml'
    fi
    case ${COMP_WORDS[COMP_CWORD - 1]}:$current in
    -C:* | --cache-dir:* | --output:* | --save:* | --jobs:* | --methods:* | --test-timeout:*) ;;
    --budget:* | --since:* | --add:* | --at:* | --resolve:* | --reopen:*) ;;
    --description:* | --summary:* | --generate-budget:* | --seed:* | --query-time:* | --reproducers:*) ;;
    --time-budget:* | --figures:* | --solver-time:* | --first-break:* | --shares:*) ;;
    --filter:*) _invar_offer -W 'maven gradle pytest' -- "$current" ;;
    --keep:*) _invar_offer -W 'statements branches invariants nothing' -- "$current" ;;
    --prefer:*) _invar_offer -W 'tests time failures' -- "$current" ;;
    --executor:*) _invar_offer -W 'local slurm' -- "$current" ;;
    --also:*) _invar_offer -W 'generate prove warnings' -- "$current" ;;
    --decision:*) _invar_offer -W 'approve comment request-changes' -- "$current" ;;
    --format:*) _invar_offer -W "$formats" -- "$current" ;;
    --fail-on:*)
        _invar_offer -W 'generated-divergence broken-contract
            divergence test-outcome new-null-return equals-hashcode never-executed
            unreached-exit constant-result narrow-result never-null single-input
            single-input-exit possible-fault thread-safety new-warning undocumented-exception
            wrong-exception-documented remove-parameter eliminate-return-value
            separate-query-from-modifier encapsulate-downcast replace-temp-with-query' -- "$current"
        ;;
    *:-*)
        _invar_offer -W '-C --worktree --trust --methods --common-tests --test-timeout --offline
            --own-environments --python --also --generate-budget --seed --reproducers
            --generated-evidence --generate-unconfined --all-tests --filter --why --keep
            --time-budget --prefer --figures --solver-time --first-break --executor --shares
            --jobs --cache-dir --no-cache --format --output --save --complete --fail-on --budget
            --each-commit --since --add --at --blocking --resolve --reopen --description --decision
            --summary --all-notes --query-time --only-proved --undo --help --version' -- "$current"
        ;;
    *) _invar_operand "$command" "$current" ;;
    esac
}

_git_invar() {
    _invar
}

complete -o default -F _invar invar
