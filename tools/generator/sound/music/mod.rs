//! The songs. Each ends on the chord that leads back to its first bar.

mod fog;
mod level_themes;
mod main_theme;
mod notation;
mod procession;
mod score;
mod siege;

use score::Song;

pub fn all() -> Vec<(&'static str, Song)> {
    let plain = [
        ("music", main_theme::song()),
        ("music2", fog::song()),
        ("music3", siege::song()),
        ("music4", procession::song()),
    ];
    plain.into_iter().chain(level_themes::all()).collect()
}
