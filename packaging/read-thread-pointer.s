@ ARMv7 code finds its thread-local data through this function. glibc's static part has it, and Zig's copy of that lacks it.
.syntax unified
.arm
.globl __aeabi_read_tp
.hidden __aeabi_read_tp
.type __aeabi_read_tp, %function
__aeabi_read_tp:
    mrc p15, 0, r0, c13, c0, 3
    bx lr
.section .note.GNU-stack, "", %progbits
