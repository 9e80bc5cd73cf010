//! The classes, keys and spawn flags that work. They are read from the editor's FGD file, so that the two cannot differ.

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const FGD: &str = include_str!("../../../editors/trenchbroom/Niebla.fgd");

/// Other spellings of keys, each before the key that the FGD has.
pub const ALIASES: &str = "\
    _alpha=alpha _anglesense=_anglescale _dirty=_dirt _fog=fog _gravity=gravity _lavaalpha=lavaalpha \
    _light=light _mincolor=_minlight_color _minlight_exclude2=_minlight_exclude _minlight_exclude3=_minlight_exclude \
    _shadowworldonly=_shadow _sky=sky _skyfog=skyfog _slimealpha=slimealpha _sun_angle=_sun_mangle _sun_color=_sunlight_color \
    _sun_light=_sunlight _sunlight_color2=_sunlight2_color _sunlight_color3=_sunlight3_color _sunlight_mangle=_sun_mangle \
    _telealpha=telealpha _wad=wad _wateralpha=wateralpha color=_color modelscale=scale modelscale_vec=scale skyname=sky";

/// The keys that the FGD calls strings, but that hold numbers, each with the fewest and the most that it takes.
const NUMBER_LISTS: [(&str, [usize; 2]); 6] = [
    ("origin angles mangle mangle_end move spread _sun_mangle _sun2_mangle _external_map_angles", [3, 3]),
    ("angle spawnflags", [1, 1]),
    ("_wind _scroll", [2, 2]),
    ("fog", [1, 5]),
    ("light", [1, 4]),
    ("scale _external_map_scale", [1, 3]),
];

#[derive(Clone, Debug, PartialEq)]
pub enum ValueKind {
    /// The fewest and the most numbers that the value holds.
    Numbers([usize; 2]),
    Choice(Vec<&'static str>),
    /// The name of another entity.
    Target,
    Text,
}

#[derive(Clone, Default)]
pub struct ClassDefinition {
    pub keys: BTreeMap<&'static str, ValueKind>,
    pub spawn_flags: u32,
    /// `None` for a class that only lends its keys to others.
    pub has_brushes: Option<bool>,
}

pub static CLASSES: LazyLock<BTreeMap<String, ClassDefinition>> = LazyLock::new(|| {
    let mut classes = BTreeMap::new();
    for text in FGD.split("\n@").skip(1) {
        let (name, class) = read_class(text, &classes);
        classes.insert(name, class);
    }
    classes.retain(|_, class| class.has_brushes.is_some());
    classes
});

/// Splits an FGD's text into words, signs and quoted strings, which keep their quotes.
fn tokens(mut text: &'static str) -> impl Iterator<Item = &'static str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let is_in_a_word = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
        let length = match text.chars().next()? {
            '"' => 2 + text[1..].find('"')?,
            first if is_in_a_word(first) => text.find(|letter| !is_in_a_word(letter)).unwrap_or(text.len()),
            sign => sign.len_utf8(),
        };
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    })
}

fn read_class(text: &'static str, earlier: &BTreeMap<String, ClassDefinition>) -> (String, ClassDefinition) {
    let tokens: Vec<_> = tokens(text).collect();
    let equals = tokens.iter().position(|&token| token == "=").expect("a class has a name");
    let mut class = ClassDefinition {
        has_brushes: (tokens[0] != "BaseClass").then_some(tokens[0] == "SolidClass"),
        ..Default::default()
    };
    let bases = tokens[..equals].iter().skip_while(|&&token| token != "base").take_while(|&&token| token != ")");
    for base in bases.skip(2).filter(|&&token| token != ",").map(|name| &earlier[&name.to_lowercase()]) {
        class.keys.extend(base.keys.clone());
        class.spawn_flags |= base.spawn_flags;
    }
    for (at, window) in tokens.windows(4).enumerate().skip(equals) {
        let [key, "(", kind, ")"] = *window else { continue };
        let list = tokens[at..].iter().skip_while(|&&token| token != "[").take_while(|&&token| token != "]");
        let list: Vec<_> = list.copied().collect();
        // Each entry of a list is a value, a colon and a label, and a flag has a colon and its default too.
        let values = list.windows(3).filter(|entry| entry[0] != ":" && entry[2] == ":").map(|entry| entry[1]);
        let kind = match kind {
            "flags" => {
                class.spawn_flags |= values.filter_map(|value| value.parse::<u32>().ok()).sum::<u32>();
                continue;
            }
            "choices" if list[1].starts_with('"') => {
                ValueKind::Choice(values.map(|value| value.trim_matches('"')).collect())
            }
            "integer" | "float" | "choices" => ValueKind::Numbers([1, 1]),
            "color255" => ValueKind::Numbers([3, 4]),
            "target_destination" => ValueKind::Target,
            _ => ValueKind::Text,
        };
        class.keys.insert(key, number_list(key).unwrap_or(kind));
    }
    (tokens[equals + 1].to_lowercase(), class)
}

fn number_list(key: &str) -> Option<ValueKind> {
    NUMBER_LISTS
        .iter()
        .find(|(keys, _)| keys.split(' ').any(|known| known == key))
        .map(|&(_, counts)| ValueKind::Numbers(counts))
}

/// A class that is known by its first letters alone has the keys of the plainest of its kind.
pub fn class_definition(class: &str) -> Option<&'static ClassDefinition> {
    CLASSES
        .get(class)
        .or_else(|| CLASSES.get(["light", "func_detail"].into_iter().find(|start| class.starts_with(start))?))
}

impl ClassDefinition {
    /// What a key holds, under any of its spellings. Editors give every entity its angles, whether it has a use for them or not.
    pub fn value_kind(&self, key: &str) -> Option<ValueKind> {
        let alias = || {
            let mut pairs = ALIASES.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(alias, _)| alias == key).and_then(|(_, main)| self.keys.get(main))
        };
        let is_universal = ["origin", "angle", "angles", "spawnflags"].contains(&key);
        self.keys.get(key).or_else(alias).cloned().or_else(|| number_list(key).filter(|_| is_universal))
    }
}
