#!/usr/bin/env bash
# linking.sh shared|static|subproject: builds the library that way, checks its symbols, and links
# and runs a host with it.
set -euo pipefail
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"

way=$1
work=$root/build/linking/$way
host=$root/tests/checks/host
rm -rf "$work"
mkdir -p "$work"

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && false; }
}

# make_project SOURCE FOLDER [CMAKE_OPTION...]
make_project() {
    quietly cmake -S "$1" -B "$work/$2" -G "$(generator)" "${@:3}"
    quietly cmake --build "$work/$2" --parallel "$jobs"
}

# Installs the library and then moves it, so that an absolute path in the package would break.
install_library() {
    make_project "$root" library -DEMERGE_EXAMPLES=OFF -DEMERGE_WERROR=ON \
        -DCMAKE_INSTALL_PREFIX="$work/staged" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    quietly cmake --install "$work/library"
    mv "$work/staged" "$work/prefix"
}

link_by_pkg_config() {
    local flags
    export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    # Through xargs, as pkg-config escapes the spaces in a path.
    flags=$(pkg-config --cflags --libs emerge)
    xargs "${CC:-cc}" -o "$work/host_c" "$host/host.c" <<<"$flags"
    xargs "${CXX:-c++}" -o "$work/host_cpp" -xc++ "$host/host.c" -xnone <<<"$flags"
    LD_LIBRARY_PATH=$work/prefix/lib "$work/host_c"
    LD_LIBRARY_PATH=$work/prefix/lib "$work/host_cpp"
}

link_by_cmake() {
    make_project "$host" host "$@"
    "$work/host/host"
}

check_symbols() {
    python3 "$root/tests/checks/symbols.py" "$work/$1"
}

case $way in
    shared)
        install_library -DBUILD_SHARED_LIBS=ON
        link_by_pkg_config
        link_by_cmake -DCMAKE_PREFIX_PATH="$work/prefix"
        check_symbols prefix/lib/libemerge.so
        ;;
    static)
        # Not optimised, so that every call and variable in the source is there to be checked.
        install_library -DCMAKE_BUILD_TYPE=Debug
        link_by_pkg_config
        link_by_cmake -DCMAKE_PREFIX_PATH="$work/prefix"
        check_symbols prefix/lib/libemerge.a
        ;;
    subproject)
        # Without XML, which must leave the same functions exported.
        link_by_cmake -DHOST_EMBEDS="$root" -DEMERGE_XML=OFF -DEMERGE_SHARED_LIBRARY=ON
        check_symbols host/emerge/libemerge.so
        ;;
    *)
        die "Unknown way to link: $way"
        ;;
esac
