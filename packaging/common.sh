# Shared by the scripts of this folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
conda_prefix=$root/build/conda
cmake_options=()
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_debian_12() {
    [[ -r /etc/os-release && $(source /etc/os-release && echo "${ID:-} ${VERSION_ID:-}") == "debian 12" ]]
}

# Does not ask for a password.
can_be_root() {
    local answer
    ((EUID == 0)) || answer=$(LC_ALL=C sudo -nv 2>&1) || [[ $answer == *"password is required"* ]]
}

# missing_debian_packages LIST…: prints what is not installed of packages-run.txt and packages-LIST.txt.
missing_debian_packages() {
    local list package
    for list in run "$@"; do
        grep '^[^#]' "$root/packaging/packages-$list.txt" | while read -r package; do
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || echo "$package"
        done
    done
}

# install_debian_packages LIST…
install_debian_packages() {
    local missing as_root=(env)
    mapfile -t missing < <(missing_debian_packages "$@")
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo env)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Brings build/conda up to packages-conda.txt, and makes this shell build against it.
install_conda_packages() {
    local list=$root/packaging/packages-conda.txt installed=$conda_prefix/packages-conda.txt conda action=create
    if ! cmp -s "$list" "$installed"; then
        conda=$(type -P "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}" | head -n 1) || true
        [[ $conda ]] || fail "MURMR takes its libraries from Debian 12, which needs root or sudo, or else from conda-forge." \
            "For that, install micromamba, mamba or conda (none needs root), and run this again."
        [[ ! -d $conda_prefix/conda-meta ]] || action=install
        "$conda" "$action" --yes --prefix "$conda_prefix" --override-channels --channel conda-forge --file "$list"
        # CMake remembers the compiler and the libraries that it found before.
        rm -f "$build/CMakeCache.txt" "$build/build.ninja"
        cp "$list" "$installed"
    fi
    export PATH=$conda_prefix/bin:$PATH CC=gcc CXX=g++ MURMR_PYTHON=$conda_prefix/bin/python3
    # The system's headers do not mix with conda-forge's, and these can bring a new warning any day.
    cmake_options=(-DCMAKE_PREFIX_PATH="$conda_prefix" "-DCMAKE_IGNORE_PREFIX_PATH=/;/usr;/usr/local"
        -DMURMR_WARNINGS_AS_ERRORS=OFF)
}

# install_packages LIST…: from Debian where that can be done, and else from conda-forge.
# MURMR_PACKAGES=debian or conda decides instead.
install_packages() {
    local source=conda
    if [[ ! -d $conda_prefix ]] && is_debian_12 && { [[ ! $(missing_debian_packages "$@") ]] || can_be_root; }; then
        source=debian
    fi
    case ${MURMR_PACKAGES:-$source} in
        debian) install_debian_packages "$@" ;;
        conda) install_conda_packages ;;
        *) fail "MURMR_PACKAGES must be debian or conda." ;;
    esac
}

# build_targets TARGET…
build_targets() {
    [[ -f $build/build.ninja ]] || cmake -S "$root" -B "$build" -G Ninja "${cmake_options[@]}"
    cmake --build "$build" --parallel "$cores" --target "$@"
}
