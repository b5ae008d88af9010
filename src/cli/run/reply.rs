//! Carries out a request, and makes its reply.

use serde::Serialize;

use super::request::{Rejection, Request};
use crate::api::event::Event;
use crate::api::quote::Quote;
use crate::api::view::View;
use crate::domain::command::{Authority, Command};
use crate::domain::ids::RobotId;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::Rules;
use crate::domain::units::Money;
use crate::game::Game;
use crate::game::labels::Unranked;

pub struct Responder {
    pub game: Game,
    pub referee: bool,
}

#[derive(Serialize)]
pub struct Reply<'a> {
    ok: bool,
    #[serde(flatten)]
    body: Body<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body<'a> {
    Done {
        events: Vec<Event>,
        #[serde(skip_serializing_if = "Option::is_none")]
        offer: Option<Money>,
        #[serde(skip_serializing_if = "Option::is_none")]
        robot: Option<RobotId>,
    },
    View {
        view: Box<View>,
    },
    Rules {
        rules: &'a Rules,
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

impl Responder {
    pub fn answer(&mut self, line: Result<&str, Rejection>) -> Reply<'_> {
        match line
            .and_then(|line| Request::parse(line, &self.game))
            .and_then(|request| Ok(self.carry_out(request)?))
        {
            Ok(body) => Reply { ok: true, body },
            Err(Rejection { code, message }) => {
                Reply { ok: false, body: Body::Refused { error: code, message } }
            }
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<Body<'_>, Refusal> {
        if let Request::Play(command) | Request::Quote(Some(command)) = &request {
            ensure(self.referee || command.authority() != Authority::Referee, || Refusal::RefereeOnly)?;
        }
        Ok(match request {
            Request::View => Body::View { view: Box::new(self.game.view()) },
            Request::Rules => Body::Rules { rules: self.game.rules() },
            Request::Options => Body::Options { options: self.game.options() },
            Request::Quote(Some(command)) => Body::Quote(self.game.quote_for_referee(&command)?),
            Request::Quote(None) => Body::Quote(Quote::FREE),
            Request::Play(command) => self.play(&command)?,
        })
    }

    fn play(&mut self, command: &Command) -> Result<Body<'_>, Refusal> {
        self.game.referee(command)?;
        self.game.labels.unranked.insert(Unranked::Program);
        let events = self.game.last_events();
        let (offer, robot) = match events.first() {
            Some(Event::OfferMade { offer, .. }) => (Some(*offer), None),
            Some(Event::RobotArrived { robot, .. }) => (None, Some(robot.id)),
            _ => (None, None),
        };
        Ok(Body::Done { events, offer, robot })
    }
}
