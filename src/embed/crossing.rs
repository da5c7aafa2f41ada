//! The types that cross between PCF and Java, and how each side spells them.

use itertools::Itertools;

use super::Interface;
use crate::ir::Passing;
use crate::jvm::assembler::{OBJECT, STRING, descriptor_of};
use crate::jvm::runtime::{FAST_FUNC, LAZY, UNIT};
use crate::options::Integers;

pub const FUNCTION: &str = "java/util/function/Function";
/// The codec of what is the same on both sides.
pub const RAW: &str = "Raw";

#[derive(Clone, PartialEq, Eq)]
pub enum Crossing {
    Int,
    Bool,
    String,
    Unit,
    /// By its position among those of its method or class.
    Variable(usize),
    Applied(Former, Vec<Crossing>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Former {
    List,
    Option,
    Lazy,
    Function,
    /// A function of two parameters, where it is itself a parameter.
    BiFunction,
    /// By its position in the interface.
    Data(usize),
}

/// Java may pass in any `Function`, and always gets a `FastFunc` out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
}

impl Crossing {
    pub fn as_parameter(&self) -> Self {
        if let Some((first, rest)) = self.as_function()
            && let Some((second, result)) = rest.as_function()
            && result.as_function().is_none()
        {
            return Self::Applied(Former::BiFunction, vec![first.clone(), second.clone(), result.clone()]);
        }
        self.clone()
    }

    pub fn as_function(&self) -> Option<(&Self, &Self)> {
        match self {
            Self::Applied(Former::Function, parts) => Some((&parts[0], &parts[1])),
            _ => None,
        }
    }

    /// The data types that it mentions.
    pub fn data_types(&self) -> Vec<usize> {
        let Self::Applied(former, parts) = self else { return Vec::new() };
        let own = if let Former::Data(index) = former { Some(*index) } else { None };
        own.into_iter().chain(parts.iter().flat_map(Self::data_types)).collect()
    }

    fn holds_function(&self) -> bool {
        let Self::Applied(former, parts) = self else { return false };
        *former == Former::Function || parts.iter().any(Self::holds_function)
    }
}

impl Direction {
    fn reversed(self) -> Self {
        if self == Self::In { Self::Out } else { Self::In }
    }
}

impl Interface {
    pub(super) fn passing(&self, crossing: &Crossing) -> Passing {
        match crossing {
            Crossing::Int if self.integers == Integers::Fixed => Passing::Long,
            Crossing::Int => Passing::Number,
            Crossing::Bool => Passing::Boolean,
            Crossing::String => Passing::String,
            Crossing::Unit => Passing::Void,
            Crossing::Variable(_) | Crossing::Applied(..) => Passing::Value,
        }
    }

    /// What `long`, `boolean` or `void` it is, when it stands alone.
    pub(super) fn primitive(&self, crossing: &Crossing) -> Option<&'static str> {
        match self.passing(crossing) {
            Passing::Long => Some("J"),
            Passing::Boolean => Some("Z"),
            Passing::Void => Some("V"),
            _ => None,
        }
    }

    /// Its class, when it is a reference.
    pub(super) fn erasure(&self, crossing: &Crossing, direction: Direction) -> String {
        String::from(match crossing {
            Crossing::Int if self.integers == Integers::Fixed => "java/lang/Long",
            Crossing::Int => "java/math/BigInteger",
            Crossing::Bool => "java/lang/Boolean",
            Crossing::String => STRING,
            Crossing::Unit => UNIT,
            Crossing::Variable(_) => OBJECT,
            Crossing::Applied(former, _) => match former {
                Former::List => "java/util/List",
                Former::Option => "java/util/Optional",
                Former::Lazy => LAZY,
                Former::Function if direction == Direction::In => FUNCTION,
                Former::Function => FAST_FUNC,
                Former::BiFunction => "java/util/function/BiFunction",
                Former::Data(index) => return self.class_of(&self.types[*index]),
            },
        })
    }

    pub(super) fn descriptor(&self, crossing: &Crossing, direction: Direction) -> String {
        self.primitive(crossing).map_or_else(|| descriptor_of(&self.erasure(crossing, direction)), String::from)
    }

    pub(super) fn signature(&self, crossing: &Crossing, direction: Direction) -> String {
        self.primitive(crossing).map_or_else(|| self.reference_signature(crossing, direction), String::from)
    }

    /// The type as `pcf.runtime.Library` reads it, with `variable` for the variables.
    pub(super) fn codec(&self, crossing: &Crossing, variable: fn(usize) -> String) -> String {
        match crossing {
            Crossing::Int if self.integers != Integers::Fixed => format!("{:?}", self.integers),
            Crossing::Variable(index) => variable(*index),
            Crossing::Applied(former, parts) => {
                let parts = parts.iter().map(|part| self.codec(part, variable)).join(",");
                match former {
                    Former::Data(index) => format!("Data{index}({parts})"),
                    _ => format!("{former:?}({parts})"),
                }
            }
            _ => RAW.into(),
        }
    }

    /// Wildcards let what came out go back in, and are needed only round functions.
    fn reference_signature(&self, crossing: &Crossing, direction: Direction) -> String {
        let (former, parts) = match crossing {
            Crossing::Variable(index) => return format!("T{};", variable_name(*index)),
            Crossing::Applied(former, parts) if !parts.is_empty() => (former, parts),
            _ => return descriptor_of(&self.erasure(crossing, direction)),
        };
        let argument = |(index, part): (usize, &Crossing)| {
            let is_parameter = matches!(former, Former::Function | Former::BiFunction) && index + 1 < parts.len();
            let (wildcard, inner) = if is_parameter { ("-", direction.reversed()) } else { ("+", direction) };
            let wildcard = if direction == Direction::In && part.holds_function() { wildcard } else { "" };
            format!("{wildcard}{}", self.reference_signature(part, inner))
        };
        format!("L{}<{}>;", self.erasure(crossing, direction), parts.iter().enumerate().map(argument).join(""))
    }
}

/// `<A:Ljava/lang/Object;B:Ljava/lang/Object;>`
pub fn type_parameters(count: usize) -> String {
    let each = (0..count).map(|index| format!("{}:L{OBJECT};", variable_name(index))).join("");
    if count == 0 { each } else { format!("<{each}>") }
}

fn variable_name(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| format!("T{}", index + 1), String::from)
}
