#!/bin/sh
# Checks the dial's firmware as MicroPython: compiles it for the Pico, checks its types against the
# Pico's own library, and runs its tests under the real interpreter. Without one, this fails.
set -eu

cd "$(dirname "$0")/.."
bin=${VENV:-.venv}/bin
tools=$PWD/build/firmware
make --silent "${VENV:-.venv}/.dev"

from_debian() {
    command -v apt-get >/dev/null || return 1
    [ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
    $as_root apt-get update -qq && apt-cache show micropython 2>/dev/null | grep -q '^Package:' &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y micropython
}

from_conda_forge() {
    command -v micromamba >/dev/null &&
        micromamba create --quiet --yes --prefix "$tools/conda" --channel conda-forge micropython
}

if [ -z "${MICROPYTHON:-}" ]; then
    PATH=$PATH:$tools/conda/bin
    command -v micropython >/dev/null || from_debian || from_conda_forge || true
    MICROPYTHON=$(command -v micropython) || {
        echo "No MicroPython: install its unix port or micromamba, or set MICROPYTHON." >&2
        exit 1
    }
fi
export MICROPYTHON
"$MICROPYTHON" -c 'import sys; print(sys.implementation)'

# The stubs hide CPython's own library, so they stay out of the venv.
"$bin/pip" install --quiet 'mpy-cross~=1.29.0'
"$bin/pip" install --quiet --upgrade --target "$tools/stubs" 'micropython-rp2-stubs~=1.29.0'

for source in firmware/*.py; do
    "$bin/mpy-cross" -march=armv6m -o "$tools/compiled.mpy" "$source"
done
"$bin/mypy" --config-file scripts/firmware-mypy.ini
"$bin/pytest" tests/firmware tests/hardware/dial
