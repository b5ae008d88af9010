//! A session's form, as one question after another.

use super::Play;
use crate::plain::{Asked, Leave};
use crate::session::deed::Deed;
use crate::session::forms::{Fact, Form};
use crate::session::questions::{Answer, Answers, Place, Question};

/// A form that is being filled in.
struct Filling<'a> {
    play: &'a Play<'a>,
    form: &'a Form,
    answers: Answers,
    /// The facts that have been read out.
    told: Vec<Fact>,
}

impl Play<'_> {
    /// Going back from any question but the first returns to the one before.
    pub(super) fn fill(&self, form: &Form) -> Asked<Deed> {
        let mut filling = Filling { play: self, form, answers: form.questions.suggested(), told: Vec::new() };
        let mut answered: Vec<usize> = Vec::new();
        let mut place = 0;
        while let Some(question) = form.questions.all().get(place) {
            if !question.matters(&filling.answers) {
                place += 1;
                continue;
            }
            match filling.ask(Place(place), question) {
                Ok(answer) => {
                    filling.answers = filling.answers.with(Place(place), answer);
                    answered.push(place);
                    place += 1;
                }
                Err(Leave::Back) => {
                    place = answered.pop().ok_or(Leave::Back)?;
                    filling.told.clear();
                }
                Err(leave) => return Err(leave),
            }
        }
        filling.finish()
    }
}

impl Filling<'_> {
    fn ask(&mut self, place: Place, question: &Question) -> Asked<Answer> {
        if question.follows_facts {
            self.read_out_new_facts()?;
        }
        let (prompter, view, text) = self.play.parts();
        let prompt = question.prompt.as_ref().unwrap_or(&question.label);
        match &question.suggested {
            Answer::Chosen(suggested) => {
                prompter.choose_or_take(prompt, &question.options, *suggested).map(Answer::Chosen)
            }
            Answer::Typed(suggested) => prompter.ask(prompt, suggested, |typed| {
                let answer = Answer::Typed(typed.to_owned());
                let trial = self.answers.clone().with(place, answer.clone());
                self.form.review(&trial, view, text).deed.map(|_| answer)
            }),
        }
    }

    /// Gives the deed, and whether there was anything new to say of it.
    fn read_out_new_facts(&mut self) -> Asked<(Deed, bool)> {
        let (prompter, view, text) = self.play.parts();
        let review = self.form.review(&self.answers, view, text);
        let deed = review.deed?;
        let new: Vec<&Fact> = review.facts.iter().filter(|fact| !self.told.contains(fact)).collect();
        prompter.tell_all(new.iter().map(|fact| format!("{}: {}", fact.label, fact.value)));
        let has_news = !new.is_empty();
        self.told = review.facts;
        Ok((deed, has_news))
    }

    /// A choice that was made after hearing all the facts is the go-ahead.
    fn finish(mut self) -> Asked<Deed> {
        let (deed, has_news) = self.read_out_new_facts()?;
        if has_news {
            self.play.prompter.confirm()?;
        }
        Ok(deed)
    }
}
