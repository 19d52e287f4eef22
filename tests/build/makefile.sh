#!/bin/sh
# Usage: makefile.sh MAKE
# Checks what the Makefile finds and what it prints. It compiles only a file or two.
set -eu

make=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MAKEFLAGS MAKELEVEL MFLAGS CFLAGS

# expect TEXT ARGUMENT...: make, with these arguments, prints the text.
expect() {
    text=$1
    shift
    rm -rf "$work/build"
    $make BUILD="$work/build" "$@" >"$work/printed" 2>&1 || true
    if ! grep -qF -- "$text" "$work/printed"; then
        echo "$make $*: \"$text\" is not in:" >&2
        tail -n 20 "$work/printed" >&2
        exit 1
    fi
}

object=$work/build/src/core/rng.o
expect "CC   $object" "$object"
[ "$(wc -l <"$work/printed")" -eq 1 ] || { echo "make prints more than a line a file" >&2 && exit 1; }
expect "-c -o $object src/core/rng.c" V=1 "$object"
classic=$work/build/src/search/classic.o
$make -s BUILD="$work/build" CFLAGS=-Og "$classic"
expect "To play, run: $work/build/dfsudoku" -n all
expect "'/home/a b/my games/bin/dfsudoku'" -n uninstall HOME='/home/a b' PREFIX='~/my games'
expect "msgfmt --check-format" -n all
expect "Chinese, since msgfmt" -n all MSGFMT=

# A system like macOS, whose gettext is under a prefix that the compiler does not know. The flag
# renames the function, so that the C library's own cannot be found.
prefix=$work/homebrew
mkdir -p "$prefix/include" "$prefix/lib"
echo 'char *libintl_textdomain(const char *name) { return (char *)name; }' |
    cc -x c -c -o "$work/intl.o" -
ar qcs "$prefix/lib/libintl.a" "$work/intl.o"
renamed=CPPFLAGS=-Dtextdomain=libintl_textdomain
expect "-L$prefix/lib -lintl" -n all $renamed GETTEXT_PREFIXES="$work/none $prefix"
expect "-isystem $prefix/include" -n all $renamed GETTEXT_PREFIXES="$work/none $prefix"
expect "Chinese, since the gettext library" -n all $renamed GETTEXT_PREFIXES="$work/none"

# The totals of `make test`, from programs that print as cmocka does.
program() {
    printf '#!/bin/sh\nprintf "%s"\nexit %s\n' "$2" "$3" >"$work/$1"
    chmod +x "$work/$1"
}
passes='[ RUN      ] a\n[       OK ] a\n'
program good "$passes"'[ RUN      ] b\n[  SKIPPED ] b\n[  SKIPPED ] 1 test(s)\n[  SKIPPED ] b\n' 0
program bad '[ RUN      ] c\n[  FAILED  ] c\n'"$passes"'[ RUN      ] crashes' 1
program leaks "$passes" 1
totals() {
    status=0
    scripts/run-tests.sh "$@" >"$work/printed" || status=$?
    echo "$(tail -n 1 "$work/printed"), status $status"
}
[ "$(totals "$work/good")" = "1 passed, 0 failed, 1 skipped, status 0" ]
[ "$(totals "$work/good" "$work/bad" "$work/leaks")" = "3 passed, 3 failed, 1 skipped, status 1" ]
echo "$($make --version | head -n 1) finds gettext and reports what it builds."
