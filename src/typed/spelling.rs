//! How types and predefined names are written.

use super::{Builtin, Program, TypeId};

impl Program {
    /// `(a -> b) -> List a -> List b`, abridged when it is huge.
    pub fn show_type(&self, _type_id: TypeId) -> String {
        todo!()
    }

    /// What `pcf check` prints: a line for each export, then one for the result.
    pub fn summary(&self) -> String {
        todo!()
    }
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
}
