//! Whole games, one file a topic. Other layers borrow the games that the public ones arrange.

mod ahead;
mod career;
pub mod exhibition;
#[cfg(feature = "serve")]
pub mod hosted;
mod journal;
pub mod ladder;
pub mod legacy;
mod movers;
mod moving;

impl super::Game {
    /// Its next draw panics, as a fault in the rules might.
    #[cfg(feature = "serve")]
    pub fn break_the_dice(&mut self) {
        struct Broken;
        impl crate::domain::rng::Dice for Broken {
            fn unit(&mut self) -> crate::domain::units::Rate {
                panic!("the dice are broken")
            }
        }
        self.engine.own_dice = Some(super::dice::OwnDice::new(Broken));
    }
}
