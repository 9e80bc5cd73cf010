//! The bindings from buttons to commands, and their defaults.

use super::{SettingEntry, SettingValue};
use crate::i18n::Language;
use crate::input::Button;
use crate::input::{Actions, ControlScheme, DebugView, InputCommand};
use toml_edit::Value;

/// Each command with its key in the file, its label's id, and its default buttons.
#[rustfmt::skip]
const COMMANDS: [(InputCommand, &str, &str, &str); 48] = [
    (InputCommand::Action(Actions::FORWARD), "forward", "command-forward", "KeyW ArrowUp"),
    (InputCommand::Action(Actions::BACK), "back", "command-back", "KeyS ArrowDown"),
    (InputCommand::Action(Actions::LEFT), "left", "command-left", "KeyA ArrowLeft"),
    (InputCommand::Action(Actions::RIGHT), "right", "command-right", "KeyD ArrowRight"),
    (InputCommand::Action(Actions::JUMP), "jump", "command-jump", "Space PadA"),
    (InputCommand::Action(Actions::CROUCH), "crouch", "command-crouch", "KeyC ControlLeft PadB"),
    (InputCommand::Action(Actions::FIRE), "fire", "command-fire", "MouseLeft ControlRight PadRT"),
    (InputCommand::Action(Actions::SCOPE), "scope", "command-scope", "MouseRight KeyE PadLT"),
    (InputCommand::Action(Actions::ZOOM_IN), "zoom_in", "command-zoom-in", "KeyO PadUp"),
    (InputCommand::Action(Actions::ZOOM_OUT), "zoom_out", "command-zoom-out", "KeyU PadDown"),
    (InputCommand::TurnLeft, "turn_left", "command-turn-left", "KeyJ"),
    (InputCommand::TurnRight, "turn_right", "command-turn-right", "KeyL"),
    (InputCommand::LookUp, "look_up", "command-look-up", "KeyI"),
    (InputCommand::LookDown, "look_down", "command-look-down", "KeyK"),
    (InputCommand::Action(Actions::PISTOL), "pistol", "command-pistol", "Digit1"),
    (InputCommand::Action(Actions::SHOTGUN), "shotgun", "command-shotgun", "Digit2"),
    (InputCommand::Action(Actions::RIFLE), "rifle", "command-rifle", "Digit3"),
    (InputCommand::Action(Actions::KNIFE), "knife", "command-knife", "Digit4"),
    (InputCommand::Action(Actions::MACHINE_GUN), "machine_gun", "command-machine-gun", "Digit5"),
    (InputCommand::Action(Actions::GRENADE), "grenade", "command-grenade", "Digit6"),
    (InputCommand::Action(Actions::NEXT_WEAPON), "next_weapon", "command-next-weapon", "KeyQ PadY"),
    (InputCommand::Action(Actions::FLASHLIGHT), "flashlight", "command-flashlight", "KeyF PadX"),
    (InputCommand::Action(Actions::ORDER_FORWARD), "order_forward", "command-order-forward", "KeyE PadRB"),
    (InputCommand::Action(Actions::ORDER_BACK), "order_back", "command-order-back", "KeyQ PadLB"),
    (InputCommand::Action(Actions::ORDER_STOP), "order_stop", "command-order-stop", "KeyR PadLT"),
    (InputCommand::Action(Actions::ORDER_JUMP), "order_jump", "command-order-jump", "KeyF MouseLeft PadRT"),
    (InputCommand::Action(Actions::CANCEL), "cancel", "command-cancel", "KeyX MouseRight PadX"),
    (InputCommand::Action(Actions::UNDO), "undo", "command-undo", "KeyZ PadLeft"),
    (InputCommand::Action(Actions::REDO), "redo", "command-redo", "KeyY PadRight"),
    (InputCommand::Action(Actions::STONE), "stone", "command-stone", "KeyG PadY"),
    (InputCommand::Hint, "hint", "command-hint", "KeyH PadRS"),
    (InputCommand::Preview, "preview", "command-preview", "KeyT"),
    (InputCommand::RaisedView, "raised_view", "command-raised-view", "KeyV PadLS"),
    (InputCommand::Automap, "map", "command-map", "Tab PadBack"),
    (InputCommand::Rewind, "rewind", "command-rewind", "KeyR PadLB"),
    (InputCommand::QuickSave, "quick_save", "command-quick-save", "F5"),
    (InputCommand::QuickLoad, "quick_load", "command-quick-load", "F9"),
    (InputCommand::Screenshot, "screenshot", "command-screenshot", "F12"),
    (InputCommand::Pause, "pause", "command-pause", "KeyP Pause"),
    (InputCommand::Console, "console", "command-console", "Backquote"),
    (InputCommand::Chat, "chat", "command-chat", "KeyT"),
    (InputCommand::FrustumTest, "frustum_test", "command-frustum-test", "F2"),
    (InputCommand::ToggleDebugView(DebugView::Portals), "view_portals", "command-view-portals", "F3"),
    (InputCommand::ToggleDebugView(DebugView::Leaves), "view_leaves", "command-view-leaves", "F4"),
    (InputCommand::ToggleDebugView(DebugView::Wireframe), "view_wireframe", "command-view-wireframe", "F6"),
    (InputCommand::ToggleDebugView(DebugView::Spheres), "view_spheres", "command-view-spheres", "F7"),
    (InputCommand::ToggleDebugView(DebugView::Quadtree), "view_quadtree", "command-view-quadtree", "F8"),
    (InputCommand::ToggleDebugView(DebugView::Frozen), "view_frozen", "command-view-frozen", "F10"),
];

/// Each command's buttons, in the order of `COMMANDS`.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<ButtonList>);

#[derive(Clone, Debug, PartialEq)]
struct ButtonList(Vec<Button>);

impl Default for Bindings {
    fn default() -> Self {
        let buttons = |names: &str| {
            ButtonList(
                names.split(' ').map(|name| Button::from_name(name).expect("the table names real buttons")).collect(),
            )
        };
        Self(COMMANDS.iter().map(|&(.., names)| buttons(names)).collect())
    }
}

impl InputCommand {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(command, ..)| command)
    }

    fn index(self) -> usize {
        Self::all().position(|other| other == self).expect("the table has every command")
    }

    fn shares_a_mode_with(self, other: Self) -> bool {
        [ControlScheme::Shooter, ControlScheme::Puzzle]
            .into_iter()
            .any(|scheme| self.is_used_in(scheme) && other.is_used_in(scheme))
    }

    /// The command's key in the file, by which a level's message names it too.
    pub fn key(self) -> &'static str {
        COMMANDS[self.index()].1
    }

    /// The id of the command's name on screen.
    pub fn label(self) -> &'static str {
        COMMANDS[self.index()].2
    }
}

impl Bindings {
    pub(super) fn entries(&mut self) -> impl Iterator<Item = SettingEntry<'_>> {
        COMMANDS.iter().zip(&mut self.0).map(|(&(_, key, label, _), value)| SettingEntry {
            key: ("keys", key),
            label,
            value,
        })
    }

    pub fn buttons_for(&self, command: InputCommand) -> &[Button] {
        &self.0[command.index()].0
    }

    pub fn commands_for(&self, button: Button) -> impl Iterator<Item = InputCommand> {
        InputCommand::all()
            .zip(&self.0)
            .filter(move |(_, buttons)| buttons.0.contains(&button))
            .map(|(command, _)| command)
    }

    /// A controller button replaces the command's controller buttons. A key or mouse button replaces the others.
    pub fn bind(&mut self, command: InputCommand, button: Button) {
        let buttons = &mut self.0[command.index()].0;
        buttons.retain(|old| old.is_on_pad() != button.is_on_pad());
        buttons.insert(if button.is_on_pad() { buttons.len() } else { 0 }, button);
    }

    /// Takes from the new commands that a file lacks those of their default buttons that the file gives to others.
    pub(super) fn yield_defaults(&mut self, is_saved: impl Fn(InputCommand) -> bool) {
        let new_commands = Actions::SINCE_RULES_2.iter().map(InputCommand::Action).chain([
            InputCommand::Console,
            InputCommand::Chat,
            InputCommand::Preview,
            InputCommand::RaisedView,
        ]);
        for command in new_commands.filter(|&command| !is_saved(command)) {
            let is_taken =
                |button| self.commands_for(button).any(|other| is_saved(other) && other.shares_a_mode_with(command));
            let free = self.buttons_for(command).iter().copied().filter(|&button| !is_taken(button)).collect();
            self.0[command.index()].0 = free;
        }
    }

    pub fn clear(&mut self, command: InputCommand) {
        self.0[command.index()].0.clear();
    }

    /// A button that the command shares with another command of the same mode, and that other command.
    pub fn find_conflict(&self, command: InputCommand) -> Option<(Button, InputCommand)> {
        self.buttons_for(command).iter().find_map(|&button| {
            Some((
                button,
                self.commands_for(button).find(|&other| other != command && other.shares_a_mode_with(command))?,
            ))
        })
    }
}

impl SettingValue for ButtonList {
    fn set_from_toml(&mut self, value: &Value) -> Result<(), String> {
        let names: Vec<_> = value.as_array().map_or(vec![value], |names| names.iter().collect());
        let buttons: Option<Vec<_>> = names.iter().map(|name| Button::from_name(name.as_str()?.trim())).collect();
        buttons
            .map(|buttons| self.0 = buttons)
            .ok_or_else(|| "a list of buttons, such as [\"KeyW\", \"MouseLeft\", \"PadA\"]".into())
    }

    fn to_toml(&self) -> Value {
        self.0.iter().map(|button| button.name()).collect()
    }

    fn step(&mut self, _: i32) {}

    fn display_text(&self, _: Language) -> String {
        self.0.iter().map(|button| button.name()).collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_replaces_the_keys_leaves_the_controller_and_shows_its_conflict() {
        let mut bindings = Bindings::default();
        let named = |name| Button::from_name(name).unwrap();
        assert!(InputCommand::all().all(|command| bindings.find_conflict(command).is_none()));
        let jump = InputCommand::Action(Actions::JUMP);
        bindings.bind(jump, named("tab"));
        assert_eq!(bindings.buttons_for(jump), [named("Tab"), named("PadA")]);
        assert_eq!(bindings.find_conflict(InputCommand::Automap), Some((named("Tab"), jump)));
    }
}
