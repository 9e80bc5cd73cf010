//! The four songs. Each ends on the chord that leads back to its first bar.

mod fog;
mod main_theme;
mod notation;
mod procession;
mod score;
mod siege;

use score::Song;

pub fn all() -> [(&'static str, Song); 4] {
    [("music", main_theme::song()), ("music2", fog::song()), ("music3", siege::song()), ("music4", procession::song())]
}
