#!/usr/bin/env bash
# Packs the add-on, and follows the manual's steps with that zip in an empty project.
set -euo pipefail
# shellcheck source=tests/hosts/godot/common.sh
source "$(dirname "$0")/common.sh"

need_godot
"$root/bindings/godot/pack" "$work/emerge-godot.zip" >/dev/null
game=$work/game
mkdir "$game"
(cd "$game" && cmake -E tar xf ../emerge-godot.zip)

# Nothing here can run Godot for Windows, so this is all that is shown of that library.
check_libraries() {
    local windows linux
    windows=$(x86_64-w64-mingw32-objdump -p "$game/addons/emerge/bin/emerge.dll")
    linux=$(objdump -p "$game/addons/emerge/bin/emerge.so")
    [[ $windows == *emerge_godot_start* ]] || die "emerge.dll has no entry point."
    if grep -hE 'DLL Name|NEEDED' <<<"$windows$linux" | grep -viE 'kernel32|msvcrt|lib[cm]\.so|ld-linux'; then
        die "The libraries need more than the system's own."
    fi
    echo "ok      both libraries need only the system's own"
}

check_page() {
    local file lines
    for file in player.gd guard.gd guard.xml; do
        [[ $(cat "$root/docs/godot.md") == *"$(cat "$here/tutorial/$file")"* ]] ||
            die "docs/godot.md does not show the whole of $file."
    done
    lines=$(cat "$here"/tutorial/{player,guard}.gd | wc -l)
    [[ $lines -le 30 ]] || die "The guard takes $lines lines of GDScript."
    echo "ok      the manual's guard takes $lines lines of GDScript"
}

check_libraries
check_page
cp "$here"/tutorial/* "$game"
printf 'config_version=5\n[editor_plugins]\nenabled=["res://addons/emerge/plugin.cfg"]\n' \
    >"$game/project.godot"
quietly --path "$game" --editor --frame-delay 20 --quit-after 200
quietly --path "$game" -s steps.gd
quietly --path "$game" --fixed-fps 60 -s play.gd
sed -i 's/team = "players"/team = "npcs"/' "$game/level.tscn"
if (quietly --path "$game" --fixed-fps 60 -s play.gd) >/dev/null 2>&1; then
    die "The guard caught a player of his own team."
fi
echo "ok      with the player on the guard's team, the play fails"
