//! Tests of the order of the rungs, and of which ones a failure rules out.

use super::*;
use crate::device::PixelFormat;
use crate::testing::seeded;
use proptest::prelude::*;

fn x11(desktop: PixelFormat) -> MachineInfo {
    MachineInfo {
        desktop_format: Some(desktop),
        apis: vec![GlPlatform::Glx, GlPlatform::Egl],
        adapters: vec![Adapter::Default],
    }
}

fn rung_names(preferences: Preferences, machine: &MachineInfo) -> Vec<String> {
    rungs(preferences, machine).iter().map(Rung::to_string).collect()
}

/// The rungs really tried, down to the first that `fails` lets through.
fn tried(machine: &MachineInfo, mut fails: impl FnMut(&Rung) -> Option<FailureReach>) -> Vec<String> {
    let mut tried = Vec::new();
    let open = |rung: &Rung| {
        tried.push(rung.to_string());
        fails(rung).map_or(Ok(()), |reach| Err(reach.with_reason("it failed")))
    };
    try_in_order(rungs(Preferences::default(), machine), open).find(|(_, opened)| opened.is_some());
    tried
}

#[test]
fn s1_the_originals_attempts_stay_in_their_order() {
    let all = rung_names(Preferences::default(), &x11(PixelFormat::X8R8G8B8));
    let original = [
        "hardware gl (GLX) desktop",
        "software gl (GLX) desktop",
        "software gl (GLX) x8r8g8b8",
        "software gl (GLX) x1r5g5b5",
        "software gl (GLX) r5g6b5",
    ];
    assert_eq!(all.iter().filter(|name| original.contains(&name.as_str())).collect::<Vec<_>>(), original);
    assert_eq!(all.len(), 2 * 2 * 2 * 4 + 4);
    assert_eq!(all[32], "software soft desktop");
}

#[test]
fn sixteen_bits_are_sought_in_a_window_before_off_screen() {
    let preferences = Preferences { renderer: Some(RendererKind::Gles), formats: FormatFilter::BitsPerPixel(16) };
    let formats = |desktop| rung_names(preferences, &x11(desktop))[..4].join(", ").replace("hardware gles (EGL) ", "");
    assert_eq!(formats(PixelFormat::X8R8G8B8), "x1r5g5b5, r5g6b5, x1r5g5b5 off screen, r5g6b5 off screen");
    assert_eq!(formats(PixelFormat::R5G6B5), "desktop, x1r5g5b5, r5g6b5, x1r5g5b5 off screen");
}

#[test]
fn a_second_card_comes_before_any_software() {
    let machine =
        MachineInfo { adapters: vec![Adapter::Default, Adapter::Prime("pci-2".into())], ..x11(PixelFormat::X8R8G8B8) };
    let on_first_card = |rung: &Rung| rung.route.as_ref().is_some_and(|route| route.adapter == Adapter::Default);
    assert_eq!(
        tried(&machine, |rung| on_first_card(rung).then_some(FailureReach::Route)),
        ["hardware gl (GLX) desktop", "hardware gl (EGL) desktop", "hardware gl (GLX, pci-2) desktop"]
    );
}

#[test]
fn a_crash_costs_only_its_rung() {
    let fails = |rung: &Rung| rung.format.is_none().then_some(FailureReach::Rung);
    assert_eq!(tried(&x11(PixelFormat::X8R8G8B8), fails), ["hardware gl (GLX) desktop", "hardware gl (GLX) x8r8g8b8"]);
}

#[test]
fn a_driver_with_only_gl_1_4_is_asked_once_for_each_api_and_then_for_es() {
    let fails = |rung: &Rung| (rung.renderer == RendererKind::Gl).then_some(FailureReach::Renderer);
    assert_eq!(
        tried(&x11(PixelFormat::X8R8G8B8), fails),
        ["hardware gl (GLX) desktop", "hardware gl (EGL) desktop", "hardware gles (EGL) desktop"]
    );
}

#[test]
fn a_driver_that_hangs_twice_is_written_off() {
    let fails = |rung: &Rung| rung.to_string().contains("GLX").then_some(FailureReach::Hang);
    assert_eq!(
        tried(&x11(PixelFormat::X8R8G8B8), fails),
        ["hardware gl (GLX) desktop", "hardware gl (GLX) x8r8g8b8", "hardware gl (EGL) desktop"]
    );
}

#[test]
fn s2_when_all_fails_every_rung_has_its_reason() {
    let all = rungs(Preferences::default(), &x11(PixelFormat::R5G6B5));
    let attempts: Vec<_> =
        try_in_order(all, |rung| Err::<(), _>(FailureReach::Renderer.with_reason(format!("{:?}", rung.renderer))))
            .collect();
    assert_eq!(attempts.iter().filter(|(attempt, _)| attempt.was_tried).count(), 2 * 2 * 2 + 1);
    for (attempt, _) in attempts {
        assert_eq!(attempt.failure.unwrap().reason, format!("{:?}", attempt.rung.renderer));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_the_drivers_do_the_built_in_device_is_reached_last(
        reaches in prop::collection::vec(prop::sample::select(&[FailureReach::Rung, FailureReach::Renderer, FailureReach::Route, FailureReach::Hang][..]), 32),
    ) {
        let mut reaches = reaches.into_iter();
        let tried = tried(&x11(PixelFormat::X8R8G8B8), |rung| rung.route.as_ref().and_then(|_| reaches.next()));
        prop_assert_eq!(tried.last().unwrap(), "software soft desktop");
        prop_assert!(tried.is_sorted_by_key(|name| name.starts_with("software")));
        prop_assert!(tried.iter().any(|name| name == "software gl (GLX) desktop"));
    }
}
