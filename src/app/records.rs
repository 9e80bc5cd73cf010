//! Keeps the score and the demo of a finished level, and puts records into words.

use super::context::AppContext;
use super::session::SessionRole;
use crate::files;
use crate::game::{Par, Score};
use crate::i18n::Language;
use crate::input::{GameTime, GameType, Input, TICKS_PER_SECOND};
use crate::persist::{RecordKey, Records};
use crate::replay::DemoRecorder;
use crate::ruleset::RulesVersion;
use anyhow::Result;

/// A best run's demo goes on for this long after the finish, to show the results.
const CLOSING_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A damaged file has been set aside by the time that its error is shown, so the records then start afresh.
pub fn read(context: &mut AppContext) -> Option<Records> {
    let home = context.config.loader.home;
    Records::read(home).inspect_err(|error| context.report_error(error)).or_else(|_| Records::read(home)).ok()
}

/// Deals with the score, if a player has just finished the level without a cheat.
pub fn keep_if_finished(context: &mut AppContext) {
    let session = context.session();
    let play = &session.play;
    // An arena's game can be played again and again.
    session.run.is_finished &= play.game.is_completed() || !play.config.is_in_arena();
    if session.run.is_finished || !play.game.is_completed() {
        return;
    }
    session.run.is_finished = true;
    session.record_text = None;
    let is_fair = !play.game.cheats().has_cheated && !play.config.has_puppet;
    let is_survival = play.config.multiplayer.is_some_and(|config| config.game == GameType::Survival);
    if (session.role == SessionRole::Player || session.role == SessionRole::Together && is_survival)
        && is_fair
        && play.config.rules == RulesVersion::CURRENT
        && let Some(records) = read(context)
        && let Err(error) = keep(context, records)
    {
        context.report_error(&error);
    }
}

fn keep(context: &mut AppContext, mut records: Records) -> Result<()> {
    let language = context.language();
    let loader = context.config.loader;
    let session = context.session();
    let play = &session.play;
    let key = RecordKey::new(play.info(), &play.level, play.config.difficulty);
    let key = match play.config.multiplayer {
        Some(config) => key.for_survival(config.player_count()),
        None => key,
    };
    let score = play.game.score();
    let old = records.add(key.clone(), play.game.level_hash(), score);
    let best = old.map_or(score, |old| score.best_with(old));
    let (_, par) = (play.info().describe_level)(loader.vfs, language, &play.level);
    let par = par.filter(|_| play.config.multiplayer.is_none());
    let heading = language.text(if old == Some(best) { "record-best" } else { "record-new" });
    session.record_text = Some(format!("{heading} {}", describe(Some(best), par, language)));
    records.write(loader.home)?;
    let path = key.demo_path(loader.home);
    // A demo with no record is from a damaged file or an earlier edition of the level, and may be the better run.
    if old.is_none() && path.exists() {
        let aside = files::dated_path(files::folder_of(&path), "demo")?;
        std::fs::rename(&path, aside).map_err(|error| files::write_error(&path, error))?;
    }
    if let Some(run) = session.run.demo().filter(|_| old.is_none_or(|old| score.is_a_better_run_than(old))) {
        let mut run = run.clone();
        (0..CLOSING_TICKS).for_each(|_| run.push(&[Input::default()]));
        DemoRecorder::start(&path, &play.level)?.finish_with(play, run)?;
    }
    Ok(())
}

/// The figure that a list shows beside a level that is done.
pub fn headline(best: Score, par: Option<Par>) -> String {
    match (best.orders.or(best.waves.map(|waves| waves as usize)), par) {
        (Some(orders), Some(Par::Orders(par))) => format!("{orders} / {par}"),
        (Some(orders), _) => orders.to_string(),
        (None, _) => GameTime(best.ticks).to_string(),
    }
}

/// All of a level's record and its par, in one line.
pub fn describe(best: Option<Score>, par: Option<Par>, language: Language) -> String {
    let first = match best {
        None => language.text("record-none").into(),
        Some(Score { orders: Some(count), .. }) => language.format("timeline-complete-orders", &[("count", &count)]),
        Some(Score { waves: Some(count), ticks, .. }) => {
            format!("{} · {}", language.format("match-waves-survived", &[("count", &count)]), GameTime(ticks))
        }
        Some(Score { ticks, .. }) => format!("{} {}", language.text("intermission-time"), GameTime(ticks)),
    };
    let par = par.map(|par| match par {
        Par::Ticks(ticks) => language.format("record-par", &[("par", &GameTime(ticks))]),
        Par::Orders(count) => language.format("record-par", &[("par", &count)]),
    });
    let counts = best
        .into_iter()
        .flat_map(|best| [("intermission-enemies", best.kills), ("intermission-secrets", best.secrets)]);
    let counts =
        counts.filter_map(|(id, pair)| pair.map(|[found, all]| format!("{} {found} / {all}", language.text(id))));
    [first].into_iter().chain(par).chain(counts).collect::<Vec<_>>().join(" · ")
}
