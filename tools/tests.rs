//! Short runs of the fuzzer and the soak test, so that both keep working.

#[path = "fuzz/harness.rs"]
mod fuzz;
#[path = "soak/play.rs"]
mod soak;

use std::fs;
use std::path::Path;

/// A case whose name starts with `refused` must be refused, and any other must play.
#[test]
fn each_kept_fuzz_case_is_refused_or_plays() {
    let mut fuzzer = fuzz::Fuzzer::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz_cases");
    let names = niebla::internals::files::list_folder(&folder);
    assert!(names.len() >= 8);
    for name in names {
        let outcome = fuzzer.feed(name.rsplit('.').next().unwrap(), &fs::read(folder.join(&name)).unwrap());
        assert_eq!(outcome.is_err(), name.starts_with("refused"), "{name}: {outcome:?}");
    }
    fuzzer.feed("zip", include_bytes!("../tests/formats/v1-mod.zip")).unwrap();
    let seeds = tempfile::tempdir().unwrap();
    fuzzer.write_seeds("save", seeds.path());
    fuzzer.feed("save", &fs::read(seeds.path().join("Campaign.save")).unwrap()).unwrap();
    fuzzer.write_seeds("packet", seeds.path());
    fuzzer.feed("packet", &fs::read(seeds.path().join("game.packet")).unwrap()).unwrap();
}

#[test]
fn a_short_soak_saves_loads_and_restarts_the_video() {
    let mut last = soak::SoakSample::default();
    let level = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1-campaign.map");
    soak::run(600, Some(level), |sample| last = sample).unwrap();
    assert_eq!((last.minutes, last.saves, last.loads, last.video_restarts, last.gl_objects), (10, 10, 3, 1, 0));
    assert!(last.resident_kb > 0 || !cfg!(target_os = "linux"));
}
