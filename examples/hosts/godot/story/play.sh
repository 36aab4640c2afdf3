# shellcheck shell=bash
# Playing the story with no window, for the demo's run and for its tests.

is_clean_log() {
    ! grep -qE 'ERROR|WARNING|leaked' "$1"
}

# play_story FOLDER PROGRAM [ARGUMENT...]: fails unless the story ends, and its log is clean. The
# folder takes the log and the story's save, so that a player's own save is left alone.
play_story() {
    local folder=$1 program=$2
    shift 2
    mkdir -p "$folder"
    # A script's error would leave the story waiting for ever.
    XDG_DATA_HOME=$folder "$program" --headless --fixed-fps 60 --quit-after 60000 "$@" \
        2>&1 </dev/null | tee "$folder/log" || return
    grep -q '^The story ended' "$folder/log" || return
    is_clean_log "$folder/log" || { echo "FAILED  the log has no error, warning or leak" && false; }
}
