#!/usr/bin/env bash
# Sets up, builds and runs the tests. Arguments go to ctest.
source "$(dirname "$0")/build.sh"

install_missing mksh android-framework-res libsmali-java zipalign apksigner locales python3 python3-yaml
build all
ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
