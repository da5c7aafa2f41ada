//! The `pcf` command: files, processes and terminals, round a library that has none of them.

mod build;
mod cli;
mod crash;
mod eval;
mod files;
mod fmt;
mod lsp;
mod memory;
mod output;
mod process;
mod program;
mod repl;
mod signals;
mod test;

use std::panic;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use cli::{Cli, Command};
use output::{Reported, Usage, WRONG_USAGE};
use process::INTERNAL_ERROR;

fn main() -> ExitCode {
    panic::set_hook(Box::new(crash::report));
    let outcome = panic::catch_unwind(|| execute(Cli::parse().command));
    match outcome {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if error.is::<Reported>() => ExitCode::FAILURE,
        Ok(Err(error)) => {
            output::error(format_args!("{error:#}"));
            if error.is::<Usage>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
        }
        Err(_) => INTERNAL_ERROR.into(),
    }
}

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Run(call) => return build::run(&call),
        Command::Eval(call) => return eval::run(&call),
        Command::Test(arguments) => return test::run(&arguments),
        Command::Fmt(arguments) => return fmt::run(arguments),
        Command::Build(arguments) => build::build(&arguments),
        Command::Check(input) => output::print(input.load()?.summary()),
        Command::Explain { input, stage } => build::explain(&input, stage),
        Command::Repl(overrides) => repl::run(overrides),
        Command::Lsp(arguments) => lsp::run(arguments),
        Command::Runtime { output } => build::runtime(&output),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pcf", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
    }
    .map(|()| ExitCode::SUCCESS)
}
