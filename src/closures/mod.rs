//! Closure conversion by lambda lifting.
//!
//! A function's free variables become its leading parameters, and a closure or promise is a constructor
//! whose fields are those variables. Afterwards every function is closed.

mod captures;
mod globals;
mod nesting;
mod rewrite;

use crate::ir::Program;
use captures::Captures;
use nesting::Nesting;
use rewrite::Rewriter;

/// The groups must be numbered as [`crate::lower::lower`] numbers them.
pub fn convert(program: &mut Program) {
    let nesting = Nesting::new(program);
    let globals = globals::choose(program, &nesting);
    let captures = Captures::new(program, &nesting, &globals);
    Rewriter::new(program, &nesting, &globals, &captures).rewrite_all();
    program.groups.clear();
}
