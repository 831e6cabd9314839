# Each version is built in a folder of its own, and one link says which is in use.

build_release() {
    mkdir -p "$prefix/releases"
    release=$(mktemp -d "$prefix/releases/XXXXXX")
    chmod 0755 "$release"
    echo "Installing Table Companion and its Python packages."
    /usr/bin/python3 -m venv --system-site-packages "$release/venv"
    set --
    if has_numpy_1; then
        set -- --constraint "$here/numpy1.txt"
    fi
    # Isolated from root's own packages, which pip would count on and the service cannot see.
    # pyvips has no wheel, but needs no compiler: pyvips-binary holds its compiled part.
    "$release/venv/bin/python" -I -m pip install --quiet --only-binary :all: --no-binary pyvips "$@" "$checkout"
    cp -R "$here" "$checkout/docs/install.md" "$release"
    chmod -R u=rwX,go=rX "$release"
    run_release /nonexistent --version
}

run_release() {
    home=$1
    shift
    runuser -u "$account" -- env COMPANION_HOME="$home" "$release/venv/bin/companion" "$@"
}

has_numpy_1() {
    /usr/bin/python3 -I -c 'import numpy; print(numpy.__version__)' 2>/dev/null | grep -q '^1\.'
}

# Everything is on disk before the link moves, so a power cut leaves one whole version or the other.
switch_to() {
    put "$1/systemd/$unit" "$unit_file" 0644
    put "$1/systemd/70-table-companion.rules" "$udev_file" 0644
    put "$1/systemd/70-table-companion.polkit" "$polkit_file" 0644
    put "$1/systemd/companion" "$command_file" 0755
    ln -sfn "$1" "$current.new"
    sync
    mv -T "$current.new" "$current"
    systemctl --quiet enable "$unit"
    sync
    reload_system
}

put() {
    install -D -m "$3" "$1" "$2.new"
    sync "$2.new"
    mv -T "$2.new" "$2"
}

start_or_go_back() {
    systemctl restart "$unit" && return 0
    journalctl --no-pager --lines 20 --unit "$unit" >&2
    if [ -n "$previous" ]; then
        switch_to "$previous"
        systemctl restart "$unit"
    else
        remove_program
    fi
    exit 1
}

drop_other_releases() {
    for folder in "$prefix"/releases/*; do
        [ "$(readlink -e "$folder")" = "$(readlink -e "$current")" ] || rm -rf "$folder"
    done
}
