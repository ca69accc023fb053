#!/usr/bin/env bash
# A project that takes the last commit by FetchContent. It builds the whole library once more, so
# scripts/test-platforms runs it and CTest does not.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"
# shellcheck source=tests/install/consumer.sh
source "$(dirname "$0")/consumer.sh"

test_fetch_content_from_a_git_url() {
    check_consumer "$SOURCE_DIR/examples/clock.lua" -DSUMI_GIT="file://$SOURCE_DIR"
}

run_tests
