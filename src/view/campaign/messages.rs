//! The HUD's running text: pickups, the level's title, objectives and messages, and the words on the map.

use super::hud::HudContext;
use super::totals::Totals;
use crate::i18n::Language;
use crate::input::{Actions, InputCommand};
use crate::rules::campaign::{CampaignEvent, DoorKey, Pickup};
use crate::rules::shooter::Weapon;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, OFF_WHITE, faded};

const TITLE_TICKS: u32 = 400;
const OBJECTIVE_TICKS: u32 = 500;
const MIN_MESSAGE_TICKS: u32 = 400;
/// A long text stays for this many ticks a letter.
pub const TICKS_PER_LETTER: u32 = 6;

pub fn weapon_name(weapon: Weapon, language: Language) -> &'static str {
    let ids =
        ["weapon-pistol", "weapon-shotgun", "weapon-rifle", "weapon-knife", "weapon-machine-gun", "weapon-grenade"];
    language.text(ids[weapon as usize])
}

/// `text` is a buffer for the message.
pub fn write(
    font: &mut FontAtlas,
    text: &mut String,
    context @ &HudContext { size, level, game, story, params, .. }: &HudContext,
) {
    let language = params.options.language;
    let text_size = params.options.text_size(size);
    let width = size.width as f32;
    let height = size.height as f32;
    write_pickups(font, context);
    let fade_out = |ticks_left: u32| (ticks_left as f32 / 80.0).min(1.0);
    let title_left = TITLE_TICKS.saturating_sub(game.state.clock);
    if let Some(title) = level.info.title(language).filter(|_| title_left > 0 && !game.has_camera_override()) {
        let style = TextStyle { size: 1.9 * text_size, anchor: 0.5, colour: faded(AMBER, fade_out(title_left)) };
        font.write_message([width / 2.0, 0.1 * height], style, 0.9 * width, title);
    }
    // A new objective takes the title's place once that has gone.
    if let Some((objective, opened_at)) = story.objective(game, language)
        && let Some(left) = (opened_at.max(TITLE_TICKS) + OBJECTIVE_TICKS).checked_sub(game.state.clock)
        && title_left == 0
        && game.state.active_boss().is_none()
    {
        story.prompts.fill_into(objective, text);
        let style = TextStyle { size: 0.9 * text_size, anchor: 0.5, colour: faded(AMBER, fade_out(left)) };
        font.write_message([width / 2.0, 0.14 * height], style, 0.9 * width, text);
    }
    write_message(font, text, context);
}

fn write_pickups(font: &mut FontAtlas, &HudContext { size, game, params, feedback, .. }: &HudContext) {
    let language = params.options.language;
    let margin = 10.0 * overlay::scale(size);
    let pickups =
        feedback.pickups.iter().flatten().filter_map(|pickup| Some((pickup.value, pickup.strength(250, 60)?)));
    for (row, (pickup, strength)) in pickups.enumerate() {
        let style =
            TextStyle { size: 0.85 * params.options.text_size(size), anchor: 0.0, colour: faded(OFF_WHITE, strength) };
        let at = [margin, margin + row as f32 * FontAtlas::line_height(style.size)];
        let (id, amount) = match pickup {
            Pickup::Health(health) | Pickup::MegaHealth(health) => ("hud-pickup-health", health),
            Pickup::Armour(armour) => ("hud-pickup-armour", armour),
            Pickup::Ammunition(kind, count) => {
                let ids = ["hud-pickup-bullets", "hud-pickup-shells", "hud-pickup-rounds", "hud-pickup-grenades"];
                (ids[kind as usize], game.level_def.difficulty.scale_pickup(count).into())
            }
            Pickup::PowerUp(power_up) => (["hud-pickup-fury", "hud-pickup-shield"][power_up as usize], 0),
            Pickup::DoorKey(key) => (["hud-pickup-silver-key", "hud-pickup-gold-key"][key as usize], 0),
            Pickup::Weapon(weapon) => {
                font.write(at, style, weapon_name(weapon, language));
                continue;
            }
        };
        font.write(at, style, language.display(id, &[("amount", &amount)]));
    }
}

fn write_message(
    font: &mut FontAtlas,
    text: &mut String,
    &HudContext { size, level, game, story, params, feedback, .. }: &HudContext,
) {
    let Some(message) = feedback.message else { return };
    let language = params.options.language;
    let template = match message.value {
        CampaignEvent::Message { entity } => {
            level.info.entities[entity as usize].properties.localised_text("message", language).unwrap_or_default()
        }
        CampaignEvent::Locked(_, DoorKey::Silver) => language.text("hud-needs-silver-key"),
        CampaignEvent::Locked(_, DoorKey::Gold) => language.text("hud-needs-gold-key"),
        CampaignEvent::FoundSecret => language.text("hud-secret"),
        CampaignEvent::CounterAdvanced { .. } => "",
        _ => language.text("hud-alarm"),
    };
    let lifetime = MIN_MESSAGE_TICKS.max(TICKS_PER_LETTER * template.len().min(200) as u32);
    let Some(strength) = message.strength(lifetime, 60) else { return };
    let at = [size.width as f32 / 2.0, 0.26 * size.height as f32];
    let style = TextStyle { size: params.options.text_size(size), anchor: 0.5, colour: faded(OFF_WHITE, strength) };
    if let CampaignEvent::CounterAdvanced { remaining } = message.value {
        return font.write(at, style, language.display("hud-counter", &[("remaining", &remaining)]));
    }
    // A game of several has no rewind to teach.
    if game.level_def.multiplayer.is_some() && template.contains("{rewind}") {
        return;
    }
    story.prompts.fill_into(template, text);
    font.write_message(at, style, 0.9 * size.width as f32, text);
}

pub fn write_over_map(
    font: &mut FontAtlas,
    text: &mut String,
    &HudContext { size, level, game, story, params, .. }: &HudContext,
) {
    let language = params.options.language;
    let width = size.width as f32;
    let text_size = params.options.text_size(size).min(size.height as f32 / 16.0);
    let line = FontAtlas::line_height(text_size);
    let scale = overlay::scale(size).max(0.6);
    let margin = 10.0 * scale;
    let style = |factor: f32, anchor, colour| TextStyle { size: factor * text_size, anchor, colour };
    let y = font.write_message(
        [margin, margin],
        style(1.0, 0.0, AMBER),
        0.44 * width,
        level.info.title(language).unwrap_or_default(),
    );
    if let Some((objective, _)) = story.objective(game, language) {
        story.prompts.fill_into(objective, text);
        font.write_message([margin, y], style(0.85, 0.0, OFF_WHITE), 0.44 * width, text);
    }
    font.write([width / 2.0, margin], style(1.0, 0.5, OFF_WHITE), language.text("compass-north"));
    for (row, (name, value)) in Totals::of_level(game).rows(language).into_iter().take(3).enumerate() {
        font.write(
            [width - margin, margin + row as f32 * line],
            style(0.85, 1.0, OFF_WHITE),
            format_args!("{name}  {value}"),
        );
    }
    let [zoom_in, zoom_out, drag] = [Actions::ZOOM_IN, Actions::ZOOM_OUT, Actions::FIRE]
        .map(|action| story.prompts.button_name(InputCommand::Action(action)));
    let at = [width / 2.0, size.height as f32 - 56.0 * scale - 2.0 * line];
    let help = style(0.75, 0.5, faded(OFF_WHITE, 0.7));
    font.write(at, help, language.display("map-zoom-help", &[("in", &zoom_in), ("out", &zoom_out)]));
    font.write([at[0], at[1] + 0.85 * line], help, language.display("map-pan-help", &[("drag", &drag)]));
}
