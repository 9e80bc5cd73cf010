//! What the HUD adds in a game of several: the standing, who has fallen, partners' names, and the wait to come back.

use super::compass::diamond;
use super::hud::HudContext;
use super::{player_colour, scoreboard};
use crate::device::Frame;
use crate::geometry::Vertex;
use crate::input::{GameTime, GameType, MatchConfig, TICKS_PER_SECOND};
use crate::rules::campaign::{MatchState, RESPAWN_TICKS};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use cgmath::{InnerSpace, vec3};

const WAVE_TITLE_TICKS: u32 = 300;
const OBITUARY_TICKS: u32 = 500;

/// Draws the column at the top right.
pub fn write_standing(font: &mut FontAtlas, context: &HudContext, (config, state): (MatchConfig, &MatchState)) {
    let &HudContext { size, game, story, params, history, .. } = context;
    let language = params.options.language;
    let text_size = 0.85 * params.options.text_size(size);
    let margin = 8.0 * overlay::scale(size).max(0.6);
    // A narrow view's compass would lie under the first line.
    let mut y = if size.width < 480 && config.game == GameType::Coop {
        1.4 * FontAtlas::line_height(text_size)
    } else {
        margin
    };
    let mut write = |colour, text: &dyn std::fmt::Display| {
        font.write([size.width as f32 - margin, y], TextStyle { size: text_size, anchor: 1.0, colour }, text);
        y += FontAtlas::line_height(text_size);
    };
    let name = |id| story.seats.name(id, language);
    let clock = game.state.clock;
    let others = || game.state.players.ids().filter(|&id| id != game.viewpoint && !game.state.is_away(id));
    match config.game {
        GameType::Deathmatch => {
            let left = (u32::from(config.minutes) * 60 * TICKS_PER_SECOND).saturating_sub(clock);
            write(OFF_WHITE, &GameTime(if config.minutes > 0 { left + TICKS_PER_SECOND - 1 } else { clock }.into()));
            let rival = scoreboard::ranking(game).find(|&id| id != game.viewpoint);
            for id in scoreboard::ranking(game).filter(|&id| id == game.viewpoint || Some(id) == rival) {
                write(player_colour(id), &format_args!("{}  {}", name(id), game.state.players[id].score));
            }
        }
        GameType::Survival => match state.waves.rest_left(clock) {
            Some(left) => {
                write(AMBER, &language.display("match-next-wave", &[("seconds", &left.div_ceil(TICKS_PER_SECOND))]))
            }
            None => write(AMBER, &language.display("match-wave", &[("number", &state.waves.begun)])),
        },
        GameType::Coop => {}
    }
    for id in others().filter(|_| config.game != GameType::Deathmatch && story.seats.local.len() == 1) {
        write(player_colour(id), &format_args!("{}  {}", name(id), game.state.players[id].inventory.health));
    }
    for death in history.obituaries.iter().flatten() {
        let Some(strength) = death.strength(OBITUARY_TICKS, 60) else { continue };
        let (victim, killer) = death.value;
        let colour = faded(OFF_WHITE, 0.85 * strength);
        match killer {
            Some(killer) => write(
                colour,
                &language.display("match-killed", &[("killer", &name(killer)), ("victim", &name(victim))]),
            ),
            None => write(colour, &language.display("match-fell", &[("victim", &name(victim))])),
        }
    }
    let title_left = (state.waves.changed_at + WAVE_TITLE_TICKS).saturating_sub(clock);
    if !state.waves.is_resting() && title_left > 0 {
        let style =
            TextStyle { size: 2.2 * text_size, anchor: 0.5, colour: faded(AMBER, (title_left as f32 / 80.0).min(1.0)) };
        font.write(
            [size.width as f32 / 2.0, 0.16 * size.height as f32],
            style,
            language.display("match-wave", &[("number", &state.waves.begun)]),
        );
    }
}

/// Marks each living partner, through walls and fog too.
pub fn mark_partners(quads: &mut Vec<[Vertex; 4]>, font: &mut FontAtlas, context: &HudContext) {
    let &HudContext { size, game, story, params, camera, fov, .. } = context;
    let [ahead, right] = [camera.forward(), camera.right()];
    let [half_width, half_height] = [size.width, size.height].map(|side| side as f32 / 2.0);
    let scale = overlay::scale(size).max(0.6);
    for id in game.state.players.ids().filter(|&id| id != game.viewpoint && game.state.players[id].is_alive()) {
        let offset = context.poses.feet(id, params.tick_fraction)
            + vec3(0.0, game.state.players[id].body.height + 1.0, 0.0)
            - camera.eye;
        if offset.dot(ahead) < 3.0 {
            continue;
        }
        let pixels = half_height / (libm::tanf(fov / 2.0) * offset.dot(ahead));
        let at = [half_width + offset.dot(right) * pixels, half_height - offset.dot(ahead.cross(right)) * pixels];
        if (0.0..2.0 * half_width).contains(&at[0]) && (0.0..2.0 * half_height).contains(&at[1]) {
            quads.extend([
                diamond(at, 4.5 * scale, faded(NEAR_BLACK, 0.6)),
                diamond(at, 3.0 * scale, player_colour(id)),
            ]);
            let style = TextStyle {
                size: 0.65 * params.options.text_size(size),
                anchor: 0.5,
                colour: faded(player_colour(id), 0.85),
            };
            let top = at[1] - 4.0 * scale - FontAtlas::line_height(style.size);
            font.write([at[0], top], style, story.seats.name(id, params.options.language));
        }
    }
}

/// Draws what a fallen player sees until they are back.
pub fn draw_wait(
    frame: &mut Frame,
    font: &mut FontAtlas,
    context: &HudContext,
    (config, state): (MatchConfig, &MatchState),
) {
    let &HudContext { size, game, story, params, feedback, .. } = context;
    let language = params.options.language;
    let member = &state.members[game.viewpoint.index()];
    let [width, height] = [size.width, size.height].map(|side| side as f32);
    let strength = if member.is_away { 1.0 } else { (member.dead_ticks as f32 / 60.0).min(1.0) };
    overlay::draw_panel(frame, size, Rect::new([0.0; 2], [width, height]), faded([70, 4, 2, 110], strength));
    let text_size = params.options.text_size(size);
    let style = |factor: f32, colour| TextStyle { size: factor * text_size, anchor: 0.5, colour };
    let at = [width / 2.0, 0.06 * height];
    match feedback.killer {
        _ if member.is_away => font.write(at, style(1.3, OFF_WHITE), language.text("match-away")),
        Some(killer) => {
            let name = story.seats.name(killer, language);
            font.write(at, style(1.3, player_colour(killer)), language.display("match-killed-by", &[("killer", &name)]))
        }
        None => font.write(at, style(1.3, OFF_WHITE), language.text("intermission-dead")),
    }
    let at = [width / 2.0, 0.06 * height + FontAtlas::line_height(1.3 * text_size)];
    let seconds = RESPAWN_TICKS.saturating_sub(member.dead_ticks).div_ceil(TICKS_PER_SECOND);
    match config.game {
        _ if member.is_away => {}
        GameType::Survival => font.write(at, style(0.85, AMBER), language.text("match-back-after-wave")),
        _ => font.write(at, style(0.85, AMBER), language.display("match-back-in", &[("seconds", &seconds)])),
    }
    if config.game.is_in_arena() {
        scoreboard::draw(frame, font, size, (game, &story.seats), &params.options, 0.26);
    }
}
