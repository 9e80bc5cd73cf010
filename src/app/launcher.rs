//! The small window that asks what to play, and how to show it.

use super::Workshop;
use super::inbox::Inbox;
use super::menu::{Deed, Facts, Menu, Navigator, Page, Pick, SaveList};
use crate::device::{Frame, Resources, Size, TextureKind};
use crate::input::Mode;
use crate::platform::{Event, Video};
use crate::settings::Settings;
use crate::view::{Look, Typeface, draw_sheet};
use anyhow::Result;

pub const SIZE: Size = Size::new(512, 384);

/// Says whether the user has chosen to start. The choices are left in the settings.
pub fn ask(settings: &mut Settings, workshop: Workshop, video: &mut Video, inbox: &mut Inbox) -> Result<bool> {
    let mut resources = Resources::default();
    let mut typeface = Typeface::load(&mut resources);
    let canvas = resources.add_texture(workshop.library.picture("title")?, TextureKind::Overlay);
    video.load(resources)?;
    let mut menu = Menu::default();
    let mut navigator = Navigator::default();
    let mut frame = Frame::default();
    let saves = SaveList::default();
    menu.open(Page::Launcher);
    let shown = settings.display;
    let mut is_stale = true;
    let rebuild = |menu: &mut Menu, settings: &mut Settings, video: &mut Video| {
        menu.rebuild(&mut Facts {
            settings,
            video,
            workshop,
            saves: &saves,
            canvas,
            shown,
            mode: Mode::Classic,
            is_playing: false,
            is_dead: false,
            is_recording: false,
            remedy: None,
            seconds_left: 0,
        });
    };
    rebuild(&mut menu, settings, video);
    loop {
        if is_stale && video.wants_a_frame() {
            let size = video.prepare()?;
            frame.clear();
            draw_sheet(&mut frame, size, &mut typeface, &Look::default(), &menu.sheet, &mut menu.layout);
            typeface.draw(&mut frame, size);
            video.draw(&frame)?;
            video.present()?;
            is_stale = false;
        }
        let events = inbox.wait(video, workshop.log, navigator.is_held());
        for event in events.iter().map(Some).chain([None]) {
            is_stale |= event == Some(&Event::Exposed);
            let stroke = match event {
                Some(event) => navigator.hear(event),
                None => navigator.repeated(),
            };
            match stroke.and_then(|stroke| menu.strike(stroke)).or_else(|| menu.point(event?, video)) {
                _ if event == Some(&Event::Close) => return Ok(false),
                Some(Pick::Do(deed)) => return Ok(deed == Deed::Launch),
                Some(Pick::Step(name, by)) => settings.entry(name).dial.step(by),
                Some(_) => {}
                None => continue,
            }
            rebuild(&mut menu, settings, video);
            is_stale = true;
        }
        inbox.recycle(events);
    }
}
