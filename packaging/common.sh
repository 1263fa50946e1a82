# Shared by the scripts of this folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# install_packages LIST…: installs what is missing of packaging/packages-LIST.txt.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system: install the equivalents of packaging/packages-*.txt yourself." >&2
        return
    fi
    local list package missing=() as_root=()
    for list in "$@"; do
        while read -r package; do
            if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
                missing+=("$package")
            fi
        done < <(grep -v '^#' "$root/packaging/packages-$list.txt")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# build_targets TARGET…
build_targets() {
    [[ -f $build/build.ninja ]] || cmake -S "$root" -B "$build" -G Ninja
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}
