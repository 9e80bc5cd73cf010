//! Checks a traced run's GL calls against Khronos's registry of what GL 2.1, ES 2.0 and each extension hold.

use crate::support::desktop::TestDesktop;
use crate::support::{BINARY, ChildProcess};
use crate::{STRICT_ES, STRICT_GL, user_with};
use std::collections::{BTreeSet, HashMap, HashSet};

const REGISTRY: &str = "/usr/share/khronos-api/gl.xml";

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// The functions and constants in the trace that neither the version nor an extension found there has.
fn unsupported_names(trace: &str, api: &str, version: f32) -> BTreeSet<String> {
    let registry = std::fs::read_to_string(REGISTRY).expect("`make test` installs khronos-api");
    let offered = trace.lines().find(|line| line.contains("glGetString(name = GL_EXTENSIONS)")).unwrap_or_default();
    let extensions: HashSet<_> = offered.split([' ', '"']).collect();
    // A constant goes by its value, as the tracer picks any one of its names.
    let mut values = HashMap::new();
    let mut allowed = HashSet::new();
    let mut is_offered = false;
    for tag in registry.split('<') {
        let name = attribute(tag, "name").unwrap_or_default();
        match tag.split(' ').next() {
            Some("feature") => {
                is_offered = attribute(tag, "api") == Some(api)
                    && attribute(tag, "number").unwrap().parse::<f32>().unwrap() <= version
            }
            Some("extension") => is_offered = extensions.contains(name),
            Some("enum") if tag.contains(" value=") => drop(values.insert(name, attribute(tag, "value").unwrap())),
            Some("enum" | "command") if is_offered => drop(allowed.insert(values.get(name).copied().unwrap_or(name))),
            _ => {}
        }
    }
    let calls = trace
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(_, call)| call)
        .filter(|call| call.starts_with("gl") && !call.starts_with("glX"));
    let words = calls.flat_map(|call| call.split('"').next().unwrap().split(['(', ')', ',', ' ']).enumerate());
    let names = words.filter(|(index, word)| *index == 0 || word.starts_with("GL_")).map(|(_, word)| word);
    names.filter(|name| !allowed.contains(values.get(name).unwrap_or(name))).map(String::from).collect()
}

#[test]
fn a_traced_game_stays_within_its_version_and_the_extensions_found() {
    for (variables, renderer, tracer, api, version) in
        [(&STRICT_GL, "gl", "gl", "gl", 2.1), (&STRICT_ES, "gles", "egl", "gles2", 2.0)]
    {
        let user = &TestDesktop::bare(user_with(variables), 24, &[]).user;
        user.write("all.demo", "niebla-demo 1\n3 fire\n2 scope\n2 turn=1\n");
        let scaled = "all.demo --bpp 16 --fog table --filter linear --dither --fullscreen --size 320x200";
        for options in ["all.demo --fog vertex", scaled, "walk --ticks 9"] {
            let game = format!("replay --timedemo --renderer {renderer} {options}");
            ChildProcess::start(
                user.program("apitrace")
                    .args(["trace", "--api", tracer, "-o", "game.trace", BINARY])
                    .args(game.split(' ')),
            )
            .text();
            let trace = ChildProcess::start(user.program("apitrace").args([
                "dump",
                "-v",
                "--multiline=no",
                "--color=never",
                "game.trace",
            ]))
            .text();
            assert!(trace.matches("glDraw").count() > 50, "{game}");
            assert_eq!(unsupported_names(&trace, api, version), BTreeSet::new(), "{game}");
        }
    }
}

#[test]
fn the_check_catches_a_later_function_and_a_later_constant() {
    let trace = "1 glBindVertexArray(array = 1)\n2 glDrawElements(mode = GL_TRIANGLES, count = 3)\n3 glTexImage2D(internalformat = GL_RGBA8)";
    assert_eq!(Vec::from_iter(unsupported_names(trace, "gles2", 2.0)), ["GL_RGBA8", "glBindVertexArray"]);
    assert_eq!(Vec::from_iter(unsupported_names(trace, "gl", 2.1)), ["glBindVertexArray"]);
}
