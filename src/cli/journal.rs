//! A game's journal, printed as text, JSON, CSV or a log of attempts.

use std::io::{self, Write};

use serde::Serialize;

use super::environment;
use super::output::{Failure, Outcome};
use crate::domain::career::build::Build;
use crate::domain::career::ring::{Corner, Round};
use crate::domain::command::{Command, Funds};
use crate::domain::event::Event;
use crate::domain::ids::{Maker, Name, PlayerId, RobotId, RuleSetId, TournamentId};
use crate::domain::json;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::Step;
use crate::text::Text;

/// Visits each step with its number, and the game as the step left it.
fn each_step(game: &Game, mut visit: impl FnMut(usize, &Step, &View) -> Outcome) -> Outcome {
    let mut state = game.origin().clone();
    game.journal().iter().try_for_each(|step| {
        let number = state.steps + 1;
        let broken = |cause| {
            Failure::new(format_args!(
                "step {number} cannot be followed: {cause}. `verify` says what was changed."
            ))
        };
        state.fold(step).map_err(|unsound| broken(unsound.0))?;
        visit(number, step, &state.view(game.host()).ok_or_else(|| broken("nobody is playing"))?)
    })
}

fn narration(text: &Text, step: &Step, view: &View) -> Vec<String> {
    let line = |event: &Event| match event {
        // A game shows these two in the ring and at the refit, so they have no line of news.
        Event::RoundFought { robots, round, .. } => round_line(text, *robots, round, view),
        Event::Rebuilt { robot, build, .. } if !crate::text::rebuilds_are_told(&step.events) => {
            build_line(text, *robot, build, view)
        }
        _ => text.event_among(event, &step.events, view),
    };
    let mut lines: Vec<_> = step.events.iter().filter_map(line).collect();
    if step.adopted_rules().is_some() {
        lines.insert(0, "New rules are adopted.".into());
    } else if let (Command::Wait { ticks }, true) = (&step.command, step.is_by(view.me().id)) {
        lines.push(format!("You wait {ticks} {}.", if *ticks == 1 { "tick" } else { "ticks" }));
    }
    lines
}

fn round_line(text: &Text, robots: [RobotId; 2], round: &Round, view: &View) -> Option<String> {
    let entrant = |corner: Corner| {
        let boost = if round.picks[corner.index()].boost { " with a boost" } else { "" };
        Some(format!("{}{boost}", view.robot(robots[corner.index()])?.name))
    };
    let (winner, loser) = (entrant(round.winner)?, entrant(round.winner.other())?);
    let score = text.score([2, u32::from(round.draws.len() > 2)]);
    let chance = if round.winner == Corner::Red { round.chance } else { Rate::ONE - round.chance };
    Some(format!("In the ring, {winner} beat {loser} {score}, at {} a draw.", text.chance(chance)))
}

fn build_line(text: &Text, robot: RobotId, build: &Build, view: &View) -> Option<String> {
    let career = view.career()?;
    let weapon = build.weapon.map(|weapon| text.weapon(weapon));
    let gadgets = build.gadgets.iter().map(|&gadget| text.owned_gadget(gadget, career));
    let parts: Vec<_> = weapon.into_iter().chain(gadgets).collect();
    Some(format!("{} now carries: {}.", view.robot(robot)?.name, parts.join(", ")))
}

pub fn write_text(game: &Game, out: &mut dyn Write) -> Outcome {
    let text = Text::english();
    writeln!(out, "{}, seed {}, {} steps", game.host_view().me().name, game.seed(), game.steps_played())?;
    each_step(game, |number, step, view| {
        let day = view.day().max(Day(1));
        narration(&text, step, view).iter().try_for_each(|line| {
            let time = text.time_of_day(view.rules(), day, step.at);
            Ok(writeln!(out, "{number:>5}  day {day} {time}  {line}")?)
        })
    })
}

pub fn write_json(game: &Game, out: &mut dyn Write) -> Outcome {
    out.write_all(b"[")?;
    for (index, content) in game.journal().iter().enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        let fields = json::text(content);
        write!(out, "{{\"step\":{},{}", game.origin().steps + index + 1, &fields["{".len()..])?;
    }
    Ok(out.write_all(b"\n]\n")?)
}

pub fn write_csv(game: &Game, out: &mut dyn Write) -> Outcome {
    write_rows(game, &mut csv::WriterBuilder::new(), '.', out)
}

/// Without the mark Excel reads UTF-8 as Windows-1252, and where decimals take a comma it splits at `;`.
pub fn write_for_spreadsheets(game: &Game, out: &mut dyn Write) -> Outcome {
    let locale = environment::locale();
    let (_, point) = locale.separators(locale.language.unwrap_or_default());
    let mut format = csv::WriterBuilder::new();
    format.terminator(csv::Terminator::CRLF).delimiter(if point == ',' { b';' } else { b',' });
    out.write_all("\u{feff}".as_bytes())?;
    write_rows(game, &mut format, point, out)
}

fn write_rows(game: &Game, format: &mut csv::WriterBuilder, point: char, out: &mut dyn Write) -> Outcome {
    let text = Text::english();
    let sum = |amount: Money| amount.to_string().replace('.', &point.to_string());
    let mut table = format.quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    let mut write_row = |cells: [&str; 11]| {
        table.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write_row([
        "step",
        "day",
        "tick",
        "at",
        "actor",
        "name",
        "command",
        "events",
        "cash",
        "net_worth",
        "text",
    ])?;
    each_step(game, |number, step, view| {
        let events: Vec<&str> = step.events.iter().map(Into::into).collect();
        Ok(write_row([
            &number.to_string(),
            &view.day().max(Day(1)).to_string(),
            &view.tick().0.to_string(),
            &step.at.0.to_string(),
            &step.actor.map(|actor| actor.to_string()).unwrap_or_default(),
            &inert(step.actor.map(|actor| text.player(view, actor)).unwrap_or_default()),
            (&step.command).into(),
            &events.join(" "),
            &sum(view.me().cash),
            &sum(view.net_worth()),
            &inert(narration(&text, step, view).join(" ")),
        ])?)
    })?;
    Ok(table.flush()?)
}

/// Keeps a spreadsheet from running a cell as a formula.
fn inert(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[derive(Serialize)]
struct AttemptLine<'a> {
    /// Padded, so that the ids sort in the order in which the attempts were made.
    id: String,
    tournament: TournamentId,
    rule_set_id: Option<RuleSetId>,
    player: Option<&'a Name>,
    player_id: PlayerId,
    team: Option<&'a str>,
    day: Day,
    second: Seconds,
    bet: Money,
    win: Money,
    maker: Maker,
    opponent: Option<RobotId>,
    funds: Funds,
    quests: u32,
}

pub fn write_attempts(game: &Game, out: &mut dyn Write) -> Outcome {
    each_step(game, |_, step, view| {
        for event in &step.events {
            let Event::Attempted { player, tournament, attempt } = *event else { continue };
            let profile = view.player(player);
            let line = AttemptLine {
                id: format!("a{:08}", attempt.id.0),
                tournament,
                rule_set_id: view.edition(tournament).map(|edition| edition.rule_set_id),
                player: profile.map(|profile| profile.name),
                player_id: player,
                team: profile.map(|profile| view.team_name(profile.team)),
                day: attempt.day,
                second: attempt.second,
                bet: attempt.bet,
                win: attempt.win,
                maker: attempt.maker,
                opponent: attempt.opponent,
                funds: attempt.funds,
                quests: attempt.quests,
            };
            serde_json::to_writer(&mut *out, &line)?;
            out.write_all(b"\n")?;
        }
        Ok(())
    })
}
