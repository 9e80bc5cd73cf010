//! Builds each menu page's title and rows.

use super::{MenuAction, Page, Row, RowAction, SaveList, button_name};
use crate::app::LevelLoader;
use crate::app::text_pairs::Localised;
use crate::content::LevelName;
use crate::device::TextureId;
use crate::input::InputCommand;
use crate::input::Mode;
use crate::platform::Video;
use crate::settings::{DisplaySettings, SettingKey, Settings};
use crate::view::{Backdrop, MenuContent, MenuLine};

/// The state that pages are built from.
pub struct MenuContext<'a, 'b> {
    pub settings: &'a mut Settings,
    pub video: &'a mut Video<'b>,
    pub loader: LevelLoader<'a>,
    pub saves: &'a SaveList,
    /// The texture that holds the saves' thumbnails. In the launcher it holds the title image.
    pub thumbnail_atlas: TextureId,
    /// The display in use. The settings may hold changes that are not applied yet.
    pub active_display: DisplaySettings,
    /// The mode of the game behind the menu.
    pub mode: Mode,
    pub is_playing: bool,
    pub is_dead: bool,
    pub is_recording: bool,
    /// The label of the row that offers to speed up a slow game, if there is an offer.
    pub speed_up_label: Option<Localised>,
    pub seconds_left: u64,
}

impl Row {
    pub(super) fn new(label: impl Into<String>, action: RowAction) -> Self {
        Self {
            line: MenuLine { label: label.into(), ..MenuLine::default() },
            action,
            note: String::new(),
            thumbnail: None,
        }
    }

    pub(super) fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

fn first_level(mode: Mode) -> RowAction {
    RowAction::Run(MenuAction::Play(LevelName::first(Some(mode), Default::default()), Some(mode)))
}

impl MenuContext<'_, '_> {
    pub(super) fn translate(&self, words: Localised) -> &'static str {
        self.settings.language.pick(words)
    }

    pub(super) fn row(&self, label: Localised, action: RowAction) -> Row {
        Row::new(self.translate(label), action)
    }

    pub(super) fn setting_row(&mut self, name: SettingKey) -> Row {
        let language = self.settings.language;
        let entry = self.settings.entry(name);
        let label = language.text(entry.label).into();
        let value = entry.value.display_text(language);
        Row {
            line: MenuLine {
                label,
                value,
                has_arrows: true,
                slider: entry.value.fraction_of_range(),
                has_warning: false,
            },
            ..Row::new("", RowAction::Setting(name))
        }
    }

    fn setting_rows(&mut self, table: &'static str) -> Vec<Row> {
        let names: Vec<_> =
            self.settings.entries().iter().map(|entry| entry.key).filter(|name| name.0 == table).collect();
        names.into_iter().map(|name| self.setting_row(name)).collect()
    }

    fn display_rows(&mut self) -> Vec<Row> {
        let monitor = (self.video.monitor_count() > 1 || self.settings.display.monitor.value >= 0.0)
            .then_some(("display", "monitor"));
        let names = [("display", "fullscreen"), self.settings.display.size_key()]
            .into_iter()
            .chain(monitor)
            .chain([("display", "bpp"), ("display", "renderer")]);
        names.map(|name| self.setting_row(name)).collect()
    }

    fn adapter_note(&self) -> String {
        let report = self.video.device_info();
        format!("{}: {}, {}", self.translate(["In use", "En uso"]), report.adapter, report.format)
    }

    fn key_row(&mut self, command: InputCommand) -> Row {
        let buttons = self.settings.bindings.buttons_for(command).to_vec();
        let conflict = self.settings.bindings.find_conflict(command);
        let names: Vec<_> =
            buttons.into_iter().map(|button| button_name(button, self.video, self.settings.language)).collect();
        let mut row =
            self.row(crate::app::text_pairs::pair(command.label()), RowAction::Open(Page::BindButton(command)));
        row.line.value = if names.is_empty() { "-".into() } else { names.join(", ") };
        row.line.has_warning = conflict.is_some();
        let Some((button, other)) = conflict else { return row };
        row.with_note(format!(
            "{} {}: {}",
            button_name(button, self.video, self.settings.language),
            self.translate(["is also used for", "también se usa para"]),
            self.translate(crate::app::text_pairs::pair(other.label()))
        ))
    }

    fn main_rows(&self, is_title: bool) -> Vec<Row> {
        let open = |label, page| Some(self.row(label, RowAction::Open(page)));
        let newest = self
            .saves
            .newest(self.mode)
            .filter(|_| is_title)
            .map(|slot| self.row(["Continue", "Continuar"], RowAction::Run(MenuAction::Load(slot.clone()))));
        let is_playing_timeline = self.is_playing && self.mode == Mode::Timeline;
        let rows = [
            newest.or((!is_title).then(|| self.row(["Resume", "Seguir"], RowAction::Close))),
            (is_title && self.mode == Mode::Timeline)
                .then(|| self.row(["Begin", "Empezar"], first_level(Mode::Timeline))),
            is_playing_timeline.then(|| {
                self.row(["Back to the start", "Volver al principio"], RowAction::Run(MenuAction::ResetPlayer))
                    .with_note(self.translate(["Your orders stay.", "Tus órdenes se quedan."]))
            }),
            is_playing_timeline.then(|| {
                self.row(["Restart the level", "Reiniciar el nivel"], RowAction::Run(MenuAction::RestartLevel))
            }),
            self.speed_up_label.map(|speed_up_label| self.row(speed_up_label, RowAction::Run(MenuAction::SpeedUp))),
            open(["New game", "Nueva partida"], Page::NewGame),
            open(["Save", "Guardar"], Page::Save).filter(|_| self.is_playing && !self.is_dead),
            open(["Load", "Cargar"], Page::Load),
            open(["Demos", "Demos"], Page::Demos),
            open(["Options", "Opciones"], Page::Options),
            (!is_title).then(|| self.row(["Title screen", "Pantalla de título"], RowAction::Run(MenuAction::ToTitle))),
            Some(self.row(["Quit", "Salir"], RowAction::Run(MenuAction::Quit))),
        ];
        rows.into_iter().flatten().collect()
    }

    pub(super) fn build_page(&mut self, page: &Page) -> (MenuContent, Vec<Row>) {
        let mut content = MenuContent::default();
        let (title, mut rows) = match page {
            Page::Launcher => {
                content.backdrop = Backdrop::Image(self.thumbnail_atlas);
                content.note =
                    format!("{}\n{}", self.adapter_note(), self.translate(["Enter starts", "Intro empieza"]));
                let mut rows = vec![self.setting_row(("game", "mode"))];
                rows.extend(self.display_rows());
                rows.extend([
                    self.setting_row(("game", "language")),
                    self.setting_row(("game", "launcher")),
                    self.row(["Start", "Empezar"], RowAction::Run(MenuAction::Launch)),
                ]);
                ([""; 2], rows)
            }
            Page::Title => {
                content.backdrop = Backdrop::Title;
                ([if self.mode == Mode::Timeline { "TIMELINE" } else { "NIEBLA" }; 2], self.main_rows(true))
            }
            Page::Pause => (["Paused", "Pausa"], self.main_rows(false)),
            Page::NewGame => {
                let game = |label, mode, note| self.row(label, first_level(mode)).with_note(self.translate(note));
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
                    self.row(["Choose a level", "Elegir nivel"], RowAction::Open(Page::Levels)),
                ];
                rows.push(self.setting_row(("game", "difficulty")));
                (["New game", "Nueva partida"], rows)
            }
            Page::Levels => (["Choose a level", "Elegir nivel"], self.level_rows(&mut content)),
            Page::Demos => (["Demos"; 2], self.demo_rows(&mut content)),
            Page::Save => (["Save", "Guardar"], self.save_rows(&mut content, true)),
            Page::Load => (["Load", "Cargar"], self.save_rows(&mut content, false)),
            Page::Options => {
                let pages = [
                    (["Display", "Pantalla"], Page::Display),
                    (["Picture", "Imagen"], Page::Picture),
                    (["Sound", "Sonido"], Page::Sound),
                    (["Controls", "Controles"], Page::Controls),
                    (["Keys and buttons", "Teclas y botones"], Page::Keys),
                ];
                let mut rows: Vec<_> =
                    pages.into_iter().map(|(label, page)| self.row(label, RowAction::Open(page))).collect();
                rows.extend(self.setting_rows("comfort"));
                rows.extend([self.setting_row(("game", "language")), self.setting_row(("game", "launcher"))]);
                (["Options", "Opciones"], rows)
            }
            Page::Display => {
                let mut rows = self.display_rows();
                rows.extend([
                    self.setting_row(("display", "vsync")),
                    self.row(["Apply", "Aplicar"], RowAction::Run(MenuAction::ApplyDisplay)),
                ]);
                let is_pending = self.settings.display != self.active_display;
                content.note = if is_pending {
                    self.translate(["Nothing changes until you apply it.", "Nada cambia hasta que lo apliques."]).into()
                } else {
                    self.adapter_note()
                };
                (["Display", "Pantalla"], rows)
            }
            Page::Picture => {
                content.backdrop = Backdrop::Clear;
                (["Picture", "Imagen"], self.setting_rows("picture"))
            }
            Page::Sound => (["Sound", "Sonido"], self.setting_rows("sound")),
            Page::Controls => (["Controls", "Controles"], self.setting_rows("controls")),
            Page::Keys => {
                content.note = self
                    .translate(["Enter or (A) binds. Delete or (X) clears.", "Intro o (A) asigna. Supr o (X) borra."])
                    .into();
                let mut rows: Vec<_> = InputCommand::all().map(|command| self.key_row(command)).collect();
                rows.push(
                    self.row(
                        ["Restore the usual ones", "Volver a los habituales"],
                        RowAction::Run(MenuAction::ResetKeys),
                    ),
                );
                (["Keys and buttons", "Teclas y botones"], rows)
            }
            Page::BindButton(command) => {
                content.note = format!(
                    "{} ({})",
                    self.translate([
                        "Press a key or a button. Esc leaves it as it is.",
                        "Pulsa una tecla o un botón. Esc lo deja como está."
                    ]),
                    self.seconds_left
                );
                (crate::app::text_pairs::pair(command.label()), Vec::new())
            }
            Page::ConfirmDisplay => {
                content.note =
                    format!("{} {} s", self.translate(["It will be undone in", "Se deshará en"]), self.seconds_left);
                let rows = vec![
                    self.row(["Keep it", "Mantenerla"], RowAction::Run(MenuAction::KeepDisplay)),
                    self.row(["Undo it", "Deshacerla"], RowAction::Run(MenuAction::RevertDisplay)),
                ];
                (["Is the picture right?", "¿Se ve bien la imagen?"], rows)
            }
            Page::ErrorMessage(message) => {
                content.note.clone_from(message);
                (["That did not work", "No ha sido posible"], Vec::new())
            }
        };
        if !matches!(page, Page::Launcher | Page::Title | Page::Pause | Page::ConfirmDisplay | Page::BindButton(_)) {
            rows.push(self.row(["Back", "Volver"], RowAction::Close));
        }
        content.title = self.translate(title).into();
        (content, rows)
    }
}
