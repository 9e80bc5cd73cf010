//! Checks every shader that the game links against the old GPUs' limits.

use crate::support::TestUser;
use crate::user_with;
use serde_json::json;

/// Instructions that an Intel 915 or a Radeon 9500 does not have.
const FLOW_CONTROL: [&str; 8] = ["IF", "UIF", "ELSE", "BGNLOOP", "BRK", "CAL", "RET", "SWITCH"];

/// `listing` is Mesa's listing of one shader, which has vector instructions as the old GPUs do.
fn limit_violations(listing: &str) -> Vec<String> {
    let opcodes: Vec<_> = listing
        .lines()
        .filter_map(|line| line.split_once(": ")?.1.split_whitespace().next())
        .filter(|&opcode| opcode != "END")
        .collect();
    let declared_count = |kind: &str| {
        let declared =
            listing.lines().filter_map(|line| line.strip_prefix("DCL ")?.strip_prefix(kind)?.split(',').next());
        declared
            .filter_map(|range| range.trim_end_matches(']').rsplit(['.', '[']).next()?.parse::<usize>().ok())
            .max()
            .map_or(0, |last| last + 1)
    };
    let samples = opcodes.iter().filter(|opcode| opcode.starts_with("TEX") || opcode.starts_with("TX")).count();
    let limits = if listing.starts_with("FRAG") {
        let branches = opcodes.iter().filter(|opcode| FLOW_CONTROL.contains(opcode)).count();
        [
            ("arithmetic instructions", opcodes.len() - samples, 64),
            ("texture instructions", samples, 32),
            ("uniforms", declared_count("CONST"), 16),
            ("branches", branches, 0),
        ]
    } else {
        [
            ("instructions", opcodes.len(), 256),
            ("uniforms", declared_count("CONST"), 128),
            ("attributes", declared_count("IN"), 8),
            ("outputs", declared_count("OUT"), 9),
        ]
    };
    limits.iter().filter(|(_, count, max)| count > max).map(|(what, count, _)| format!("{count} {what}")).collect()
}

fn is_valid_glsl(user: &TestUser, name: &str, source: &str) -> bool {
    user.write(name, source);
    user.program("glslangValidator").arg(name).output().expect("`make test` installs glslang-tools").status.success()
}

#[test]
fn every_shader_fits_the_old_gpus_and_is_valid_in_its_dialect() {
    for (renderer, version) in [("gl", "#version 120"), ("gles", "#version 100")] {
        let listing = [
            ("GALLIUM_DRIVER", "softpipe"),
            ("SOFTPIPE_DEBUG", "use_tgsi"),
            ("ST_DEBUG", "tgsi"),
            ("MESA_SHADER_CACHE_DISABLE", "true"),
        ];
        let user = user_with(&listing).with_env("MESA_SHADER_CAPTURE_PATH", ".");
        // A trial links every shader, where a game links only those that it uses.
        let route = json!({"api": "egl-device", "adapter": "default"});
        let rung =
            json!({"tier": "software", "renderer": renderer, "route": route, "format": null, "off_screen": false});
        let output = user.run(&format!("try-rung [{rung},false]"));
        let text = String::from_utf8_lossy(&output.stderr);
        let listings: Vec<_> =
            text.split("after nir-to-tgsi:\n").skip(1).map(|rest| rest.split(": END").next().unwrap()).collect();
        assert!(listings.len() >= 112, "{text}");
        listings.iter().for_each(|listing| assert_eq!(limit_violations(listing), [""; 0], "{listing}"));

        let files =
            std::fs::read_dir(user.path("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let programs: Vec<_> =
            files.filter(|name| name.ends_with(".shader_test")).map(|name| user.read(&name)).collect();
        assert!(programs.len() >= 56);
        for program in programs {
            let (vertex, fragment) =
                program.split_once("[vertex shader]\n").unwrap().1.split_once("[fragment shader]\n").unwrap();
            assert!(
                vertex.starts_with(version) && fragment.starts_with(version) && !fragment.contains("highp"),
                "{program}"
            );
            assert!(is_valid_glsl(&user, "a.vert", vertex) && is_valid_glsl(&user, "a.frag", fragment), "{program}");
            // A compiler may flatten a branch that an old driver would keep.
            let mut words = fragment
                .lines()
                .filter(|line| !line.ends_with(") discard;"))
                .flat_map(|line| line.split("//").next())
                .flat_map(|code| code.split([' ', '(']));
            assert!(!words.any(|word| ["if", "for", "while", "?"].contains(&word)), "{fragment}");
        }
    }
}

#[test]
fn the_checks_catch_a_branch_a_long_shader_and_a_later_dialect() {
    let long = format!(
        "FRAG\nDCL CONST[0][0..16]\n  0: UIF TEMP[0].xxxx :2\n{}",
        "  1: MUL TEMP[0], IN[0], IN[0]\n".repeat(64)
    );
    assert_eq!(limit_violations(&long), ["65 arithmetic instructions", "17 uniforms", "1 branches"]);
    assert!(!is_valid_glsl(&TestUser::new(), "a.frag", "#version 120\nin vec4 c;\nvoid main() { gl_FragColor = c; }"));
}
