//! The log, `registro.txt`, in Spanish whatever the locale. Each line goes straight to the file, so that it shows where
//! a run stopped (S6).

use super::Home;
use crate::files::{self, Problem};
use crate::formats::text::printable;
use chrono::{Datelike, Local, NaiveDateTime};
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Before Windows 10, Notepad shows a file with bare line feeds as one line.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
const DAYS: [&str; 7] = ["Lunes", "Martes", "Miércoles", "Jueves", "Viernes", "Sábado", "Domingo"];
const MONTHS: [&str; 12] = [
    "Enero",
    "Febrero",
    "Marzo",
    "Abril",
    "Mayo",
    "Junio",
    "Julio",
    "Agosto",
    "Septiembre",
    "Octubre",
    "Noviembre",
    "Diciembre",
];

pub struct Log {
    path: PathBuf,
    /// `None` if the file cannot be written, in which case the game runs without a log.
    file: Option<File>,
    problems: Mutex<ProblemList>,
}

#[derive(Default)]
struct ProblemList {
    /// The problems that have been reported and not yet taken.
    pending: Vec<Problem>,
    /// The command lists the problems itself, so they stay off stderr.
    is_quiet: bool,
}

impl Log {
    pub fn create(home: &Home) -> Self {
        let path = home.log_file();
        let file = files::create_folder(files::folder_of(&path))
            .and_then(|()| start_anew(&path).map_err(|error| files::write_error(&path, error)));
        let file = file.inspect_err(|error| print_to_stderr(format_args!("{error:#}; going on without a log"))).ok();
        let log = Self { path, file, problems: Mutex::default() };
        log.line("----- Archivo de Registro -----");
        log.line(spanish_date(Local::now().naive_local()));
        log.line("Objeto clase escenario creado");
        log.line(format_args!("Sistema Operativo en ejecución: {} ({})", operating_system(), std::env::consts::ARCH));
        log
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn line(&self, text: impl Display) {
        if let Some(mut file) = self.file.as_ref() {
            // A full disk is no reason to stop a game.
            let _ = file.write_all(format!("{}{LINE_END}", printable(&text.to_string())).as_bytes());
        }
    }

    /// Writes a warning both to the log and to stderr.
    pub fn warn(&self, text: impl Display) {
        self.line(format_args!("Aviso: {text}"));
        print_to_stderr(text);
    }

    /// Warns of a problem in a file, and keeps it for the window or for `niebla check`.
    pub fn report(&self, problem: Problem) {
        let mut list = self.problem_list();
        // A map's check gives the line of a missing file, which the code that loads the file misses too.
        let is_same = |known: &Problem| {
            *known == problem || problem.line.is_none() && known.message == problem.message && known.line.is_some()
        };
        if list.pending.iter().any(is_same) {
            return;
        }
        if list.is_quiet {
            self.line(format_args!("Aviso: {problem}"))
        } else {
            self.warn(&problem)
        }
        list.pending.push(problem);
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.problem_list().pending)
    }

    /// Drops the problems that `work` reports, for a level that is read a second time.
    pub fn without_problems<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = std::mem::replace(&mut *self.problem_list(), ProblemList { pending: Vec::new(), is_quiet: true });
        let result = work();
        *self.problem_list() = before;
        result
    }

    pub fn keep_problems_off_stderr(&self) {
        self.problem_list().is_quiet = true;
    }

    fn problem_list(&self) -> MutexGuard<'_, ProblemList> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends the log with the time after a clean run, and with the error after any other.
    pub fn close<T>(self, result: &anyhow::Result<T>) {
        match result {
            Ok(_) => self.line(Local::now().format("%H:%M:%S")),
            Err(error) => self.line(format_args!("Error: {error:#}")),
        }
    }
}

/// Empties the file, and opens it for appending. With a position of its own, a copy of the game would leave a run of
/// NULs when another copy empties the file.
fn start_anew(path: &Path) -> std::io::Result<File> {
    // Windows cannot empty a file through a handle that only appends, so it is opened twice. The first stays open until
    // then, or the reader of a pipe would see its end.
    let _emptied = File::create(path)?;
    File::options().append(true).open(path)
}

/// Prints one line on stderr, and does not panic if stderr is closed.
pub fn print_to_stderr(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "niebla: {}", printable(&text.to_string()));
}

fn spanish_date(time: NaiveDateTime) -> String {
    let day = DAYS[time.weekday().num_days_from_monday() as usize];
    let month = MONTHS[time.month0() as usize];
    format!("{day} {} de {month} de {} {}", time.day(), time.year(), time.format("%H:%M:%S"))
}

#[cfg(windows)]
fn operating_system() -> String {
    super::windows::version::describe()
}

#[cfg(unix)]
fn operating_system() -> String {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    let name = release.lines().find_map(|line| line.strip_prefix("PRETTY_NAME="));
    name.map_or(std::env::consts::OS, |name| name.trim_matches('"')).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_copy_starts_the_log_anew_and_both_write_whole_lines() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::new(Some(folder.path()));
        let first = Log::create(&home);
        first.line("old ".repeat(100));
        let second = Log::create(&home);
        first.line("one");
        second.line("two");
        let text = std::fs::read_to_string(home.log_file()).unwrap().replace(LINE_END, "\n");
        assert!(text.starts_with("----- Archivo") && text.ends_with(")\none\ntwo\n"), "{text:?}");
        assert!(!text.contains("old ") && !text.contains('\0'), "{text:?}");
    }

    #[test]
    fn s6_the_date_is_written_as_in_the_report() {
        let time = chrono::NaiveDate::from_ymd_opt(2002, 1, 17).unwrap().and_hms_opt(11, 39, 59).unwrap();
        assert_eq!(spanish_date(time), "Jueves 17 de Enero de 2002 11:39:59");
    }
}
