# shellcheck shell=bash
# Functions that install what is missing. Sourced by the other scripts.

has() {
  command -v "$1" >/dev/null
}

# macOS has only the second.
sha256() {
  if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

need_rust() {
  if ! has cargo; then
    echo "Noughts needs Rust 1.95 or later: see https://rustup.rs" >&2
    exit 1
  fi
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    rustup target add wasm32-unknown-unknown
  fi
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
}

# Takes a name and a version. conda-forge's build, if there is one, saves minutes of compiling.
need_cargo_tool() {
  local root="${XDG_CACHE_HOME:-$HOME/.cache}/noughts/$1-$2"
  PATH="$PATH:$root/bin"
  has "$1" && return
  has micromamba && micromamba create --quiet --yes --prefix "$root" --channel conda-forge "$1=$2" && return
  cargo install --locked --root "$root" "$1@$2"
}

need_node() {
  if ! has npm; then
    echo "This needs Node 20 or later: see https://nodejs.org" >&2
    exit 1
  fi
}

# The tests run the manual's first programs.
need_python() {
  if has python3; then
    return
  elif [ "$(id -u)" = 0 ] && has apt-get; then
    install_debian python3
  else
    echo "This needs Python 3: see https://www.python.org" >&2
    exit 1
  fi
}

need_npm_packages() {
  need_node
  if [ ! end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ]; then
    npm ci --prefix end2end --no-audit --no-fund
  fi
}

# Looks where end2end/support/chromium.ts does.
need_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then
    return
  elif [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    need_debian chromium
    need_debian chromium-headless-shell
    # The journeys measure text in every script.
    dpkg -s fonts-noto-core fonts-noto-cjk >/dev/null 2>&1 || install_debian fonts-noto-core fonts-noto-cjk
  elif ! has chromium && ! has chromium-browser && ! has google-chrome; then
    (cd end2end && npx playwright install --with-deps chromium)
  fi
}

# A program from the Debian package of the same name.
need_debian() {
  has "$1" || install_debian "$1"
}

install_debian() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Sets python to one that has OpenSpiel.
need_open_spiel() {
  local venv=target/open-spiel
  [ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check \
    --requirement tools/bench/open_spiel/requirements.txt
  # shellcheck disable=SC2034
  python=$venv/bin/python
}

# Sets noughts to NOUGHTS_BIN, or else to the release build.
need_noughts() {
  if [ -z "${NOUGHTS_BIN:-}" ]; then
    need_rust
    cargo build --release --locked
  fi
  # shellcheck disable=SC2034
  noughts=${NOUGHTS_BIN:-${CARGO_TARGET_DIR:-target}/release/noughts}
}

# Serves NOUGHTS_BIN, or the release build, until the script ends. Sets url and server.
serve_release() {
  scratch=$(mktemp -d)
  mkfifo "$scratch/address"
  "${NOUGHTS_BIN:-${CARGO_TARGET_DIR:-target}/release/noughts}" serve --log warn \
    --addr 127.0.0.1:0 --data "$scratch" >"$scratch/address" &
  server=$!
  trap 'kill "$server"; wait "$server"; rm -r "$scratch"' EXIT
  # shellcheck disable=SC2034
  read -r url <"$scratch/address"
}
