//! Turns the typed AST into the core IR.

pub mod routines;

use crate::{ir, typed};

pub fn lower(_program: &typed::Program) -> ir::Program {
    todo!()
}
