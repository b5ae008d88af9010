//! The pieces that screens are made of.

pub mod bitmap;
pub mod build;
pub mod card;
pub mod digits;
pub mod field;
pub mod form;
pub mod gallery;
pub mod gauge;
pub mod offers;
pub mod plot;
pub mod portrait;
pub mod reader;
pub mod rival;
pub mod robot_card;
pub mod table;
pub mod weapon;

/// The place after or before `place` in a ring of `count`.
pub fn turn(place: usize, count: usize, forward: bool) -> usize {
    let count = count.max(1);
    (place + if forward { 1 } else { count - 1 }) % count
}
