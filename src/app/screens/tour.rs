//! One stage of the guided tour, which the player walks in while a panel tells of it.

use super::{game_screen, is_escape};
use crate::app::context::AppContext;
use crate::app::menu::{MenuAction, Page, button_name};
use crate::app::screen::{Activity, Screen};
use crate::app::tour::{self, Feature, STAGES};
use crate::app::{menu_actions, session};
use crate::device::{Geometry, Size, TextureId};
use crate::geometry::{Camera, Vec3};
use crate::input::{Actions, Button, Key, PadButton, TICK_SECONDS};
use crate::platform::Event;
use crate::view::{SQUARES_CAMERA, StatusOverlay, draw_squares};
use anyhow::Result;

/// The key and the controller's button that go on, go back, and open the ledger.
const BUTTONS: [[Button; 2]; 3] = [
    [Button::Key(Key::Enter), Button::Pad(PadButton::RB)],
    [Button::Key(Key::Backspace), Button::Pad(PadButton::LB)],
    [Button::Key(Key::Tab), Button::Pad(PadButton::Back)],
];
/// The squares are far smaller than a room, so a walk among them is scaled down by this.
const SQUARES_SCALE: f32 = 0.25;
/// Before there were textures, the walls had this one colour.
const BARE_WALL_COLOUR: [u8; 4] = [176, 184, 196, 255];

pub struct TourScreen {
    stage: usize,
    /// Where the player's eye began.
    start: Option<Vec3>,
}

impl TourScreen {
    pub fn new(stage: usize) -> Self {
        Self { stage, start: None }
    }

    fn draw_stage(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        let stage = &STAGES[self.stage];
        if stage.feature == Feature::Squares {
            let game = &context.session().play.game;
            let (camera, seconds) = (game.camera(), game.ticks() as f32 * TICK_SECONDS);
            let eye = SQUARES_CAMERA.eye + (camera.eye - *self.start.get_or_insert(camera.eye)) * SQUARES_SCALE;
            let camera = Camera { eye, pitch: camera.pitch + 1.5 * SQUARES_CAMERA.pitch, ..camera };
            return draw_squares(&mut context.renderer.frame, size, seconds, camera);
        }
        let usual = context.renderer.params.options;
        context.renderer.params.options = stage.render_options(usual);
        game_screen::draw(context, size, has_hud);
        context.renderer.params.options = usual;
        let walls =
            context.renderer.frame.draws.iter_mut().filter(|draw| matches!(draw.geometry, Geometry::Page { .. }));
        for draw in walls.filter(|_| stage.feature < Feature::Textures) {
            draw.state.texture = TextureId::WHITE;
            draw.state.tint = BARE_WALL_COLOUR;
        }
    }
}

impl Screen for TourScreen {
    fn activity(&self, context: &AppContext, is_covered: bool) -> Activity {
        game_screen::activity(context, is_covered || !context.has_focus, 1.0)
    }

    fn captures_mouse(&self) -> bool {
        true
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let Event::Pressed(button) = *event else { return game_screen::handle_global_event(context, event) };
        match BUTTONS.iter().position(|pair| pair.contains(&button)) {
            Some(0) if self.stage + 1 == STAGES.len() => game_screen::open_pause_menu(context),
            Some(0) => menu_actions::run(context, MenuAction::Tour(self.stage + 1))?,
            Some(1) => menu_actions::run(context, MenuAction::Tour(self.stage.saturating_sub(1)))?,
            Some(_) => context.open_menu(Page::Ledger(self.stage)),
            None if is_escape(event) => game_screen::open_pause_menu(context),
            None => {
                context.controls.handle_event(event, &context.settings_file.current);
                game_screen::handle_global_event(context, event)?;
            }
        }
        Ok(())
    }

    fn tick(&mut self, context: &mut AppContext, follows_a_draw: bool) -> Result<()> {
        let play = &context.session().play;
        let (info, scope_fov) = (play.info(), play.game.scope_fov());
        let mut input = context.controls.sample_input(info, scope_fov, &context.settings_file.current);
        for (feature, action) in [(Feature::Spheres, Actions::FIRE), (Feature::Scope, Actions::SCOPE)] {
            if STAGES[self.stage].feature < feature {
                input.held -= action;
            }
        }
        session::tick(context, input, follows_a_draw).map(drop)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        self.draw_stage(context, size, has_hud);
        if has_hud {
            let language = context.language();
            let device = usize::from(context.uses_a_pad);
            let [next, back, ledger] = BUTTONS.map(|pair| button_name(pair[device], &mut context.video, language));
            let keys = language.format("tour-keys", &[("next", &next), ("back", &back), ("ledger", &ledger)]);
            let heading = tour::heading(self.stage, language);
            let guide = Some([&heading, language.attribute(STAGES[self.stage].id, "text"), &keys]);
            context.renderer.draw_overlay(size, StatusOverlay { guide, ..StatusOverlay::default() });
        }
    }
}
