name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: packages="dpkg-dev appstream" scripts/needs
      - run: scripts/translations
      - run: scripts/package deb tar
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist

  windows:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: packages="g++-mingw-w64-x86-64-win32 zip" scripts/needs
      - run: rustup target add x86_64-pc-windows-gnu
      - run: scripts/package zip
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo build --locked --release
      - run: |
          mkdir orbfall dist
          cp -R target/release/orbfall README.md CHANGELOG.md THIRD-PARTY.txt LICENSE-* docs orbfall
          tar -czf "dist/orbfall-macos-$(uname -m).tar.gz" orbfall
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist
