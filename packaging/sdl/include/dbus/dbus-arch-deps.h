/* Takes the place of D-Bus's own header of this name, whose types fit only the CPU that it was installed for. */
#pragma once

#include <dbus/dbus-macros.h>
#include <stdint.h>

#define DBUS_HAVE_INT64 1
#define DBUS_SIZEOF_VOID_P __SIZEOF_POINTER__

typedef int16_t dbus_int16_t;
typedef uint16_t dbus_uint16_t;
typedef int32_t dbus_int32_t;
typedef uint32_t dbus_uint32_t;
typedef int64_t dbus_int64_t;
typedef uint64_t dbus_uint64_t;
