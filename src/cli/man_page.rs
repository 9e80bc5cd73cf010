//! Shell completions and the man page, both made from the command line's own definitions.

use crate::files::write_to_stdout;
use anyhow::Result;
use clap::{Arg, Command, ValueEnum};
use clap_complete::aot::{Bash, Fish, Zsh, generate};

const MAN_FOOTER: &str = r".SH FILES
.TP
.I ~/.config/niebla/settings.toml
The settings. XDG_CONFIG_HOME moves its folder.
.TP
.I ~/.local/share/niebla
Saves, screenshots, demos, the player's own levels and the log, registro.txt. XDG_DATA_HOME moves it.
.TP
.I ~/.cache/niebla
What can be worked out again. XDG_CACHE_HOME moves it.
.SH EXIT STATUS
0 when done, 1 on failure, and 2 for wrong usage.
.SH SEE ALSO
The manual, in /usr/share/doc/niebla or the tarball's docs folder.
";

#[derive(Clone, Copy, ValueEnum)]
pub enum Shell {
    Bash,
    Fish,
    Zsh,
}

pub fn print_completions(shell: Shell, program: Command) -> Result<()> {
    // The generators would offer hidden commands too.
    let mut offered = Command::new("niebla")
        .version(env!("CARGO_PKG_VERSION"))
        .args(program.get_arguments())
        .subcommands(visible_commands(&program));
    let mut completions = Vec::new();
    match shell {
        Shell::Bash => generate(Bash, &mut offered, "niebla", &mut completions),
        Shell::Fish => generate(Fish, &mut offered, "niebla", &mut completions),
        Shell::Zsh => generate(Zsh, &mut offered, "niebla", &mut completions),
    }
    write_to_stdout(&completions)
}

pub fn print_man_page(program: Command) -> Result<()> {
    write_to_stdout(man_page(program).as_bytes())
}

fn visible_commands(program: &Command) -> impl Iterator<Item = &Command> {
    program.get_subcommands().filter(|command| !command.is_hide_set())
}

fn man_page(program: Command) -> String {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let about = |command: &Command| escaped(command.get_about().unwrap_or_default());
    let mut page = format!(".TH NIEBLA 6 \"\" \"niebla {}\"\n.ad l\n", env!("CARGO_PKG_VERSION"));
    page += &format!(".SH NAME\nniebla \\- {}\n", about(&program));
    page += ".SH SYNOPSIS\n\\fBniebla\\fR [\\fIOPTIONS\\fR] [\\fICOMMAND\\fR]\n";
    page += ".SH COMMANDS\nWith no command, the launcher opens.\n";
    for command in visible_commands(&program) {
        let operands: String = command.get_positionals().map(|operand| format!(" {operand}")).collect();
        page += &format!(".SS {}{}\n{}\n", escaped(command.get_name()), escaped(operands), about(command));
        let is_local = |argument: &&Arg| !argument.is_global_set() && argument.get_id() != "help";
        page.extend(command.get_arguments().filter(is_local).map(argument_entry));
    }
    page += ".SH OPTIONS\n";
    let mut options: Vec<_> = program.get_arguments().collect();
    options.sort_by_key(|option| option.get_help_heading().is_some());
    for group in options.chunk_by(|one, next| one.get_help_heading() == next.get_help_heading()) {
        page.extend(group[0].get_help_heading().map(|heading| format!(".SS {heading}\n")));
        page.extend(group.iter().copied().map(argument_entry));
    }
    page + MAN_FOOTER
}

fn argument_entry(argument: &Arg) -> String {
    if argument.is_hide_set() {
        return String::new();
    }
    let mut help = argument.get_help().unwrap_or_default().to_string();
    if argument.get_action().takes_values() {
        if let [default] = argument.get_default_values() {
            help += &format!(" [default: {}]", default.display());
        }
        let values = argument.get_possible_values();
        if !values.is_empty() {
            let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
            help += &format!(" [possible values: {}]", names.join(", "));
        }
    }
    format!(".TP\n.B {}\n\\&{}\n", escaped(argument), escaped(help.trim_start()))
}

fn escaped(text: impl ToString) -> String {
    let escape = |character| match character {
        '\\' => r"\e".into(),
        '-' => r"\-".into(),
        ' '..='~' => String::from(character),
        _ => format!(r"\[u{:04X}]", u32::from(character)),
    };
    text.to_string().chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn the_man_page_gives_shared_options_once_and_keeps_hidden_commands_out() {
        let page = man_page(crate::cli::Cli::command());
        assert!(page.contains(".SS replay <DEMO>\n"), "{page}");
        assert_eq!(page.matches(r".B \-\-renderer <RENDERER>").count(), 1);
        assert!(page.contains("[default: auto] [possible values: auto, gl, gles, soft]"));
        assert!(!page.contains(&escaped(crate::platform::TRIAL_COMMAND)));
    }
}
