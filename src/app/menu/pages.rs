//! Builds each menu page's title and rows.

use super::{Deed, Item, Page, Row, SaveList, name_of};
use crate::app::Workshop;
use crate::content::LevelName;
use crate::device::TextureId;
use crate::input::Command;
use crate::input::Mode;
use crate::language::Words;
use crate::platform::Video;
use crate::settings::{Display, Name, Settings};
use crate::view::{Backdrop, Line, Sheet};

/// The state that pages are built from.
pub struct Facts<'a, 'b> {
    pub settings: &'a mut Settings,
    pub video: &'a mut Video<'b>,
    pub workshop: Workshop<'a>,
    pub saves: &'a SaveList,
    /// The texture that holds the saves' thumbnails. In the launcher it holds the title image.
    pub canvas: TextureId,
    /// The display in use. The settings may hold changes that are not applied yet.
    pub shown: Display,
    /// The mode of the game behind the menu.
    pub mode: Mode,
    pub is_playing: bool,
    pub is_dead: bool,
    pub is_recording: bool,
    /// The label of the row that offers to speed up a slow game, if there is an offer.
    pub remedy: Option<Words>,
    pub seconds_left: u64,
}

impl Row {
    pub(super) fn new(label: impl Into<String>, item: Item) -> Self {
        Self { line: Line { label: label.into(), ..Line::default() }, item, note: String::new(), picture: None }
    }

    pub(super) fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

fn first_level(mode: Mode) -> Item {
    Item::Do(Deed::Play(LevelName::first(Some(mode), Default::default()), Some(mode)))
}

impl Facts<'_, '_> {
    pub(super) fn say(&self, words: Words) -> &'static str {
        self.settings.language.of(words)
    }

    pub(super) fn row(&self, label: Words, item: Item) -> Row {
        Row::new(self.say(label), item)
    }

    pub(super) fn dial(&mut self, name: Name) -> Row {
        let language = self.settings.language;
        let entry = self.settings.entry(name);
        let label = language.of(entry.label).into();
        let value = entry.dial.shown(language);
        Row {
            line: Line { label, value, has_arrows: true, gauge: entry.dial.share_of_range(), is_faulty: false },
            ..Row::new("", Item::Dial(name))
        }
    }

    fn dials(&mut self, table: &'static str) -> Vec<Row> {
        let names: Vec<_> =
            self.settings.entries().iter().map(|entry| entry.name).filter(|name| name.0 == table).collect();
        names.into_iter().map(|name| self.dial(name)).collect()
    }

    fn display_rows(&mut self) -> Vec<Row> {
        let monitor = (self.video.monitor_count() > 1 || self.settings.display.monitor.value >= 0.0)
            .then_some(("display", "monitor"));
        let names = [("display", "fullscreen"), self.settings.display.size_name()]
            .into_iter()
            .chain(monitor)
            .chain([("display", "bpp"), ("display", "renderer")]);
        names.map(|name| self.dial(name)).collect()
    }

    fn adapter(&self) -> String {
        let report = self.video.report();
        format!("{}: {}, {}", self.say(["In use", "En uso"]), report.adapter, report.format)
    }

    fn key_row(&mut self, command: Command) -> Row {
        let buttons = self.settings.bindings.of(command).to_vec();
        let conflict = self.settings.bindings.conflict_of(command);
        let names: Vec<_> =
            buttons.into_iter().map(|button| name_of(button, self.video, self.settings.language)).collect();
        let mut row = self.row(command.label(), Item::Open(Page::Capture(command)));
        row.line.value = if names.is_empty() { "-".into() } else { names.join(", ") };
        row.line.is_faulty = conflict.is_some();
        let Some((button, other)) = conflict else { return row };
        row.noting(format!(
            "{} {}: {}",
            name_of(button, self.video, self.settings.language),
            self.say(["is also used for", "también se usa para"]),
            self.say(other.label())
        ))
    }

    fn main_rows(&self, is_title: bool) -> Vec<Row> {
        let open = |label, page| Some(self.row(label, Item::Open(page)));
        let newest = self
            .saves
            .newest(self.mode)
            .filter(|_| is_title)
            .map(|slot| self.row(["Continue", "Continuar"], Item::Do(Deed::Load(slot.clone()))));
        let is_puzzling = self.is_playing && self.mode == Mode::Timeline;
        let rows = [
            newest.or((!is_title).then(|| self.row(["Resume", "Seguir"], Item::Close))),
            (is_title && self.mode == Mode::Timeline)
                .then(|| self.row(["Begin", "Empezar"], first_level(Mode::Timeline))),
            is_puzzling.then(|| {
                self.row(["Back to the start", "Volver al principio"], Item::Do(Deed::Reset))
                    .noting(self.say(["Your orders stay.", "Tus órdenes se quedan."]))
            }),
            is_puzzling.then(|| self.row(["Restart the level", "Reiniciar el nivel"], Item::Do(Deed::Restart))),
            self.remedy.map(|remedy| self.row(remedy, Item::Do(Deed::SpeedUp))),
            open(["New game", "Nueva partida"], Page::NewGame),
            open(["Save", "Guardar"], Page::Save).filter(|_| self.is_playing && !self.is_dead),
            open(["Load", "Cargar"], Page::Load),
            open(["Demos", "Demos"], Page::Demos),
            open(["Options", "Opciones"], Page::Options),
            (!is_title).then(|| self.row(["Title screen", "Pantalla de título"], Item::Do(Deed::ToTitle))),
            Some(self.row(["Quit", "Salir"], Item::Do(Deed::Quit))),
        ];
        rows.into_iter().flatten().collect()
    }

    pub(super) fn page(&mut self, page: &Page) -> (Sheet, Vec<Row>) {
        let mut sheet = Sheet::default();
        let (title, mut rows) = match page {
            Page::Launcher => {
                sheet.backdrop = Backdrop::Picture(self.canvas);
                sheet.note = format!("{}\n{}", self.adapter(), self.say(["Enter starts", "Intro empieza"]));
                let mut rows = vec![self.dial(("game", "mode"))];
                rows.extend(self.display_rows());
                rows.extend([
                    self.dial(("game", "language")),
                    self.dial(("game", "launcher")),
                    self.row(["Start", "Empezar"], Item::Do(Deed::Launch)),
                ]);
                ([""; 2], rows)
            }
            Page::Title => {
                sheet.backdrop = Backdrop::Title;
                ([if self.mode == Mode::Timeline { "TIMELINE" } else { "NIEBLA" }; 2], self.main_rows(true))
            }
            Page::Pause => (["Paused", "Pausa"], self.main_rows(false)),
            Page::NewGame => {
                let game = |label, mode, note| self.row(label, first_level(mode)).noting(self.say(note));
                let mut rows = vec![
                    game(
                        ["Campaign", "Campaña"],
                        Mode::Campaign,
                        [
                            "Six levels, from the quay up to the Alcázar's bell.",
                            "Seis niveles, del muelle a la campana del Alcázar.",
                        ],
                    ),
                    game(
                        ["Classic", "Clásico"],
                        Mode::Classic,
                        ["The game as it stood in 2002.", "El juego tal como quedó en 2002."],
                    ),
                    game(
                        ["Timeline"; 2],
                        Mode::Timeline,
                        [
                            "Sixteen puzzles in a flat creature's time.",
                            "Dieciséis enigmas en el tiempo de un ser plano.",
                        ],
                    ),
                    self.row(["Choose a level", "Elegir nivel"], Item::Open(Page::Levels)),
                ];
                rows.push(self.dial(("game", "difficulty")));
                (["New game", "Nueva partida"], rows)
            }
            Page::Levels => (["Choose a level", "Elegir nivel"], self.level_rows(&mut sheet)),
            Page::Demos => (["Demos"; 2], self.demo_rows(&mut sheet)),
            Page::Save => (["Save", "Guardar"], self.save_rows(&mut sheet, true)),
            Page::Load => (["Load", "Cargar"], self.save_rows(&mut sheet, false)),
            Page::Options => {
                let pages = [
                    (["Display", "Pantalla"], Page::Display),
                    (["Picture", "Imagen"], Page::Picture),
                    (["Sound", "Sonido"], Page::Sound),
                    (["Controls", "Controles"], Page::Controls),
                    (["Keys and buttons", "Teclas y botones"], Page::Keys),
                ];
                let mut rows: Vec<_> =
                    pages.into_iter().map(|(label, page)| self.row(label, Item::Open(page))).collect();
                rows.extend(self.dials("comfort"));
                rows.extend([self.dial(("game", "language")), self.dial(("game", "launcher"))]);
                (["Options", "Opciones"], rows)
            }
            Page::Display => {
                let mut rows = self.display_rows();
                rows.extend([
                    self.dial(("display", "vsync")),
                    self.row(["Apply", "Aplicar"], Item::Do(Deed::ApplyDisplay)),
                ]);
                let is_pending = self.settings.display != self.shown;
                sheet.note = if is_pending {
                    self.say(["Nothing changes until you apply it.", "Nada cambia hasta que lo apliques."]).into()
                } else {
                    self.adapter()
                };
                (["Display", "Pantalla"], rows)
            }
            Page::Picture => {
                sheet.backdrop = Backdrop::Clear;
                (["Picture", "Imagen"], self.dials("picture"))
            }
            Page::Sound => (["Sound", "Sonido"], self.dials("sound")),
            Page::Controls => (["Controls", "Controles"], self.dials("controls")),
            Page::Keys => {
                sheet.note = self
                    .say(["Enter or (A) binds. Delete or (X) clears.", "Intro o (A) asigna. Supr o (X) borra."])
                    .into();
                let mut rows: Vec<_> = Command::all().map(|command| self.key_row(command)).collect();
                rows.push(self.row(["Restore the usual ones", "Volver a los habituales"], Item::Do(Deed::ResetKeys)));
                (["Keys and buttons", "Teclas y botones"], rows)
            }
            Page::Capture(command) => {
                sheet.note = format!(
                    "{} ({})",
                    self.say([
                        "Press a key or a button. Esc leaves it as it is.",
                        "Pulsa una tecla o un botón. Esc lo deja como está."
                    ]),
                    self.seconds_left
                );
                (command.label(), Vec::new())
            }
            Page::Confirm => {
                sheet.note = format!("{} {} s", self.say(["It will be undone in", "Se deshará en"]), self.seconds_left);
                let rows = vec![
                    self.row(["Keep it", "Mantenerla"], Item::Do(Deed::KeepDisplay)),
                    self.row(["Undo it", "Deshacerla"], Item::Do(Deed::UndoDisplay)),
                ];
                (["Is the picture right?", "¿Se ve bien la imagen?"], rows)
            }
            Page::Message(message) => {
                sheet.note.clone_from(message);
                (["That did not work", "No ha sido posible"], Vec::new())
            }
        };
        if !matches!(page, Page::Launcher | Page::Title | Page::Pause | Page::Confirm | Page::Capture(_)) {
            rows.push(self.row(["Back", "Volver"], Item::Close));
        }
        sheet.title = self.say(title).into();
        (sheet, rows)
    }
}
