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
