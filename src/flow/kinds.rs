//! Sets of kinds.

use std::ops::{BitAnd, BitOr, Sub};

use crate::ir::{Atom, Binary, Form, Kind, Passing, Program, Promise};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kinds(u16);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);
    pub const NUMBER: Self = Self::of(&[Kind::Int, Kind::Big]);
    /// Those that a switch tells apart by constructor.
    pub const CONSTRUCTED: Self = Self::of(&[Kind::Data, Kind::Function]);
    /// Those that are not values: two reads of one may differ.
    pub const CHANGING: Self = Self::of(&[Kind::Lazy, Kind::Thunk, Kind::Host]);
    /// What Java code can make by itself.
    pub const FOREIGN: Self = Self::of(&[Kind::Int, Kind::Big, Kind::Bool, Kind::Unit, Kind::String, Kind::Host]);

    pub const fn of(kinds: &[Kind]) -> Self {
        match kinds {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u16 | Self::of(rest).0),
        }
    }

    pub fn contains(self, kind: Kind) -> bool {
        self & kind.into() != Self::NONE
    }

    pub fn within(self, others: Self) -> bool {
        self - others == Self::NONE
    }

    /// Whether the values are all data or all closures.
    pub fn is_one_constructed_kind(self) -> bool {
        self == Kind::Data.into() || self == Kind::Function.into()
    }

    /// Whether the values need no object.
    pub fn is_scalar(self) -> bool {
        [Kind::Int, Kind::Bool, Kind::Unit].into_iter().any(|kind| self.within(kind.into()))
    }

    /// The kinds of a constant; a variable has none by itself.
    pub fn of_constant(program: &Program, atom: Atom) -> Self {
        match atom {
            Atom::Int(_) => Kind::Int.into(),
            Atom::Bool(_) => Kind::Bool.into(),
            Atom::Unit => Kind::Unit.into(),
            Atom::String(_) => Kind::String.into(),
            Atom::Nullary(constructor) => program.constructors[constructor].form.kind().into(),
            Atom::Variable(_) | Atom::Unset | Atom::Null => Self::NONE,
        }
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self::of(&[kind])
    }
}

impl BitOr for Kinds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Kinds {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Kinds {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Form {
    pub fn kind(self) -> Kind {
        match self {
            Self::Closure(_) => Kind::Function,
            Self::Promise(_, Promise::Need | Promise::Name) => Kind::Thunk,
            Self::Promise(..) => Kind::Lazy,
            Self::Data { .. } | Self::Nil | Self::Cons | Self::Tuple | Self::Record => Kind::Data,
        }
    }
}

impl Binary {
    pub fn operand_kind(self) -> Kind {
        if self == Self::Same { Kind::Bool } else { Kind::Int }
    }

    pub fn result_kind(self) -> Kind {
        if matches!(self, Self::Equal | Self::Less | Self::LessOrEqual | Self::Same) { Kind::Bool } else { Kind::Int }
    }
}

impl Passing {
    pub fn kinds(&self) -> Kinds {
        match self {
            Self::Long => Kind::Int.into(),
            Self::Boolean => Kind::Bool.into(),
            Self::String => Kind::String.into(),
            Self::Void => Kind::Unit.into(),
            Self::Cells => Kind::Cells.into(),
            Self::Number => Kinds::NUMBER,
            Self::Host(_) => Kind::Host.into(),
            Self::Borrowed | Self::Value => Kinds::ALL,
        }
    }
}
