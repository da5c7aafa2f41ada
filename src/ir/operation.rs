//! What a statement can do.

use std::borrow::Cow;

use super::{ConstructorId, FunctionId, GlobalId, GroupId, RoutineId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Binary(Binary),
    /// A call with exactly the function's parameters.
    Call(FunctionId),
    /// Calls a static Java method.
    Routine(RoutineId),
    Construct(ConstructorId),
    /// Reads a field, that never changes, of a value known to have this constructor.
    Field(ConstructorId, u32),
    /// Reads a field that `Store` may change.
    Load(ConstructorId, u32),
    /// Operands: the object, then the value. Gives unit.
    Store(ConstructorId, u32),
    /// Operands: a [`Kind::Cells`], and a number whose low half is an index. Reads the cell that is this many on.
    ReadCell(u32),
    /// Like `ReadCell`, with a number or a boolean to write as one more operand. Gives unit.
    WriteCell(u32),
    /// Reads a global. It is set once on each path, before any read.
    Global(GlobalId),
    /// Gives unit.
    SetGlobal(GlobalId),
    /// The value of a [`Kind::Lazy`]. That value is never a thunk.
    Force,
    /// The value of a [`Kind::Thunk`], or any other operand as it is. The result is never a thunk.
    Demand,
    /// Calls `fast`, which is pure but may meet failures out of order. If it fails, calls `plain` instead.
    Attempt {
        fast: FunctionId,
        plain: FunctionId,
    },

    /// Until defunctionalization. Operands: a closure and its one argument.
    Apply,
    /// Until defunctionalization, which writes a function for each set of values that gets here.
    Structural(Structural),

    /// Only inside the optimiser: like `Construct`, but overwrites a last operand that nothing else can reach.
    Rebuild(ConstructorId),

    /// Until closure conversion: where a group of functions, which may have free variables, is defined.
    Define(GroupId),
    /// Until closure conversion: a function in scope, as a value.
    Function(FunctionId),
    /// Until closure conversion: a promise of a function in scope that has no parameters.
    Delay(FunctionId, super::Promise),
}

/// Operators on 64-bit integers, apart from `Same`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    /// This and the next four fail on overflow or division by zero.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    /// This and the next four are the JVM's own instructions, for where no check is needed.
    WrappingAdd,
    WrappingSubtract,
    WrappingMultiply,
    UncheckedDivide,
    UncheckedRemainder,
    /// Division in 32 bits, of operands known to fit them.
    NarrowDivide,
    NarrowRemainder,
    BitAnd,
    /// Keeps the sign.
    ShiftRight,
    Equal,
    Less,
    LessOrEqual,
    /// Equality of two booleans; `not x` is `Same(x, false)`.
    Same,
}

impl Binary {
    pub fn may_fail(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide | Self::Remainder)
    }
}

/// Operations that walk any value, demanding thunks as they go, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Structural {
    /// Gives a string.
    Show,
    /// Gives a boolean, or fails with `cannot compare`.
    Equal,
    /// Gives -1, 0 or 1, or fails with `cannot compare`.
    Compare,
    /// Gives an integer that is the same for equal values.
    Hash,
}

/// What a value is, as far as a check at run time can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// A `long`, or a `Long` where it is boxed.
    Int,
    /// A `BigInteger`, always outside the range of `long`.
    Big,
    Bool,
    Unit,
    String,
    /// Built by a constructor that is neither a closure nor a promise. Tested by constructor, never by kind.
    Data,
    Function,
    Lazy,
    /// An expression that a lazy strategy has put off. It may stand wherever its value could.
    Thunk,
    /// The `long[]` of an arena. Never tested.
    Cells,
    /// Any other Java object. Never tested.
    Host,
}

/// A static Java method that compiled code calls.
///
/// An impure one with a [`Passing::Host`] parameter or result may change only that object, as scouts may run it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    /// In the JVM's spelling: `pcf/runtime/Text`.
    pub class: Cow<'static, str>,
    pub method: Cow<'static, str>,
    pub parameters: Cow<'static, [Passing]>,
    pub result: Passing,
    /// With [`Effect::MayFail`], the method also takes the file name and line, as `String` and `int`.
    pub effect: Effect,
}

impl Routine {
    pub const fn new(
        class: &'static str,
        method: &'static str,
        parameters: &'static [Passing],
        result: Passing,
        effect: Effect,
    ) -> Self {
        let (class, method) = (Cow::Borrowed(class), Cow::Borrowed(method));
        Self { class, method, parameters: Cow::Borrowed(parameters), result, effect }
    }

    /// Whether it can read or change any state but that of a Java object that it is given or makes.
    pub fn is_visible(&self) -> bool {
        let mut values = self.parameters.iter().chain([&self.result]);
        self.effect == Effect::Impure && !values.any(|passing| matches!(passing, Passing::Host(_)))
    }
}

/// How a value crosses between compiled code and Java.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Passing {
    Long,
    Boolean,
    String,
    /// Unit, as a result.
    Void,
    Cells,
    /// An `Object` that is a `Long` or a `BigInteger`.
    Number,
    /// An object of this class that compiled code only hands on.
    Host(Cow<'static, str>),
    /// An `Object` that Java only inspects during the call, and never gives back.
    Borrowed,
    /// An `Object` that is any value at all. Java may keep it, and give it back through any other `Value`.
    Value,
}

/// What running something can do besides giving its result. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Effect {
    Total,
    MayFail,
    MayNotEnd,
    /// Reads or changes state, or does input or output.
    Impure,
}
