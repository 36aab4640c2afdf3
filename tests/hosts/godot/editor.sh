#!/usr/bin/env bash
# Opens the editor with the add-on, and has the plugin in editor/addons/checks drive it.
# Any error, warning or leak in the editor's or the game's log fails.
#
# Usage: tests/hosts/godot/editor.sh [SUITE...]

set -euo pipefail
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/../../../.ci/common.sh"
# shellcheck source=.ci/godot.sh
source "$root/.ci/godot.sh"

work=$root/build/godot-editor
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# The project is never imported beforehand, since the first opening is part of what is tested.
copy_project() {
    rm -rf "$1"
    mkdir -p "$1"
    cp -R "$root/tests/hosts/godot/editor/." "$root/build/godot/addons" "$1"
}

# edit PROJECT SUITE...
edit() {
    local project=$1 log=$1/.editor.log status=0
    shift
    DEBUG_PORT=$(free_port) timeout 120 "$GODOT" --headless --editor --path "$project" \
        --lsp-port "$(free_port)" --dap-port "$(free_port)" -- "$@" >"$log" 2>&1 </dev/null ||
        status=$?
    grep -E '^(ok|FAILED|[0-9]+ passed| {10}\S)' "$log" || true
    if grep -E -A 2 'ERROR|WARNING|[Ll]eaked|still in use|Orphan' "$project"/.*.log ||
        ! grep -qE '^[1-9][0-9]* passed, 0 failed' "$log" || [[ $status != 0 ]]; then
        say "The editor's checks failed, with status $status. See ${log#"$root/"}."
        return 1
    fi
}

# The add-on, and the script that needs it, arrive while the editor is open.
install_while_open() {
    copy_project "$work/unzipped"
    mv "$work/unzipped/addons/emerge" "$work/unzipped/.unzipped"
    mv "$work/unzipped/guard.gd" "$work/unzipped/.guard.gd"
    edit "$work/unzipped" install
}

# fresh_checkout SUITE...
fresh_checkout() {
    copy_project "$work/fresh"
    sed -i 's|^enabled=PackedStringArray(|&"res://addons/emerge/plugin.cfg", |' \
        "$work/fresh/project.godot"
    edit "$work/fresh" "$@"
}

build_addon
if [[ $# == 0 ]]; then
    install_while_open
    fresh_checkout scenes trees debugger help
elif [[ $1 == install ]]; then
    install_while_open
else
    fresh_checkout "$@"
fi
