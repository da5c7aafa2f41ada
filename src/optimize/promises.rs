//! One-object promises: the captures, and later the fields of the value, share the slots of one record.
//!
//! Forcing becomes a test and a direct call. Promises that Java can reach stay as they are, for its threads.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Optimizer;
use super::flatten::products;
use crate::flow::{Class, Flow, Kinds, Slot, Values};
use crate::ir::{Atom, Atoms, Binary, Builder, Case, Constructor, ConstructorId, Exit, Form, FunctionId, Kind};
use crate::ir::{Operation, Program, Promise, Statement, TextId};

/// A record has room for the captures of every promise of its class, so it must not get much wider than one.
const SLOT_LIMIT: usize = 7;
const CODE_LIMIT: usize = 16;

/// The first field. Before it runs, a promise holds its number among its class, from 1.
const STATE: u32 = 0;
const FORCED: Atom = Atom::Int(0);
const RUNNING: Atom = Atom::Int(-1);

/// Which fields of the record hold what.
struct Record {
    constructor: ConstructorId,
    captures: BTreeMap<ConstructorId, Vec<u32>>,
    value: Vec<u32>,
    /// The constructor of the value, if the record holds its fields.
    product: Option<ConstructorId>,
    /// The fields that could keep something alive.
    references: Vec<u32>,
    run: FunctionId,
    /// The failure of forcing one that is running.
    circular: TextId,
}

pub fn open_promises(optimizer: &mut Optimizer) {
    let program = &mut *optimizer.program;
    if program.embedded || !program.constructors.iter().any(|it| name(program, it).is_some()) {
        return;
    }
    let flow = Flow::narrowing(program);
    let (products, functions) = (products(program, &flow), program.functions.indices());
    let product = |class: Class| products.get(&flow.slot(class, Slot::Forced).class).copied();
    let records: BTreeMap<Class, Record> =
        flow.classes().filter_map(|it| Some((it, Record::new(program, &flow, it, product(it))?))).collect();
    for id in functions {
        let mut builder = Builder::resume(optimizer.program.functions[id].take());
        let changed =
            rewrite(optimizer.program, &mut builder, |promise| records.get(&flow.variable(promise.variable()?).class));
        optimizer.program.functions[id] = builder.function;
        if changed {
            optimizer.count("open a promise");
            optimizer.simplify(id);
        }
    }
}

/// What a failure calls a promise, if it is one that runs once.
fn name<'a>(program: &'a Program, constructor: &Constructor) -> Option<&'a str> {
    match constructor.form {
        Form::Promise(_, Promise::Once) => Some("lazy value"),
        Form::Promise(_, Promise::Recursive) => Some(program.text(constructor.name)),
        _ => None,
    }
}

fn rewrite<'a>(program: &mut Program, builder: &mut Builder, record: impl Fn(Atom) -> Option<&'a Record>) -> bool {
    let record_of = |statement: &Statement| match statement.operation {
        Operation::Construct(_) => record(statement.result.into()),
        Operation::Force => record(statement.operands[0]),
        _ => None,
    };
    let sites: Vec<_> =
        builder.function.positions().filter_map(|(block, index, it)| Some((block, index, record_of(it)?))).collect();
    for &(block, index, record) in sites.iter().rev() {
        let (statement, rest) = builder.split(block, index);
        let result = match statement.operation {
            Operation::Construct(promise) => record.delay(program, builder, promise, &statement.operands),
            _ => record.force(program, builder, statement.operands[0]),
        };
        builder.jump(rest, [result]);
    }
    !sites.is_empty()
}

impl Record {
    fn new(program: &mut Program, flow: &Flow, class: Class, product: Option<ConstructorId>) -> Option<Self> {
        let (promises, forced) = (flow.constructors(class), flow.slot(class, Slot::Forced));
        let mut names = promises.iter().map(|&promise| name(program, &program.constructors[promise]));
        let circular = format!("{} is defined in terms of itself", names.all_equal_value().ok()??);
        let mut slots = Slots::default();
        let mut place_captures = |&promise: &ConstructorId| {
            let code = program.constructors[promise].form.function()?;
            Some((promise, slots.place(program.functions[code].parameters().iter().map(|&it| flow.variable(it)))))
        };
        let captures = promises.iter().take(CODE_LIMIT).map(&mut place_captures).collect::<Option<_>>()?;
        let value = match product {
            Some(it) => {
                slots.place((0..program.constructors[it].fields.len()).map(|index| flow.field(forced.class, it, index)))
            }
            None => slots.place([forced].into_iter()),
        };
        if flow.kinds(class) != Kind::Lazy.into() || promises.len() > CODE_LIMIT || slots.0.len() > SLOT_LIMIT {
            return None;
        }
        let references =
            (1..).zip(&slots.0).filter(|(_, (_, class))| class.is_some()).map(|(field, _)| field).collect();
        let (name, fields) = (program.intern("Promise"), vec![None; 1 + slots.0.len()]);
        let constructor = program.constructors.push(Constructor { name, form: Form::Record, fields });
        let (run, circular) = (program.functions.next_idx(), program.intern(&circular));
        let record = Self { constructor, captures, value, product, references, run, circular };
        record.write_run(program);
        Some(record)
    }

    fn delay(&self, program: &mut Program, builder: &mut Builder, promise: ConstructorId, captures: &[Atom]) -> Atom {
        let mut fields: Atoms = program.constructors[self.constructor].fields.iter().map(|_| Atom::Unset).collect();
        fields[STATE as usize] = Atom::Int(self.captures.range(..=promise).count() as i64);
        self.captures[&promise].iter().zip(captures).for_each(|(&field, &capture)| fields[field as usize] = capture);
        builder.emit(program, Operation::Construct(self.constructor), fields)
    }

    fn force(&self, program: &mut Program, builder: &mut Builder, promise: Atom) -> Atom {
        let (forced, running) = (builder.block(Vec::new()), builder.block(Vec::new()));
        builder.function.blocks[running].exit = Exit::Fail(Atom::String(self.circular), builder.site);
        let state = builder.emit(program, Operation::Load(self.constructor, STATE), [promise]);
        let is_forced = builder.binary(program, Binary::Equal, state, FORCED);
        let unforced = builder.block(Vec::new());
        builder.exit(Exit::branch(is_forced, forced, unforced));
        builder.current = unforced;
        let is_delayed = builder.binary(program, Binary::Less, FORCED, state);
        builder.require(is_delayed, running);
        builder.emit(program, Operation::Call(self.run), [promise]);
        builder.jump(forced, []);
        builder.current = forced;
        let value = self.load(program, builder, promise, &self.value);
        self.product.map_or(value[0], |constructor| builder.emit(program, Operation::Construct(constructor), &value))
    }

    fn write_run(&self, program: &mut Program) {
        let code = |program: &Program, promise: ConstructorId| {
            program.constructors[promise].form.function().expect("a promise")
        };
        let site = self
            .captures
            .keys()
            .map(|&promise| program.functions[code(program, promise)].site)
            .next()
            .expect("a promise");
        let promise = program.named("promise");
        let mut builder = Builder::new(program.intern("force"), site, vec![promise]);
        let state = builder.emit(program, Operation::Load(self.constructor, STATE), [promise.into()]);
        let cases: Vec<Case> = (1..self.captures.len() as i64).map(Case::Int).collect();
        let (arms, last) = builder.switch(state, &cases);
        for (arm, (&constructor, fields)) in arms.into_iter().chain([last]).zip(&self.captures) {
            builder.current = arm;
            self.run_code(program, &mut builder, promise.into(), code(program, constructor), fields);
        }
        program.functions.push(builder.function);
    }

    fn run_code(&self, program: &mut Program, builder: &mut Builder, promise: Atom, code: FunctionId, fields: &[u32]) {
        let captures = self.load(program, builder, promise, fields);
        let cleared = fields.iter().filter(|field| self.references.contains(field)).map(|&field| (field, Atom::Unset));
        self.store(program, builder, promise, cleared.chain([(STATE, RUNNING)]));
        let value = builder.emit(program, Operation::Call(code), captures);
        let parts = self.product.map_or([value][..].into(), |constructor| builder.fields(program, constructor, value));
        self.store(program, builder, promise, self.value.iter().copied().zip(parts).chain([(STATE, FORCED)]));
        builder.exit(Exit::Return(Atom::Unit));
    }

    fn load(&self, program: &mut Program, builder: &mut Builder, promise: Atom, fields: &[u32]) -> Atoms {
        fields.iter().map(|&field| builder.emit(program, Operation::Load(self.constructor, field), [promise])).collect()
    }

    fn store(
        &self,
        program: &mut Program,
        builder: &mut Builder,
        promise: Atom,
        values: impl Iterator<Item = (u32, Atom)>,
    ) {
        for (field, value) in values {
            builder.emit(program, Operation::Store(self.constructor, field), [promise, value]);
        }
    }
}

/// What each slot holds. Sharing one between two classes of references would merge them.
#[derive(Default)]
struct Slots(Vec<(Kinds, Option<Class>)>);

impl Slots {
    /// A different field for each of these places.
    fn place(&mut self, places: impl Iterator<Item = Values>) -> Vec<u32> {
        let mut fields = Vec::new();
        for Values { kinds, class } in places.take(SLOT_LIMIT + 1) {
            let wanted = (kinds, (!kinds.is_scalar()).then_some(class));
            let free =
                (1..).zip(&self.0).find(|(field, slot)| **slot == wanted && !fields.contains(field)).map(|it| it.0);
            fields.push(free.unwrap_or_else(|| {
                self.0.push(wanted);
                self.0.len() as u32
            }));
        }
        fields
    }
}
