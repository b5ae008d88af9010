//! A session's form, as one question after another.

use super::Play;
use crate::plain::{Asked, Leave};
use crate::session::forms::{Fact, Form, Stress};
use crate::session::player_move::{Next, PlayerMove};
use crate::session::questions::{Answer, Answers, Place, Question};

/// A form that is being filled in.
struct Filling<'a> {
    play: &'a Play<'a>,
    form: &'a Form,
    answers: Answers,
    /// The facts that have been read out.
    told: Vec<Fact>,
    /// Whether the last answer was a choice's number. Enter alone may be a key that is held down.
    was_picked: bool,
}

fn sentence(fact: &Fact) -> String {
    format!("{}: {}", fact.label, fact.value)
}

impl Play<'_> {
    /// Going back from the go-ahead, or from any question but the first, returns to the question before.
    pub(super) fn fill(&self, form: &Form) -> Asked<(PlayerMove, Answers)> {
        let answers = form.questions.suggested();
        let mut filling = Filling { play: self, form, answers, told: Vec::new(), was_picked: false };
        let mut answered: Vec<usize> = Vec::new();
        let mut place = 0;
        loop {
            let outcome = match form.questions.all().get(place) {
                Some(question) if !question.matters(&filling.answers) => Ok(()),
                Some(question) => filling.ask(Place(place), question).map(|()| answered.push(place)),
                None => match filling.finish() {
                    Ok(Some(player_move)) => return Ok((player_move, filling.answers)),
                    Ok(None) => return Err(Leave::Back),
                    Err(leave) => Err(leave),
                },
            };
            match outcome {
                Ok(()) => place += 1,
                Err(Leave::Back) => {
                    place = answered.pop().ok_or(Leave::Back)?;
                    // A later answer that is left standing could get an earlier one refused.
                    filling.forget_from(place);
                }
                Err(leave) => return Err(leave),
            }
        }
    }

    /// Like `go`, and hands `keep` the answers of a form that is submitted.
    pub(super) fn go_and_keep(&mut self, next: Next, keep: impl FnOnce(Answers)) -> Asked {
        let Next::Fill(form) = next else { return self.go(next) };
        let (player_move, answers) = self.fill(&form)?;
        keep(answers);
        self.submit(player_move)
    }

    /// Earlier answers on the terms that hold now, of which only those that stand out are read again.
    pub(super) fn repeat(&mut self, next: Next, answers: Option<&Answers>) -> Asked {
        let (Next::Fill(form), Some(answers)) = (&next, answers) else { return self.go(next) };
        let (prompter, view, text) = self.parts();
        let review = form.review(answers, view, text);
        let player_move = review.player_move?;
        prompter.tell(format!("{}.", form.title));
        prompter.tell_all(review.facts.iter().filter(|fact| fact.stress != Stress::None).map(sentence));
        prompter.confirm()?;
        self.submit(player_move)
    }
}

impl Filling<'_> {
    fn ask(&mut self, place: Place, question: &Question) -> Asked {
        if question.follows_facts {
            self.read_out_new_facts()?;
        }
        let (prompter, view, text) = self.play.parts();
        let prompt = question.prompt.as_ref().unwrap_or(&question.label);
        let answer = match &question.suggested {
            Answer::Chosen(suggested) => {
                let picked = prompter.choose_or_take(prompt, &question.options, *suggested)?;
                self.was_picked = picked.is_some();
                Answer::Chosen(picked.unwrap_or(*suggested))
            }
            Answer::Typed(suggested) => {
                self.was_picked = false;
                prompter.ask(prompt, suggested, |typed| {
                    let answer = Answer::Typed(typed.to_owned());
                    let trial = self.answers.clone().with(place, answer.clone());
                    self.form.review(&trial, view, text).player_move.map(|_| answer)
                })?
            }
        };
        self.answers = self.answers.clone().with(place, answer);
        Ok(())
    }

    fn forget_from(&mut self, first: usize) {
        for (place, question) in self.form.questions.all().iter().enumerate().skip(first + 1) {
            self.answers = self.answers.clone().with(Place(place), question.suggested.clone());
        }
        self.told.clear();
    }

    /// Gives the move, and whether there was anything new to say of it.
    fn read_out_new_facts(&mut self) -> Asked<(PlayerMove, bool)> {
        let (prompter, view, text) = self.play.parts();
        let review = self.form.review(&self.answers, view, text);
        let player_move = review.player_move?;
        let new: Vec<&Fact> = review.facts.iter().filter(|fact| !self.told.contains(fact)).collect();
        prompter.tell_all(new.iter().copied().map(sentence));
        let has_news = !new.is_empty();
        self.told = review.facts;
        Ok((player_move, has_news))
    }

    /// Gives no move for a no. A number that was picked after hearing all the facts is the go-ahead.
    fn finish(&mut self) -> Asked<Option<PlayerMove>> {
        let (player_move, has_news) = self.read_out_new_facts()?;
        let is_agreed = (self.was_picked && !has_news) || self.play.prompter.agrees()?;
        Ok(is_agreed.then_some(player_move))
    }
}
