//! Classic's main menu.

mod fights;

use super::{Item, Play};
use crate::domain::command::Command;
use crate::plain::Asked;
use crate::plain::prompts::Choices;
use crate::session::aftermath::Recap;
use crate::session::position::ticks_to_next_stop;
use crate::session::{lessons, wording};
use crate::text::say;

impl<'a> Play<'a> {
    pub(super) fn play_classic(&mut self) -> Asked {
        if !self.session.is_over() {
            self.tell_status();
        }
        let (mut hinted, mut was_listed) = (None, false);
        self.keep_offering(|play| {
            let (prompter, view, text) = play.parts();
            let due = lessons::due(&prompter.settings, &view).next();
            if std::mem::replace(&mut hinted, due) != due {
                prompter.tell_all(due.map(|lesson| text.say_of("plain-hint", lesson)));
            }
            play.offer("plain-main-menu", play.classic_menu(), &mut was_listed)
        })
    }

    /// The first six are those of the screen's tabs.
    fn classic_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let wait = |key, ticks| {
            let time = view.quote(&Command::Wait { ticks }).map(|quote| quote.seconds);
            say!(text, key, time = time.unwrap_or_default())
        };
        let mut items: Choices<Item<'a>> = vec![
            (say!(text, "plain-arena"), Self::arena),
            (say!(text, "plain-garage"), Self::garage),
            (say!(text, "plain-yard"), Self::yard),
            (say!(text, "plain-market"), Self::market),
            (say!(text, "do-tournaments"), Self::tournaments),
            (say!(text, "do-standings"), Self::standings),
        ];
        // Nothing hurries a standing town's clock, so a wait would only keep the player out.
        if !view.is_standing_town() {
            items.push((wait("plain-wait", 1), Self::wait));
            items.push((wait("plain-skip", ticks_to_next_stop(&view)), Self::skip));
        }
        let last: Choices<Item<'a>> = vec![
            (say!(text, "plain-status-and-quests"), |play| {
                play.tell_status();
                play.prompter.tell_all(play.reports().quests());
                Ok(())
            }),
            (say!(text, "title-news"), Self::news),
            (say!(text, "title-help"), Self::help),
            self.more_item("plain-more"),
        ];
        [items, last].concat()
    }

    pub(super) fn tell_recap(&self, recap: &Recap) {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        let title = say!(text, "title-recap", day = recap.day);
        prompter.tell(format!("{title}: {}.", text.gain(recap.gain())));
        prompter.tell_all(reports.parts(recap.parts.iter().copied()));
        prompter.tell_all(reports.race().into_iter().skip(1).chain(wording::outlook(&view, text)));
    }
}
