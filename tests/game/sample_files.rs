//! Third-party sample files, checked against what other programs read in them.

use crate::support::samples::samples;
use crate::support::{TestUser, assert_contains, assert_near, number};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The path and reference values of each sample that has any in `INDEX.tsv`.
fn reference_index(samples: &Path) -> Vec<(PathBuf, HashMap<String, String>)> {
    let text = std::fs::read_to_string(samples.join("INDEX.tsv")).unwrap();
    let row = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        let values = columns[7].split("; ").filter_map(|pair| pair.split_once('='));
        (samples.join(columns[0]), values.map(|(key, value)| (key.into(), value.into())).collect::<HashMap<_, _>>())
    };
    let rows: Vec<_> = text.lines().skip(1).map(row).filter(|(_, values)| !values.is_empty()).collect();
    assert!(rows.len() >= 45);
    rows
}

#[test]
fn inspect_agrees_with_the_reference_values_whatever_a_file_is_called() {
    let Some(samples) = samples() else { return };
    let user = TestUser::new();
    for (path, reference) in reference_index(&samples) {
        println!("{}", path.display());
        user.copy(&path, "file.dat");
        let found = user.json("inspect file.dat");
        let expected = |key: &str| reference[key].parse::<f64>().unwrap();
        let exact: &[&str] = match found["kind"].as_str().unwrap() {
            "md2" => &["frames", "vertices", "triangles"],
            "obj" => &["triangles", "polygons"],
            "image" => {
                let means = reference["mean_rgb"].split(',').enumerate();
                means.for_each(|(channel, mean)| {
                    assert_near(number(&found["mean_rgb"][channel]), mean.parse().unwrap(), 0.5)
                });
                assert_near(number(&found["mean_alpha"]), expected("mean_alpha"), 0.5);
                &["width", "height"]
            }
            "wav" => {
                assert_near(number(&found["seconds"]), expected("frames") / expected("rate"), 0.001);
                &["channels", "rate"]
            }
            "midi" => {
                assert_near(number(&found["seconds"]), expected("seconds"), 0.002);
                assert_eq!(number(&found["notes"]), expected("note_ons"));
                &["tracks"]
            }
            other => panic!("taken for {other}"),
        };
        exact.iter().for_each(|key| assert_eq!(number(&found[key]), expected(key), "{key}"));
    }
}

#[test]
fn every_sample_cut_short_is_an_error() {
    let Some(samples) = samples() else { return };
    let user = TestUser::new();
    for (path, _) in reference_index(&samples) {
        let bytes = std::fs::read(&path).unwrap();
        let name = path.file_name().unwrap().to_str().unwrap();
        let lengths =
            [0, 1, 3, 8, 13, 20, 43, 67, 100].into_iter().chain((1..12).map(|twelfths| bytes.len() * twelfths / 12));
        for length in lengths {
            user.write(name, &bytes[..length]);
            // An OBJ that is cut after a whole face is still valid.
            if name.ends_with(".obj") {
                assert!(
                    matches!(user.run(&format!("inspect {name}")).status.code(), Some(0 | 1)),
                    "{name} cut to {length}"
                );
            } else {
                assert_contains(&user.error(&format!("inspect {name}")), &[name]);
            }
        }
    }
}

#[test]
fn no_word_of_a_header_can_claim_much_memory_or_cause_a_panic() {
    let Some(samples) = samples() else { return };
    let user = TestUser::new();
    for (path, _) in reference_index(&samples).into_iter().filter(|(path, _)| path.extension().unwrap() != "obj") {
        let bytes = std::fs::read(&path).unwrap();
        for at in (4..68).step_by(4) {
            user.write(&format!("claims/{at}"), [&bytes[..at], &[0xF0, 0x1F, 0xF0, 0x1F], &bytes[at + 4..]].concat());
        }
        let script = "ulimit -v 250000; for file in claims/*; do \"$0\" inspect $file; [ $? -le 1 ] || exit 9; done";
        let output = user.program("sh").args(["-c", script, crate::support::BINARY]).output().unwrap();
        assert!(output.status.success(), "{}: {}", path.display(), String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn view_draws_every_sample_model() {
    let Some(samples) = samples() else { return };
    let user = TestUser::new();
    for (path, reference) in
        reference_index(&samples).into_iter().filter(|(path, _)| path.extension().unwrap() == "md2")
    {
        let folder = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
        user.copy(path.parent().unwrap(), folder);
        let command = format!("view {folder}/{} --out view.png", path.file_name().unwrap().display());
        let frames = &reference["frames"];
        user.write("red.png", crate::support::images::solid_png([255, 0, 0]));
        user.json(&format!(
            "{command} --skin red.png --size 160x120 --renderer soft --frame {}",
            frames.parse::<u32>().unwrap() - 1
        ));
        assert!(user.read_image("view.png").pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count() > 20, "{folder}");
        assert_contains(&user.error(&format!("{command} --frame {frames}")), &["there is no frame"]);
    }
}

#[test]
fn sounds_from_sox_load_even_with_64_bit_floats_or_through_a_pipe() {
    let user = TestUser::new();
    let script = "sox -n -e float -b 64 wide.wav synth 0.5 sine 440 && sox -n -b 16 -t wav - synth 0.5 sine 440 | cat > piped.wav";
    crate::support::ChildProcess::start(user.program("sh").args(["-c", script])).text();
    for name in ["wide.wav", "piped.wav"] {
        assert_near(number(&user.json(&format!("inspect {name}"))["seconds"]), 0.5, 1e-3);
    }
}
