#!/bin/sh
# Checks which part may include which. docs/architecture.md gives the reasons.
set -eu

# Every part may also use core.
may_use() {
    case $1 in
    core | search | logic) echo "" ;;
    picture) echo "search" ;;
    format) echo "search picture" ;;
    catalog) echo "search" ;;
    trace) echo "search catalog" ;;
    handout) echo "search catalog trace" ;;
    explain) echo "logic hint" ;;
    generate) echo "search logic" ;;
    hint) echo "search logic" ;;
    api) echo "search logic explain generate hint" ;;
    grade) echo "format search trace" ;;
    train) echo "search logic explain generate hint" ;;
    print) echo "search logic" ;;
    game) echo "search logic hint" ;;
    storage) echo "format logic game" ;;
    ui) echo "catalog format search logic explain generate hint trace train print game storage" ;;
    term) echo "storage ui" ;;
    cli) echo "catalog format search logic explain generate hint trace handout grade train print game storage ui" ;;
    main.c) echo "cli term ui" ;;
    *) echo "$1 is not a known part" >&2 && return 1 ;;
    esac
}

# The file that an #include in FILE names, looked for in the compiler's order.
header_path() {
    for folder in "${1%/*}" include src; do
        if [ -f "$folder/$2" ]; then
            path=$folder/$2
            folder=$(cd "${path%/*}" && pwd)
            echo "${folder#"$PWD"/}/${2##*/}"
            return
        fi
    done
}

check_includes() {
    allowed=" core $part $(may_use "$part") "
    sed -n 's|^#include "\([^"]*/[^"]*\)".*|\1|p' "$1" | while read -r header; do
        path=$(header_path "$1" "$header")
        used=${path#*/}
        used=${used%%/*}
        case $allowed in
        *" $used "*) ;;
        *) echo "$1: $part may not include $used" ;;
        esac
        case $path in
        "src/$part/"* | include/*) ;;
        *) echo "$1: $path is private to $used" ;;
        esac
    done
}

faults() {
    find include src -name '*.[ch]' | sort | while read -r file; do
        part=${file#*/}
        part=${part%%/*}
        check_includes "$file"
        if [ "$part" != term ] && grep -Eq '^#include <(.*curses|term)\.h>' "$file"; then
            echo "$file: only term may use ncurses"
        fi
        if [ "$part" = ui ]; then
            disk='store_[a-z_]+|file_(read|create|replace)|collection_read_file|f?open|stat|access'
            grep -En "(^|[^[:alnum:]_.>])($disk|(settings|course)_(load|save|record))\(" "$file" |
                sed "s|^\([0-9]*\):.*|$file:\1: screens reach the disk through storage/session.h|"
        fi
        case $file in
        */cli/* | */term/* | */main.c) ;;
        *)
            grep -En '(^|[^[:alnum:]_])((printf|puts|putchar|perror|exit)\(|std(out|err))' "$file" |
                sed "s|^\([0-9]*\):.*|$file:\1: only cli, term and main.c may print or exit|"
            ;;
        esac
    done
}

found=$(faults 2>&1)
if [ -n "$found" ]; then
    echo "$found" >&2
    exit 1
fi
