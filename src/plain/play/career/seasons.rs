//! A season's opening, what follows its story, and the way to the next.

use crate::plain::new_career;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::session::career::house;
use crate::session::career::seasons::{Finale, Opening};
use crate::session::career::story::Chapter;
use crate::text::say;

impl<'a> Play<'a> {
    pub(super) fn tell_chapters<'c>(&self, chapters: impl IntoIterator<Item = &'c Chapter>) {
        let lines = chapters.into_iter().map(|chapter| format!("{}. {}", chapter.title, chapter.words));
        self.prompter.tell_all(lines);
    }

    /// Where one line will do, the rest is for those who ask for their status.
    pub(in crate::plain::play) fn tell_opening(&self, in_full: bool) {
        let (prompter, view, text) = self.parts();
        let Some(opening) = Opening::of(&view, text).filter(|_| !view.is_over()) else { return };
        prompter.tell(format!("{}.", opening.title));
        match opening.in_a_line.filter(|_| !in_full) {
            Some(line) => prompter.tell_all([line].into_iter().chain(house::rules_in_a_line(&view, text))),
            None => self.tell_chapters(opening.twist.iter().chain(&opening.chapters)),
        }
    }

    pub(super) fn tell_sequel(&self) {
        let (prompter, _, text) = self.parts();
        self.tell_winter();
        // The result to paste is told on leaving.
        if let Some(Finale { verdict, reason, reward, legacy, near, .. }) = Finale::of(&self.session, text) {
            prompter.tell(format!("{verdict}. {reason}"));
            prompter.tell_all(reward.into_iter().chain(legacy).chain(near));
        }
    }

    pub(super) fn menu_after_the_season(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        let mut items: Choices<Item<'a>> = if self.session.is_over() {
            vec![
                (say!(text, "plain-share"), |play| {
                    play.prompter.tell(play.session.result_to_share(&play.prompter.text));
                    Ok(())
                }),
                (say!(text, "plain-new-career"), |play| new_career::choose_and_start(&[], play.prompter)),
            ]
        } else {
            self.winter_menu()
        };
        items.push((say!(text, "plain-division"), Self::division));
        items.extend(self.last_of_the_main_menu());
        items
    }
}
