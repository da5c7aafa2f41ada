//! The options that change what a program means.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub untyped: bool,
    pub strategy: Strategy,
    pub integers: Integers,
}

/// When arguments, `let` and constructor fields are evaluated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Strategy {
    /// At once
    #[default]
    Value,
    /// When first needed
    Need,
    /// Each time they are needed
    Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Integers {
    /// Signed 64-bit; overflow is a failure
    #[default]
    #[value(name = "64")]
    Fixed,
    /// Unbounded
    Big,
    /// Unbounded and never negative: 3 - 5 is 0
    Nat,
}

/// Options as someone wrote them, on the command line or after `# pcf:`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub struct Overrides {
    /// Check types at run time instead of rejecting an ill-typed program
    #[arg(long)]
    pub untyped: bool,
    /// When arguments, `let` and constructor fields are evaluated [default: value]
    #[arg(long, value_enum)]
    pub strategy: Option<Strategy>,
    /// What the integers are [default: 64]
    #[arg(long = "int", value_enum, value_name = "KIND")]
    pub integers: Option<Integers>,
}

impl Overrides {
    pub fn apply(self, options: Options) -> Options {
        Options {
            untyped: self.untyped || options.untyped,
            strategy: self.strategy.unwrap_or(options.strategy),
            integers: self.integers.unwrap_or(options.integers),
        }
    }
}
