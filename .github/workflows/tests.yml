# The test suite as a user builds it, on each desktop system. CMake fetches glm and doctest. The rest of what must pass
# needs Debian, and is in .ci/run.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Windows, MSVC
            system: windows-latest
          - name: Windows, clang-cl
            system: windows-latest
            options: -T ClangCL
          - name: macOS, Apple's clang
            system: macos-latest
          - name: Linux, g++
            system: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Configure
        run: cmake -B build -DCMAKE_BUILD_TYPE=Release ${{ matrix.options }}
      - name: Build
        run: cmake --build build --config Release --parallel 3
      - name: Test
        run: ctest --test-dir build --build-config Release --parallel 3 --output-on-failure --no-tests=error
