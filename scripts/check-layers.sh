#!/bin/sh
# Checks which part may include which. docs/architecture.md gives the reasons.
set -eu

may_use() {
    case $1 in
    core | catalog | format | search | logic) echo "" ;;
    generate) echo "search logic" ;;
    game) echo "catalog format search logic generate" ;;
    ui) echo "catalog format search logic generate game" ;;
    term) echo "ui" ;;
    cli) echo "catalog format search logic generate game ui" ;;
    main.c) echo "cli term ui" ;;
    *) echo "$1 is not a known part" >&2 && return 1 ;;
    esac
}

# A header is looked for beside the file first, as the compiler does.
part_of_header() {
    if [ -f "${1%/*}/$2" ]; then
        folder=$(cd "${1%/*}/${2%/*}" && pwd)
        echo "${folder#"$PWD"/}" | cut -d/ -f2
    else
        echo "${2%%/*}"
    fi
}

faults() {
    find include src -name '*.[ch]' | sort | while read -r file; do
        part=$(echo "$file" | cut -d/ -f2)
        allowed=" core $part $(may_use "$part") "
        sed -n 's|^#include "\([^"]*/[^"]*\)".*|\1|p' "$file" | while read -r header; do
            used=$(part_of_header "$file" "$header")
            case $allowed in
            *" $used "*) ;;
            *) echo "$file: $part may not include $used" ;;
            esac
        done
        if [ "$part" != term ] && grep -Eq '^#include <(.*curses|term)\.h>' "$file"; then
            echo "$file: only term may use ncurses"
        fi
        case $part in
        cli | term | main.c) ;;
        *)
            grep -En '(^|[^[:alnum:]_])((printf|puts|putchar|perror|exit)\(|std(out|err))' "$file" |
                sed "s|^\([0-9]*\):.*|$file:\1: only cli, term and main.c may print or exit|"
            ;;
        esac
    done
}

found=$(faults)
if [ -n "$found" ]; then
    echo "$found" >&2
    exit 1
fi
