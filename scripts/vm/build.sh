#!/bin/sh
# Builds FOLDER/disk.img: a minimal Debian SUITE on which the real installer has been run.
# The root is kept, so a second run only installs this checkout afresh.
set -eu

suite=$1 folder=$2
checkout=$(cd "$(dirname "$0")/../.." && pwd)
root=$folder/root
clone=/home/player/table-companion
released=/home/player/released
release=d55f767
# python3-numpy stands for picamera2, which brings it on a Pi and is not in Debian.
base=systemd-sysv,udev,dbus,linux-image-amd64,sudo,ca-certificates
extras="busybox iproute2 iw network-manager procps qemu-guest-agent python3-numpy"

host_mirror() {
    # shellcheck disable=SC2016 # The field is apt's, not the shell's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1 | grep . || {
        echo "apt knows no Debian mirror here: set MIRROR." >&2
        exit 1
    }
}

# The mounts belong to a namespace that ends with the command, so none can be left behind.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork sh -ec '
        mount -t proc proc "$0/proc"
        exec chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive PIP_CONFIG_FILE=/dev/null PIP_CERT=/root/host-ca.crt \
        ${PIP_INDEX_URL:+"PIP_INDEX_URL=$PIP_INDEX_URL"} "$@"
}

bootstrap() {
    mirror=${MIRROR:-$(host_mirror)}
    rm -rf "$root"
    debootstrap --variant=minbase --include="$base" "$suite" "$root" "$mirror"
}

furnish() {
    # shellcheck disable=SC2086
    inside apt-get install -qq -y --no-install-recommends $extras
    inside useradd --create-home --shell /bin/bash player
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
    echo companion >"$root/etc/hostname"
    echo '127.0.0.1 localhost companion' >"$root/etc/hosts"
    mkdir -p "$root/var/log/journal"
    touch "$folder/furnished"
}

copy_checkout() {
    rm -rf "${root:?}$clone"
    mkdir "$root$clone"
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$root$clone" -x
    rm -rf "${root:?}$released"
    mkdir "$root$released"
    git -C "$checkout" archive "$release" | tar -C "$root$released" -x
    inside chown -R player: "$clone" "$released"
    cp /etc/ssl/certs/ca-certificates.crt "$root/root/host-ca.crt"
    cp /etc/resolv.conf "$root/etc/resolv.conf"
}

# The machine has no network, so the upgrades that it tries take their packages from here.
# They are not compiled, which under emulation takes minutes.
stock_wheels() {
    printf '%s\n' '[global]' no-index=true find-links=/var/cache/wheels compile=false \
        >"$root/etc/pip.conf"
    pip=/opt/table-companion/current/venv/bin/pip
    inside sh -ec "$pip freeze --local --exclude table-companion >/tmp/installed.txt
        $pip download --quiet --dest /var/cache/wheels --no-deps -r /tmp/installed.txt
        $pip download --quiet --dest /var/cache/wheels hatchling setuptools wheel cffi pkgconfig"
}

mkdir -p "$folder"
if [ ! -e "$folder/furnished" ]; then
    bootstrap
    furnish
fi
copy_checkout
inside sh "$clone/systemd/install.sh" --yes --uninstall --purge
inside sh "$clone/systemd/install.sh" --yes
stock_wheels
inside apt-get clean
rm -f "$folder/disk.img"
mkfs.ext4 -q -d "$root" "$folder/disk.img" 6G
