//! The core IR, shared by every pass from lowering to bytecode.
//!
//! A function is a graph of blocks in SSA form. A block is a small local function: it has parameters,
//! names each intermediate result, and ends in a tail call to another block. So a loop is a recursive
//! function of its variables, and no program is deep, however long it is.
//!
//! The IR has no types. A flow analysis finds what each variable can hold, and `layout` turns that
//! into JVM representations once the program has its final shape.

mod builder;
mod calls;
mod check;
mod graph;
mod operation;
mod print;
mod prune;
mod table;
mod visit;

use std::rc::Rc;

use index_vec::{IndexVec, define_index_type};
use indexmap::IndexSet;
use smallvec::SmallVec;

pub use builder::Builder;
pub use calls::{Components, PerFunction};
pub use graph::{Dominators, PerBlock, Predecessors};
pub use operation::{Binary, Effect, Kind, Operation, Passing, Routine, Structural};
pub use visit::atoms;

use crate::source::SourceId;

define_index_type! { pub struct Variable = u32; }
define_index_type! { pub struct BlockId = u32; }
define_index_type! { pub struct FunctionId = u32; }
define_index_type! { pub struct ConstructorId = u32; }
define_index_type! { pub struct GlobalId = u32; }
define_index_type! { pub struct RoutineId = u32; }
define_index_type! { pub struct TextId = u32; }
define_index_type! { pub struct GroupId = u32; }

/// Where every function starts. Its parameters are the function's, and nothing jumps to it.
pub const START: BlockId = BlockId::from_raw_unchecked(0);

pub type Atoms = SmallVec<[Atom; 2]>;

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub functions: IndexVec<FunctionId, Function>,
    /// The roots: what the JVM or Java code can call.
    pub entries: Vec<Entry>,
    /// Whether Java code can call in, from any thread and on any stack.
    pub embedded: bool,
    /// Whether threads of its own run some of its functions: see `optimize::parallel`.
    pub has_scouts: bool,
    /// Whether some of its functions keep their data in cells: see `optimize::arena`.
    pub has_arenas: bool,
    pub constructors: IndexVec<ConstructorId, Constructor>,
    /// The source name of each variable; a temporary has none. Each is bound once in the whole program.
    pub variables: IndexVec<Variable, Option<TextId>>,
    pub globals: IndexVec<GlobalId, Global>,
    /// What each [`Operation::Define`] brings into scope.
    pub groups: IndexVec<GroupId, Vec<FunctionId>>,
    pub file_names: IndexVec<SourceId, String>,
    texts: IndexSet<Rc<str>, rustc_hash::FxBuildHasher>,
    routines: IndexSet<Routine, rustc_hash::FxBuildHasher>,
}

#[derive(Clone, Copy, Debug)]
pub struct Global {
    pub name: TextId,
    /// If it only carries a number or a boolean back from a call, which register it is. Each scout has its own.
    pub register: Option<u8>,
}

/// A function that is called from outside, with a signature that no pass may change.
#[derive(Clone, Debug)]
pub struct Entry {
    pub role: Role,
    pub function: FunctionId,
    pub parameters: Vec<Passing>,
    pub result: Passing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// Runs the whole program, for `java -jar`.
    Main,
    /// Runs a library's top level, once, before any export.
    Initialize,
    /// A static method of this name, for the Java interface to call.
    Export(String),
}

#[derive(Clone, Debug)]
pub struct Function {
    /// After its source binding; not unique.
    pub name: TextId,
    pub site: Site,
    pub blocks: IndexVec<BlockId, Block>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub parameters: Vec<Variable>,
    pub statements: Vec<Statement>,
    pub exit: Exit,
}

/// `let result = operation(operands)`
#[derive(Clone, Debug)]
pub struct Statement {
    pub result: Variable,
    pub operation: Operation,
    pub operands: Atoms,
    pub site: Site,
}

#[derive(Clone, Debug, Default)]
pub enum Exit {
    /// Returning the result of the block's last statement makes that statement a tail call.
    Return(Atom),
    Jump(BlockId, Atoms),
    /// Its targets have no parameters. Without a default, the cases cover all that can arrive.
    Switch {
        subject: Atom,
        cases: Vec<(Case, BlockId)>,
        default: Option<BlockId>,
    },
    /// Fails with a string as the message.
    Fail(Atom, Site),
    #[default]
    Unreachable,
}

/// The cases of one switch are all of one variant, except that `Null` stands among constructors.
/// `Int` and `Bool` need a subject of that kind; the others accept any value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    Int(i64),
    Bool(bool),
    Constructor(ConstructorId),
    Kind(Kind),
    /// Only after `layout`.
    Null,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Atom {
    Variable(Variable),
    Int(i64),
    Bool(bool),
    Unit,
    String(TextId),
    /// A data constructor or closure without fields.
    Nullary(ConstructorId),
    /// Fills a place that is written before it is read, or never read: zero, in any representation.
    Unset,
    /// Only after `layout`: the constructor that was chosen to be `null`.
    Null,
}

/// The line that a failure reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub source: SourceId,
    pub line: u32,
}

/// A kind of heap object. Closures and promises are constructors too, whose fields are their captures.
#[derive(Clone, Debug)]
pub struct Constructor {
    pub name: TextId,
    pub form: Form,
    /// A name for each field, where the source gives one.
    pub fields: Vec<Option<TextId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `family` is the same for the constructors of one type, whose ids follow their declared order.
    Data {
        family: u32,
    },
    Nil,
    Cons,
    Tuple,
    /// Holds what the compiler stores, such as a captured `var`. Never shown or compared.
    Record,
    /// Applying it calls the function with the fields, then the arguments.
    /// Defunctionalization leaves `None`, as the `apply` functions then make the call.
    Closure(Option<FunctionId>),
    /// Forcing it calls the function with the fields. Nothing else reads them.
    Promise(FunctionId, Promise),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Promise {
    /// `delay`: drops its captures as it starts, and fails if it is forced while it runs.
    Once,
    /// `delay` that mentions an outer `var`: may run again while it runs, and the first result stays.
    Reentrant,
    /// A `let rec` value. Like `Once`, but its failure gives the constructor's name.
    Recursive,
    /// Put off under `--strategy need`. Like `Once`, but a [`Kind::Thunk`].
    Need,
    /// Put off under `--strategy name`: a [`Kind::Thunk`] that runs at each demand.
    Name,
}
