# SDL for Windows, built with MinGW: WASAPI, DirectSound and WinMM for sound, and XInput and DirectInput for controllers.
include("${CMAKE_CURRENT_LIST_DIR}/../sdl/common.cmake")

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_C_COMPILER i686-w64-mingw32-gcc-win32)
set(CMAKE_CXX_COMPILER i686-w64-mingw32-g++-win32)
set(CMAKE_RC_COMPILER i686-w64-mingw32-windres)
