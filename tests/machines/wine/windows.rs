//! A Windows 7 under Wine, on a desktop of its own, with the zip unpacked as a player would.

use crate::support::desktop::{NO_SPEED_UP_OFFER, RANGE_GRID, TestDesktop};
use crate::support::{ChildProcess, TestUser, project_file};
use std::process::{Command, Stdio};

pub struct Windows {
    pub desktop: TestDesktop,
}

impl Windows {
    /// The game is in `home`, and `portable` makes it keep its files there. `settings` follow those under `[picture]`.
    pub fn start(settings: &str) -> Self {
        let mut user = TestUser::new();
        let name = concat!("niebla-", env!("CARGO_PKG_VERSION"), "-windows-i686");
        let run = |program, arguments: &[&str]| ChildProcess::start(user.program(program).args(arguments)).text();
        run("unzip", &["-q", project_file(&format!("dist/{name}.zip")).to_str().unwrap()]);
        std::fs::rename(user.path(name), user.path("home")).unwrap();
        run("cp", &["-a", crate::prepared_folder("wine/prefix").to_str().unwrap(), "prefix"]);
        user.write("home/portable", "");
        user.write("home/settings.toml", format!("{NO_SPEED_UP_OFFER}tuning = \"off\"\n{settings}"));
        user.write("range.grid", RANGE_GRID);
        user.set_env("WINEPREFIX", user.path("prefix"));
        Self { desktop: TestDesktop::managed(user) }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.desktop.user.program(crate::prepared_folder("wine").join("run").to_str().unwrap());
        command.arg(program);
        command
    }

    /// Starts a Windows program. `line` is split at whitespace.
    pub fn wine(&self, line: &str) -> ChildProcess {
        self.wine_with(&Vec::from_iter(line.split_whitespace()))
    }

    pub fn wine_with(&self, arguments: &[&str]) -> ChildProcess {
        ChildProcess::start(self.command("wine").args(arguments))
    }

    /// Starts `cmd` in a terminal, which Wine makes a console. The process's stdin is its keyboard.
    pub fn console(&self) -> ChildProcess {
        // Enter may come before Wine has set the terminal up. Ctrl+C ends Wine's `cmd`, and `cat` then keeps the terminal open.
        let line = format!(
            "stty -icrnl; trap : INT; '{}' wine cmd; cat",
            crate::prepared_folder("wine").join("run").display()
        );
        ChildProcess::start(
            self.desktop.user.program("script").args(["-qfc", &line, "/dev/null"]).stdin(Stdio::piped()),
        )
    }

    /// Ends every Windows program, so that the next starts from the registry.
    pub fn restart(&self) {
        for option in ["--kill", "--wait"] {
            ChildProcess::start(self.command("wineserver").arg(option)).finish();
        }
    }

    /// Starts the game with its output redirected.
    pub fn niebla(&self, arguments: &str) -> ChildProcess {
        self.wine(&format!("home/niebla.exe {arguments}"))
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        self.restart();
    }
}
