//! The bindings from buttons to commands, and their defaults.

use super::{Dial, Entry};
use crate::input::{Actions, Command, Insight, Mode};
use crate::language::{Language, Words};
use crate::platform::Button;
use toml_edit::Value;

/// Each command with its key in the file, its label, and its default buttons.
#[rustfmt::skip]
const COMMANDS: [(Command, &str, Words, &str); 41] = [
    (Command::Act(Actions::FORWARD), "forward", ["Forward", "Adelante"], "KeyW ArrowUp"),
    (Command::Act(Actions::BACK), "back", ["Back", "Atrás"], "KeyS ArrowDown"),
    (Command::Act(Actions::LEFT), "left", ["Left", "Izquierda"], "KeyA ArrowLeft"),
    (Command::Act(Actions::RIGHT), "right", ["Right", "Derecha"], "KeyD ArrowRight"),
    (Command::Act(Actions::JUMP), "jump", ["Jump", "Saltar"], "Space PadA"),
    (Command::Act(Actions::CROUCH), "crouch", ["Crouch", "Agacharse"], "KeyC ControlLeft PadB"),
    (Command::Act(Actions::FIRE), "fire", ["Fire", "Disparar"], "MouseLeft ControlRight PadRT"),
    (Command::Act(Actions::SCOPE), "scope", ["Scope", "Mira"], "MouseRight KeyE PadLT"),
    (Command::Act(Actions::ZOOM_IN), "zoom_in", ["Zoom in, next instant", "Acercar, instante +1"], "KeyO PadUp"),
    (Command::Act(Actions::ZOOM_OUT), "zoom_out", ["Zoom out, last instant", "Alejar, instante -1"], "KeyU PadDown"),
    (Command::TurnLeft, "turn_left", ["Turn left", "Girar a la izquierda"], "KeyJ"),
    (Command::TurnRight, "turn_right", ["Turn right", "Girar a la derecha"], "KeyL"),
    (Command::LookUp, "look_up", ["Look up", "Mirar arriba"], "KeyI"),
    (Command::LookDown, "look_down", ["Look down", "Mirar abajo"], "KeyK"),
    (Command::Act(Actions::PISTOL), "pistol", ["Pistol", "Pistola"], "Digit1"),
    (Command::Act(Actions::SHOTGUN), "shotgun", ["Shotgun", "Escopeta"], "Digit2"),
    (Command::Act(Actions::RIFLE), "rifle", ["Rifle", "Rifle"], "Digit3"),
    (Command::Act(Actions::NEXT_WEAPON), "next_weapon", ["Next weapon", "Otra arma"], "KeyQ PadY"),
    (Command::Act(Actions::FLASHLIGHT), "flashlight", ["Flashlight", "Linterna"], "KeyF PadX"),
    (Command::Act(Actions::ORDER_FORWARD), "order_forward", ["Order: forward", "Orden: adelante"], "KeyE PadRB"),
    (Command::Act(Actions::ORDER_BACK), "order_back", ["Order: back", "Orden: atrás"], "KeyQ PadLB"),
    (Command::Act(Actions::ORDER_STOP), "order_stop", ["Order: stop", "Orden: parar"], "KeyR PadLT"),
    (Command::Act(Actions::ORDER_JUMP), "order_jump", ["Order: jump", "Orden: saltar"], "KeyF MouseLeft PadRT"),
    (Command::Act(Actions::CANCEL), "cancel", ["Cancel an order", "Anular una orden"], "KeyX MouseRight PadX"),
    (Command::Act(Actions::UNDO), "undo", ["Undo", "Deshacer"], "KeyZ PadLeft"),
    (Command::Act(Actions::REDO), "redo", ["Redo", "Rehacer"], "KeyY PadRight"),
    (Command::Act(Actions::STONE), "stone", ["Shift a stone", "Mover una piedra"], "KeyG PadY"),
    (Command::Hint, "hint", ["Hint", "Pista"], "KeyH PadRS"),
    (Command::Map, "map", ["Map", "Mapa"], "Tab PadBack"),
    (Command::Rewind, "rewind", ["Rewind", "Rebobinar"], "KeyR PadLB"),
    (Command::QuickSave, "quick_save", ["Quick save", "Guardado rápido"], "F5"),
    (Command::QuickLoad, "quick_load", ["Quick load", "Carga rápida"], "F9"),
    (Command::Screenshot, "screenshot", ["Screenshot", "Captura"], "F12"),
    (Command::Pause, "pause", ["Pause", "Pausa"], "KeyP Pause"),
    (Command::FrustumTest, "frustum_test", ["Frustum test", "Prueba de pirámide"], "F2"),
    (Command::View(Insight::Portals), "view_portals", ["View: portals", "Vista: portales"], "F3"),
    (Command::View(Insight::Leaves), "view_leaves", ["View: leaves", "Vista: hojas"], "F4"),
    (Command::View(Insight::Wireframe), "view_wireframe", ["View: wireframe", "Vista: alambre"], "F6"),
    (Command::View(Insight::Spheres), "view_spheres", ["View: collision", "Vista: colisiones"], "F7"),
    (Command::View(Insight::Quadtree), "view_quadtree", ["View: quadtree", "Vista: quadtree"], "F8"),
    (Command::View(Insight::Frozen), "view_frozen", ["View: frozen culling", "Vista: recorte fijo"], "F10"),
];

/// Each command's buttons, in the order of `COMMANDS`.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<Buttons>);

#[derive(Clone, Debug, PartialEq)]
struct Buttons(Vec<Button>);

impl Default for Bindings {
    fn default() -> Self {
        let buttons = |names: &str| {
            Buttons(names.split(' ').map(|name| Button::named(name).expect("the table names real buttons")).collect())
        };
        Self(COMMANDS.iter().map(|&(.., names)| buttons(names)).collect())
    }
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(command, ..)| command)
    }

    fn place(self) -> usize {
        Self::all().position(|other| other == self).expect("the table has every command")
    }

    fn shares_a_game_with(self, other: Self) -> bool {
        [Mode::Campaign, Mode::Timeline].into_iter().any(|mode| self.is_heeded_in(mode) && other.is_heeded_in(mode))
    }

    pub fn label(self) -> Words {
        COMMANDS[self.place()].2
    }
}

impl Bindings {
    pub(super) fn entries(&mut self) -> impl Iterator<Item = Entry<'_>> {
        COMMANDS.iter().zip(&mut self.0).map(|(&(_, key, label, _), dial)| Entry { name: ("keys", key), label, dial })
    }

    pub fn of(&self, command: Command) -> &[Button] {
        &self.0[command.place()].0
    }

    pub fn commands_of(&self, button: Button) -> impl Iterator<Item = Command> {
        Command::all().zip(&self.0).filter(move |(_, buttons)| buttons.0.contains(&button)).map(|(command, _)| command)
    }

    /// A controller button replaces the command's controller buttons. A key or mouse button replaces the others.
    pub fn bind(&mut self, command: Command, button: Button) {
        let buttons = &mut self.0[command.place()].0;
        buttons.retain(|old| old.is_on_pad() != button.is_on_pad());
        buttons.insert(if button.is_on_pad() { buttons.len() } else { 0 }, button);
    }

    pub fn clear(&mut self, command: Command) {
        self.0[command.place()].0.clear();
    }

    /// A button that the command shares with another command of the same mode, and that other command.
    pub fn conflict_of(&self, command: Command) -> Option<(Button, Command)> {
        self.of(command).iter().find_map(|&button| {
            Some((
                button,
                self.commands_of(button).find(|&other| other != command && other.shares_a_game_with(command))?,
            ))
        })
    }
}

impl Dial for Buttons {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        let names: Vec<_> = value.as_array().map_or(vec![value], |names| names.iter().collect());
        let buttons: Option<Vec<_>> = names.iter().map(|name| Button::named(name.as_str()?.trim())).collect();
        buttons
            .map(|buttons| self.0 = buttons)
            .ok_or_else(|| "a list of buttons, such as [\"KeyW\", \"MouseLeft\", \"PadA\"]".into())
    }

    fn written(&self) -> Value {
        self.0.iter().map(|button| button.name()).collect()
    }

    fn step(&mut self, _: i32) {}

    fn shown(&self, _: Language) -> String {
        self.0.iter().map(|button| button.name()).collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_replaces_the_keys_leaves_the_controller_and_shows_its_conflict() {
        let mut bindings = Bindings::default();
        let named = |name| Button::named(name).unwrap();
        assert!(Command::all().all(|command| bindings.conflict_of(command).is_none()));
        let jump = Command::Act(Actions::JUMP);
        bindings.bind(jump, named("tab"));
        assert_eq!(bindings.of(jump), [named("Tab"), named("PadA")]);
        assert_eq!(bindings.conflict_of(Command::Map), Some((named("Tab"), jump)));
    }
}
