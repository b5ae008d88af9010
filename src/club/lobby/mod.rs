//! A visitor's way around the club: pages of things to do, in words, and what each leads to. Both front ends show
//! these values, and decide nothing themselves.

mod boards;
mod pages;
mod talk;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use strum::VariantArray;

pub use talk::Remark;

use super::records::AccountId;
use super::{Denied, Kind, Member, Pace, Person, Place, Stage, TableCard, TableId};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::Name;
use crate::domain::rules::Rules;
use crate::game::replay::Replay;
use crate::session::friends::explain_stable;
use crate::session::start::Challenge;
use crate::session::{Session, Surroundings};
use crate::store::stable_file;
use crate::text::{Language, Locale, Text, say};

/// Which page is open.
#[derive(Debug, Clone, PartialEq)]
pub enum Spot {
    Front,
    NewTable,
    /// A table of the visitor's that has not started. They are seated as soon as it does.
    Gathering(TableId),
    /// One that has.
    Seat(TableId),
    Leaving(TableId),
    Watching,
    Daily,
    Boards,
    DailyBoard(Challenge),
    Rivalries,
    Finished,
    People,
    Account,
    /// With the line that lets another computer in.
    Key(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Deed {
    Go(Spot),
    Back,
    Open(Kind),
    /// Takes a seat, or goes back to one.
    Join(TableId),
    JoinTown,
    Watch(TableId),
    Start(TableId),
    ChangePace(TableId),
    /// From one of the visitor's own Careers.
    Bring(TableId, PathBuf),
    BringCode(TableId),
    Leave(TableId),
    Daily(Challenge),
    Replay(TableId),
    OwnGames,
    /// Or stops muting.
    Mute(AccountId),
    AddKey,
    Settings,
    Speak(Language),
}

/// What is left for the front end to do after a deed.
pub enum Next {
    Stay,
    Tell(String),
    Play(Box<Session>),
    Replay(Box<Replay>),
    /// Ask for a stable's code, and [bring](Lobby::bring) it to this table.
    AskCode(TableId),
    OwnGames,
    Settings,
    Speak(Language),
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    /// Sentences that come before the entries.
    pub lead: Vec<String>,
    pub entries: Vec<Entry>,
    /// A line for the visitor to copy, which must stand apart.
    pub to_copy: Option<String>,
    /// Who stands in the picture, the visitor first.
    pub crowd: Vec<Name>,
    pub free_seats: usize,
}

#[derive(Default)]
pub struct Entry {
    pub name: String,
    /// A few words to go beside the name.
    pub note: String,
    /// A sentence or two, for someone who has never seen the game.
    pub about: String,
    /// A row of a board has none.
    pub deed: Option<Deed>,
    /// Whether it should catch the eye: a table that waits, or the visitor's own row.
    pub stands_out: bool,
}

/// What matters most on a page. Someone who only listens is interrupted when it changes, and for nothing less.
#[derive(Default, PartialEq)]
pub struct Pulse {
    invitations: Vec<TableId>,
    awaited: Option<TableCard>,
}

pub struct Lobby {
    member: Member,
    pub surroundings: Surroundings,
    spot: RefCell<Spot>,
    /// The number of the last remark that the visitor has had, and the table where it was said.
    heard: Cell<Option<(Option<TableId>, u64)>>,
}

impl Lobby {
    /// Someone whose link dropped at a table is on their way back to it; see [`Self::called_to_play`].
    pub fn enter(member: Member, locale: Locale) -> Self {
        let home = member.home();
        let surroundings = Surroundings {
            rescue_folder: home.saves_dir(),
            home,
            account: Some(member.account().name.clone()),
            locale,
            clock: member.club.0.clock.clone(),
        };
        let spot = if let Place::Table(id) = member.place() { Spot::Gathering(id) } else { Spot::Front };
        let lobby = Self { member, surroundings, spot: RefCell::new(spot.clone()), heard: Cell::new(None) };
        lobby.go(spot);
        lobby
    }

    pub fn member(&self) -> &Member {
        &self.member
    }

    pub fn spot(&self) -> Spot {
        self.spot.borrow().clone()
    }

    fn go(&self, spot: Spot) {
        if !matches!(spot, Spot::Gathering(_)) {
            self.member.go_to_lobby();
        }
        self.spot.replace(spot);
    }

    /// A seat is kept.
    pub fn back(&self) {
        self.go(match self.spot() {
            Spot::DailyBoard(_) | Spot::Rivalries | Spot::Finished => Spot::Boards,
            Spot::Leaving(id) => Spot::Seat(id),
            Spot::Key(_) => Spot::Account,
            _ => Spot::Front,
        });
    }

    /// After a game or a screen that the visitor chose to leave.
    pub fn come_back(&self) {
        self.go(self.spot());
    }

    /// The visitor's session, once the table at which they wait has started.
    pub fn called_to_play(&self, text: &Text) -> Option<Result<Box<Session>, String>> {
        let Spot::Gathering(id) = self.spot() else { return None };
        let card = self.member.table(id).filter(|card| card.is_mine);
        if card.as_ref().is_some_and(is_gathering) {
            return None;
        }
        let seated = match card {
            Some(_) => self.member.sit(id, &self.surroundings).map_err(|denied| denied.describe(text)),
            None => Err(say!(text, "lobby-table-gone")),
        };
        match seated {
            Ok(_) => _ = self.spot.replace(Spot::Front),
            Err(_) => self.go(Spot::Front),
        }
        Some(seated.map(Box::new))
    }

    /// Gives the reason if it cannot be done.
    pub fn carry_out(&self, deed: Deed, text: &Text) -> Result<Next, String> {
        let (member, why) = (&self.member, |denied: Denied| denied.describe(text));
        match deed {
            Deed::Go(spot) => self.go(spot),
            Deed::Back => self.back(),
            Deed::Open(kind) => self.go(Spot::Gathering(member.open(kind, Pace::Usual).map_err(why)?)),
            Deed::Join(id) => {
                member.join(id).map_err(why)?;
                self.go(Spot::Gathering(id));
            }
            Deed::JoinTown => self.go(Spot::Gathering(member.join_town().map_err(why)?)),
            Deed::Daily(challenge) => self.go(Spot::Gathering(member.daily(challenge).map_err(why)?)),
            Deed::Watch(id) => {
                return Ok(Next::Play(Box::new(member.watch(id, &self.surroundings).map_err(why)?)));
            }
            Deed::Start(id) => member.start(id).map_err(why)?,
            Deed::ChangePace(id) => return self.change_pace(id, text),
            Deed::Bring(id, save) => {
                let stable = stable_file::read(&save, Rules::built_in_career());
                return self
                    .bring(id, stable.map_err(|error| explain_stable(&error, text))?, text)
                    .map(Next::Tell);
            }
            Deed::BringCode(id) => return Ok(Next::AskCode(id)),
            Deed::Leave(id) => {
                member.leave(id).map_err(why)?;
                self.go(Spot::Front);
            }
            Deed::Replay(id) => return Ok(Next::Replay(Box::new(member.replay(id).map_err(why)?))),
            Deed::OwnGames => return member.go_to_own_games().map(|()| Next::OwnGames).map_err(why),
            Deed::Mute(account) => return self.switch_mute(account, text).map(Next::Tell),
            Deed::AddKey => {
                let now = self.surroundings.clock.unix_time();
                let line = member.club.records().invite_again(member.account().id, now);
                self.go(Spot::Key(line.map_err(|_| say!(text, "trouble-at-the-host"))?));
            }
            Deed::Settings => return Ok(Next::Settings),
            Deed::Speak(language) => return Ok(Next::Speak(language)),
        }
        Ok(Next::Stay)
    }

    fn change_pace(&self, id: TableId, text: &Text) -> Result<Next, String> {
        let now = self.member.table(id).ok_or_else(|| say!(text, "lobby-table-gone"))?.pace;
        let pace =
            Pace::VARIANTS.iter().cycle().skip_while(|&&pace| pace != now).nth(1).copied().unwrap_or(now);
        self.member.set_pace(id, pace).map_err(|denied| denied.describe(text))?;
        Ok(Next::Tell(say!(text, "lobby-pace-is", pace = pace.name(text))))
    }

    /// Gives what to tell the visitor, either way.
    pub fn bring(&self, id: TableId, stable: SharedStable, text: &Text) -> Result<String, String> {
        let robots = Vec::from_iter(stable.robots.iter().map(|robot| text.name(&robot.name)));
        self.member.bring(id, stable).map_err(|denied| denied.describe(text))?;
        Ok(say!(text, "lobby-brought", robots = text.list(&robots)))
    }

    /// Everyone who is on, the visitor first.
    fn people(&self) -> Vec<Person> {
        let (mut people, me) = (self.member.people(), self.member.account().id);
        if let Some(place) = people.iter().position(|person| person.id == me) {
            people[..=place].rotate_right(1);
        }
        people
    }

    pub fn pulse(&self) -> Pulse {
        match self.spot() {
            Spot::Front => {
                let invitations = self.member.tables().into_iter().filter(is_inviting).map(|card| card.id);
                Pulse { invitations: invitations.collect(), awaited: None }
            }
            Spot::Gathering(id) => Pulse { invitations: Vec::new(), awaited: self.member.table(id) },
            _ => Pulse::default(),
        }
    }
}

fn is_gathering(card: &TableCard) -> bool {
    matches!(card.stage, Stage::Gathering)
}

fn is_inviting(card: &TableCard) -> bool {
    is_gathering(card) && card.may_join() && !card.is_mine
}
