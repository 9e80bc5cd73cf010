//! Parsers for the flags' values.

use crate::geometry::Vec3;
use crate::input::{DebugView, Mode};
use crate::named::Named;
use crate::ruleset::RulesVersion;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Parses a value by its name. `--help` lists the names, each with its line of `help` if it has one.
fn one_of<T: Named + Send + Sync>(help: fn(T) -> Option<&'static str>) -> impl TypedValueParser<Value = T> {
    let describe = |&value: &T| help(value).into_iter().fold(PossibleValue::new(value.name()), PossibleValue::help);
    PossibleValuesParser::new(T::ALL.iter().map(describe))
        .map(|name| T::from_name(&name).expect("clap passes only the names that it was given"))
}

pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_of(|_| None)
}

pub fn mode() -> impl TypedValueParser<Value = Mode> {
    one_of(|value| {
        Some(match value {
            Mode::Classic => "The 2002 game",
            Mode::Campaign => "The game that its authors planned",
            Mode::Timeline => "A puzzle in which a flat creature's time is your depth",
        })
    })
}

pub fn debug_view() -> impl TypedValueParser<Value = DebugView> {
    one_of(|value| {
        Some(match value {
            DebugView::Portals => "The openings between the leaves in view",
            DebugView::Leaves => "Each leaf of the BSP tree in a colour of its own",
            DebugView::Wireframe => "The edges of every triangle drawn, hidden or not",
            DebugView::Spheres => "What each character collides by",
            DebugView::Quadtree => "The quadtree's cells that hold anything",
            DebugView::Frozen => "Goes on culling from one place; for `shot`, the player's start",
            DebugView::Triggers => "The volume of each of the campaign's triggers",
            DebugView::Targets => "A line from each of the campaign's entities to those that it sets off",
            DebugView::Ground => "The ground on which the campaign's AI finds its way",
        })
    })
}

pub fn rules(text: &str) -> Result<RulesVersion, String> {
    let version = text.parse().ok().and_then(RulesVersion::from_number);
    version.ok_or_else(|| format!("expected a number from 1 to {}", RulesVersion::CURRENT))
}

pub fn number(text: &str) -> Result<f32, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f32| number.abs() <= 1e6)
        .ok_or_else(|| "expected a number from -1000000 to 1000000".into())
}

pub fn point(text: &str) -> Result<Vec3, String> {
    let parts: Vec<f32> = text.split(',').map(number).collect::<Result<_, _>>()?;
    <[f32; 3]>::try_from(parts).map(Vec3::from).map_err(|_| "a place is X,Y,Z".into())
}

pub fn field_of_view(text: &str) -> Result<f32, String> {
    number(text)
        .ok()
        .filter(|fov| (0.01..=3.0).contains(fov))
        .ok_or_else(|| "a field of view is 0.01 to 3, in radians".into())
}
