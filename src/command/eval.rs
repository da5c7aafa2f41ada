//! `pcf eval`.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use pcfc::eval::{self, Host, Stop};
use pcfc::typed::Program;

use crate::cli::Call;
use crate::output::{self, WRONG_USAGE};
use crate::{memory, signals};

pub fn run(call: &Call) -> Result<ExitCode> {
    let program = call.input.load_runnable()?;
    let (input, stdout) = (&mut io::stdin().lock(), io::stdout().lock());
    let output: &mut dyn Write = if stdout.is_terminal() { &mut { stdout } } else { &mut BufWriter::new(stdout) };
    let deferred = signals::defer_briefly()?;
    let outcome = evaluate(&program, &call.arguments, host(input, output, signals::arrived()));
    drop(deferred);
    Ok(status(&outcome.inspect_err(|stop| output::tell(stop))).into())
}

pub fn host<'a>(input: &'a mut dyn BufRead, output: &'a mut dyn Write, interrupt: &'a AtomicBool) -> Host<'a> {
    Host { input, output, interrupt, steps: u64::MAX, memory: memory::budget() }
}

/// Flushes what was printed, however the program ends.
pub fn evaluate(program: &Program, arguments: &[String], mut host: Host) -> Result<(), Stop> {
    let outcome = eval::evaluate(program, arguments, &mut host);
    outcome.and(host.output.flush().map_err(Stop::CannotWrite))
}

pub fn status(outcome: &Result<(), Stop>) -> u8 {
    match outcome {
        Ok(()) => 0,
        Err(Stop::Usage(_)) => WRONG_USAGE,
        Err(_) => 1,
    }
}
