//! Draws in 2D: text, panels, menus and the loading screen.

pub mod caption;
pub mod console;
pub mod cursor;
pub mod font_atlas;
pub mod lcd_text;
pub mod loading;
pub mod menu;
pub mod menu_cards;
pub mod overlay;
pub mod prompts;
pub mod status_overlay;
