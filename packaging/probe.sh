#!/usr/bin/env bash
# Assembles the runtime that instrumented apps carry. Needs smali (Debian: libsmali-java).
# Usage: probe.sh [FILE]; the default is resources/apk/probe.dex, which a test compares with its source.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# smali exits with 0 after an error, but then writes nothing, so the move fails.
smali assemble --jobs 1 --output "$work/probe.dex" "$root"/core/apk/runtime/*.smali
mv "$work/probe.dex" "${1:-$root/resources/apk/probe.dex}"
