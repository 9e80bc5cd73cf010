//! A plug-in for qemu 7 that prints how many instructions a program's main thread has run.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{c_int, c_uint, c_void};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

type PluginId = u64;
/// A run of instructions that qemu translates as one.
type Block = *mut c_void;

const READS_NO_REGISTERS: c_int = 0;
const MAIN_THREAD: c_uint = 0;

static COUNT: AtomicU64 = AtomicU64::new(0);

#[unsafe(export_name = "qemu_plugin_version")]
static INTERFACE_VERSION: c_int = 1;

unsafe extern "C" {
    safe fn qemu_plugin_register_vcpu_tb_trans_cb(id: PluginId, callback: extern "C" fn(PluginId, Block));
    safe fn qemu_plugin_register_atexit_cb(id: PluginId, callback: extern "C" fn(PluginId, usize), data: usize);
    fn qemu_plugin_tb_n_insns(block: Block) -> usize;
    fn qemu_plugin_register_vcpu_tb_exec_cb(
        block: Block,
        callback: extern "C" fn(c_uint, usize),
        flags: c_int,
        data: usize,
    );
}

#[unsafe(no_mangle)]
extern "C" fn qemu_plugin_install(
    id: PluginId,
    _info: *const c_void,
    _count: c_int,
    _arguments: *const c_void,
) -> c_int {
    qemu_plugin_register_vcpu_tb_trans_cb(id, watch_block);
    qemu_plugin_register_atexit_cb(id, print_count, 0);
    0
}

extern "C" fn watch_block(_: PluginId, block: Block) {
    // SAFETY: qemu keeps the block valid throughout this callback.
    unsafe {
        qemu_plugin_register_vcpu_tb_exec_cb(block, count_block, READS_NO_REGISTERS, qemu_plugin_tb_n_insns(block))
    };
}

extern "C" fn count_block(thread: c_uint, instructions: usize) {
    // Only one thread writes, so the count needs no slow atomic addition.
    if thread == MAIN_THREAD {
        COUNT.store(COUNT.load(Relaxed) + instructions as u64, Relaxed);
    }
}

extern "C" fn print_count(_: PluginId, _: usize) {
    println!("Instructions: {}", COUNT.load(Relaxed));
}
