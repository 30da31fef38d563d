name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, downloads: all }
          - { os: macos-latest, downloads: native }
          - { os: windows-latest, downloads: native }
    runs-on: ${{ matrix.os }}
    steps:
      # Each crate's LICENSE is a symbolic link.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - uses: actions/setup-node@v6
        with: { node-version: 22 }
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - name: Check that the tag names the version
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: scripts/dist ${{ matrix.downloads }}
      - uses: actions/upload-artifact@v6
        with: { name: "${{ matrix.os }}", path: target/dist/puzzle* }

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: "*-latest", merge-multiple: true }
      - run: sha256sum puzzle* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes puzzle* SHA256SUMS
        env: { GH_TOKEN: "${{ github.token }}" }
      - run: unzip -q puzzle*-site.zip && mv puzzle*-site _site
      - uses: actions/upload-pages-artifact@v4
      - uses: actions/deploy-pages@v4
