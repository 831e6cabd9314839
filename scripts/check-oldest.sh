#!/bin/sh
# Runs the tests on the oldest NumPy, OpenCV and Pillow that pyproject.toml allows, in a scratch
# venv. Arguments go to pytest. Those releases have wheels for Python 3.11 only: see PYTHON.
set -eu

cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bin=$scratch/venv/bin

sh scripts/system-packages.sh
"${PYTHON:-python3.11}" -m venv "$scratch/venv"
"$bin/pip" install --quiet uv

sed -nE 's/^ *"((numpy|opencv-python-headless|pillow)>=[^"]*)",$/\1/p' pyproject.toml |
    "$bin/uv" pip compile --quiet --python "$bin/python" --resolution lowest --no-deps \
        --no-header --no-annotate - >"$scratch/oldest.txt"
cat "$scratch/oldest.txt"
if [ "$(grep -c == "$scratch/oldest.txt")" -ne 3 ]; then
    echo "pyproject.toml does not give a lowest version for all three." >&2
    exit 1
fi

"$bin/pip" install --quiet --prefer-binary --constraint "$scratch/oldest.txt" --editable '.[dev]'
"$bin/pip" install --quiet --no-deps --target "$scratch/venv/signatures" picamera2
"$bin/pytest" "$@"
