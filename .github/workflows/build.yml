name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      web-game-url:
        description: Where the web game is published. Guests are offered a link to it.
        type: string
        default: ''

permissions:
  contents: read

jobs:
  checks:
    name: Every check, on Debian
    runs-on: ubuntu-latest
    timeout-minutes: 40
    container:
      image: node:20-bookworm
      # The LAN tests make network namespaces.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  package:
    name: Test and package, on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run test:long
      - run: npm run package
        env:
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          WEB_GAME_URL: ${{ inputs.web-game-url }}
      - uses: actions/upload-artifact@v4
        with:
          name: tens-and-twos-${{ runner.os }}
          path: |
            dist/tens-and-twos-*.deb
            dist/tens-and-twos-*.dmg
            dist/tens-and-twos-*.exe
          if-no-files-found: error
