//! The binary operators: their spellings, and how tightly they bind.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Cons,
    Concatenate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// Loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Or,
    And,
    Comparison,
    Join,
    Sum,
    Product,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Left,
    Right,
    None,
}

const TABLE: [(Operator, &str, Precedence); 15] = [
    (Operator::Or, "||", Precedence::Or),
    (Operator::And, "&&", Precedence::And),
    (Operator::Equal, "==", Precedence::Comparison),
    (Operator::NotEqual, "!=", Precedence::Comparison),
    (Operator::Less, "<", Precedence::Comparison),
    (Operator::LessOrEqual, "<=", Precedence::Comparison),
    (Operator::Greater, ">", Precedence::Comparison),
    (Operator::GreaterOrEqual, ">=", Precedence::Comparison),
    (Operator::Cons, "::", Precedence::Join),
    (Operator::Concatenate, "++", Precedence::Join),
    (Operator::Add, "+", Precedence::Sum),
    (Operator::Subtract, "-", Precedence::Sum),
    (Operator::Multiply, "*", Precedence::Product),
    (Operator::Divide, "/", Precedence::Product),
    (Operator::Remainder, "%", Precedence::Product),
];

impl Operator {
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == symbol).map(|row| row.0)
    }

    pub fn symbol(self) -> &'static str {
        self.row().1
    }

    pub fn precedence(self) -> Precedence {
        self.row().2
    }

    fn row(self) -> &'static (Self, &'static str, Precedence) {
        TABLE.iter().find(|row| row.0 == self).expect("every operator has a row")
    }
}

impl Precedence {
    pub fn grouping(self) -> Grouping {
        match self {
            Self::Or | Self::And | Self::Join => Grouping::Right,
            Self::Comparison => Grouping::None,
            Self::Sum | Self::Product => Grouping::Left,
        }
    }
}
