#!/bin/sh
# Fetches every dependency as a Pi would, wheels only, and looks for KMS in Kivy's. Nothing is run.
set -eu

cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# pip can fetch for another platform, but it reads each dependency's conditions as for this one.
"${PYTHON:-python3}" -m venv "$scratch/tools"
"$scratch/tools/bin/pip" install --quiet uv

check() {
    name=$1 python=$2 glibc=$3
    shift 3
    target=$scratch/$name
    "$scratch/tools/bin/uv" pip install --quiet --python "$scratch/tools/bin/python" \
        --python-version "$python" --python-platform "aarch64-manylinux_$glibc" \
        --only-binary :all: --target "$target" --requirements pyproject.toml "$@"
    [ -e "$target/kivy/core/window/_window_sdl2.cpython-3${python#3.}-aarch64-linux-gnu.so" ] ||
        fail "$name: this is not Kivy for aarch64 and Python $python"
    grep -q "KMS/DRM Video Driver" "$target"/[Kk]ivy.libs/libSDL2-2* ||
        fail "$name: Kivy's SDL has no KMSDRM driver, so it cannot draw without a desktop"
    echo "$name, Python $python: all resolve, and Kivy's SDL has KMSDRM."
    for found in "$target"/[Kk]ivy-*-info "$target"/numpy-*-info "$target"/opencv*-info; do
        echo "  $(basename "$found" .dist-info)"
    done
}

fail() {
    echo "$1" >&2
    exit 1
}

check Bookworm 3.11 2_36 --constraints systemd/numpy1.txt
check Trixie 3.13 2_40
