# A toolchain file: builds for Windows with Debian's MinGW, and runs the programs under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# Programs need no DLL of the compiler's, and get the 1 MB of stack that MSVC gives them, which is half of MinGW's.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,1048576")

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_IGNORE_PREFIX_PATH / /usr /usr/local)
