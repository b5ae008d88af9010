//! A Career's divisions, levels, twists, stables and rivals in words: translated if they are the
//! built-in ones, else as their author wrote them.

use super::{Text, say};
use crate::domain::ids::{Level, Tier};
use crate::domain::robots::Robot;
use crate::domain::rules::{Description, Ladder, Rival, Rules, StartingStable, Twist};

/// When a rival speaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Greeting,
    /// After beating the player.
    Gloat,
    Sulk,
}

fn built_in() -> Option<&'static Ladder> {
    Rules::built_in_career().career.as_ref().map(|career| &career.ladder)
}

impl Text {
    pub fn division_name(&self, ladder: &Ladder, tier: Tier) -> String {
        ladder.division(tier).map_or_else(|| tier.to_string(), |division| self.named(division.name.as_str()))
    }

    /// What this level adds to those below it.
    pub fn level_line(&self, ladder: &Ladder, level: Level) -> String {
        fn line_of(ladder: &Ladder, level: Level) -> Option<&Description> {
            Some(&ladder.levels.get(level.0.checked_sub(1)? as usize)?.description)
        }
        let known = built_in().and_then(|ladder| line_of(ladder, level));
        line_of(ladder, level)
            .map_or_else(String::new, |line| self.described(&format!("level-{level}"), line, known))
    }

    pub fn twist_line(&self, twist: &Twist) -> String {
        let known = built_in().and_then(|ladder| ladder.twist(twist.id)).map(|known| &known.description);
        self.described(&format!("twist-{}", twist.id), &twist.description, known)
    }

    pub fn stable_line(&self, stable: &StartingStable) -> String {
        let known = built_in().and_then(|ladder| ladder.stable(stable.id)).map(|known| &known.description);
        self.described(&format!("stable-{}", stable.id), &stable.description, known)
    }

    fn described(&self, key: &str, written: &Description, built_in: Option<&Description>) -> String {
        let translated = (built_in == Some(written)).then(|| self.find(key, &[]));
        translated.flatten().unwrap_or_else(|| written.as_str().to_owned())
    }

    /// `None` for a rival of a mod that gave it no voice.
    pub fn voice(&self, rival: &Rival, cue: Cue) -> Option<String> {
        let Some(voice) = &rival.voice else {
            let key = match rival.id {
                id if id.is_a_guests() => "guest-says".to_owned(),
                id if id.is_the_last_winners() => "last-winner-says".to_owned(),
                id => format!("voice-{id}"),
            };
            return self.find(&key, &[("cue", &<&str>::from(cue))]);
        };
        let line = match cue {
            Cue::Greeting => &voice.greeting,
            Cue::Gloat => &voice.gloat,
            Cue::Sulk => &voice.sulk,
        };
        Some(line.as_str().to_owned()).filter(|line| !line.is_empty())
    }

    /// `Rivet "the Broom"`, or only its name if it has earned no other.
    pub fn with_nickname(&self, robot: &Robot) -> String {
        match robot.history.nickname {
            Some(nickname) => {
                say!(self, "nicknamed", name = robot.name, nickname = self.say_of("nickname", nickname))
            }
            None => self.name(&robot.name),
        }
    }
}
