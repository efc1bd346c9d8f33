name: Package

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            studio: ./studio
            app: target/dist/toybench/bin/toybench
            installer: deb
          # This image comes with the WiX Toolset.
          - system: windows
            runner: windows-2022
            studio: .\studio.cmd
            app: target\dist\Toybench\bin\toybench.cmd
            installer: msi
          - system: macos
            runner: macos-15
            studio: ./studio
            app: target/dist/Toybench.app/Contents/MacOS/Toybench
            installer: pkg
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      - name: Package
        run: ${{ matrix.studio }} package
      - name: Play a round with the packaged app
        run: ${{ matrix.app }} sim monster-block --bot expert --json
      - uses: actions/upload-artifact@v4
        with:
          name: toybench-${{ matrix.system }}
          path: target/dist/*.${{ matrix.installer }}
          if-no-files-found: error
          compression-level: 0
