//! Scripts that were written for a release still find their flags and their JSON keys.

use crate::fixtures::{RULES_1, check_all, check_json, stems, try_json, unpack, user_with};
use crate::support::desktop::TestDesktop;
use crate::support::{BINARY, TestUser, project_file};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;

/// Reads a list's lines, without its comments.
fn lines_of(name: &str) -> Vec<String> {
    let text = fs::read_to_string(project_file(&format!("tests/fixtures/{name}"))).unwrap();
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect()
}

/// Gives the help that follows these arguments. The parser reaches `--help` only if it accepts them.
fn help_after(user: &TestUser, arguments: &str) -> Result<String, String> {
    let output = user.program(BINARY).args(arguments.split_whitespace()).arg("--help").output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or_default().into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

#[test]
fn every_command_takes_and_lists_its_flags_and_their_values() {
    let user = TestUser::new();
    assert!(help_after(&user, "shot --fog thick").is_err() && help_after(&user, "shot --haze").is_err());
    check_flags(&user, "0.1/flags.txt", RULES_1);
    check_flags(&user, "0.2/flags.txt", "");
}

fn check_flags(user: &TestUser, list: &str, rules: &str) {
    check_all(&lines_of(list), |line| {
        let (commands, usage) = line.split_once(": ").unwrap();
        let (flag, values) = usage.split_once(' ').unwrap_or((usage, ""));
        for command in commands.split(' ').map(|command| command.strip_prefix("niebla").unwrap_or(command)) {
            for value in values.split('|') {
                let help = help_after(user, &format!("{command} {rules} {flag} {value}"))?;
                if flag.starts_with('-') && !help.split_whitespace().any(|word| word.trim_end_matches(',') == flag) {
                    return Err(format!("the help of `niebla {command}` leaves it out"));
                }
            }
        }
        Ok(())
    });
}

/// Adds an entry such as `.player.pos[]:number` for each value. An integer is a number too.
fn add_types(types: &mut BTreeSet<String>, path: &str, value: &Value) {
    let names: &[&str] = match value {
        Value::Null => &[],
        Value::Bool(_) => &["boolean"],
        Value::Number(number) if number.is_f64() => &["number"],
        Value::Number(_) => &["number", "integer"],
        Value::String(_) => &["string"],
        Value::Array(items) => {
            items.iter().for_each(|item| add_types(types, &format!("{path}[]"), item));
            &["array"]
        }
        Value::Object(entries) => {
            entries.iter().for_each(|(key, item)| add_types(types, &format!("{path}.{key}"), item));
            &["object"]
        }
    };
    types.extend(names.iter().chain(&["any"]).map(|name| format!("{path}:{name}")));
}

#[test]
fn every_command_prints_its_json_keys_with_their_types() {
    let desktop = TestDesktop::bare(user_with(&["inspect", "levels", "compiled", "saves"]), 24, &[]);
    check_json_keys(&desktop.user, "0.1/json-keys.txt", RULES_1);
    unpack(&desktop.user, "0.2/demos");
    check_json_keys(&desktop.user, "0.2/json-keys.txt", "--rules 2");
}

fn check_json_keys(user: &TestUser, list: &str, rules: &str) {
    check_all(&lines_of(list), |line| {
        let (arguments, expected) = line.split_once(" => ").unwrap();
        let rules = if arguments.contains(".demo") || arguments.contains(".save") { "" } else { rules };
        let mut types = BTreeSet::new();
        add_types(&mut types, "", &try_json(user, &format!("{arguments} {rules}"))?);
        let lost: Vec<_> = expected.split(' ').filter(|&entry| !types.contains(entry)).collect();
        if lost.is_empty() { Ok(()) } else { Err(format!("it has lost {}", lost.join(" "))) }
    });
}

#[test]
fn inspect_describes_each_kind_of_file_as_it_did() {
    let user = user_with(&["inspect"]);
    check_all(&stems(&user, "inspect/", ".json"), |file| {
        check_json(&user, &format!("inspect {file} {RULES_1}"), &format!("{file}.json"))
    });
}
