//! The command line, one file for each command. `docs/commands.md` describes it.

mod autoplay;
mod check;
mod compare;
mod compile;
mod context;
mod export;
mod host;
mod inspect;
mod join;
mod launch;
mod man_page;
mod match_options;
mod network;
mod options;
mod pack;
mod play;
mod probe;
mod replay;
mod run_summary;
mod shot;
mod solve;
mod value_parsers;
mod view;

use crate::input::Mode;
use crate::platform::{self, Home, Log, VideoError, print_to_stderr};
use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use context::CommandContext;
use options::GlobalOptions;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "niebla", version, about, args_override_self = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    options: GlobalOptions,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a level
    Play(play::Arguments),
    /// Open a game that others can join over a network
    Host(host::Arguments),
    /// Join a game over a network
    Join(join::Arguments),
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
    /// List what is wrong with a level or a mod
    Check(check::Arguments),
    /// Check a mod's folder, and make it one file
    Pack(pack::Arguments),
    /// Write out the built-in textures, models, sounds and maps, and the editor's files
    Export(export::Arguments),
    /// Say what a file holds, or what is wrong with it
    Inspect(inspect::Arguments),
    /// Write two pictures side by side, with their difference and its size
    Compare(compare::Arguments),
    /// Show an MD2 model and its animations
    View(view::Arguments),
    /// Print a script that makes a shell complete these commands
    Completions { shell: man_page::Shell },
    #[command(hide = true)]
    ManPage,
    #[command(name = platform::TRIAL_COMMAND, hide = true)]
    TryRung { rung: String },
}

pub fn run() -> ExitCode {
    let Cli { command, mut options } = Cli::try_parse().unwrap_or_else(|error| exit_with_usage(error));
    if options.as_2002 && *options.mode.get_or_insert(Mode::Classic) != Mode::Classic {
        exit_with_usage(
            Cli::command().error(ErrorKind::ArgumentConflict, "`--as-2002` goes only with `--mode classic`"),
        );
    }
    options.backend.hide_other_desktops();
    #[cfg(unix)]
    platform::prepare_for_limit();
    // Only an interactive run gets an error box, because a script cannot dismiss one.
    let is_interactive =
        !options.json && matches!(&command, None | Some(CliCommand::Play(play::Arguments { ticks: None, .. })));
    let Err(error) = dispatch(command, &options) else {
        return ExitCode::SUCCESS;
    };
    print_to_stderr(format_args!("{error:#}"));
    if is_interactive && matches!(error.downcast_ref(), Some(VideoError::NoDevice { .. })) {
        platform::show_error_box(&format!("Niebla cannot start: {}", error.to_string().replace(". ", ".\n")));
    } else if is_interactive && platform::is_stderr_lost() {
        platform::show_error_box(&format!("Niebla has stopped: {error:#}"));
    }
    ExitCode::FAILURE
}

/// On Windows, a mistake in a shortcut's arguments would otherwise make a double click do nothing.
fn exit_with_usage(error: clap::Error) -> ! {
    if error.use_stderr() && platform::is_stderr_lost() {
        platform::show_error_box(&error.to_string());
    }
    error.exit()
}

fn dispatch(command: Option<CliCommand>, options: &GlobalOptions) -> Result<()> {
    let with_context = |run_command: &dyn Fn(&CommandContext) -> Result<()>| {
        let home = Home::new(options.home.as_deref());
        let log = Log::create(&home);
        #[cfg(unix)]
        platform::report_exhaustion_in(log.path());
        crate::files::clear_stale_temporaries(&home.saves_folder());
        let outcome = CommandContext::new(options, &home, &log).and_then(|context| run_command(&context));
        log.close(&outcome);
        outcome
    };
    let Some(command) = command else { return with_context(&launch::run) };
    match &command {
        CliCommand::Play(arguments) => with_context(&|context| play::run(arguments, context)),
        CliCommand::Host(arguments) => with_context(&|context| host::run(arguments, context)),
        CliCommand::Join(arguments) => with_context(&|context| join::run(arguments, context)),
        CliCommand::Probe(arguments) => with_context(&|context| probe::run(arguments, context)),
        CliCommand::Shot(arguments) => with_context(&|context| shot::run(arguments, context)),
        CliCommand::Replay(arguments) => with_context(&|context| replay::run(arguments, context)),
        CliCommand::Autoplay(arguments) => with_context(&|context| autoplay::run(arguments, context)),
        CliCommand::Solve(arguments) => with_context(&|context| solve::run(arguments, context)),
        CliCommand::Compile(arguments) => with_context(&|context| compile::run(arguments, context)),
        CliCommand::Check(arguments) => with_context(&|context| check::run(arguments, context)),
        CliCommand::Pack(arguments) => with_context(&|context| pack::run(arguments, context)),
        CliCommand::Export(arguments) => export::run(arguments, options),
        CliCommand::View(arguments) => with_context(&|context| view::run(arguments, context)),
        CliCommand::Inspect(arguments) => inspect::run(arguments, options),
        CliCommand::Compare(arguments) => compare::run(arguments, options),
        CliCommand::Completions { shell } => man_page::print_completions(*shell, Cli::command()),
        CliCommand::ManPage => man_page::print_man_page(Cli::command()),
        CliCommand::TryRung { rung } => platform::run_trial_child(rung),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definitions_agree_with_each_other() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
