//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use pcfc::options::Overrides;
use pcfc::pipeline::Stage;

use crate::{fmt, lsp, test};

/// An optimising compiler from the functional language PCF to JVM bytecode
#[derive(Parser)]
#[command(
    name = "pcf",
    version,
    after_help = "\
Examples:
  pcf run fib.pcf 30                 Compile a program, and run it on the argument 30
  pcf build fib.pcf -o fib.jar       Make a jar for `java -jar fib.jar 30`
  echo '6 * 7' | pcf eval -          Run without a JVM
  pcf test tests/                    Check what the programs' opening comments expect

`pcf COMMAND --help` tells more about each."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compile a program and run it on the JVM
    #[command(after_help = "\
Examples:
  pcf run fib.pcf 30
  pcf run factorial.pcf --int big 100
  pcf run echo.pcf -- --not-an-option

The JVM is the one in JAVA_HOME, or else `java` on PATH.")]
    Run(Call),
    /// Write a self-contained jar
    #[command(after_help = "\
Examples:
  pcf build fib.pcf && java -jar fib.jar 30
  pcf build rules.pcf --class com.acme.Rules -o rules.jar")]
    Build(Build),
    /// Check a program, and print the types of its exports and its result
    #[command(after_help = "\
Examples:
  pcf check fib.pcf
  pcf check fib.pcf --message-format json")]
    Check(Input),
    /// Run a program in the evaluator, with no JVM
    #[command(after_help = "\
Examples:
  pcf eval fib.pcf 30
  echo 'take 3 (rec xs -> 1 :: xs)' | pcf eval - --strategy need")]
    Eval(Call),
    /// Check programs against the expectations in their opening comments
    Test(test::Arguments),
    /// Print a program as it is after a stage of the compiler
    #[command(after_help = "\
Examples:
  pcf explain sum.pcf --stage loops
  pcf explain fib.pcf --stage bytecode -O0")]
    Explain {
        #[command(flatten)]
        input: Input,
        /// The stage to stop after
        #[arg(long, value_enum)]
        stage: Stage,
    },
    /// Try expressions and declarations interactively
    #[command(after_help = "\
Examples:
  pcf repl
  pcf repl --strategy need --int big
  printf ':load lib.pcf\\ntotal [1, 2]\\n' | pcf repl")]
    Repl(Overrides),
    /// Lay out programs in the canonical way
    Fmt(fmt::Arguments),
    /// Serve an editor by the Language Server Protocol
    Lsp(lsp::Arguments),
    /// Write the runtime as a jar of its own, for jars built with --no-runtime
    #[command(after_help = "Example:\n  pcf runtime -o lib/pcf-runtime.jar")]
    Runtime {
        /// Where to write the jar
        #[arg(short, long, value_name = "JAR", default_value = "pcf-runtime.jar")]
        output: PathBuf,
    },
    /// Print a script that completes pcf's commands in a shell
    #[command(after_help = "Example:\n  source <(pcf completions bash)")]
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Input {
    /// The program, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    #[command(flatten)]
    pub choices: Choices,
    /// How errors and warnings are written to standard error
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t)]
    pub message_format: MessageFormat,
}

/// How to read and compile a program.
#[derive(Args, Clone, Copy)]
pub struct Choices {
    #[command(flatten)]
    pub overrides: Overrides,
    /// -O0 turns the optimiser off
    #[arg(short = 'O', value_name = "LEVEL", default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    pub level: u8,
}

#[derive(Args)]
pub struct Call {
    #[command(flatten)]
    pub input: Input,
    /// What the program's result is applied to
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    pub arguments: Vec<String>,
}

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    pub input: Input,
    /// Where to write the jar [default: NAME.jar in the current folder]
    #[arg(short, long, value_name = "JAR", required_if_eq("file", "-"))]
    pub output: Option<PathBuf>,
    /// The public class, such as com.acme.Rules [default: named after the file]
    #[arg(long, value_name = "NAME")]
    pub class: Option<String>,
    /// Leave the runtime out of the jar (`pcf runtime` writes it)
    #[arg(long)]
    pub no_runtime: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum MessageFormat {
    /// With the source and carets
    #[default]
    Human,
    /// One object a line
    Json,
}
