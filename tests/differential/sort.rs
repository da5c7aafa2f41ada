//! What a piece of a program is: a value of some type, or one of the grammar's own kinds.

pub const FUNCTION: &str = "->";
pub const TUPLE: &str = ",";

#[derive(Clone, Debug, PartialEq)]
pub enum Sort {
    Named(&'static str, Vec<Sort>),
    Variable(&'static str),
    /// The type of this parameter of a polymorphic function.
    Opaque(String),
}

pub type Substitution = Vec<(&'static str, Sort)>;

const PLAIN_TYPES: [&str; 12] =
    ["Int", "Bool", "String", "Unit", TUPLE, "List", "Option", "Either", "Record", "Color", "Shape", "Tree"];

impl Sort {
    pub fn named(name: &'static str) -> Self {
        Self::Named(name, Vec::new())
    }

    /// Empty unless it is named.
    pub fn name(&self) -> &'static str {
        if let Self::Named(name, _) = self { name } else { "" }
    }

    pub fn arguments(&self) -> &[Sort] {
        if let Self::Named(_, arguments) = self { arguments } else { &[] }
    }

    pub fn is_type(&self) -> bool {
        match self {
            Self::Named(name, arguments) => {
                (PLAIN_TYPES.contains(name) || [FUNCTION, "Lazy", "Stream"].contains(name))
                    && arguments.iter().all(Self::is_type)
            }
            Self::Variable(_) => false,
            Self::Opaque(_) => true,
        }
    }

    /// Whether `variable` may stand for it.
    pub fn suits(&self, variable: &str) -> bool {
        if variable == "d" { self.is_comparable() } else { self.is_type() }
    }

    fn is_comparable(&self) -> bool {
        PLAIN_TYPES.contains(&self.name()) && self.arguments().iter().all(Self::is_comparable)
    }

    pub fn size(&self) -> usize {
        1 + self.arguments().iter().map(Self::size).sum::<usize>()
    }

    /// What this sort's variables must stand for to make it `wanted`.
    pub fn matching(&self, wanted: &Sort) -> Option<Substitution> {
        let mut substitution = Substitution::new();
        self.extend_match(wanted, &mut substitution).then_some(substitution)
    }

    fn extend_match(&self, wanted: &Sort, substitution: &mut Substitution) -> bool {
        match self {
            Self::Variable(variable) => match substitution.iter().find(|(known, _)| known == variable) {
                Some((_, sort)) => sort == wanted,
                None => {
                    substitution.push((variable, wanted.clone()));
                    wanted.suits(variable)
                }
            },
            Self::Named(name, arguments) => {
                *name == wanted.name()
                    && arguments.len() == wanted.arguments().len()
                    && arguments
                        .iter()
                        .zip(wanted.arguments())
                        .all(|(own, other)| own.extend_match(other, substitution))
            }
            Self::Opaque(_) => self == wanted,
        }
    }

    /// The same with `replace` applied to every variable and opaque type.
    pub fn map(&self, replace: &mut impl FnMut(&Sort) -> Sort) -> Sort {
        match self {
            Self::Named(name, arguments) => Self::Named(name, arguments.iter().map(|sort| sort.map(replace)).collect()),
            _ => replace(self),
        }
    }
}
