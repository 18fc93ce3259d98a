name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    # Other releases have other versions of clang-format and clang-tidy, which disagree in details.
    container: debian:12
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  # Uses the reusable action as another repository would.
  levels:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/check
        with:
          levels: assets/levels/campaign/*.tmx
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: maps
          path: hangtime-maps
