# Completion for droidatlas, as `droidatlas reference bash` prints it. Where no word fits, bash offers files.
_droidatlas() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]}
    local words='' others=''
    # Bash splits --option=value at the sign.
    [[ $current == = ]] && current=''
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    ((COMP_CWORD > 1)) || command=''
    case "$command $previous" in
    ' '*) others='--help --version @COMMANDS@' ;;
@CASES@
    esac
    local word
    for word in $others; do
        # Options wait for a dash, and verbs stand only right after their command, so that files are not hidden.
        case $word in
        -*) [[ $current == -* ]] && words+=" $word" ;;
        *) ((COMP_CWORD <= 2)) && words+=" $word" ;;
        esac
    done
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _droidatlas droidatlas
