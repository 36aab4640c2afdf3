# shellcheck shell=bash
# What the checks of the Godot add-on share. Godot's own settings and saves go to a scratch folder.

# shellcheck source=.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../.ci/common.sh"
# shellcheck source=.ci/godot.sh
source "$root/.ci/godot.sh"

# shellcheck disable=SC2034
here=$root/tests/hosts/godot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache

# quietly ARGUMENT...: runs Godot headless, and fails if it logs an error, a warning or a leak.
quietly() {
    local output status=0
    output=$(timeout 300 "$GODOT" --headless "$@" 2>&1 </dev/null) || status=$?
    if [[ $status != 0 || $output =~ ERROR|WARNING ]]; then
        die "$output"
    fi
    grep -E '^ok ' <<<"$output" || true
}
