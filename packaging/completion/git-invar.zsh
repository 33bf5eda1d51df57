#compdef git-invar
#description review what a commit does

_invar "$@"
