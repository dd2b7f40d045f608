name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The runners have no graphics card. This picks Mesa's software renderer.
  GALLIUM_DRIVER: llvmpipe

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install a display and OpenGL
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --no-install-recommends -y xvfb xauth xdotool xclip libgl1 \
            libgl1-mesa-dri libx11-6 libxrender1 libfreetype6 libfontconfig1 libopenal1
      - name: Require the tests of the guests' page, in the runner's own Chromium
        if: runner.os == 'Linux'
        run: echo "NEEDS_CHROMIUM=true" >> "$GITHUB_ENV"
      - name: Install Mesa, as Windows alone offers only OpenGL 1.1
        if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      # There is no Mesa to install here. The probe uses none of the game, so it hides no fault.
      - name: Leave the window tests out if this Mac has no OpenGL 3.3
        if: runner.os == 'macOS'
        run: |
          python -m pip install "pyglet>=2.1.19,<2.2"
          if ! python -c "import pyglet
          pyglet.window.Window(config=pyglet.gl.Config(major_version=3, minor_version=3))"; then
            echo "::warning::This runner has no OpenGL 3.3, so the window was not tested on macOS."
            echo "PYTEST_ADDOPTS=--ignore=tests/ui --ignore-glob=tests/extras/*/test_window*" >> "$GITHUB_ENV"
          fi
      - run: python run.py test

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[dev]"
      - run: ruff check && ruff format --check && mypy && lint-imports

  exe:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: ssciwr/setup-mesa-dist-win@v3
      - run: python run.py setup exe
      - name: Build the exe and have it play
        run: .venv/Scripts/python -X utf8 -m tools.ship windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/windows/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots
          path: dist/screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: [test, lint, exe]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: windows
      - name: Attach the exe to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          if [[ ! -f "Lianliankan-${TAG#v}-windows.zip" ]]; then
            echo "::error::The tag $TAG does not match the version in game/__init__.py."
            exit 1
          fi
          gh release view "$TAG" > /dev/null || gh release create "$TAG" --generate-notes
          gh release upload "$TAG" --clobber ./*
