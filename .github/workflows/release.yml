# A tag such as v0.1.0 tests on three systems, and drafts a release with wheels and plain binaries.
# Started by hand, it does all but the draft.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-22.04, name: linux-x86_64 }
          - { system: ubuntu-22.04-arm, name: linux-aarch64 }
          - { system: macos-latest, name: macos-aarch64 }
          - { system: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      - name: Build the plain binary
        run: |
          cargo build --locked --release --package nqueens-cli
          mkdir dist
          cp "target/release/nqueens${{ matrix.suffix }}" .
          tar -czf "dist/nqueens-${{ matrix.name }}.tar.gz" "nqueens${{ matrix.suffix }}" LICENSE-* README.md
      # On Linux it builds in a container with an old C library, so that the wheel fits most systems.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --out dist --target-dir target/wheel
          manylinux: "2_28"
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - name: Test the wheel
        run: |
          python -m pip install dist/*.whl numpy pandas pytest
          python -m pytest
      - name: Pack the source
        if: matrix.name == 'linux-x86_64'
        run: pipx run maturin sdist --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Take the notes from the changelog
        run: |
          version=${GITHUB_REF_NAME#v}
          if ! grep -qxF "version = \"$version\"" Cargo.toml; then
            echo "::error::the tag says $version, and Cargo.toml does not"
            exit 1
          fi
          awk -v version="$version" '/^## / { wanted = $2 == version; next } wanted' CHANGELOG.md >notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes-file notes.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}
