//! `pcf eval`.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Context, Result};
use pcfc::eval::{self, Host, Stop};

use crate::cli::Call;
use crate::output::{self, CANNOT_PRINT, Reported, Usage};
use crate::{memory, signals};

pub fn run(call: &Call) -> Result<()> {
    let program = call.input.load_runnable()?;
    let stdout = io::stdout().lock();
    let mut output: Box<dyn Write> =
        if stdout.is_terminal() { Box::new(stdout) } else { Box::new(BufWriter::new(stdout)) };
    let (input, interrupt, memory) = (&mut io::stdin().lock(), signals::arrived(), memory::budget());
    let mut host = Host { input, output: &mut output, interrupt, steps: u64::MAX, memory };
    let outcome = eval::evaluate(&program, &call.arguments, &mut host);
    let flushed = output.flush().context(CANNOT_PRINT);
    outcome.map_err(explain).and(flushed)
}

pub fn explain(stop: Stop) -> anyhow::Error {
    match stop {
        Stop::Failed(failure) => {
            output::tell(failure);
            Reported.into()
        }
        Stop::Usage(message) => Usage(message).into(),
        Stop::Interrupted => anyhow::anyhow!("interrupted"),
        Stop::CannotRead(error) => anyhow::Error::new(error).context("cannot read standard input"),
        Stop::CannotWrite(error) => anyhow::Error::new(error).context(CANNOT_PRINT),
    }
}
