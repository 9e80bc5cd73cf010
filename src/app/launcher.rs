//! The small window that asks what to play, and how to show it.

use super::LevelLoader;
use super::event_queue::EventQueue;
use super::menu::{Menu, MenuAction, MenuContext, MenuInput, MenuResponse, Page, SaveList};
use crate::device::{Frame, Resources, Size, TextureKind};
use crate::input::Mode;
use crate::platform::{Event, Video};
use crate::settings::Settings;
use crate::view::{FontAtlas, RenderOptions, draw_menu};
use anyhow::Result;

pub const WINDOW_SIZE: Size = Size::new(512, 384);

/// Says whether the user has chosen to start. The choices are left in the settings.
pub fn run(
    settings: &mut Settings,
    loader: LevelLoader,
    video: &mut Video,
    event_queue: &mut EventQueue,
) -> Result<bool> {
    let mut resources = Resources::default();
    let mut font = FontAtlas::load(&mut resources);
    let canvas = resources.add_texture(loader.vfs.image("title")?, TextureKind::Overlay);
    video.load(resources)?;
    let mut menu = Menu::default();
    let mut menu_input = MenuInput::default();
    let mut frame = Frame::default();
    let saves = SaveList::default();
    menu.open(Page::Launcher);
    let active_display = settings.display;
    let mut needs_redraw = true;
    let rebuild = |menu: &mut Menu, settings: &mut Settings, video: &mut Video| {
        menu.rebuild(&mut MenuContext {
            settings,
            video,
            loader,
            saves: &saves,
            thumbnail_atlas: canvas,
            active_display,
            mode: Mode::Classic,
            is_playing: false,
            is_dead: false,
            is_recording: false,
            speed_up_label: None,
            seconds_left: 0,
        });
    };
    rebuild(&mut menu, settings, video);
    loop {
        if needs_redraw && video.wants_frame() {
            let size = video.prepare()?;
            frame.clear();
            draw_menu(&mut frame, size, &mut font, &RenderOptions::default(), &menu.content, &mut menu.layout);
            font.draw(&mut frame, size);
            video.draw(&frame)?;
            video.present()?;
            needs_redraw = false;
        }
        let events = event_queue.wait(video, loader.log, menu_input.is_held());
        for event in events.iter().map(Some).chain([None]) {
            needs_redraw |= event == Some(&Event::Exposed);
            let key = match event {
                Some(event) => menu_input.handle_event(event),
                None => menu_input.poll_repeat(),
            };
            match key.and_then(|key| menu.menu_key(key)).or_else(|| menu.handle_mouse(event?, video)) {
                _ if event == Some(&Event::CloseRequested) => return Ok(false),
                Some(MenuResponse::Run(action)) => return Ok(action == MenuAction::Launch),
                Some(MenuResponse::StepSetting(name, by)) => settings.entry(name).value.step(by),
                Some(_) => {}
                None => continue,
            }
            rebuild(&mut menu, settings, video);
            needs_redraw = true;
        }
        event_queue.recycle(events);
    }
}
