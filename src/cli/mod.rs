//! The command line, one file for each command. `docs/commands.md` describes it.

mod autoplay;
mod compare;
mod compile;
mod context;
mod inspect;
mod launch;
mod manual;
mod options;
mod outcome;
mod play;
mod probe;
mod replay;
mod shot;
mod solve;
mod values;
mod view;

use crate::input::Mode;
use crate::platform::{self, Home, Log, StartError, tell};
use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use context::Context;
use options::Options;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "niebla", version, about, args_override_self = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level
    Play(play::Arguments),
    /// Run the start-up cascade and report every rung tried
    Probe(probe::Arguments),
    /// Draw one frame to a PNG file; needs no display
    Shot(shot::Arguments),
    /// Play a demo
    Replay(replay::Arguments),
    /// Watch the AI play the campaign
    Autoplay(autoplay::Arguments),
    /// Find orders that bring a Timeline level's flatter home
    Solve(solve::Arguments),
    /// Build a level's tree, portals and PVS
    Compile(compile::Arguments),
    /// Say what a file holds, or what is wrong with it
    Inspect(inspect::Arguments),
    /// Write two pictures side by side, with their difference and its size
    Compare(compare::Arguments),
    /// Show an MD2 model and its animations
    View(view::Arguments),
    /// Print a script that makes a shell complete these commands
    Completions { shell: manual::Shell },
    #[command(hide = true)]
    ManPage,
    #[command(name = platform::TRIAL_COMMAND, hide = true)]
    TryRung { rung: String },
}

pub fn run() -> ExitCode {
    let Cli { command, mut options } = Cli::parse();
    if options.as_2002 && *options.mode.get_or_insert(Mode::Classic) != Mode::Classic {
        Cli::command().error(ErrorKind::ArgumentConflict, "`--as-2002` goes only with `--mode classic`").exit();
    }
    // Only an interactive run gets an error box, because a script cannot dismiss one.
    let is_attended =
        !options.json && matches!(&command, None | Some(Command::Play(play::Arguments { ticks: None, .. })));
    let Err(error) = dispatch(command, &options) else {
        return ExitCode::SUCCESS;
    };
    tell(format_args!("{error:#}"));
    if is_attended && matches!(error.downcast_ref(), Some(StartError::NoDevice { .. })) {
        platform::show_error_box(&format!("Niebla cannot start: {}", error.to_string().replace(". ", ".\n")));
    }
    ExitCode::FAILURE
}

fn dispatch(command: Option<Command>, options: &Options) -> Result<()> {
    let logged = |work: &dyn Fn(&Context) -> Result<()>| {
        let home = Home::new(options.home.as_deref());
        let log = Log::start(&home);
        let outcome = Context::new(options, &home, &log).and_then(|context| work(&context));
        log.close(&outcome);
        outcome
    };
    let Some(command) = command else { return logged(&launch::run) };
    match &command {
        Command::Play(arguments) => logged(&|context| play::run(arguments, context)),
        Command::Probe(arguments) => logged(&|context| probe::run(arguments, context)),
        Command::Shot(arguments) => logged(&|context| shot::run(arguments, context)),
        Command::Replay(arguments) => logged(&|context| replay::run(arguments, context)),
        Command::Autoplay(arguments) => logged(&|context| autoplay::run(arguments, context)),
        Command::Solve(arguments) => logged(&|context| solve::run(arguments, context)),
        Command::Compile(arguments) => logged(&|context| compile::run(arguments, context)),
        Command::View(arguments) => logged(&|context| view::run(arguments, context)),
        Command::Inspect(arguments) => inspect::run(arguments, options),
        Command::Compare(arguments) => compare::run(arguments, options),
        Command::Completions { shell } => manual::print_completions(*shell, Cli::command()),
        Command::ManPage => manual::print_man_page(Cli::command()),
        Command::TryRung { rung } => platform::serve_trial(rung),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definitions_agree_with_each_other() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
