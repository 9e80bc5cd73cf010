# SDL for comparing hashes under qemu, which needs no sound server and no display.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER "$ENV{NIEBLA_CROSS}-gcc")
foreach(unused ALSA PULSEAUDIO PIPEWIRE X11 WAYLAND DBUS LIBUDEV)
    set(SDL_${unused} OFF CACHE BOOL "" FORCE)
endforeach()
set(CMAKE_C_FLAGS "-fPIC" CACHE STRING "" FORCE)
