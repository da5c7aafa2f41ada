//! The options that a program is given, and the features of the grammar that it may use.

use fastrand::Rng;
use pcfc::options::{Integers, Options, Strategy};

#[derive(Clone, Copy)]
pub struct Dialect {
    pub options: Options,
    effects: bool,
    failures: bool,
    pub matches: bool,
}

impl Dialect {
    pub fn random(rng: &mut Rng) -> Self {
        use {Integers::*, Strategy::*};
        let options = Options {
            untyped: rng.u8(..7) == 0,
            strategy: rng.choice([Value, Value, Value, Value, Value, Need, Need, Name]).unwrap(),
            integers: rng.choice([Fixed, Fixed, Fixed, Fixed, Fixed, Fixed, Big, Nat]).unwrap(),
        };
        // Most optimisations apply only to pure code, and an early failure hides the rest of a program.
        let (effects, failures) = (rng.bool(), rng.bool());
        // The language leaves open how often a `match` evaluates its subject by name, and an effect would show it.
        let matches = !(options.strategy == Name && effects) && rng.u8(..8) != 0;
        Self { options, effects, failures, matches }
    }

    pub fn has(&self, feature: &str) -> bool {
        match feature {
            "effect" => self.effects,
            "fails" => self.failures,
            "matches" => self.matches,
            "untyped" => self.options.untyped,
            "lazy" => self.options.strategy != Strategy::Value,
            "signed" => self.options.integers != Integers::Nat,
            "bounded" => self.options.integers == Integers::Fixed,
            "unbounded" => self.options.integers != Integers::Fixed,
            _ => panic!("the grammar has an unknown tag: {feature}"),
        }
    }

    /// The same with one option fewer, in each way.
    pub fn plainer(self) -> [Self; 3] {
        let options = self.options;
        [
            Options { untyped: false, ..options },
            Options { strategy: Strategy::Value, ..options },
            Options { integers: Integers::Fixed, ..options },
        ]
        .map(|options| Self { options, ..self })
    }
}
