# shellcheck shell=bash disable=SC2034
# The Debian packages that Invar needs, and the functions that install them. To be sourced.

build_packages=(
    bubblewrap ca-certificates ccache cmake fonts-dejavu-core g++ ninja-build pkg-config
    coinor-libcbc-dev libbz2-dev
    libgit2-dev libgl-dev libgmp-dev libisal-dev liblinear-dev libtomlplusplus-dev libxxhash-dev
    libz3-dev libzstd-dev libbenchmark-dev librapidcheck-dev robin-map-dev zlib1g-dev
    qcoro-qt6-dev qt6-base-dev qt6-l10n-tools qt6-qpa-plugins qt6-tools-dev qt6-tools-dev-tools
    libqt6opengl6-dev libqt6sql6-sqlite qt6-charts-dev qt6-svg-dev qt6-translations-l10n
)
test_packages=(git python3-venv)
# Debian starts their services, so only CI installs them unasked.
slurm_packages=(iproute2 munge procps slurm-client slurmctld slurmd)
packaging_packages=(appstream desktop-file-utils dpkg-dev file)
fuzz_packages=(clang-19 libclang-rt-19-dev)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck)

# A JDK or a Maven from elsewhere serves as well as Debian's.
command -v javac >/dev/null || build_packages+=(default-jdk-headless)
command -v mvn >/dev/null || build_packages+=(maven)
# Debian 12 has no such package. There, packaging/cmake/FindSyntaxHighlighting.cmake steps in.
if ! grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
    build_packages+=(libkf6syntaxhighlighting-dev)
fi

as_root() {
    if [[ $EUID -eq 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo. Run this as root, then try again: $*" >&2
        exit 1
    fi
}

# On Debian 12, configuring downloads three packages, which apt must know of.
ensure_package_lists() {
    if command -v apt-get >/dev/null && ! apt-get download --print-uris qtcreator-data &>/dev/null; then
        echo "Updating apt's package lists." >&2
        as_root apt-get update -qq
    fi
}

# install_missing PACKAGE...
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here, so these or their equivalents must be installed: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    if [[ ${#missing[@]} -gt 0 ]]; then
        echo "Installing these packages with apt: ${missing[*]}" >&2
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "${missing[@]}"
    fi
}

# install_test_tools FOLDER test|test-all
# Debian 12 has no JDK 8, current Gradle, git with reftables, or other Python than 3.11. Without
# these, a few tests skip. Gradle, JDK 8 and the oldest Python are only for test-all.
install_test_tools() {
    local requirements
    requirements=$(dirname "${BASH_SOURCE[0]}")/../tests/support/python-tools.txt
    if ! cmp -s "$requirements" "$1/python/requirements.txt"; then
        python3 -m venv "$1/python"
        "$1/python/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements"
        cp "$requirements" "$1/python/requirements.txt"
    fi
    if ! command -v micromamba >/dev/null; then
        echo "There is no micromamba, so the tests of Gradle, JDK 8, reftables and other Pythons will skip." >&2
        return
    fi
    local create=(micromamba create --quiet --yes --override-channels --channel conda-forge)
    [[ -d $1/git ]] || "${create[@]}" --prefix "$1/git" 'git>=2.45'
    [[ -d $1/python3.13 ]] || "${create[@]}" --prefix "$1/python3.13" python=3.13 pytest coverage
    if [[ $2 == test-all ]]; then
        [[ -d $1/gradle ]] || "${create[@]}" --prefix "$1/gradle" --no-deps gradle=9
        [[ -d $1/jdk8 ]] || "${create[@]}" --prefix "$1/jdk8" --no-deps openjdk=8
        [[ -d $1/python3.9 ]] || "${create[@]}" --prefix "$1/python3.9" python=3.9 pytest=7
    fi
}
