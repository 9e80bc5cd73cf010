//! Changes to the process's environment, which is how drivers are chosen. C libraries read it with no lock, so it is
//! changed only while the process has one thread.
#![allow(unsafe_code)]

use std::ffi::OsString;

/// Variables to set, or with `None` to remove.
pub type EnvironmentChanges = Vec<(&'static str, Option<OsString>)>;

#[derive(Debug, thiserror::Error)]
#[error("its driver can be chosen only as the game starts")]
pub struct OtherThreadsRunning;

/// Whether `swap` would succeed.
pub fn can_apply(changes: &EnvironmentChanges) -> bool {
    // Windows guards its environment with a lock.
    cfg!(windows) || changes.iter().all(|(name, value)| std::env::var_os(name) == *value) || is_only_thread()
}

/// Makes all of the changes or none, and returns the changes that undo them.
pub fn swap(changes: &EnvironmentChanges) -> Result<EnvironmentChanges, OtherThreadsRunning> {
    if !can_apply(changes) {
        return Err(OtherThreadsRunning);
    }
    let undo = changes.iter().map(|&(name, _)| (name, std::env::var_os(name))).collect();
    for (name, value) in changes.iter().filter(|(name, value)| std::env::var_os(name) != *value) {
        // SAFETY: a value differs, so either this is Windows, or this thread is the only one and has started no other.
        unsafe {
            match value {
                Some(value) => std::env::set_var(name, value),
                None => std::env::remove_var(name),
            }
        }
    }
    Ok(undo)
}

/// Whether the process has just one thread. False where the system does not say.
fn is_only_thread() -> bool {
    let status = std::fs::read("/proc/self/status").unwrap_or_default();
    status.split(|&byte| byte == b'\n').any(|line| line == b"Threads:\t1")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn while_another_thread_runs_only_what_changes_nothing_is_allowed() {
        const NAME: &str = "NIEBLA_NEVER_SET";
        let swaps = || [Some("1".into()), None].map(|value| swap(&vec![(NAME, value)]).is_ok());
        assert_eq!(std::thread::spawn(swaps).join().unwrap(), [false, true]);
        assert_eq!(std::env::var_os(NAME), None);
    }
}
