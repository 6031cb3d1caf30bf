# This workflow has never been run. It has only been checked with actionlint.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # .ci/run installs Chromium and PostgreSQL by their Debian names.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install uv
      - run: uv venv
      - run: uv pip install --constraints constraints.txt --editable . --group dev
      - run: uv run --no-sync pytest
