#!/usr/bin/env bash
# pip_install.sh folder|wheel|git: installs the Python package that way into a clean environment,
# from a copy of the checkout. Then it removes the copy, and runs `libemerge demo`.
set -euo pipefail
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"

way=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset PYTHONPATH LIBEMERGE_LIBRARY
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs

pip() {
    "$work/venv/bin/python" -m pip --quiet --disable-pip-version-check "$@"
}

mkdir "$work/source"
tar -C "$root" -c --exclude=__pycache__ CMakeLists.txt pyproject.toml README.md LICENSE \
    include src bindings | tar -C "$work/source" -x
python3 -m venv "$work/venv"
cd "$work/source"

case $way in
    folder)
        pip install .
        ;;
    wheel)
        pip wheel --no-deps --wheel-dir "$work" .
        pip install "$work"/libemerge-*-py3-none-*.whl
        ;;
    git)
        git init --quiet
        git add .
        git -c user.name=check -c user.email=check@example.invalid commit --quiet --message=Copy
        pip install "git+file://$work/source"
        ;;
    *)
        die "Unknown way to install: $way"
        ;;
esac

cd "$work"
rm -rf source
venv/bin/libemerge demo
[[ -s demo.html ]] || die "The demo wrote no replay."
