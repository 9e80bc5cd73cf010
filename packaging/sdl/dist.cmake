# SDL for the packages: the old system's C library, with this system's headers for what is loaded at run time.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

set(old "$ENV{NIEBLA_SYSROOT}")
# SDL adds /usr/include itself, so the compiler's headers and the old ones must be named ahead of it.
execute_process(COMMAND cc -print-file-name=include OUTPUT_VARIABLE own OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CMAKE_C_FLAGS "-fPIC --sysroot=${old} -isystem ${own} -isystem ${old}/usr/include -idirafter /usr/include"
    CACHE STRING "" FORCE)
set(CMAKE_EXE_LINKER_FLAGS "-B${old}/usr/lib64 -L${old}/usr/lib64 -L${old}/lib64" CACHE STRING "" FORCE)

# SDL's tests for these link this system's libX11 and libasound, which the old C library cannot satisfy.
foreach(present HAVE_XGENERICEVENT SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM HAVE_LIBASOUND)
    set(${present} 1 CACHE INTERNAL "")
endforeach()
