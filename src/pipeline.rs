//! The passes, in order.

use crate::jvm::Class;
use crate::typed;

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

pub fn compile(_program: &typed::Program, _settings: &Settings) -> Compiled {
    todo!()
}

pub fn explain(_program: &typed::Program, _settings: &Settings, _stage: Stage) -> String {
    todo!()
}
