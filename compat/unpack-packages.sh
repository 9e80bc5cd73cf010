#!/bin/sh
# Unpacks the Debian packages $3, a list as in `Depends`, for the architecture $1 into the root $2, with all that they need.
# Nothing is installed, so this system need not take on another architecture.
set -eu

architecture=$1 root=$2 wanted=$(echo "$3" | tr -d '\n')
[ "$(cat "$root/.contents" 2>/dev/null)" != "$wanted" ] || exit 0

apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$root"
# With an empty list of what is installed, apt fetches every dependency.
touch "$apt/status"
set -- -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" -o "APT::Sandbox::User=$(id -un)" \
    -o "Dir::State=$apt" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt" -o Debug::NoLocking=true
apt-get "$@" update
apt-get "$@" satisfy --download-only --no-install-recommends "$wanted"
for package in "$apt"/archives/*.deb; do
    dpkg-deb --extract "$package" "$root"
done
# An absolute link would lead out of the root.
find "$root" -lname '/*' -exec sh -c 'ln -sfn "$0$(readlink "$1")" "$1"' "$root" {} \;
echo "$wanted" >"$root/.contents"
