//! Facts about a program that several passes need.

mod definitions;
mod effects;
mod guards;
mod loops;
mod objects;
mod termination;

pub use definitions::{Definitions, Relation};
pub use effects::Effects;
pub use guards::{Guard, Guards};
pub use loops::{Loop, loops, outside_loops};
pub use objects::{built_values, inspected_values, new_results};
pub use termination::{Patience, ends};
