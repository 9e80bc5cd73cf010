//! The system's version, for the log.

use windows_sys::Wdk::System::SystemServices::RtlGetVersion;
use windows_sys::Win32::System::SystemInformation::OSVERSIONINFOW;

/// Such as `Windows 6.1.7601 Service Pack 1`, which is Windows 7.
pub fn describe() -> String {
    let mut info = OSVERSIONINFOW {
        dwOSVersionInfoSize: size_of::<OSVERSIONINFOW>() as u32,
        dwMajorVersion: 0,
        dwMinorVersion: 0,
        dwBuildNumber: 0,
        dwPlatformId: 0,
        szCSDVersion: [0; 128],
    };
    // SAFETY: the structure states its own size. Unlike `GetVersionEx`, this call does not go by the manifest.
    unsafe { RtlGetVersion(&mut info) };
    let OSVERSIONINFOW { dwMajorVersion: major, dwMinorVersion: minor, dwBuildNumber: build, .. } = info;
    let service_pack = String::from_utf16_lossy(info.szCSDVersion.split(|&unit| unit == 0).next().unwrap_or_default());
    format!("Windows {major}.{minor}.{build} {service_pack}").trim_end().into()
}
