//! A Career's day: its menu and its hints.

use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::session::career::hints::{self, Hint};
use crate::session::opponents::Source;
use crate::text::say;

impl<'a> Play<'a> {
    /// The first eight are those of Classic's main menu.
    pub(super) fn day_menu(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        let mut items: Choices<Item<'a>> = vec![
            (say!(text, "plain-book"), |play| play.bet_at(Source::Book)),
            (say!(text, "plain-career-garage"), Self::garage),
            (say!(text, "plain-yard"), Self::yard),
            (say!(text, "plain-coins"), Self::market),
            (say!(text, "do-tournaments"), |play| play.tournaments(Self::bet_at)),
            (say!(text, "plain-division"), Self::division),
            (say!(text, "plain-pass"), Self::wait),
            (say!(text, "plain-end-day"), Self::skip),
        ];
        items.extend(self.last_of_the_main_menu());
        items
    }

    pub(super) fn career_hint(&mut self) {
        let due = hints::due(&self.prompter.settings, &self.session.view());
        let is_new = |hint: &Hint| !self.career_hints_given.iter().any(|given| given.is_like(*hint));
        let Some(hint) = due.filter(is_new) else { return };
        self.career_hints_given.push(hint);
        let text = &self.prompter.text;
        let lead = hint.lead(&self.session.view(), text).unwrap_or_default();
        self.prompter.tell(match hint {
            Hint::Bargain(_) => say!(text, "plain-hint-bargain", lead = lead),
            Hint::CheapCoin(..) => say!(text, "plain-hint-cheap-coin", lead = lead),
            Hint::Edge => say!(text, "plain-hint-edge"),
            Hint::BookLearns => say!(text, "plain-hint-book"),
            Hint::Mend => say!(text, "plain-hint-mend"),
            Hint::BuildUp => say!(text, "plain-hint-build-up"),
            Hint::Tournament => say!(text, "plain-hint-gadget-prizes"),
            Hint::NoEdgeLeft => say!(text, "plain-hint-no-edge"),
        });
    }
}
