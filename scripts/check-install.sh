#!/bin/sh
# Installs Table Companion outside the checkout, from a wheel and from a git URL, and tries each.
set -eu

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export COMPANION_HOME="$scratch/home"
cp "$checkout/examples/traque.jsonl" .

try() {
    venv/bin/companion --lang fr replay traque.jsonl | grep -q "Lars est vaincu"
    venv/bin/companion demo traque --pictures "pictures-$1" >/dev/null
    [ "$(find "pictures-$1" -name '*.png' | wc -l)" -ge 4 ]
    venv/bin/companion --simulate doctor --json | grep -q '"dial":{"status":"simulated"'
    for folder in ui/art ui/phones/page companion/games/shelf/files; do
        git -C "$checkout/$folder" ls-files | while read -r file; do
            cmp "$checkout/$folder/$file" venv/lib/python*/site-packages/"$folder/$file"
        done
    done
    echo "Installed from $1, companion has its translations, games, art, pages and firmware."
}

"${PYTHON:-python3}" -m venv venv
venv/bin/pip wheel --quiet --no-deps --wheel-dir wheels "$checkout"
venv/bin/pip install --quiet wheels/*.whl
try wheel

venv/bin/pip uninstall --quiet --yes table-companion
venv/bin/pip install --quiet "git+file://$checkout"
try git
