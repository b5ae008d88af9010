//! Between two seasons: who goes up, and how the stable comes out of the winter as its choices stand.

use super::winter::{NextSeason, heirs, perks};
use super::{division_above, going_up};
use crate::domain::career::carrying::power_after_winter;
use crate::domain::career::roster::RosterEntry;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::session::career::story::Chapter;
use crate::text::{Text, say};

pub struct Interlude {
    pub verdict: String,
    /// Nobody goes up from the top division.
    pub promotion: Option<Chapter>,
    /// What becomes of the robots, and what the stable starts with.
    pub chapters: [Chapter; 2],
}

impl Interlude {
    /// `None` outside a Career.
    pub fn of(view: &View, next: &NextSeason, text: &Text) -> Option<Self> {
        let progress = view.progress()?;
        let promotion = division_above(view, text).map(|above| Chapter {
            title: say!(text, "interlude-going-up", above = above),
            words: promoted(view, text),
        });
        let robots =
            Vec::from_iter([lost_power(view, next, text)].into_iter().chain(heirs::chosen(view, text)));

        let carried = RosterEntry::carried_by(view.me(), progress.season(), &next.rules, next.career());
        let gadgets = view.winter().map_or(0, |winter| winter.packed.len());
        let kept = say!(text, "interlude-keeps", cash = text.money_whole(carried.cash), gadgets = gadgets);
        let kept = Vec::from_iter([kept].into_iter().chain(perks::held_in_a_line(view, text)));
        Some(Self {
            verdict: say!(
                text,
                "interlude-verdict",
                promoted = next.is_promoted,
                division = text.division_name(&next.career().ladder, next.tier),
                season = progress.season().0 + 1,
                seasons = progress.last_season.0
            ),
            promotion,
            chapters: [
                Chapter { title: say!(text, "interlude-robots"), words: robots.join(" ") },
                Chapter { title: say!(text, "interlude-kept"), words: kept.join(" ") },
            ],
        })
    }
}

/// Each of those who go up, and by which right.
fn promoted(view: &View, text: &Text) -> String {
    let champion = view.division().and_then(|division| division.champion());
    let top = view.division_table().first().map(|row| row.player);
    let told = |player: PlayerId| {
        let right = match Some(player) {
            seat if seat == champion => "champion",
            seat if seat == top => "top",
            _ => "finalist",
        };
        say!(text, "interlude-promoted", name = text.player(view, player), right = right)
    };
    text.list(&going_up(view).into_iter().map(told).collect::<Vec<_>>()) + "."
}

fn lost_power(view: &View, next: &NextSeason, text: &Text) -> String {
    let kept = |robot: &Robot| power_after_winter(robot, next.career());
    let weakened = Vec::from_iter(view.me().robots.iter().filter(|robot| kept(robot) < robot.power));
    let Some(first) = weakened.first() else { return say!(text, "winter-takes-nothing") };
    let loss =
        |robot: &&Robot| say!(text, "winter-loss", name = robot.name, points = robot.power - kept(robot));
    say!(
        text,
        "winter-takes",
        most = kept(first),
        losses = text.list(&Vec::from_iter(weakened.iter().map(loss)))
    )
}
