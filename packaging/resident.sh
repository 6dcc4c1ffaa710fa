#!/usr/bin/env bash
# Fetches the resident driver's two APKs (appium-uiautomator2-server, Apache-2.0) with npm, and checks them.
# Usage: resident.sh [FOLDER]; the default is build/resident, where the built programs look.
set -euo pipefail

version=10.6.6
server_sha256=8ff760a2a86b487f53090fbdcd5b0360e67d02bb811887d527a9557b0d59c80d
test_sha256=e6f729287d72351388fd66597c35b69988b9091a7011954bf92a55d416cb1e1c
folder=${1:-$(dirname "$0")/../build/resident}

holds_the_apks() (
    cd "$1" 2>/dev/null &&
        printf '%s  %s\n' "$server_sha256" server.apk "$test_sha256" server-test.apk | sha256sum --check --status 2>/dev/null
)

give_up() {
    echo "The resident driver was not set up: $1. The stock driver will serve; packaging/resident.sh tries again." >&2
    exit 1
}

holds_the_apks "$folder" && exit 0
command -v npm >/dev/null || give_up "npm is not installed"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
echo "Fetching the resident driver" >&2
(cd "$work" && timeout 120 npm pack --silent --ignore-scripts --fetch-retries=0 "appium-uiautomator2-server@$version" >/dev/null) ||
    give_up "npm could not fetch appium-uiautomator2-server $version"

unpack() {
    tar -xzOf "$work"/*.tgz "package/$1" >"$work/$2" || give_up "the package has no $1"
}
unpack "apks/appium-uiautomator2-server-v$version.apk" server.apk
unpack apks/appium-uiautomator2-server-debug-androidTest.apk server-test.apk
unpack LICENSE LICENSE
holds_the_apks "$work" || give_up "the APKs do not have the expected checksums"

mkdir -p "$folder"
mv "$work"/{LICENSE,server.apk,server-test.apk} "$folder"
