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
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # It fetches Firefox's driver, which Debian lacks.
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run

  package:
    name: Test and package, on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run test:long
      - run: npm run package
        env:
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          WEB_GAME_URL: ${{ inputs.web-game-url }}
          # Only a release is signed, and only if the repository has these secrets.
          CSC_LINK: ${{ github.ref_type == 'tag' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ github.ref_type == 'tag' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ github.ref_type == 'tag' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
      - name: Launch the package, and deal a hand
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npx playwright test --project=launch
      - uses: actions/upload-artifact@v7
        with:
          name: tens-and-twos-${{ runner.os }}
          path: |
            dist/tens-and-twos-*.deb
            dist/tens-and-twos-*.dmg
            dist/tens-and-twos-*.exe
          if-no-files-found: error
