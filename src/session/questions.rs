//! The questions of a form, and their answers. Each question gives a typed handle to its answer.

/// The handle of a question that is answered by typing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Typing(Place);

/// The handle of a question that is answered by picking one of some values.
#[derive(Debug, Clone)]
pub struct Choice<T> {
    place: Place,
    values: Vec<T>,
}

/// Where a question stands in its form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place(pub usize);

impl Typing {
    pub fn place(self) -> Place {
        self.0
    }
}

impl<T> Choice<T> {
    pub fn place(&self) -> Place {
        self.place
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Typed(String),
    /// A place among the options.
    Chosen(usize),
}

#[derive(Debug, Clone)]
pub struct Question {
    pub label: String,
    /// How it is put where it stands alone, if the label would be too little.
    pub prompt: Option<String>,
    /// A choice's options, or what can be filled in at a touch.
    pub options: Vec<String>,
    pub suggested: Answer,
    /// Its answer is a code, which is longer than any name and may be pasted in several lines.
    pub takes_a_code: bool,
    /// It cannot be answered well without the facts so far.
    pub follows_facts: bool,
    /// It matters only if an earlier question has this answer.
    depends_on: Option<(Place, Answer)>,
}

impl Question {
    pub fn matters(&self, answers: &Answers) -> bool {
        self.depends_on.as_ref().is_none_or(|(place, answer)| answers.0.get(place.0) == Some(answer))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Questions(Vec<Question>);

impl Questions {
    pub fn typing(&mut self, label: String, suggested: impl Into<String>, presets: &[&str]) -> Typing {
        let presets = presets.iter().map(|&preset| preset.to_owned()).collect();
        Typing(self.add(label, presets, Answer::Typed(suggested.into())))
    }

    pub fn code(&mut self, label: String) -> Typing {
        let typing = self.typing(label, "", &[]);
        self.0[typing.0.0].takes_a_code = true;
        typing
    }

    /// `options` are each value's words, and the value. The first is suggested unless `suggested` is among them.
    pub fn choice<T: PartialEq>(
        &mut self,
        label: String,
        options: impl IntoIterator<Item = (String, T)>,
        suggested: Option<T>,
    ) -> Choice<T> {
        let (words, values): (Vec<String>, Vec<T>) = options.into_iter().unzip();
        let chosen = values.iter().position(|value| Some(value) == suggested.as_ref()).unwrap_or(0);
        Choice { place: self.add(label, words, Answer::Chosen(chosen)), values }
    }

    fn add(&mut self, label: String, options: Vec<String>, suggested: Answer) -> Place {
        self.0.push(Question {
            label,
            prompt: None,
            options,
            suggested,
            takes_a_code: false,
            follows_facts: false,
            depends_on: None,
        });
        Place(self.0.len() - 1)
    }

    pub fn prompt(&mut self, place: Place, prompt: String) {
        self.0[place.0].prompt = Some(prompt);
    }

    pub fn after_the_facts(&mut self, place: Place) {
        self.0[place.0].follows_facts = true;
    }

    pub fn only_if<T: PartialEq>(&mut self, place: Place, choice: &Choice<T>, value: &T) {
        let option = choice.values.iter().position(|known| known == value);
        self.0[place.0].depends_on = option.map(|option| (choice.place, Answer::Chosen(option)));
    }

    pub fn all(&self) -> &[Question] {
        &self.0
    }

    pub fn suggested(&self) -> Answers {
        self.0.iter().map(|question| question.suggested.clone()).collect()
    }
}

/// One for each question, in order.
#[derive(Debug, Clone)]
pub struct Answers(Vec<Answer>);

impl FromIterator<Answer> for Answers {
    fn from_iter<I: IntoIterator<Item = Answer>>(answers: I) -> Self {
        Self(answers.into_iter().collect())
    }
}

impl Answers {
    pub fn typed(&self, question: Typing) -> &str {
        match self.0.get(question.place().0) {
            Some(Answer::Typed(text)) => text,
            _ => "",
        }
    }

    /// `None` if there was nothing to choose from.
    pub fn chosen<T: Copy>(&self, question: &Choice<T>) -> Option<T> {
        match self.0.get(question.place.0)? {
            Answer::Chosen(option) => question.values.get(*option).copied(),
            Answer::Typed(_) => None,
        }
    }

    pub fn with(mut self, place: Place, answer: Answer) -> Self {
        self.0[place.0] = answer;
        self
    }
}
