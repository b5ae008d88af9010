//! An exhibition: menus with nothing in them about money or days.

use super::Phase;
use crate::domain::seats::Decision;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::plain::{Asked, settings};
use crate::session::career::{exhibition, refit};
use crate::session::start::fresh_seed;
use crate::text::say;

impl<'a> Play<'a> {
    /// Two people hear the teams once, and after that only whose turn it is.
    pub(in crate::plain::play) fn introduce_a_turn(&self, phase: Phase, before: Option<Phase>) {
        let (prompter, view, text) = self.parts();
        let is_new = before.is_none_or(|before| before.decision != phase.decision);
        if is_new && phase.decision == Decision::Match {
            self.introduce_the_match();
        }
        prompter.tell_all(exhibition::turn(&view, text).map(|turn| turn + "."));
        if phase.decision == Decision::Refit {
            prompter.tell(refit::heading(&view, text));
        }
        if phase.decision == Decision::Refit || (is_new && phase.decision == Decision::Draft) {
            prompter.tell_all(self.reports().both_stables());
        }
    }

    pub(in crate::plain::play) fn exhibition_pages(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        vec![
            (say!(text, "plain-both-teams"), |play| {
                play.prompter.tell_all(play.reports().both_stables());
                Ok(())
            }),
            (say!(text, "title-help"), |play| settings::help(play.prompter, play.session.rules())),
            (say!(text, "plain-career-more"), Self::more),
        ]
    }

    pub(in crate::plain::play) fn after_the_exhibition(&mut self, was_listed: &mut bool) -> Asked {
        let text = &self.prompter.text;
        let mut items: Choices<Item<'a>> = vec![(say!(text, "plain-rematch"), |play| {
            play.session
                .whole_game()
                .and_then(|game| game.rematch(fresh_seed()))
                .map_or(Ok(()), |game| play.prompter.begin(game))
        })];
        items.extend(self.more_menu());
        let item = self.prompter.menu(&say!(text, "exhibition"), items, was_listed)?;
        item(self)
    }
}
