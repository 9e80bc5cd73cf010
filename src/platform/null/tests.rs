//! Tests of `Video`, on the null window system.

use crate::device::{Aspect, Frame, PixelFormat, Size};
use crate::input::{Button, Key};
use crate::platform::cascade::{FormatFilter, Preferences, RendererKind};
use crate::platform::{
    Event, Home, Log, NullWindow, NullWindowSystem, RungSearch, Video, VideoRequest, WindowPolicy, WindowRequest,
};
use std::time::Duration;

const SIZE: Size = Size::new(64, 48);

fn request() -> VideoRequest {
    VideoRequest {
        preferences: Preferences::default(),
        fallback: None,
        backend: Default::default(),
        avoids_slow_driver: false,
        window: WindowRequest { size: Some(SIZE), ..WindowRequest::default() },
        window_policy: WindowPolicy::Required,
        search: RungSearch::Cached,
        aspect: Aspect::Window,
        vsync: false,
        threads: 1,
    }
}

fn with_video(test: impl FnOnce(&mut Video, &NullWindow)) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::new(Some(folder.path()));
    let log = Log::create(&home);
    let (system, window) = NullWindowSystem::new();
    test(&mut Video::open_on(Box::new(system), request(), &home, &log).unwrap(), &window);
}

fn poll(video: &mut Video) -> Vec<Event> {
    let mut events = Vec::new();
    video.poll(Duration::MAX, &mut events);
    events
}

#[test]
fn frames_are_drawn_in_software_at_the_size_asked_for() {
    with_video(|video, window| {
        assert!(video.is_shown() && !video.has_gamepads());
        assert_eq!(video.rung.renderer, RendererKind::Soft);
        assert_eq!(video.prepare_frame().unwrap(), SIZE);
        video.draw(&Frame::default()).unwrap();
        assert_eq!(video.read_back().unwrap().dimensions(), (64, 48));
        video.present().unwrap();
        assert_eq!(window.frames_presented(), 1);
    });
}

#[test]
fn the_size_follows_the_user_and_each_new_request() {
    with_video(|video, window| {
        window.resize(Size::new(100, 50));
        assert_eq!(poll(video), [Event::Exposed]);
        assert_eq!(video.prepare_frame().unwrap(), Size::new(100, 50));
        let fullscreen = WindowRequest { fullscreen: true, ..request().window };
        video.reconfigure(VideoRequest { window: fullscreen, ..request() }).unwrap();
        assert_eq!(video.window_state(), Some((true, Size::new(800, 600))));
        video.reconfigure(request()).unwrap();
        assert_eq!(video.window_state(), Some((false, SIZE)));
    });
}

#[test]
fn a_device_that_does_not_open_leaves_the_last_one_and_the_mouse_as_they_were() {
    with_video(|video, window| {
        let with = |preferences| VideoRequest { preferences, ..request() };
        video.capture_mouse(true);
        video
            .reconfigure(with(Preferences { renderer: None, formats: FormatFilter::Only(PixelFormat::R5G6B5) }))
            .unwrap();
        video
            .reconfigure(with(Preferences { renderer: Some(RendererKind::Gl), formats: FormatFilter::Any }))
            .unwrap_err();
        assert!(video.is_open() && window.is_mouse_captured());
        assert_eq!(video.device_info().format, PixelFormat::R5G6B5);
    });
}

#[test]
fn events_come_once_and_the_mouse_is_let_go_with_the_focus() {
    with_video(|video, window| {
        let sent = [Event::Pressed(Button::Key(Key::KeyW)), Event::FocusLost];
        video.capture_mouse(true);
        sent.iter().for_each(|event| window.send(event.clone()));
        assert_eq!(poll(video), sent);
        assert_eq!(poll(video), []);
        assert!(!window.is_mouse_captured());
    });
}

#[test]
fn once_the_display_is_gone_every_call_fails_and_a_poll_asks_to_close() {
    with_video(|video, window| {
        video.prepare_frame().unwrap();
        window.disconnect();
        assert!(!video.is_open());
        let errors = [
            video.draw(&Frame::default()),
            video.present(),
            video.prepare_frame().map(drop),
            video.read_back().map(drop),
            video.reconfigure(request()),
            video.reconfigure(VideoRequest { vsync: true, ..request() }),
        ];
        for error in errors {
            assert_eq!(error.unwrap_err().to_string(), "the connection to the display was lost");
        }
        assert_eq!([poll(video), poll(video)], [[Event::CloseRequested], [Event::CloseRequested]]);
        assert_eq!(video.device_info().driver, "Niebla");
        assert_eq!(window.frames_presented(), 0);
    });
}
