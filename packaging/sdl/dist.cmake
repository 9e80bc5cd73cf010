# SDL for the Linux packages: Zig's C library, with this system's headers for what is loaded at run time.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER "${CMAKE_CURRENT_LIST_DIR}/../cc.sh" "-I${CMAKE_CURRENT_LIST_DIR}/include")
# SDL adds /usr/include itself. Named this way too, it stays behind Zig's headers.
set(CMAKE_C_FLAGS "-fPIC -idirafter /usr/include" CACHE STRING "" FORCE)

# SDL takes only their names from this system's libraries, and those are the same on every CPU.
execute_process(COMMAND cc -print-multiarch OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CMAKE_LIBRARY_PATH "/usr/lib/${host}" /usr/lib64)

# SDL's tests for these would link this system's libX11 and libasound.
foreach(present HAVE_XGENERICEVENT SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM HAVE_LIBASOUND)
    set(${present} 1 CACHE INTERNAL "")
endforeach()
