# The pinned toolchain. The scripts make it in the user's cache folder when the PATH lacks one.
name: loopscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clang-tools=21
  - compiler-rt=21
  - cmake=4
  - ninja=1.13
  - tree-sitter-cli=0.26
  - doctest=2.5
  - fmt=12
  - nodejs=24
