#!/usr/bin/env bash
# Shows that the demo's story can fail, and plays it and the add-on's tests from release exports.
set -euo pipefail
users_templates=${XDG_DATA_HOME:-$HOME/.local/share}/godot/export_templates
# shellcheck source=tests/hosts/godot/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=examples/hosts/godot/story/play.sh
source "$root/examples/hosts/godot/story/play.sh"

build_addon
debians_template=$engine/sid/usr/bin/godot-template-release

find_template() {
    local version installed
    version=$("$GODOT" --version | grep -oE '^[0-9.]+[a-z]+[0-9]*(\.mono)?')
    installed=$users_templates/$version
    if [[ -n ${GODOT_TEMPLATE:-} ]]; then
        realpath -e "$GODOT_TEMPLATE"
    elif [[ -f $installed/linux_release.x86_64 ]]; then
        echo "$installed/linux_release.x86_64"
    elif [[ -f $debians_template ]]; then
        echo "$debians_template"
    else
        die "Install Godot's export templates, or set GODOT_TEMPLATE to the Linux release one."
    fi
}

# expect_failure FILE SED_SCRIPT CHAPTER CLAIM: with that fault, the story must fail at the claim.
expect_failure() {
    local output
    cp -a "$work/demo" "$work/faulty"
    sed -i "$2" "$work/faulty/$1"
    if output=$(play_story "$work/user" "$GODOT" --path "$work/faulty" -- "$3") ||
        [[ $output != *"FAILED  $4"* ]]; then
        die "With '$2' in $1, the story did not fail at '$4':"$'\n'"$output"
    fi
    rm -rf "$work/faulty"
    echo "ok      a faulty $1 fails at '$4'"
}

# export_game PROJECT FILTER [FILES]: makes $work/game/start. No filter names the tree files.
export_game() {
    rm -rf "$work/game" && mkdir "$work/game"
    cp -a "$1" "$work/sources"
    cat >"$work/sources/export_presets.cfg" <<EOF
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="$2"
export_files=PackedStringArray(${3:-})
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release="$template"
binary_format/architecture="x86_64"
EOF
    quietly --path "$work/sources" --export-release Linux "$work/game/game.x86_64"
    rm -rf "$work/sources"
    write_starter
}

# Debian's template runs through its folder's loader. Godot takes that for its own program, and
# looks beside it for the archive and the add-on's library, so a copy goes with the game.
write_starter() {
    local libraries=$engine/sid/usr/lib/x86_64-linux-gnu start=("$work/game/game.x86_64")
    if [[ $template == "$debians_template" ]]; then
        cp "$libraries/ld-linux-x86-64.so.2" "$work/game/game"
        start=("$work/game/game" --library-path "$libraries:$libraries/pulseaudio" "${start[@]}")
    fi
    printf '#!/usr/bin/env bash\nexec %s "$@"\n' "${start[*]@Q}" >"$work/game/start"
    chmod +x "$work/game/start"
}

# expect_story TITLE
expect_story() {
    play_story "$work/user" "$work/game/start" >"$work/output" ||
        die "The story failed in an export of $1:"$'\n'"$(<"$work/output")"
    echo "ok      $(grep -c '^ok' "$work/output") claims hold in a release export of $1"
}

template=$(find_template)
cd "$work"
stage_project "$root/examples/hosts/godot" "$work/demo"
sed -i 's|^run/main_scene=.*|run/main_scene="res://story/story.tscn"|' demo/project.godot

expect_failure depot/player.gd '/body.visibility =/d' light "the player is unseen in shadow"
expect_failure depot/props/bottle.gd '/emit_sound/d' bottle "a bottle is heard"
expect_failure depot/props/door.tscn 's/^state = 3/state = 2/' door "the sentry tries the locked"
expect_failure depot/props/ladder.tscn '/^start_position/a enabled = false' door "he goes round"
expect_failure trees/soldier.xml 's/<FindCover /&_failureIf="true" /' fight "a soldier crouches"
expect_failure trees/soldier.xml 's/<Search .*/<Stop\/>/' search "soldiers fan out"
expect_failure depot/quick_save.gd 's/world.restore(minds)/OK/' save "loading brings that back"
expect_failure museum/museum.tscn '/^pixels_per_metre/a sight_mask = 0' whistle "a wall hides"
expect_failure shared/hud.gd '/^func _open/a \\tpush_warning("Oh")' keys "the log has no error"

export_game demo all_resources
expect_story "all resources"
export_game demo scenes \
    '"res://story/story.tscn", "res://depot/depot.tscn", "res://museum/museum.tscn"'
rm -rf demo
expect_story "selected scenes"

stage_project "$root/tests/hosts/godot/addon" "$work/tests"
export_game tests all_resources
rm -rf tests
timeout 120 game/start --headless --fixed-fps 60 >output 2>&1 </dev/null ||
    die "The add-on's tests failed in a release export:"$'\n'"$(<output)"
[[ $(tail -n 1 output) == *" 0 failed" ]] || die "$(<output)"
echo "ok      the add-on's tests in a release export: $(tail -n 1 output)"
