# Leaves SDL its sound, its controllers and its message box. The toolchain files beside this one include it.
# Cargo does not watch them: after a change, delete `target/*/*/release/build/sdl2-sys-*`.
foreach(unused
        RENDER OPENGL OPENGLES VULKAN KMSDRM OFFSCREEN VIVANTE RPI WAYLAND_LIBDECOR WAYLAND_QT_TOUCH
        X11_XCURSOR X11_XINPUT X11_XFIXES X11_XSCRNSAVER X11_XSHAPE IBUS
        OSS JACK ESD ARTS NAS SNDIO LIBSAMPLERATE POWER LOCALE MISC FILESYSTEM TEST
        # HIDAPI itself stays, since virtual joysticks would go with it.
        HIDAPI_JOYSTICK HIDAPI_LIBUSB
        # SDL would otherwise be compiled with -msse3 and -m3dnow.
        SSE3 3DNOW)
    set(SDL_${unused} OFF CACHE BOOL "" FORCE)
endforeach()

# Without the table of SDL's dynamic API, which names every function, the linker can drop those never called.
string(JOIN " " flags
    -Os -ffunction-sections -fdata-sections -fno-asynchronous-unwind-tables
    -DNDEBUG -DSDL_LEAN_AND_MEAN=1 -DSDL_dynapi_h_ -DSDL_DYNAMIC_API=0)
set(CMAKE_C_FLAGS_RELEASE "${flags}" CACHE STRING "" FORCE)

# SDL asks for a C++ compiler, and never uses it on Linux.
set(CMAKE_CXX_COMPILER cc)
set(CMAKE_CXX_COMPILER_WORKS ON)
