//! Replaces `show`, `==`, `compare` and hashing with functions written for the values that reach them.
//!
//! So the runtime never inspects data, and data needs no names, tags or methods that the program does not use.

use rustc_hash::FxHashMap;

use super::{comparison, hash, show};
use crate::flow::{Flow, Kinds, Values};
use crate::ir::{Atom, BlockId, Builder, Case, ConstructorId, Exit, Form, FunctionId, Kind, Operation, Program};
use crate::ir::{Routine, Site, Structural, atoms};

pub fn replace_structural_operations(program: &mut Program, flow: &Flow) {
    let is_strict = !program.embedded && program.constructors.iter().all(|it| it.form.kind() != Kind::Thunk);
    let mut walkers = Walkers { is_strict, ..Walkers::default() };
    for id in program.functions.indices() {
        let mut function = program.functions[id].take();
        for statement in function.statements_mut() {
            if let Operation::Structural(operator) = statement.operation {
                let values = flow.subject(statement.result);
                let walker = walkers.request(program, flow, Walk::Whole(operator), values, statement.site);
                statement.operation = Operation::Call(walker);
            }
        }
        program.functions[id] = function;
    }
    while let Some((id, walk, values)) = walkers.pending.pop() {
        let (name, site) = (program.functions[id].name, program.functions[id].site);
        let parameters: Vec<_> = walk.signature().1.iter().map(|name| program.named(name)).collect();
        let builder = Builder::new(name, site, parameters.clone());
        let mut writer = Writer { program, flow, walkers: &mut walkers, builder, values };
        writer.write(walk, &atoms(&parameters));
        program.functions[id] = writer.builder.function;
    }
}

/// One of the functions that can be written for a set of values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Walk {
    Whole(Structural),
    /// Adds a value to a string builder.
    Append,
    /// Adds the tail of a list.
    AppendRest,
    /// A number that differs between types, or a failure for what cannot be compared.
    TypeOf,
    /// A number that orders the constructors of a type.
    Rank,
}

impl Walk {
    fn signature(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Whole(Structural::Show) => ("show", &["value"]),
            Self::Whole(Structural::Equal) => ("equal", &["left", "right"]),
            Self::Whole(Structural::Compare) => ("compare", &["left", "right"]),
            Self::Whole(Structural::Hash) => ("hash", &["value"]),
            Self::Append => ("append", &["text", "value", "nested"]),
            Self::AppendRest => ("appendRest", &["text", "list"]),
            Self::TypeOf => ("typeOf", &["value"]),
            Self::Rank => ("rank", &["value"]),
        }
    }
}

#[derive(Default)]
struct Walkers {
    written: FxHashMap<(Walk, Values, Option<Site>), FunctionId>,
    pending: Vec<(FunctionId, Walk, Values)>,
    can_fail: FxHashMap<Values, bool>,
    /// Whether there are no thunks or Java objects, whose comparison could do anything.
    is_strict: bool,
}

impl Walkers {
    /// A function that can fail is written for each line that uses it; the others are shared.
    fn request(&mut self, program: &mut Program, flow: &Flow, walk: Walk, values: Values, site: Site) -> FunctionId {
        let values =
            if values.kinds.within(Kinds::FOREIGN) { Values { kinds: values.kinds, ..flow.world() } } else { values };
        let can_fail = *self.can_fail.entry(values).or_insert_with(|| holds_misfits(program, flow, values));
        *self.written.entry((walk, values, can_fail.then_some(site))).or_insert_with(|| {
            let placeholder = Builder::new(program.intern(walk.signature().0), site, Vec::new());
            let id = program.functions.push(placeholder.function);
            self.pending.push((id, walk, values));
            id
        })
    }
}

/// Whether a walk could meet, at any depth, something that it must refuse.
fn holds_misfits(program: &Program, flow: &Flow, values: Values) -> bool {
    let mut seen = rustc_hash::FxHashSet::from_iter([values]);
    let mut pending = vec![values];
    while let Some(values) = pending.pop() {
        let shapes = Shape::all(program, flow, values);
        if comparison::needs_type_check(program, &shapes) {
            return true;
        }
        for constructor in shapes.iter().filter_map(|shape| shape.constructor()) {
            let definition = &program.constructors[constructor];
            let fields = (0..definition.fields.len()).map(|index| flow.field(values.class, constructor, index));
            let tail = fields.clone().nth(1).filter(|_| definition.form == Form::Cons);
            if tail.is_some_and(|tail| !Shape::all(program, flow, tail).iter().all(|shape| shape.is_list(program))) {
                return true;
            }
            pending.extend(fields.filter(|&field| seen.insert(field)));
        }
    }
    false
}

/// What a walk finds a value to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// A `long` or a `BigInteger`.
    Number,
    Plain(Kind),
    Built(ConstructorId),
}

impl Shape {
    /// `Host` comes last, as it cannot be tested for.
    fn all(program: &Program, flow: &Flow, values: Values) -> Vec<Self> {
        let kinds = evaluated_kinds(flow, values);
        let is_data = |&&constructor: &&ConstructorId| program.constructors[constructor].form.kind() == Kind::Data;
        let built = if kinds.contains(Kind::Data) { flow.constructors(values.class) } else { &[] };
        let number = if kinds.contains(Kind::Big) { Self::Number } else { Self::Plain(Kind::Int) };
        let plain = [Kind::Bool, Kind::Unit, Kind::String, Kind::Function, Kind::Lazy, Kind::Host];
        let plain = plain.into_iter().filter(|&kind| kinds.contains(kind)).map(Self::Plain);
        let number = (kinds & Kinds::NUMBER != Kinds::NONE).then_some(number);
        built.iter().filter(is_data).map(|&constructor| Self::Built(constructor)).chain(number).chain(plain).collect()
    }

    pub fn constructor(self) -> Option<ConstructorId> {
        if let Self::Built(constructor) = self { Some(constructor) } else { None }
    }

    pub fn is_list(self, program: &Program) -> bool {
        self.constructor().is_some_and(|it| matches!(program.constructors[it].form, Form::Nil | Form::Cons))
    }

    fn cases(self) -> Vec<Case> {
        match self {
            Self::Number => vec![Case::Kind(Kind::Int), Case::Kind(Kind::Big)],
            Self::Plain(kind) => vec![Case::Kind(kind)],
            Self::Built(constructor) => vec![Case::Constructor(constructor)],
        }
    }
}

fn evaluated_kinds(flow: &Flow, values: Values) -> Kinds {
    let demanded = flow.slot(values.class, crate::flow::Slot::Demanded).kinds;
    (if values.kinds.contains(Kind::Thunk) { values.kinds | demanded } else { values.kinds }) - Kind::Thunk.into()
}

/// Writes one walking function.
pub(super) struct Writer<'a> {
    pub program: &'a mut Program,
    flow: &'a Flow,
    walkers: &'a mut Walkers,
    pub builder: Builder,
    /// What the function is for.
    pub values: Values,
}

impl Writer<'_> {
    fn write(&mut self, walk: Walk, parameters: &[Atom]) {
        match (walk, parameters) {
            (Walk::Whole(Structural::Show), &[value]) => show::whole(self, value),
            (Walk::Whole(Structural::Hash), &[value]) => hash::whole(self, value),
            (Walk::Whole(operator), &[left, right]) => comparison::whole(self, operator, left, right),
            (Walk::Append, &[text, value, nested]) => show::append(self, text, value, nested),
            (Walk::AppendRest, &[text, list]) => show::append_rest(self, text, list),
            (Walk::TypeOf, &[value]) => comparison::type_of(self, value),
            (Walk::Rank, &[value]) => comparison::rank(self, value),
            _ => unreachable!("the parameters come from the walk's signature"),
        }
    }

    pub fn shapes(&self) -> Vec<Shape> {
        Shape::all(self.program, self.flow, self.values)
    }

    /// Whether the values are lists or trees whose walk can only give an answer, so that each equals itself.
    pub fn is_plain_tree(&self) -> bool {
        self.flow.is_recursive(self.program, self.values.class)
            && !self.walkers.can_fail[&self.values]
            && self.walkers.is_strict
    }

    pub fn demand(&mut self, value: Atom) -> Atom {
        if self.values.kinds.contains(Kind::Thunk) { self.emit(Operation::Demand, [value]) } else { value }
    }

    /// Writes one arm for each shape that an evaluated value can have.
    pub fn dispatch(&mut self, value: Atom, mut arm: impl FnMut(&mut Self, Shape)) {
        let arms: Vec<(Shape, BlockId)> =
            self.shapes().into_iter().map(|shape| (shape, self.builder.block(Vec::new()))).collect();
        let Some((&(_, last), tested)) = arms.split_last() else { return };
        for run in tested.chunk_by(|(one, _), (other, _)| one.constructor().is_some() == other.constructor().is_some())
        {
            let cases = run.iter().flat_map(|&(shape, arm)| shape.cases().into_iter().map(move |case| (case, arm)));
            let rest = self.builder.block(Vec::new());
            self.builder.exit(Exit::Switch { subject: value, cases: cases.collect(), default: Some(rest) });
            self.builder.current = rest;
        }
        self.builder.jump(last, []);
        for (shape, block) in arms {
            self.builder.current = block;
            arm(self, shape);
        }
    }

    /// Reads a field, and says what it can hold.
    pub fn field(&mut self, object: Atom, constructor: ConstructorId, index: usize) -> (Atom, Values) {
        let field = self.emit(Operation::Field(constructor, index as u32), [object]);
        (field, self.flow.field(self.values.class, constructor, index))
    }

    pub fn field_count(&self, constructor: ConstructorId) -> usize {
        self.program.constructors[constructor].fields.len()
    }

    pub fn walk(&mut self, walk: Walk, values: Values, operands: impl AsRef<[Atom]>) -> Atom {
        let walker = self.walkers.request(self.program, self.flow, walk, values, self.builder.site);
        self.emit(Operation::Call(walker), operands)
    }

    pub fn emit(&mut self, operation: Operation, operands: impl AsRef<[Atom]>) -> Atom {
        self.builder.emit(self.program, operation, operands)
    }

    pub fn routine(&mut self, routine: Routine, operands: impl AsRef<[Atom]>) -> Atom {
        self.builder.routine(self.program, routine, operands)
    }

    pub fn give(&mut self, result: Atom) {
        self.builder.exit(Exit::Return(result));
    }

    /// Returns `result` if the condition holds, and goes on otherwise.
    pub fn give_if(&mut self, condition: Atom, result: Atom) {
        let (then, otherwise) = self.builder.branch(condition);
        self.builder.current = then;
        self.give(result);
        self.builder.current = otherwise;
    }

    pub fn fail(&mut self, message: &str) {
        let message = Atom::String(self.program.intern(message));
        self.builder.exit(Exit::Fail(message, self.builder.site));
    }
}
