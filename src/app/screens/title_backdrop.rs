//! The title's picture, behind a menu that has no game to lie over.

use crate::app::context::AppContext;
use crate::app::menu::Menu;
use crate::device::{Resources, Size, TextureId, TextureKind};
use crate::game::{Renderer, ResourceOwner};
use crate::view::Backdrop;
use anyhow::Result;

#[derive(Default)]
pub struct TitleBackdrop(Option<TextureId>);

impl TitleBackdrop {
    /// Loads the picture in place of a game's textures, unless it is there. Returns whether it did.
    pub fn load(&mut self, context: &mut AppContext) -> Result<bool> {
        if self.0.is_some() && context.renderer.owner == Some(ResourceOwner::Launcher) {
            return Ok(false);
        }
        let image = context.config.loader.vfs.image("title")?;
        let add = |_: &_, resources: &mut Resources| Ok(resources.add_texture(image, TextureKind::Overlay));
        self.0 = Some(context.renderer.load(ResourceOwner::Launcher, &mut context.video, add)?);
        Ok(true)
    }

    /// Starts the frame with the picture, and the menu over it.
    pub fn draw_with_menu(&self, menu: &mut Menu, renderer: &mut Renderer, size: Size) {
        renderer.frame.clear();
        menu.content.backdrop = self.0.map_or(Backdrop::Dimmed, Backdrop::Image);
        menu.draw(renderer, size);
    }
}
