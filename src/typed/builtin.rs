//! The predefined functions that the prelude does not define.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    Not,
    Succ,
    Pred,
    IsZero,
    Force,
    Show,
    Print,
    ReadLine,
    Compare,
    Chars,
    Ord,
    Chr,
    Join,
    Split,
    ToInt,
    Error,
}

impl Builtin {
    pub const ALL: [Self; 16] = [
        Self::Not,
        Self::Succ,
        Self::Pred,
        Self::IsZero,
        Self::Force,
        Self::Show,
        Self::Print,
        Self::ReadLine,
        Self::Compare,
        Self::Chars,
        Self::Ord,
        Self::Chr,
        Self::Join,
        Self::Split,
        Self::ToInt,
        Self::Error,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Not => "not",
            Self::Succ => "succ",
            Self::Pred => "pred",
            Self::IsZero => "iszero",
            Self::Force => "force",
            Self::Show => "show",
            Self::Print => "print",
            Self::ReadLine => "readLine",
            Self::Compare => "compare",
            Self::Chars => "chars",
            Self::Ord => "ord",
            Self::Chr => "chr",
            Self::Join => "join",
            Self::Split => "split",
            Self::ToInt => "toInt",
            Self::Error => "error",
        }
    }

    /// How many arguments it takes before it does anything.
    pub fn arity(self) -> usize {
        match self {
            Self::Compare | Self::Join | Self::Split => 2,
            _ => 1,
        }
    }
}
