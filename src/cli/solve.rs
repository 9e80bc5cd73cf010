//! `niebla solve`: searches for orders that solve a Timeline level.

use super::CommandContext;
use crate::input::Mode;
use crate::rules::timeline::solver::{self, FINE, Verdict};
use crate::rules::timeline::{Heading, Order, TimedOrder, Trajectory};
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in Timeline level's name, or a .lvl file
    level: PathBuf,
    /// Give up after looking at this many moments; each million takes up to 70 MB
    #[arg(long, value_name = "N", default_value_t = 5_000_000, value_parser = clap::value_parser!(u32).range(1..=2_000_000_000))]
    effort: u32,
}

#[derive(Serialize)]
struct SolveReport {
    solved: bool,
    verdict: &'static str,
    orders: Vec<OrderStep>,
    shifts: Vec<StoneShift>,
    checkpoints: Vec<CheckpointSetting>,
    arrives_at: Option<u32>,
    unchecked: Vec<String>,
    moments: u32,
    seconds: f64,
}

#[derive(Serialize)]
struct OrderStep {
    instant: u32,
    order: &'static str,
}

#[derive(Serialize)]
struct StoneShift {
    instant: u32,
    /// The stone's number, counted from 1 in the order of the level file's lines.
    stone: u8,
}

#[derive(Serialize)]
struct CheckpointSetting {
    instant: u32,
    /// The checkpoint's number, counted as the stones are.
    checkpoint: u8,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let source = context.vfs.load_puzzle(&context.level_name(Some(&arguments.level), Some(Mode::Timeline))?)?;
    let puzzle = &source.puzzle;
    let start = Instant::now();
    let budget = solver::SearchBudget::new(arguments.effort);
    let (verdict, steps, unchecked) = match solver::solve(puzzle, &budget) {
        Verdict::Solved { steps, .. } => {
            let stones = steps.iter().any(|step| matches!(step.order, Order::Shift(_)));
            let checkpoints = steps.iter().any(|step| matches!(step.order, Order::Checkpoint(_)));
            let caveats = [
                Some("whether the player can reach each order's instant"),
                stones.then_some("whether the player can reach each stone at its instant"),
                checkpoints.then_some("whether the player can reach each checkpoint at its instant"),
                Some("whether the player can reach the goal"),
                Some("whether fewer orders would do"),
            ];
            ("solved", Some(steps), caveats.into_iter().flatten().map(String::from).collect())
        }
        Verdict::Impossible => {
            let [across, up] = FINE.cell_size;
            (
                "impossible",
                None,
                vec![format!("ways that hang on less than {across} across or {up} up, as such places count as one")],
            )
        }
        Verdict::GaveUp => ("gave_up", None, vec!["the ways that were left; a larger --effort goes on longer".into()]),
    };
    let mut orders = Vec::new();
    let mut shifts = Vec::new();
    let mut checkpoints = Vec::new();
    for &TimedOrder { instant, order } in steps.iter().flatten() {
        let order = match order {
            Order::Move(Heading::Forward) => "forward",
            Order::Move(Heading::Back) => "back",
            Order::Move(Heading::Stop) => "stop",
            Order::Jump => "jump",
            Order::Shift(stone) => {
                shifts.push(StoneShift { instant, stone: stone + 1 });
                continue;
            }
            Order::Checkpoint(checkpoint) => {
                checkpoints.push(CheckpointSetting { instant, checkpoint: checkpoint + 1 });
                continue;
            }
        };
        orders.push(OrderStep { instant, order });
    }
    let arrives_at = steps.and_then(|steps| Trajectory::new(puzzle, &steps.into()).arrival_instant());
    let moments = arguments.effort - budget.into_inner();
    let seconds = start.elapsed().as_secs_f64();
    context.options.print(&SolveReport {
        solved: arrives_at.is_some(),
        verdict,
        orders,
        shifts,
        checkpoints,
        arrives_at,
        unchecked,
        moments,
        seconds,
    })
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.arrives_at, self.verdict) {
            (Some(instant), _) => writeln!(f, "Solved: the flatter is home at instant {instant}.")?,
            (None, "impossible") => writeln!(f, "Impossible: no orders bring the flatter home.")?,
            (None, _) => writeln!(f, "Gave up after {} moments: there may still be a way.", self.moments)?,
        }
        let shifts = self.shifts.iter().map(|shift| (shift.instant, format!("shift stone {}", shift.stone)));
        let checkpoints =
            self.checkpoints.iter().map(|set| (set.instant, format!("set checkpoint {}", set.checkpoint)));
        let orders = self.orders.iter().map(|step| (step.instant, step.order.into()));
        let mut steps: Vec<_> = orders.chain(shifts).chain(checkpoints).collect();
        steps.sort_by_key(|step| step.0);
        steps.iter().try_for_each(|(instant, step)| writeln!(f, "{instant:>8}  {step}"))?;
        write!(f, "Not checked: {}.", self.unchecked.join("; "))
    }
}
