#!/bin/sh
# Usage: same-answers.sh PROGRAM OTHER...
# Checks that another build, or the same one under an emulator, prints just what PROGRAM does.
set -eu

program=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Puzzles with one solution; the same less their last rows, with many; and with a 1 added at the
# first empty cell, which mostly leaves none.
"$program" generate --level hard --count 200 --seed 1 >"$work/unique"
{
    cat "$work/unique"
    sed 's/.\{18\}$/................../' "$work/unique"
    sed 's/\./1/' "$work/unique"
    grep -v '^#' tests/search/awkward.txt | cut -f1
} >"$work/puzzles"

# Status 1 only says that some puzzle has no solution.
answers() {
    "$@" solve "$work/puzzles" || [ $? -eq 1 ]
    "$@" solve "$work/puzzles" --strategy fast --limit 3 || [ $? -eq 1 ]
    "$@" count "$work/puzzles" --limit 500
    "$@" trace inkala --strategy fast
    "$@" generate --level hard --count 10 --seed 2
}

answers "$program" >"$work/expected" 2>/dev/null
answers "$@" >"$work/found" 2>"$work/errors" || tail -n 5 "$work/errors" >&2
cmp "$work/expected" "$work/found"
echo "$*: the same $(wc -l <"$work/found") lines of answers."
