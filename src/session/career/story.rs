//! How a Career's season is told once it is over.

use super::division;
use super::ring::match_name;
use super::seasons::division_above;
use crate::domain::career::division::{MatchResult, Stage};
use crate::domain::career::progress::Sequel;
use crate::domain::career::ring::Match;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::news;
use crate::text::{Text, say};

pub struct Story {
    pub is_champion: bool,
    /// Champion, or how far the player came.
    pub verdict: String,
    /// Set if the player goes up.
    pub promotion: Option<String>,
    pub best_robot: Option<Robot>,
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub title: String,
    pub words: String,
}

impl Story {
    /// It solves each of the player's matches. `None` outside a Career.
    pub fn of(journal: &[Step], view: &View, text: &Text) -> Option<Self> {
        let champion = view.division()?.champion();
        let best_robot = view.me().robots.iter().max_by_key(|robot| (robot.rounds_won, robot.wins));
        let chapters = [
            (say!(text, "story-best-robot"), best_robot.map(|robot| tribute(robot, journal, view, text))),
            (say!(text, "story-turning-point"), turning_point(journal, view, text)),
            (say!(text, "story-winner"), champion.and_then(|champion| title_run(champion, view, text))),
        ];
        Some(Self {
            is_champion: champion == Some(view.me().id),
            verdict: verdict(view, text),
            promotion: division_above(view, text)
                .filter(|_| view.sequel() == Some(Sequel::Promoted))
                .map(|above| say!(text, "story-promoted", above = above)),
            best_robot: best_robot.cloned(),
            chapters: chapters
                .into_iter()
                .filter_map(|(title, words)| Some(Chapter { title, words: words? }))
                .collect(),
        })
    }
}

pub fn verdict(view: &View, text: &Text) -> String {
    let last = division::season_of(view.me().id, view).pop();
    match last.map(|meeting| (meeting.stage, meeting.is_won())) {
        Some((Stage::Final, Some(true))) => say!(text, "story-champion"),
        Some((Stage::Final, _)) => say!(text, "story-finalist"),
        Some((Stage::SemiFinals, _)) => say!(text, "story-semi-finalist"),
        _ => say!(text, "story-placed", place = text.ordinal(view.my_rank()), players = view.players().len()),
    }
}

/// `Dynamo (wedge, Grudge, Last Word)`.
fn with_its_build(robot: &Robot, view: &View, text: &Text) -> String {
    let mut parts = Vec::from_iter(robot.build.weapon.map(|weapon| text.weapon(weapon)));
    if let Some(career) = view.career() {
        parts.extend(robot.build.gadgets.iter().map(|&gadget| text.owned_gadget(gadget, career)));
    }
    say!(text, "story-robot", name = robot.name, build = parts.join(", "))
}

/// A robot's own count of fights runs on through a Career, so this season's come from the journal.
fn tribute(robot: &Robot, journal: &[Step], view: &View, text: &Text) -> String {
    let fights = news::fights_of(view.me().id, journal);
    let wins = fights.filter(|fight| fight.robot == robot.id && fight.won).count();
    say!(
        text,
        "story-tribute",
        robot = with_its_build(robot, view, text),
        rounds = robot.rounds_won,
        wins = wins
    )
}

/// Each of the player's results, with the chance that they had as the match began.
fn results_with_chances(journal: &[Step], view: &View) -> Vec<(MatchResult, Rate)> {
    let me = view.me().id;
    let chance_in = |played: &Match| {
        let corner = played.corner_of(me)?;
        Some(view.solver(&played.benches)?.chance(&played.ring, corner))
    };
    let mut chance = None;
    let mut results = Vec::new();
    for event in journal.iter().flat_map(|step| &step.events) {
        match event {
            Event::MatchesBegan { matches, .. } => chance = matches.iter().find_map(chance_in),
            Event::MatchEnded { result, .. } if result.is_of(me) => {
                results.extend(chance.map(|chance| (*result, chance)));
            }
            _ => {}
        }
    }
    results
}

/// For a champion, the win that was least likely. For anyone else, the result that was.
fn turning_point(journal: &[Step], view: &View, text: &Text) -> Option<String> {
    let me = view.me().id;
    let mut results = results_with_chances(journal, view);
    if view.division()?.champion() == Some(me) {
        results.retain(|(result, _)| result.winner == me);
    }
    let likelihood = |&(result, chance): &(MatchResult, Rate)| {
        if result.winner == me { chance } else { chance.complement() }
    };
    let (result, chance) = results.into_iter().min_by_key(likelihood)?;
    let has_won = result.winner == me;
    Some(say!(
        text,
        "story-upset",
        stage = match_name(result.stage, text),
        won = has_won,
        name = text.player(view, if has_won { result.loser } else { result.winner }),
        score = format!("{}–{}", result.rounds[0], result.rounds[1]),
        chance = text.chance(chance)
    ))
}

/// Where the champion finished in the table, how the final went, and the robot that did most.
fn title_run(champion: PlayerId, view: &View, text: &Text) -> Option<String> {
    let last = division::season_of(champion, view).pop()?;
    let is_mine = champion == view.me().id;
    let run = say!(
        text,
        "story-title-run",
        you = is_mine,
        who = text.player(view, champion),
        place = division::place(champion, view, text)?,
        name = text.player(view, last.players[1]),
        score = last.score()?
    );
    let star = view.player(champion)?.robots.iter().max_by_key(|robot| robot.rounds_won).filter(|_| !is_mine);
    Some(match star {
        Some(star) => {
            format!(
                "{run} {}",
                say!(text, "story-star", robot = with_its_build(star, view, text), power = star.power)
            )
        }
        None => run,
    })
}
