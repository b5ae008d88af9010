//! Carries out a request, and makes its reply.

use std::sync::Arc;

use serde::Serialize;

use super::parts::{self, Parts};
use super::request::{Rejection, Request, RequestId};
use crate::api::event::Event;
use crate::api::quote::Quote;
use crate::api::view::View;
use crate::domain::command::{Authority, Command};
use crate::domain::ids::{PlayerId, RobotId, Seed};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::Rules;
use crate::domain::units::{Money, Rate};
use crate::game::Game;
use crate::game::labels::Unranked;

/// Who is asking.
#[derive(Clone, Copy)]
pub struct Asker {
    /// The awaited one, unless the game is over.
    pub seat: PlayerId,
    pub is_referee: bool,
}

/// What came of a request. Whoever serves the game makes the reply, since that may have to wait.
pub enum Served {
    Looked(Body),
    Played(Command),
    WantsNextGame(Option<Seed>),
}

#[derive(Serialize)]
pub struct Reply {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<RequestId>,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Body {
    Done {
        events: Vec<Event>,
        #[serde(skip_serializing_if = "Option::is_none")]
        offer: Option<Money>,
        #[serde(skip_serializing_if = "Option::is_none")]
        robot: Option<RobotId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        chance: Option<Rate>,
    },
    View {
        view: Box<View>,
    },
    PartsOfView {
        view: Parts,
    },
    Rules {
        rules: Arc<Rules>,
    },
    Options {
        options: Vec<Command>,
    },
    Quote(Quote),
    Refused {
        error: &'static str,
        message: String,
    },
}

impl Body {
    /// For a command whose own events come first among these.
    pub fn done(events: Vec<Event>) -> Self {
        let (offer, robot, chance) = match events.first() {
            Some(Event::OfferMade { offer, .. }) => (Some(*offer), None, None),
            Some(Event::RobotArrived { robot, .. }) => (None, Some(robot.id), None),
            Some(Event::DryRunMade { chance, .. }) => (None, None, Some(*chance)),
            _ => (None, None, None),
        };
        Self::Done { events, offer, robot, chance }
    }
}

impl Reply {
    pub fn new(id: Option<RequestId>, body: Result<Body, Rejection>) -> Self {
        let ok = body.is_ok();
        Self {
            ok,
            id,
            body: body.unwrap_or_else(|Rejection { code, message }| Body::Refused { error: code, message }),
        }
    }

    pub fn line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a reply holds nothing that JSON cannot");
        line.push(b'\n');
        line
    }
}

pub fn no_more_games(why: &str) -> Rejection {
    Rejection::new("no_more_games", why)
}

pub fn serve(
    line: Result<&str, Rejection>,
    game: &mut Game,
    asker: Asker,
) -> (Option<RequestId>, Result<Served, Rejection>) {
    let (id, request) = line.map_or_else(|unread| (None, Err(unread)), |line| Request::read(line, game));
    (id, request.and_then(|request| carry_out(request, game, asker)))
}

fn carry_out(request: Request, game: &mut Game, asker: Asker) -> Result<Served, Rejection> {
    if let Request::Play(command) | Request::Quote(Some(command)) = &request {
        ensure(asker.is_referee || command.authority() != Authority::Referee, || Refusal::RefereeOnly)?;
    }
    Ok(Served::Looked(match request {
        Request::View(None) => Body::View { view: Box::new(game.view_of(asker.seat)?) },
        Request::View(Some(wanted)) => {
            Body::PartsOfView { view: parts::of(&game.view_of(asker.seat)?, &wanted)? }
        }
        Request::Rules => Body::Rules { rules: Arc::clone(game.rules()) },
        Request::Options => Body::Options { options: game.options() },
        Request::Quote(Some(command)) => Body::Quote(game.quote_for_referee(&command)?),
        Request::Quote(None) => Body::Quote(Quote::FREE),
        Request::NextGame(seed) if game.is_over() => return Ok(Served::WantsNextGame(seed)),
        Request::NextGame(_) => {
            return Err(Rejection::new("game_not_over", "This game is not over. Play it to its end first."));
        }
        Request::Play(command) => {
            game.referee(&command)?;
            game.labels.unranked.insert(Unranked::Program);
            return Ok(Served::Played(command));
        }
    }))
}
