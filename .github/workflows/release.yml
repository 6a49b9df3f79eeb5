# Builds the program on each system and plays it there. A tag such as v1.2 also gets a draft release.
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

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Windows, runner: windows-2025, program: dist/Sobremesa/Sobremesa.exe }
          - { name: Mac-Apple-silicon, runner: macos-15, program: dist/Sobremesa.app/Contents/MacOS/Sobremesa }
          - { name: Mac-Intel, runner: macos-15-intel, program: dist/Sobremesa.app/Contents/MacOS/Sobremesa }
          # It runs where glibc is no older than where it was built, and Debian 12's is older than the runner's.
          - { name: Linux, runner: ubuntu-24.04, container: "python:3.11-bookworm", program: dist/Sobremesa/Sobremesa }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      NAME: Sobremesa-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Take the last Numba and cryptography that have wheels for Intel Macs, and the NumPy that Numba allows
        if: matrix.name == 'Mac-Intel'
        run: sed -i '' -E '/^(cryptography|numba|llvmlite|numpy)==/d' constraints.txt
      - run: python -m pip install --prefer-binary --constraint constraints.txt '.[app]' httpx hypothesis psutil pytest pytest-timeout
      - run: python -m PyInstaller --noconfirm packaging/sobremesa.spec
      - run: python -m pytest tests/desktop/test_program.py
        env:
          SOBREMESA_PROGRAM: ${{ matrix.program }}
      # An artifact loses links and permissions, so these two are packed here.
      - if: runner.os == 'macOS'
        run: |
          mkdir disk out
          mv dist/Sobremesa.app disk/
          ln -s /Applications disk/Applications
          hdiutil create -volname Sobremesa -srcfolder disk -format UDZO "out/$NAME.dmg"
      - if: runner.os == 'Linux'
        run: mkdir out && tar -czf "out/$NAME.tar.gz" -C dist Sobremesa
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os == 'Windows' && 'windows-folder' || env.NAME }}
          path: ${{ runner.os == 'Windows' && 'dist/Sobremesa' || 'out' }}
          include-hidden-files: true
          if-no-files-found: error

  installer:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: windows-folder
          path: dist/Sobremesa
      - run: sudo apt-get update && sudo apt-get install -y nsis
      - run: makensis -INPUTCHARSET UTF8 packaging/installer.nsi
      - uses: actions/upload-artifact@v7
        with:
          name: Sobremesa-Windows
          path: dist/Sobremesa-Windows.exe

  draft:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: Sobremesa-*
          merge-multiple: true
      - run: sha256sum Sobremesa-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes Sobremesa-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
