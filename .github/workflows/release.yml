name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  version:
    name: The tag is the version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: |
          version=$(jq -r .version package.json)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi

  address:
    name: Find the web game's address
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.url }}
    steps:
      - id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "url=$url" >>"$GITHUB_OUTPUT"
          else
            echo "::warning::GitHub Pages is off, so the web game is not published and the app offers no link to it."
          fi

  build:
    needs: [version, address]
    uses: ./.github/workflows/build.yml
    secrets: inherit
    with:
      web-game-url: ${{ needs.address.outputs.url }}

  web:
    name: Publish the web game
    needs: [address, build]
    if: needs.address.outputs.url != ''
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm run build:web
        env:
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out/web
      - uses: actions/deploy-pages@v5

  draft:
    name: Draft the release
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: installers
          merge-multiple: true
      - working-directory: installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          HELP: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/install.md
        run: |
          sha256sum tens-and-twos-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Tens & Twos ${GITHUB_REF_NAME#v}" \
            --notes "[Which file to take, and how to open it]($HELP)" tens-and-twos-* SHA256SUMS
