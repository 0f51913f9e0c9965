#!/bin/sh
# The work of `make dist` and `make dist-windows`: an installation with its manual and examples, in
# one archive. Arguments: those of install.sh, and the folder for the archive. ARCH is the processor.
set -eu

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
case "$2" in
*.exe) name=gpu_solve-$version-windows-x86_64 ;;
*) name=gpu_solve-$version-linux-$ARCH ;;
esac
mkdir -p "$3"
folder=$(cd "$3" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

umask 022
PREFIX=/$name DESTDIR=$work tools/install.sh "$1" "$2" >/dev/null
cp -RL --parents README.md CHANGELOG.md CONTRIBUTING.md LICENSE-* docs examples fpm.toml packaging/fpm "$work/$name"
rm -rf "$work/$name/examples/fpm/build"
cd "$work"
case "$2" in
*.exe)
    x86_64-w64-mingw32-strip "$name"/bin/*
    archive=$folder/$name.zip
    python3 -m zipfile -c "$archive" "$name"
    ;;
*)
    # Rust's own objects carry bitcode, which only rustc reads.
    "$ARCH-linux-gnu-strip" --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd "$name"/lib/*.a
    "$ARCH-linux-gnu-strip" --strip-debug "$name"/bin/* "$name"/lib/*.so
    archive=$folder/$name.tar.gz
    tar --owner=0 --group=0 --numeric-owner -czf "$archive" "$name"
    ;;
esac
echo "Wrote $archive"
