//! Who the players of a game are: their names and colours, and which of them sit at this screen.

use crate::i18n::Language;
use crate::input::MAX_PLAYERS;
use crate::rules::campaign::PlayerId;

const COLOURS: [([u8; 3], &str); MAX_PLAYERS] = [
    ([240, 70, 55], "colour-red"),
    ([80, 140, 255], "colour-blue"),
    ([90, 215, 85], "colour-green"),
    ([255, 220, 60], "colour-yellow"),
    ([195, 105, 255], "colour-violet"),
    ([255, 145, 40], "colour-orange"),
    ([70, 230, 225], "colour-turquoise"),
    ([245, 245, 245], "colour-white"),
];

pub fn player_colour(id: PlayerId) -> [u8; 4] {
    let [red, green, blue] = COLOURS[id.index()].0;
    [red, green, blue, 255]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seats {
    /// The players whose views are drawn and whose own sounds are heard. There is always one.
    pub local: Vec<PlayerId>,
    /// The names of the first players.
    pub names: Vec<String>,
}

impl Default for Seats {
    fn default() -> Self {
        Self { local: vec![PlayerId::FIRST], names: Vec::new() }
    }
}

impl Seats {
    /// A player with no name is called by their colour.
    pub fn name(&self, id: PlayerId, language: Language) -> &str {
        self.names.get(id.index()).map_or_else(|| language.text(COLOURS[id.index()].1), String::as_str)
    }
}
