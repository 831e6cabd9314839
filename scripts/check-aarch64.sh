#!/bin/sh
# Plays a game's demo, card reading included, with the aarch64 wheels that a Pi installs, on Debian's
# arm64 Python, NumPy and Mesa under qemu-user. Its pictures go to build/aarch64/SUITE.
# Usage: sh scripts/check-aarch64.sh [trixie] [bookworm]
set -eu

cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
# NumPy is the OS's, as on a Pi, where picamera2 brings it.
packages="python3 python3-numpy libgl1 libegl1 libgles2 libgbm1 libgl1-mesa-dri libmtdev1"

fail() {
    echo "$1" >&2
    exit 1
}

install_tools() {
    command -v apt-get >/dev/null || fail "This needs Debian's apt."
    sh scripts/system-packages.sh
    if ! command -v qemu-aarch64 >/dev/null || [ ! -e "$keyring" ]; then
        [ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
            qemu-user debian-archive-keyring
    fi
    # pip can fetch for another platform, but it reads each dependency's conditions as for this one.
    "${PYTHON:-python3}" -m venv "$scratch/tools"
    "$scratch/tools/bin/pip" install --quiet uv
    # uv does not read pip's configuration.
    index=${PIP_INDEX_URL:-$("$scratch/tools/bin/pip" config get global.index-url 2>/dev/null || true)}
}

host_mirror() {
    # shellcheck disable=SC2016 # The field is apt's, not the shell's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1 | grep . ||
        echo http://deb.debian.org/debian
}

# With a state of its own, apt resolves for another release and processor, and installs nothing.
arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Architectures::=arm64 \
        -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" \
        -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=- \
        -o Acquire::Languages=none -o Acquire::Retries=3 -o APT::Sandbox::User="$(id -un)" "$@"
}

unpack_debian() {
    state=$scratch/$suite-apt
    mkdir -p "$state/lists/partial" "$state/archives/partial" "$root/usr/lib"
    touch "$state/status"
    echo "deb [arch=arm64 signed-by=$keyring] ${MIRROR:-$(host_mirror)} $suite main" \
        >"$state/sources.list"
    arm_apt update --error-on=any
    # shellcheck disable=SC2086
    arm_apt install --yes --download-only --no-install-recommends $packages
    ln -s usr/lib "$root/lib"
    for package in "$state"/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$root"
    done
    numpy=$(dpkg-deb --field "$state"/archives/python3-numpy_*.deb Version | sed 's/.*://; s/[-+].*//')
}

install_wheels() {
    echo "numpy==$numpy" >"$root/numpy.txt"
    "$scratch/tools/bin/uv" pip install --quiet --python "$scratch/tools/bin/python" \
        ${index:+--default-index "$index"} --python-version "$python" \
        --python-platform "aarch64-manylinux_$glibc" --only-binary :all: --no-binary pyvips --target "$root/wheels" \
        --requirements pyproject.toml --constraints "$root/numpy.txt" "$@"
    rm -r "$root"/wheels/numpy*
    grep -q "KMS/DRM Video Driver" "$root"/wheels/[Kk]ivy.libs/libSDL2-2* ||
        fail "$suite: Kivy's SDL has no KMSDRM driver, so it cannot draw without a desktop."
}

# The processor is a Pi 4's, and Mesa draws without threads of its own.
emulate() {
    libraries=$root/usr/lib/aarch64-linux-gnu
    env -i HOME="$root" COMPANION_HOME="$root/home" LANG=C.UTF-8 PYTHONHOME="$root/usr" \
        PYTHONPATH="$PWD:$root/wheels" PYTHONPYCACHEPREFIX="$root/compiled" \
        LIBGL_DRIVERS_PATH="$libraries/dri" LP_NUM_THREADS=0 \
        __EGL_VENDOR_LIBRARY_DIRS="$root/usr/share/glvnd/egl_vendor.d" \
        "$(command -v timeout)" 1800 "$(command -v qemu-aarch64)" -cpu cortex-a72 -L "$root" \
        -E LD_LIBRARY_PATH="$libraries:$libraries/blas:$libraries/lapack" \
        "$root/usr/bin/python$python" "$@"
}

check() {
    suite=$1 python=$2 glibc=$3 root=$scratch/$1
    shift 3
    unpack_debian
    install_wheels "$@"
    rm -rf "build/aarch64/$suite"
    emulate -m scripts.checked_demo "build/aarch64/$suite" || fail "$suite: the demo failed."
}

[ $# -gt 0 ] || set -- trixie bookworm
for name; do
    [ "$name" = trixie ] || [ "$name" = bookworm ] || fail "Choose trixie or bookworm, not $name."
done
install_tools
for name; do
    case $name in
        trixie) check trixie 3.13 2_40 ;;
        bookworm) check bookworm 3.11 2_36 --constraints systemd/numpy1.txt ;;
    esac
done
