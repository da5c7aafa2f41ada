//! Comparing, showing and joining. A walk keeps its own stack, and pauses when it meets something that was put off.

use std::cmp::Ordering;
use std::mem;

use smallvec::SmallVec;

use super::fault::{Fault, Result};
use super::integer::WORKING_SPACE;
use super::{Frame, Machine};
use crate::eval::Stop;
use crate::eval::code::{Mismatch, Register, stub};
use crate::eval::heap::big_bytes;
use crate::eval::value::{Fields, Kind, Value};
use crate::typed::{CONS, ConstructorId, NIL, quoted};

pub(super) struct Walk {
    goal: Goal,
    /// The last comes next.
    pending: SmallVec<[(Role, Value); 4]>,
    /// The left of the pair being compared, or the separator of `join`.
    held: Value,
    order: Ordering,
    text: String,
}

#[derive(Clone, Copy)]
enum Goal {
    Equal,
    Compare,
    Text,
    Print,
}

/// What to do with a value.
#[derive(Clone, Copy)]
enum Role {
    Left,
    Right,
    Shown,
    /// Shown, in brackets if need be.
    Field,
    /// The rest of a list being shown.
    Tail,
    /// Write this, and ignore the value.
    Punctuation(&'static str),
    Joined {
        is_first: bool,
    },
    Piece,
}

impl Walk {
    pub fn equal(left: Value, right: Value) -> Self {
        Self::new(Goal::Equal, &[(Role::Right, right), (Role::Left, left)])
    }

    pub fn compare(left: Value, right: Value) -> Self {
        Self { goal: Goal::Compare, ..Self::equal(left, right) }
    }

    pub fn show(value: Value) -> Self {
        Self::new(Goal::Text, &[(Role::Shown, value)])
    }

    pub fn print(value: Value) -> Self {
        Self { goal: Goal::Print, ..Self::show(value) }
    }

    pub fn join(separator: Value, list: Value) -> Self {
        Self { held: separator, ..Self::new(Goal::Text, &[(Role::Joined { is_first: true }, list)]) }
    }

    pub fn roots(&mut self) -> impl Iterator<Item = &mut Value> {
        self.pending.iter_mut().map(|(_, value)| value).chain([&mut self.held])
    }

    fn new(goal: Goal, pending: &[(Role, Value)]) -> Self {
        Self { goal, pending: pending.into(), held: Value::Unit, order: Ordering::Equal, text: String::new() }
    }

    fn then_write(&mut self, text: &'static str) {
        self.pending.push((Role::Punctuation(text), Value::Unit));
    }
}

impl Machine<'_, '_> {
    /// Walks into the register `at`.
    pub(super) fn begin_walk(&mut self, frame: Frame, at: Register, mut walk: Walk) -> Result<Frame> {
        match self.advance(&mut walk)? {
            Some(put_off) => {
                let own = self.push_frame(frame, at, stub::RESUME)?;
                self.pause(own, walk, put_off)
            }
            None => self.conclude(frame, at, walk),
        }
    }

    pub(super) fn resume_walk(&mut self, own: Frame) -> Result<Frame> {
        let mut walk = self.walks.pop().expect("a walk has paused");
        walk.pending.last_mut().expect("it paused at a value").1 = self.get(own, 1);
        match self.advance(&mut walk)? {
            Some(put_off) => self.pause(own, walk, put_off),
            None => {
                let (caller, at) = self.leave(own);
                self.conclude(caller, at, walk)
            }
        }
    }

    fn pause(&mut self, own: Frame, walk: Walk, put_off: Value) -> Result<Frame> {
        self.state.heap.afford(2 * size_of::<Walk>() * self.walks.len())?;
        self.walks.push(walk);
        self.demand(own, 1, put_off, None)
    }

    fn conclude(&mut self, frame: Frame, at: Register, walk: Walk) -> Result<Frame> {
        let result = match walk.goal {
            Goal::Equal => Value::Bool(walk.order.is_eq()),
            Goal::Compare => Value::Int(walk.order as i64),
            Goal::Text => self.state.heap.new_string(walk.text)?,
            Goal::Print => {
                writeln!(self.host.output, "{}", walk.text).map(|()| Value::Unit).map_err(Stop::CannotWrite)?
            }
        };
        self.set_new(frame, at, result)?;
        Ok(frame)
    }

    /// Goes on to the end, or to a value that must be evaluated first.
    fn advance(&mut self, walk: &mut Walk) -> Result<Option<Value>> {
        while let Some(&(role, value)) = walk.pending.last().filter(|_| walk.order.is_eq()) {
            let Some(value) = self.state.heap.evaluated(value) else { return Ok(Some(value)) };
            walk.pending.pop();
            self.step()?;
            // Either may be about to double.
            self.state.heap.afford(3 * (walk.text.len() + size_of_val(&walk.pending[..])))?;
            self.visit(walk, role, value)?;
        }
        Ok(None)
    }

    fn visit(&self, walk: &mut Walk, role: Role, value: Value) -> Result<()> {
        match role {
            Role::Left => walk.held = value,
            Role::Right => walk.order = self.compare(mem::replace(&mut walk.held, Value::Unit), value, walk)?,
            Role::Shown => self.write(walk, value, false)?,
            Role::Field => self.write(walk, value, true)?,
            Role::Tail => self.write_items(walk, ", ", value)?,
            Role::Punctuation(text) => walk.text += text,
            Role::Joined { is_first } => {
                if let Some([piece, rest]) = self.uncons(value)? {
                    self.append(walk, if is_first { "" } else { self.string(walk.held)? })?;
                    walk.pending.extend([(Role::Joined { is_first: false }, rest), (Role::Piece, piece)]);
                }
            }
            Role::Piece => self.append(walk, self.string(value)?)?,
        }
        Ok(())
    }

    /// Orders the outermost constructors, and queues their fields.
    fn compare(&self, left: Value, right: Value, walk: &mut Walk) -> Result<Ordering> {
        for value in [left, right] {
            match value {
                _ if value.is_function() => return Err(Fault::new("cannot compare functions")),
                Value::Object(Kind::Lazy, _) => return Err(Fault::new("cannot compare lazy values")),
                _ => {}
            }
        }
        let data_type = |constructor: ConstructorId| self.program.constructors[constructor].data_type;
        let order = match (left, right) {
            (Value::Object(left, _), Value::Object(right, _)) if left == right => Some(Ordering::Equal),
            (Value::Object(Kind::Data(left), _), Value::Object(Kind::Data(right), _)) => {
                (data_type(left) == data_type(right)).then(|| left.cmp(&right))
            }
            _ => self.order_atoms(left, right),
        };
        let pairs = self.state.heap.fields(left.fields()).iter().zip(self.state.heap.fields(right.fields()));
        walk.pending.extend(pairs.rev().flat_map(|(&left, &right)| [(Role::Right, right), (Role::Left, left)]));
        order.ok_or_else(|| Fault::new("cannot compare values of different types"))
    }

    /// There is no order unless both are units, booleans, numbers or strings.
    #[inline]
    pub(super) fn order_atoms(&self, left: Value, right: Value) -> Option<Ordering> {
        match (left, right) {
            (Value::Unit, Value::Unit) => Some(Ordering::Equal),
            (Value::Bool(left), Value::Bool(right)) => Some(left.cmp(&right)),
            (Value::Int(_) | Value::Big(_), Value::Int(_) | Value::Big(_)) => self.order(left, right).ok(),
            // UTF-8 bytes sort as their code points do.
            (Value::String(left), Value::String(right)) => {
                Some(self.state.heap.string(left).cmp(self.state.heap.string(right)))
            }
            _ => None,
        }
    }

    fn write(&self, walk: &mut Walk, value: Value, is_field: bool) -> Result<()> {
        if is_field && self.needs_brackets(value) {
            walk.text += "(";
            walk.then_write(")");
        }
        match value {
            Value::Unit => walk.text += "()",
            Value::Bool(truth) => walk.text += &truth.to_string(),
            Value::Int(number) => walk.text += &number.to_string(),
            Value::Big(index) => {
                self.state.heap.afford(2 * WORKING_SPACE * big_bytes(self.state.heap.big(index)))?;
                walk.text += &self.state.heap.big(index).to_string();
            }
            Value::String(index) => {
                self.state.heap.afford(4 * self.state.heap.string(index).len())?;
                self.append(walk, &quoted(self.state.heap.string(index)))?;
            }
            Value::Object(Kind::Data(NIL), _) => walk.text += "[]",
            Value::Object(Kind::Data(CONS), _) => self.write_items(walk, "[", value)?,
            Value::Object(Kind::Data(constructor), fields) => {
                walk.text += &self.program.constructors[constructor].name;
                self.write_fields(walk, Role::Field, fields, [" ", " ", ""]);
            }
            Value::Object(Kind::Tuple(_), fields) => self.write_fields(walk, Role::Shown, fields, ["(", ", ", ")"]),
            Value::Object(Kind::Lazy, _) => walk.text += "<lazy>",
            Value::Object(..) => walk.text += "<fun>",
        }
        Ok(())
    }

    fn needs_brackets(&self, value: Value) -> bool {
        match value {
            Value::Object(Kind::Data(constructor), fields) => constructor != CONS && fields.count > 0,
            _ => self.order_atoms(value, Value::Int(0)).is_some_and(Ordering::is_lt),
        }
    }

    fn write_fields(&self, walk: &mut Walk, role: Role, fields: Fields, [open, between, close]: [&'static str; 3]) {
        walk.then_write(close);
        for (index, &field) in self.state.heap.fields(fields).iter().enumerate().rev() {
            walk.pending.push((role, field));
            walk.then_write(if index == 0 { open } else { between });
        }
    }

    fn write_items(&self, walk: &mut Walk, before: &str, list: Value) -> Result<()> {
        match self.uncons(list)? {
            Some([item, rest]) => {
                walk.text += before;
                walk.pending.extend([(Role::Tail, rest), (Role::Shown, item)]);
            }
            None => walk.text += "]",
        }
        Ok(())
    }

    fn append(&self, walk: &mut Walk, text: &str) -> Result<()> {
        self.state.heap.afford(2 * (walk.text.len() + text.len()))?;
        walk.text += text;
        Ok(())
    }

    fn uncons(&self, list: Value) -> Result<Option<[Value; 2]>> {
        match list {
            Value::Object(Kind::Data(NIL), _) => Ok(None),
            Value::Object(Kind::Data(CONS), fields) => Ok(Some([0, 1].map(|at| self.state.heap.field(fields, at)))),
            _ => Err(Mismatch::NotAList.into()),
        }
    }
}
