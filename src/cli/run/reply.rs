//! Carries out a request, and makes its reply.

use serde::Serialize;
use serde_json::Value;

use super::request::{Rejection, Request};
use super::{quote, view};
use crate::domain::command::{Authority, Command};
use crate::domain::event::Event;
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
        events: Vec<&'a Event>,
        #[serde(skip_serializing_if = "Option::is_none")]
        offer: Option<Money>,
        #[serde(skip_serializing_if = "Option::is_none")]
        robot: Option<RobotId>,
    },
    View {
        view: Value,
    },
    Rules {
        rules: &'a Rules,
    },
    Quote(Value),
    Refused {
        error: &'static str,
        message: String,
    },
}

impl Responder {
    pub fn answer(&mut self, line: Result<&str, Rejection>) -> Reply<'_> {
        match line.and_then(Request::parse).and_then(|request| Ok(self.carry_out(request)?)) {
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
            Request::View => Body::View { view: view::describe(&self.game.current_view()) },
            Request::Rules => Body::Rules { rules: self.game.rules() },
            Request::Quote(command) => {
                Body::Quote(quote::describe(&self.game.current_view(), command.as_ref())?)
            }
            Request::Play(command) => self.play(&command)?,
        })
    }

    fn play(&mut self, command: &Command) -> Result<Body<'_>, Refusal> {
        self.game.referee(command)?;
        self.game.labels.unranked.insert(Unranked::Program);
        let (player, steps) = self.game.latest_steps().unwrap_or_default();
        let (offer, robot) = match steps.first().and_then(|own| own.events.first()) {
            Some(Event::OfferMade { offer, .. }) => (Some(*offer), None),
            Some(Event::RobotArrived { robot, .. }) => (None, Some(robot.id)),
            _ => (None, None),
        };
        let events = steps.iter().flat_map(|step| &step.events);
        Ok(Body::Done { events: events.filter(|event| event.is_visible_to(player)).collect(), offer, robot })
    }
}
