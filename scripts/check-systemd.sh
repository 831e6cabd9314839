#!/bin/sh
# Checks the appliance's unit and shell scripts, and installs none of them.
set -eu

cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if ! command -v shellcheck >/dev/null || ! command -v systemd-analyze >/dev/null; then
    [ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        shellcheck systemd
fi

shellcheck --external-sources --check-sourced systemd/install.sh systemd/companion \
    scripts/check-aarch64.sh scripts/check-oldest.sh scripts/check-systemd.sh scripts/test-tools.sh \
    scripts/vm/*.sh scripts/vm/guest/*.sh

# systemd also wants each program to be there, and here they are not installed.
unit=$scratch/table-companion.service
sed -E 's|^(Exec[A-Za-z]*=[-+]*)/[^ ]*|\1/bin/true|' systemd/table-companion.service >"$unit"
# Without the first option, a misspelt key is only a warning.
systemd-analyze verify --recursive-errors=no --man=no "$unit"
systemd-analyze security --offline=yes --threshold=20 "$unit" >"$scratch/report" || {
    cat "$scratch/report"
    exit 1
}
tail -n 1 "$scratch/report"
