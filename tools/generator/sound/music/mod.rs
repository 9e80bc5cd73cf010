//! The songs. Each ends on the chord that leads back to its first bar.

mod ending;
mod fog;
mod level_themes;
mod main_theme;
mod notation;
mod opening;
mod procession;
mod score;
mod serpent;
mod siege;
mod timeline_chapters;
mod watchman;

use score::Song;

pub fn all() -> Vec<(&'static str, Song)> {
    let plain = [
        ("music", main_theme::song()),
        ("music2", fog::song()),
        ("music3", siege::song()),
        ("music4", procession::song()),
        ("serpent", serpent::song()),
        ("watchman", watchman::song()),
        ("opening", opening::song()),
        ("ending", ending::song()),
    ];
    plain.into_iter().chain(level_themes::all()).chain(timeline_chapters::all()).collect()
}
