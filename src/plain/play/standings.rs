//! The standings, the player's luck, and the other players.

use super::Play;
use crate::domain::ids::PlayerId;
use crate::plain::reports::top_and_own;
use crate::plain::{Asked, Leave};
use crate::session::projection::if_it_ended_now;
use crate::text::say;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Luck,
    Players,
    IfItEndedNow,
}

impl Play<'_> {
    pub(super) fn standings(&mut self) -> Asked {
        self.prompter.tell_all(self.reports().standings());
        self.visit(
            |play| {
                let text = &play.prompter.text;
                let mut pages = vec![
                    (say!(text, "title-luck"), Page::Luck),
                    (say!(text, "plain-profiles"), Page::Players),
                ];
                let is_open = !play.session.is_over();
                pages.extend(is_open.then(|| (say!(text, "title-if-ended"), Page::IfItEndedNow)));
                Ok((say!(text, "do-standings"), pages))
            },
            |play, page| match page {
                Page::Luck => {
                    play.prompter.tell_all(play.reports().luck());
                    Ok(())
                }
                Page::Players => play.players(),
                Page::IfItEndedNow => {
                    play.tell_projection();
                    Ok(())
                }
            },
        )
    }

    fn tell_projection(&self) {
        let (prompter, view, text) = self.parts();
        for row in top_and_own(if_it_ended_now(&view), |row| row.player == view.me().id) {
            prompter.tell(say!(
                text,
                "plain-projected",
                place = text.ordinal(row.rank),
                name = text.player(&view, row.player),
                total = row.total,
                pending = row.prizes.is_positive(),
                prizes = row.prizes
            ));
        }
        prompter.tell(say!(text, "if-ended-note"));
    }

    fn players(&mut self) -> Asked {
        self.visit(
            |play| {
                let (_, view, text) = play.parts();
                let players = view.residents().map(|player| (text.player(&view, player.id), player.id));
                Ok((say!(text, "plain-profiles"), players.collect()))
            },
            |play, player| play.tell_profile(player),
        )
    }

    fn tell_profile(&self, player: PlayerId) -> Asked {
        let (prompter, view, text) = self.parts();
        let player = view.player(player).ok_or(Leave::Back)?;
        prompter.tell_all(player.style.map(|style| text.say_of("motto", style)));
        let team = text.named(view.team_name(player.team));
        prompter.tell(say!(text, "plain-profile", team = team, worth = player.worth_last_night));
        prompter.tell_all(player.robots.iter().map(|robot| self.reports().robot(robot)));
        Ok(())
    }
}
