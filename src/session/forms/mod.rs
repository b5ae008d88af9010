//! The moves that need something typed or picked. A form holds its questions and suggestions, and
//! works out what any answers would come to. Both front ends can show any form.

mod coins;
mod fights;
mod naming;
mod robots;

pub use coins::{OrderUnit, gift, order, tip};
pub use fights::{run_of_fights, stake};
pub use naming::rename;
pub use robots::{bid, build_up, repair};

use super::player_move::{Next, PlayerMove};
use super::problem::Problem;
use super::questions::{Answers, Questions};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::text::Text;

type Weigh = dyn Fn(&Answers, &mut Facts) -> Result<PlayerMove, Problem>;

pub struct Form {
    pub title: String,
    /// What submitting it is called: the message `do-<submit>`.
    pub submit: &'static str,
    pub questions: Questions,
    /// The most facts that it lists, so that a frame around it can keep its size.
    pub most_facts: u16,
    weigh: Box<Weigh>,
}

/// What some answers come to: the facts as far as they could be worked out, and the move or why there is none.
pub struct Review {
    pub facts: Vec<Fact>,
    pub player_move: Result<PlayerMove, Problem>,
}

impl Form {
    fn new(
        title: String,
        questions: Questions,
        most_facts: u16,
        weigh: impl Fn(&Answers, &mut Facts) -> Result<PlayerMove, Problem> + 'static,
    ) -> Self {
        Self { title, submit: "done", questions, most_facts, weigh: Box::new(weigh) }
    }

    fn submitted_by(self, submit: &'static str) -> Next {
        Next::Fill(Self { submit, ..self })
    }

    pub fn review(&self, answers: &Answers, view: View, text: &Text) -> Review {
        let mut facts = Facts { view, text, list: Vec::new() };
        let player_move = (self.weigh)(answers, &mut facts);
        Review { facts: facts.list, player_move }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fact {
    pub label: String,
    pub value: String,
    pub stress: Stress,
}

/// Why a fact stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    None,
    Cost,
    Total,
    Chance,
    Gain(Money),
}

struct Facts<'a> {
    view: View<'a>,
    text: &'a Text,
    list: Vec<Fact>,
}

impl Facts<'_> {
    /// The label is the message `fact-<name>`.
    fn add(&mut self, name: &'static str, value: String) {
        self.stress(name, value, Stress::None);
    }

    fn stress(&mut self, name: &'static str, value: String, stress: Stress) {
        self.list.push(Fact { label: self.text.say_of("fact", name), value, stress });
    }
}
