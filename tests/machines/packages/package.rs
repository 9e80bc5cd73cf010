//! One CPU's packages, as `packaging/test-root.sh` unpacks them.

use crate::support::{ChildProcess, TestUser};
use std::path::PathBuf;
use std::process::Command;

pub struct Package(PathBuf);

impl Package {
    pub fn unpacked(cpu: &str) -> Self {
        Self(crate::prepared_folder(&format!("packages/{cpu}")))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// A command that runs one of the root's programs under qemu.
    pub fn emulate(&self, user: &TestUser, program: &str) -> Command {
        let mut command = user.program(self.path("emulate").to_str().unwrap());
        command.arg(self.path("root/usr/bin").join(program));
        command
    }

    /// Starts the `.deb`'s game, as `TestUser::start` starts the native one.
    pub fn start(&self, user: &TestUser, arguments: &str) -> ChildProcess {
        ChildProcess::start(self.emulate(user, "niebla").args(arguments.split_whitespace()).args(["--home", "home"]))
    }
}
