//! The town, the bounds and the winter. Robots have power 40, and the first day's cap is 42.

mod bounds;
mod contracts;
mod deals;
mod fairness;
mod fights;
mod grid;
mod hindsight;
mod map;
mod partners;
mod perks;
mod rehearsal;
mod shops;
mod walk;
mod winter;
mod yard;

pub use super::setup::*;
pub use crate::domain::career::town::{Stock, Stop};
pub use crate::domain::event::Income;
pub use crate::domain::ids::StopId;
pub use crate::domain::rules::StopKind;

pub const LEAVE: Command = Command::Leave {};

pub fn visit(stop: u32) -> Command {
    Command::Visit { stop: StopId(stop) }
}

/// A layer whose only stops are of these kinds. With one kind, each row has one stop, on the left.
pub fn only(kinds: &[&str]) -> String {
    let site = |kind: &&str| {
        let own = match *kind {
            "workshop" | "exchange" => "choices = 2",
            "dealer" => "choices = 1, coin = 'OMN', family = 'scrap'",
            "scout" => {
                "choices = 1, answers = [{ say.en = 'a', then.en = 'b', deal = { pin = true, dry_runs = 2 } }]"
            }
            _ => "choices = 1",
        };
        let words = "name.en = 'A', keeper = 'B', face = 'c', lines = [{ en = 'd' }]";
        format!("{{ id = '{kind}', kind = '{kind}', weights = [1, 1, 1], {words}, {own} }}")
    };
    format!("career.town.stops = [{}]", Vec::from_iter(kinds.iter().map(site)).join(", "))
}

/// The town's fixture with only these kinds of stop, and these layers over it.
#[track_caller]
pub fn town_under(kinds: &[&str], layers: &[&str]) -> Rules {
    let stops = only(kinds);
    let fixtures = [include_str!("../fixture.toml"), include_str!("fixture.toml"), stops.as_str()];
    career_under(&[&fixtures[..], layers].concat())
}

#[track_caller]
pub fn town_rules(kinds: &[&str], layer: &str) -> Rules {
    town_under(kinds, &[layer])
}

impl Scene {
    /// The first morning, at the edge of town.
    pub fn in_town_under(rules: Rules) -> Self {
        let mut scene = Self::at_refit_under(rules);
        scene.go_to(Decision::Action);
        scene
    }

    #[track_caller]
    pub fn in_town(kinds: &[&str], layer: &str) -> Self {
        Self::in_town_under(town_rules(kinds, layer))
    }

    /// At the first stop, which is of this kind.
    #[track_caller]
    pub fn at(kind: &str, layer: &str) -> Self {
        let mut scene = Self::in_town(&[kind], layer);
        scene.play(visit(1));
        scene
    }

    /// At the first night's refit, after a day in which every stop was passed.
    pub fn in_the_evening(layer: &str) -> Self {
        let mut scene = Self::in_town(&["exchange"], layer);
        scene.go_to(Decision::Refit);
        scene
    }

    pub fn stop(&self, id: u32) -> &Stop {
        self.world.town().and_then(|town| town.stop(StopId(id))).expect("the stop is on the map")
    }

    pub fn edit_stop(&mut self, id: u32) -> &mut Stop {
        let town = self.world.division.as_mut().and_then(|division| division.town.as_mut()).expect("a town");
        town.stops.iter_mut().find(|stop| stop.id == StopId(id)).expect("the stop is on the map")
    }

    /// One of a stop's robots, given this power.
    pub fn house(&mut self, stop: u32, place: usize, power: &str) -> RobotId {
        let robot = &mut self.edit_stop(stop).robots[place];
        robot.power = v(power);
        robot.id
    }

    /// Leaves, and takes the next row's first stop.
    pub fn walk_on(&mut self) {
        self.play(LEAVE);
        let row = self.world.town().expect("a town").row.0;
        self.play(visit(3 * row - 2));
    }

    pub fn next_morning(&mut self) {
        let today = self.world.day;
        self.move_on_until(|scene| scene.world.day > today);
        self.go_to(Decision::Action);
    }

    /// Plays tonight's match, and gives the events that end it.
    pub fn end_match(&mut self, is_won: bool) -> Vec<Event> {
        let first_event = self.log.len();
        self.play_matches(|_| if is_won { ME } else { RIVAL });
        self.log[first_event..].to_vec()
    }

    pub fn give_perk(&mut self, id: &str) {
        self.world.players[ME.index()].stable.perks.push(v(id));
    }
}

/// What the person was paid for this among some events.
pub fn earned(events: &[Event], what: Income) -> Money {
    let all = all!(events, Event::Earned { player: ME, amount, from } => (from, amount));
    all.into_iter().filter(|&(from, _)| from == what).map(|(_, amount)| amount).sum()
}
