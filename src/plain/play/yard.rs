//! The yard: the robots for sale, what a bid stands to get, and bidding again.

use super::Play;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::robots::yard::next_arrival;
use crate::plain::{Asked, Leave};
use crate::session::bids::typical_bids;
use crate::session::forms;
use crate::session::questions::Answers;
use crate::text::say;

#[derive(Clone, Copy, PartialEq)]
enum Bid {
    Same,
    Another,
    Table,
}

impl Play<'_> {
    pub(super) fn yard(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let rules = view.rules();
        let wait = next_arrival(rules, view.tick()).map(|tick| rules.clock.time_of(tick) - view.now());
        prompter.tell_all(wait.map(|wait| say!(text, "yard-next", wait = text.duration(wait))));
        self.visit(
            |play| {
                let (_, view, text) = play.parts();
                Ok((say!(text, "title-for-sale"), play.robot_choices(view.yard())))
            },
            Self::bid_for,
        )
    }

    fn for_sale(&self, robot: RobotId) -> Asked<&Robot> {
        let (_, view, text) = self.parts();
        match view.yard().iter().find(|listed| listed.id == robot) {
            Some(listed) => Ok(listed),
            None if view.me().robot(robot).is_some() => Err(Leave::Back),
            None => Err(say!(text, "plain-left-yard").into()),
        }
    }

    fn bid_for(&mut self, id: RobotId) -> Asked {
        let ((prompter, view, text), robot) = (self.parts(), self.for_sale(id)?);
        prompter.tell(self.reports().robot_details(robot));
        let seller = robot.sold_by.last().map(|&seller| text.player(&view, seller));
        prompter.tell_all(seller.map(|name| say!(text, "plain-sold-by", name = name)));
        let form = forms::bid(robot, &view, text)?;
        self.tell_typical_bids(robot);
        let mut last = None;
        self.go_and_keep(form, |answers| last = Some(answers))?;
        self.visit(
            |play| {
                let text = &play.prompter.text;
                let bids = vec![
                    (say!(text, "plain-same-bid"), Bid::Same),
                    (say!(text, "plain-another-bid"), Bid::Another),
                    (say!(text, "plain-bid-table"), Bid::Table),
                ];
                Ok((say!(text, "title-bid", name = play.for_sale(id)?.name), bids))
            },
            |play, bid| play.bid_again(id, bid, &mut last),
        )
    }

    fn bid_again(&mut self, id: RobotId, bid: Bid, last: &mut Option<Answers>) -> Asked {
        let ((_, view, text), robot) = (self.parts(), self.for_sale(id)?);
        match bid {
            Bid::Same => self.repeat(forms::bid(robot, &view, text)?, last.as_ref()),
            Bid::Another => {
                self.go_and_keep(forms::bid(robot, &view, text)?, |answers| *last = Some(answers))
            }
            Bid::Table => {
                self.tell_typical_bids(robot);
                Ok(())
            }
        }
    }

    fn tell_typical_bids(&self, robot: &Robot) {
        let (prompter, view, text) = self.parts();
        prompter.tell(format!("{}.", say!(text, "title-bids")));
        for bid in typical_bids(robot, view.rules()) {
            prompter.tell(say!(
                text,
                "plain-typical-bid",
                share = bid.share,
                amount = text.money_whole(bid.amount),
                chance = text.chance(bid.chance),
                gain = text.gain_whole(bid.gain),
                loss = text.gain_whole(-bid.penalty)
            ));
        }
    }
}
