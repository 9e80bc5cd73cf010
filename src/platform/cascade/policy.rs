//! The order of the rungs, and what one failure says of the others. Nothing here touches a driver.

use super::{Adapter, DriverRoute, GlPlatform, MachineInfo, RendererKind, Rung, Tier};
use crate::device::{DeviceError, PixelFormat};
use serde::{Deserialize, Serialize};

/// A driver that has hung this often is not tried again, as each try costs the whole time limit.
const MAX_HANGS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// The only renderer to try, or `None` to try all.
    pub renderer: Option<RendererKind>,
    pub formats: FormatFilter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FormatFilter {
    #[default]
    Any,
    BitsPerPixel(u8),
    Only(PixelFormat),
}

impl FormatFilter {
    pub fn allows(self, format: Option<PixelFormat>) -> bool {
        match self {
            Self::Any => true,
            Self::BitsPerPixel(bits) => format.is_some_and(|format| format.bits_per_pixel() == bits),
            Self::Only(only) => format == Some(only),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RungFailure {
    pub reason: String,
    pub reach: FailureReach,
}

/// Which other rungs of the tier would fail for the same reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureReach {
    Rung,
    /// Every format of this renderer, on this route.
    Renderer,
    /// Every rung on this route.
    Route,
    /// Only this rung, which timed out. `MAX_HANGS` of these rule out the route.
    Hang,
}

impl FailureReach {
    pub fn with_reason(self, reason: impl ToString) -> RungFailure {
        RungFailure { reason: reason.to_string(), reach: self }
    }
}

impl From<DeviceError> for RungFailure {
    fn from(error: DeviceError) -> Self {
        FailureReach::Rung.with_reason(error)
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub rung: Rung,
    pub failure: Option<RungFailure>,
    /// False if the rung was skipped because an earlier failure implied its own.
    pub was_tried: bool,
}

pub fn rungs(preferences: Preferences, machine: &MachineInfo) -> Vec<Rung> {
    let explicit_formats =
        || PixelFormat::ALL.into_iter().map(Some).filter(|&format| preferences.formats.allows(format));
    let in_window =
        || preferences.formats.allows(machine.desktop_format).then_some(None).into_iter().chain(explicit_formats());
    // A format that was asked for is drawn off screen where no window has it.
    let off_screen = || explicit_formats().filter(|_| preferences.formats != FormatFilter::Any);
    let default_adapter = [Adapter::Default];
    let mut rungs = Vec::new();
    for (tier, adapters) in [(Tier::Hardware, &machine.adapters[..]), (Tier::Software, &default_adapter)] {
        for adapter in adapters {
            for renderer in [RendererKind::Gl, RendererKind::Gles] {
                let mut apis = machine.apis.clone();
                // ES drivers are made for EGL, so it comes first.
                apis.sort_by_key(|&api| renderer == RendererKind::Gles && api != GlPlatform::Egl);
                for api in apis {
                    let route = Some(DriverRoute { api, adapter: adapter.clone() });
                    let targets =
                        in_window().map(|format| (format, false)).chain(off_screen().map(|format| (format, true)));
                    rungs.extend(targets.map(|(format, off_screen)| Rung {
                        tier,
                        renderer,
                        route: route.clone(),
                        format,
                        off_screen,
                    }));
                }
            }
        }
    }
    rungs.extend(in_window().map(Rung::built_in));
    rungs.retain(|rung| preferences.renderer.is_none_or(|only| only == rung.renderer));
    rungs
}

/// Tries each rung with `open`, lazily, as the iterator is read. A rung that worked comes with what it opened.
pub fn try_in_order<T>(
    rungs: Vec<Rung>,
    mut open: impl FnMut(&Rung) -> Result<T, RungFailure>,
) -> impl Iterator<Item = (Attempt, Option<T>)> {
    let mut failures: Vec<(Rung, RungFailure)> = Vec::new();
    rungs.into_iter().map(move |rung| {
        if let Some(failure) = implied_failure(&rung, &failures) {
            return (Attempt { rung, failure: Some(failure.clone()), was_tried: false }, None);
        }
        let (opened, failure) = match open(&rung) {
            Ok(opened) => (Some(opened), None),
            Err(failure) => (None, Some(failure)),
        };
        failures.extend(failure.clone().map(|failure| (rung.clone(), failure)));
        (Attempt { rung, failure, was_tried: true }, opened)
    })
}

fn implied_failure<'a>(rung: &Rung, failures: &'a [(Rung, RungFailure)]) -> Option<&'a RungFailure> {
    let mut hangs = 0;
    let on_this_route = failures.iter().filter(|(failed, _)| failed.tier == rung.tier && failed.route == rung.route);
    let mut implied = on_this_route.filter(|(failed, failure)| match failure.reach {
        FailureReach::Rung => false,
        FailureReach::Renderer => failed.renderer == rung.renderer,
        FailureReach::Route => true,
        FailureReach::Hang => {
            hangs += 1;
            hangs == MAX_HANGS
        }
    });
    implied.next().map(|(_, failure)| failure)
}
