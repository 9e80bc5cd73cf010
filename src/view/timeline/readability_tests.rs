//! Tests of the pictures themselves: the flatter can be found in them, and the HUD leaves them clear.

use super::*;
use crate::device::soft::SoftDevice;
use crate::device::{Device, PixelFormat, SurfaceLayout};
use crate::i18n::Language;
use crate::input::{Actions, Input};
use crate::rules::timeline::Heading;
use crate::rules::timeline::tests::{built_in, built_in_demo};
use image::{Rgb, RgbImage};

const SIZE: Size = Size::new(640, 480);

struct Painter {
    view: TimelineView,
    resources: Resources,
    device: SoftDevice,
    frame: Frame,
}

impl Painter {
    fn new() -> Self {
        let mut resources = Resources::default();
        let view =
            TimelineView::load(&FontAtlas::load(&mut resources), "test".into(), RulesVersion::CURRENT, &mut resources);
        let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
        device.load(&resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(SIZE))).unwrap();
        Self { view, resources, device, frame: Frame::default() }
    }

    fn picture(&mut self, game: &Timeline, options: RenderOptions, help: &TimelineHelp) -> RgbImage {
        self.view.draw(&mut self.frame, SIZE, game, &options.into(), help);
        self.device.draw(&self.frame, &self.resources).unwrap();
        self.device.read_back()
    }

    /// The part of the picture that the HUD's own draws touch, which are the flat ones of a level with no backdrop.
    fn hud_share(&mut self, game: &Timeline, language: Language, help: &TimelineHelp) -> f32 {
        let options = RenderOptions { language, timeline_backdrops: false, ..RenderOptions::default() };
        self.view.draw(&mut self.frame, SIZE, game, &options.into(), help);
        self.frame.draws.retain(|draw| draw.state.depth == DepthMode::Off);
        self.frame.background = [255, 0, 255];
        self.device.draw(&self.frame, &self.resources).unwrap();
        let picture = self.device.read_back();
        picture.pixels().filter(|pixel| pixel.0 != [255, 0, 255]).count() as f32 / picture.pixels().len() as f32
    }
}

fn levels() -> impl Iterator<Item = &'static str> {
    RulesVersion::CURRENT.ruleset().timeline_levels.iter().copied()
}

/// Whether a row has turquoise, white, black, white and turquoise close together, which is an eye. A dead flatter has red instead.
fn has_flatters_face(picture: &RgbImage, is_dead: bool) -> bool {
    let letter = |&Rgb([red, green, blue]): &Rgb<u8>| match (red, green, blue) {
        (..90, 180.., 170..) => 't',
        (200.., 200.., 200..) => 'w',
        (..40, ..40, ..40) => 'b',
        (215..=230, 55..=72, 48..=62) | (255, 70, 60) => 'r',
        _ => '.',
    };
    // The inset and the time bar have a flatter of their own.
    let rows = picture.rows().take(450).enumerate().map(|(y, row)| row.take(if y < 130 { 400 } else { 640 }));
    rows.map(|row| {
        let mut letters: Vec<_> = row.map(letter).collect();
        letters.dedup();
        String::from_iter(letters)
    })
    .any(|row| {
        if is_dead { row.contains("r.r") } else { ["twbw", "wbwt", "twbt", "tbwt"].iter().any(|eye| row.contains(eye)) }
    })
}

#[test]
fn at_each_order_of_every_demo_the_flatters_face_is_in_both_views() {
    let mut painter = Painter::new();
    let help = TimelineHelp::default();
    for name in levels() {
        let mut game = Timeline::new(built_in(name).into());
        let mut orders = 0;
        for input in built_in_demo(name).inputs() {
            let mut events = Vec::new();
            game.tick(&input, &mut events);
            if !events.iter().any(|event| matches!(event, TimelineEvent::OrderGiven(_))) {
                continue;
            }
            orders += 1;
            let instant = game.state.player.instant();
            let is_dead =
                game.trajectory.at(instant).fate.is_some_and(|fate| fate != crate::rules::timeline::Fate::ReachedGoal);
            for raised_view in [false, true] {
                let picture = painter.picture(&game, RenderOptions { raised_view, ..RenderOptions::default() }, &help);
                assert!(has_flatters_face(&picture, is_dead), "{name} at {instant}, raised: {raised_view}");
            }
        }
        assert!(orders > 0, "{name}");
    }
    let game = Timeline::new(built_in("leap").into());
    let bare = painter.picture(&game, RenderOptions { hud: false, ..RenderOptions::default() }, &help);
    assert!(!has_flatters_face(&bare, false));
}

#[test]
fn the_hud_covers_at_most_a_fifth_of_the_picture_in_every_level_and_language() {
    let mut painter = Painter::new();
    let hint = Some(Some(Hint::Give(TimedOrder { instant: 99, order: Order::Move(Heading::Forward) })));
    let mut too_large = Vec::new();
    for name in levels() {
        let mut game = Timeline::new(built_in(name).into());
        // The first level's lessons move on as the player does, and the other levels' texts come into range.
        let steps = [
            (10, Actions::empty()),
            (200, Actions::empty()),
            (160, Actions::FORWARD),
            (610, Actions::empty()),
            (160, Actions::ORDER_FORWARD),
        ];
        painter.view.reset();
        for (step, (ticks, keys)) in steps.into_iter().enumerate().take(if name == "walk" { 5 } else { 3 }) {
            (0..ticks).for_each(|_| game.tick(&Input::from(keys), &mut Vec::new()));
            for language in Language::built_in() {
                for hint in [None, hint].into_iter().take(if step == 1 { 2 } else { 1 }) {
                    let share = painter.hud_share(&game, language, &TimelineHelp { hint, ..TimelineHelp::default() });
                    assert!(share > 0.05);
                    too_large.extend(
                        (share > 0.2)
                            .then(|| format!("{name} {step} {} {}: {share:.3}", language.code(), hint.is_some())),
                    );
                }
            }
        }
    }
    assert!(too_large.is_empty(), "{too_large:#?}");
}

#[test]
fn every_key_is_listed_inside_the_picture_at_any_text_size() {
    let mut painter = Painter::new();
    let game = Timeline::new(built_in("lever").into());
    for language in Language::built_in() {
        for (size, text_scale) in [(SIZE, 1.75), (Size::new(320, 240), 1.0), (Size::new(320, 240), 1.75)] {
            let TimelineView { surfaces, markers, font, text, .. } = &mut painter.view;
            let options = &RenderOptions { language, text_scale, ..RenderOptions::default() };
            let (frame, help) = (&mut painter.frame, &TimelineHelp::default());
            let mut context = DrawContext {
                frame,
                size,
                options,
                game: &game,
                help,
                surfaces,
                markers,
                font,
                text,
                preview: &[],
                is_compact: true,
            };
            let panel = context.draw_legend(5.0);
            let [width, height] = [size.width, size.height].map(|side| side as f32);
            assert!(
                panel.bottom - panel.top >= 12.0 * 13.0 && panel.bottom < 0.75 * height && panel.right < 0.55 * width,
                "{language:?} {panel:?}"
            );
        }
    }
}

#[test]
fn t11_the_plain_look_has_the_grey_of_2019_where_a_chapter_has_its_sky() {
    let mut painter = Painter::new();
    let sky = |painter: &mut Painter, name, timeline_backdrops| {
        let options = RenderOptions { timeline_backdrops, hud: false, ..RenderOptions::default() };
        painter.picture(&Timeline::new(built_in(name).into()), options, &TimelineHelp::default())[(320, 5)].0
    };
    let [plain, hills, volcanoes] =
        [("walk", false), ("walk", true), ("embers", true)].map(|(name, on)| sky(&mut painter, name, on));
    assert!(plain == [77; 3] && hills[2] > 150 && volcanoes[2] < 60, "{plain:?} {hills:?} {volcanoes:?}");
}
