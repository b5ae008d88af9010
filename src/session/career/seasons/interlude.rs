//! Between two seasons: who goes up, and what the winter takes.

use super::{division_above, going_up};
use crate::domain::career::progress::Sequel;
use crate::domain::career::roster::RosterEntry;
use crate::domain::ids::{PlayerId, Tier};
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::game::Game;
use crate::session::career::story::Chapter;
use crate::text::{Text, say};

pub struct Interlude {
    pub is_promoted: bool,
    /// The next season's division.
    pub tier: Tier,
    pub verdict: String,
    pub chapters: Vec<Chapter>,
}

impl Interlude {
    /// `None` unless the game is between two seasons.
    pub fn of(game: &Game, text: &Text) -> Option<Self> {
        let view = game.current_view();
        let progress = view.progress().filter(|_| game.world().is_between_seasons())?;
        let is_promoted = view.sequel() == Some(Sequel::Promoted);
        let tier = Tier(progress.tier.0 + u32::from(is_promoted));
        // No twist may change the cap or the winter, so the next one's need not be known.
        let next_rules = game.roster()?.rules.for_season(progress.level, tier, None).ok()?;
        let next = next_rules.career.as_deref()?;
        let carried = RosterEntry::carried_by(view.me(), game.season(), &next_rules, next);

        let division = text.division_name(&next.ladder, tier);
        let promotion = division_above(&view, text).map(|above| Chapter {
            title: say!(text, "interlude-going-up", above = above),
            words: promoted(&view, text),
        });
        let winter = Chapter {
            title: say!(text, "interlude-winter"),
            words: [winter(&view.me().robots, &carried.robots, text), lost_tuning(view.me(), text)].concat(),
        };
        let kept = Chapter {
            title: say!(text, "interlude-kept"),
            words: say!(text, "interlude-keeps", cash = text.money_whole(carried.cash)),
        };
        Some(Self {
            is_promoted,
            tier,
            verdict: say!(
                text,
                "interlude-verdict",
                promoted = is_promoted,
                division = division,
                season = progress.season().0 + 1,
                seasons = progress.last_season.0
            ),
            chapters: promotion.into_iter().chain([winter, kept]).collect(),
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

fn winter(robots: &[Robot], afterwards: &[Robot], text: &Text) -> String {
    let weakened: Vec<(&Robot, &Robot)> =
        robots.iter().zip(afterwards).filter(|(before, after)| after.power < before.power).collect();
    let Some((_, first)) = weakened.first() else { return say!(text, "winter-takes-nothing") };
    let losses: Vec<String> = weakened
        .iter()
        .map(|(before, after)| {
            say!(text, "winter-loss", name = before.name, points = before.power - after.power)
        })
        .collect();
    say!(text, "winter-takes", most = first.power, losses = text.list(&losses))
}

/// A sentence with a space before it, or nothing.
fn lost_tuning(me: &Player, text: &Text) -> String {
    let gadgets = me.robots.iter().flat_map(|robot| &robot.build.gadgets).chain(&me.stable.locker);
    match gadgets.filter(|gadget| gadget.is_tuned).count() {
        0 => String::new(),
        count => format!(" {}", say!(text, "winter-untunes", count = count)),
    }
}
