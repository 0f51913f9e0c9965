#!/bin/sh
# Links as cc does, for Linux on $ARCH with glibc 2.17, against the stubs of that release which Zig has.
set -eu
for argument; do
    shift
    case $argument in
    # Zig would build in an unwinder of its own, and a cancelled thread needs the one that glibc uses.
    -lgcc_s) argument=$("$ARCH-linux-gnu-gcc" -print-file-name=libgcc_s.so.1) ;;
    -Wl,--fix-cortex-a53-843419) continue ;;
    esac
    set -- "$@" "$argument"
done
# This machine's libgcc_s may need a newer glibc, but each machine that runs the result has its own.
exec "$(dirname "$0")/../build/packaging/bin/python" -m ziglang cc -target "$ARCH-linux-gnu.2.17" -Wl,--allow-shlib-undefined "$@"
