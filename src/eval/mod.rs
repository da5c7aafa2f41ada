//! Runs a typed program without a JVM. It shares nothing with lowering, so that it can judge the compiler.
//!
//! `captures` finds what each closure needs, `translate` turns the tree into register `code`, and `machine` runs that.
//! The stack and the heap are vectors, so no program can overflow the native stack, and memory is counted exactly.

mod arguments;
mod captures;
mod closure;
mod code;
mod heap;
mod liveness;
mod machine;
#[cfg(test)]
mod tests;
mod translate;
mod value;

use std::fmt;
use std::io::{self, BufRead, Write};
use std::sync::atomic::AtomicBool;

use crate::typed::{BindingId, Program};
use machine::{Machine, State};
use translate::{Extent, Translation};
use value::Value;

/// What a running program may use.
pub struct Host<'a> {
    pub input: &'a mut dyn BufRead,
    /// Flushed before each read. Flushing at the end is left to the caller.
    pub output: &'a mut dyn Write,
    /// Setting this stops the program.
    pub interrupt: &'a AtomicBool,
    /// How many calls and rounds of loops there may be before the program counts as interrupted.
    pub steps: u64,
    /// In bytes, for the stack and the heap together.
    pub memory: usize,
}

/// Why a program gave no result.
#[derive(Debug)]
pub enum Stop {
    Failed(Failure),
    /// The arguments do not suit the program.
    Usage(Failure),
    Interrupted,
    CannotRead(io::Error),
    CannotWrite(io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub file: String,
    pub line: Option<u32>,
    pub message: String,
}

/// Runs a program as its jar would, which includes printing the result.
pub fn evaluate(program: &Program, arguments: &[String], host: &mut Host) -> Result<(), Stop> {
    let file = program.sources[program.main_source].file_name();
    let usage = |message: &str| Stop::Usage(Failure { file: file.clone(), line: None, message: message.into() });
    let arguments = arguments::read(program, arguments).map_err(|message| usage(&message))?;
    let Session { mut translation, mut state } = Session::default();
    let main = translation.translate(program, Extent::WholeProgram);
    let mut machine = Machine::new(program, &translation.code, &mut state, host);
    let mut result = machine.start(main)?;
    for argument in &arguments {
        if !result.is_function() {
            return Err(usage("too many arguments"));
        }
        result = machine.apply_to_literal(result, argument)?;
    }
    if program.options.untyped && !arguments.is_empty() && result.is_function() {
        return Err(usage("too few arguments"));
    }
    let text = match result {
        Value::Unit => return Ok(()),
        Value::Int(_) | Value::Big(_) => format!("NUM {}", machine.show(result)?),
        Value::Bool(truth) => format!("BOOL {truth}"),
        _ if result.is_function() => "FUN".into(),
        _ => machine.show(result)?,
    };
    writeln!(host.output, "{text}").map_err(Stop::CannotWrite)
}

/// Runs a program that grows an entry at a time, each statement once.
#[derive(Default)]
pub struct Session {
    translation: Translation,
    state: State,
}

impl Session {
    /// Runs the statements that are new, and shows the result unless it is `()`.
    /// After a [`Stop`], the next program must extend the one before this.
    pub fn run(&mut self, program: &Program, host: &mut Host) -> Result<Option<String>, Stop> {
        let main = self.translation.translate(program, Extent::Entry);
        let mut machine = Machine::new(program, &self.translation.code, &mut self.state, host);
        let result = machine.start(main)?;
        let text = if matches!(result, Value::Unit) { None } else { Some(machine.show(result)?) };
        self.translation.accept(program);
        Ok(text)
    }

    /// Shows a top-level name of a program that has run.
    pub fn show(&mut self, program: &Program, binding: BindingId, host: &mut Host) -> Result<String, Stop> {
        let Some(constant) = self.translation.kept(binding) else { return Ok("<fun>".into()) };
        let value = self.state.heap.constants[constant];
        Machine::new(program, &self.translation.code, &mut self.state, host).show(value)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: error: {}", self.file, self.message)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Failed(failure) | Self::Usage(failure) => failure.fmt(formatter),
            Self::Interrupted => write!(formatter, "error: interrupted"),
            Self::CannotRead(error) => write!(formatter, "error: cannot read standard input: {error}"),
            Self::CannotWrite(error) => write!(formatter, "error: cannot write to standard output: {error}"),
        }
    }
}
