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
          - { system: ubuntu-24.04, name: linux-x86_64 }
          - { system: ubuntu-24.04-arm, name: linux-aarch64 }
          - { system: macos-latest, name: macos-aarch64 }
          - { system: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      # On Linux the command and the wheel are built in a container with an old C library, so that
      # they start on most systems, such as Gradescope's image.
      - name: Build the command in manylinux
        if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --volume "$HOME:$HOME" --workdir "$PWD" \
            --env HOME --env RUSTUP_TOOLCHAIN "quay.io/pypa/manylinux_2_28_$(uname -m)" \
            "$HOME/.cargo/bin/cargo" build --locked --release --package nqueens-cli --target-dir target/dist
      - name: Build the command
        if: runner.os != 'Linux'
        run: cargo build --locked --release --package nqueens-cli --target-dir target/dist
      - name: Pack the command
        run: |
          mkdir dist
          cp "target/dist/release/nqueens${{ matrix.suffix }}" .
          tar -czf "dist/nqueens-${{ matrix.name }}.tar.gz" "nqueens${{ matrix.suffix }}" LICENSE-* README.md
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
      - uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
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
