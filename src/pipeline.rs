//! The passes, in order.

use crate::diagnostic::Diagnostic;
use crate::ir::{Program, Role};
use crate::jvm::Class;
use crate::optimize::Statistics;
use crate::{closures, defunctionalize, jvm, layout, lower, tail_calls, typed};

/// The choices that change the output but not what the program means.
#[derive(Clone, Debug)]
pub struct Settings {
    pub optimize: bool,
    /// The public class, in Java's spelling; by default it is named after the main file.
    pub class: Option<String>,
    /// Whether the jar holds the runtime classes that it needs.
    pub runtime: bool,
}

#[derive(Clone, Debug)]
pub struct Compiled {
    pub classes: Vec<Class>,
    /// In Java's spelling. A library has none.
    pub main_class: Option<String>,
    pub statistics: Statistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Stage {
    /// Loops and assignment are recursive functions
    Loops,
    /// Every function is closed and at the top level
    Closures,
    /// Functions as values are data, with `apply` functions
    Defunctionalized,
    /// The optimiser's final IR
    Optimized,
    /// The JVM's instructions
    Bytecode,
}

pub fn compile(source: &typed::Program, settings: &Settings) -> Result<Compiled, Vec<Diagnostic>> {
    let class = settings.class.as_deref().unwrap_or("Main");
    let mut statistics = Statistics::default();
    let mut program = first_order(lower::lower(source), settings, &mut statistics);
    let main_class = program.entries.iter().any(|entry| entry.role == Role::Main).then(|| class.to_owned());
    let layout = layout::choose(&mut program);
    let mut classes = jvm::generate(program, layout, &class.replace('.', "/"));
    if settings.runtime {
        classes.extend(jvm::runtime_for(&classes));
    }
    Ok(Compiled { classes, main_class, statistics })
}

pub fn explain(_program: &typed::Program, _settings: &Settings, _stage: Stage) -> Result<String, Vec<Diagnostic>> {
    todo!()
}

fn first_order(mut program: Program, _settings: &Settings, _statistics: &mut Statistics) -> Program {
    closures::convert(&mut program);
    program.prune();
    debug_assert_eq!(program.check(), Ok(()));
    defunctionalize::defunctionalize(&mut program);
    program.prune();
    tail_calls::merge_cycles(&mut program);
    debug_assert_eq!(program.check(), Ok(()));
    program
}
