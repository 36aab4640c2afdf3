#!/usr/bin/env bash
# Checks the types of the add-on's and the demo's scripts, and runs the add-on's tests.
set -euo pipefail
# shellcheck source=tests/hosts/godot/common.sh
source "$(dirname "$0")/common.sh"

# Godot is its own type checker, once its warnings are errors.
check_types() {
    local warning
    stage_project "$root/examples/hosts/godot" "$work/types"
    {
        printf '[debug]\ngdscript/warnings/directory_rules={}\n'
        for warning in untyped_declaration unsafe_void_return unused_variable unused_parameter \
            unused_local_constant unreachable_code shadowed_variable narrowing_conversion \
            shadowed_variable_base_class shadowed_global_identifier incompatible_ternary \
            integer_division int_as_enum_without_match static_called_on_instance; do
            echo "gdscript/warnings/$warning=2"
        done
    } >"$work/types/override.cfg"
    cp "$here/load_scripts.gd" "$work/types"
    quietly --path "$work/types" -s load_scripts.gd
}

# The tests fail on errors by themselves, since some expect one. A leak shows only at the end.
run_tests() {
    local output
    stage_project "$here/addon" "$work/addon"
    if ! output=$(timeout 300 "$GODOT" --headless --fixed-fps 60 --path "$work/addon" -- "$@" 2>&1) ||
        [[ $(tail -n 1 <<<"$output") != *" 0 failed" ]]; then
        die "$output"
    fi
    echo "ok      the add-on's tests: $(tail -n 1 <<<"$output")"
}

build_addon
[[ $# -gt 0 ]] || check_types
run_tests "$@"
