//! The heap and its copying collector, which is neither recursive nor fooled by cycles.

use std::collections::TryReserveError;
use std::mem;

use index_vec::IndexVec;
use num_bigint::BigInt;

use super::value::{ConstantId, Fields, Kind, Value};

const SLOT: usize = size_of::<Value>();
/// The least that is allocated between collections: small enough to stay in the processor's cache.
const NURSERY: usize = 512 * 1024;
/// What a string or a big number costs beyond its contents, counting the copies of the table that holds it.
const LEAF_OVERHEAD: usize = 112;

/// Allocation never collects. The machine does that between instructions, when it knows every root.
#[derive(Default)]
pub(super) struct Heap {
    pub constants: IndexVec<ConstantId, Value>,
    /// The bytes that the stack has left for the heap.
    pub limit: usize,
    slots: Vec<Value>,
    /// The other half of the heap, kept so that its pages need not be mapped again.
    spare: Vec<Value>,
    strings: Vec<Box<str>>,
    bigs: Vec<BigInt>,
    leaf_bytes: usize,
    threshold: usize,
}

pub(super) struct OutOfMemory;

type Result<T> = std::result::Result<T, OutOfMemory>;

impl Heap {
    #[inline]
    pub fn object(&mut self, kind: Kind, fields: &[Value]) -> Result<Value> {
        if self.slots.capacity() - self.slots.len() < fields.len() {
            self.grow(fields.len())?;
        }
        let start = self.slots.len() as u32;
        self.slots.extend_from_slice(fields);
        Ok(Value::Object(kind, Fields { start, count: fields.len() as u32 }))
    }

    pub fn new_string(&mut self, text: impl Into<Box<str>>) -> Result<Value> {
        let text = text.into();
        self.charge(text.len())?;
        push(&mut self.strings, text).map(Value::String)
    }

    pub fn new_big(&mut self, number: BigInt) -> Result<Value> {
        self.charge(big_bytes(&number))?;
        push(&mut self.bigs, number).map(Value::Big)
    }

    pub fn fields(&self, fields: Fields) -> &[Value] {
        &self.slots[fields.range()]
    }

    #[inline]
    pub fn field(&self, fields: Fields, index: u32) -> Value {
        self.slots[(fields.start + index) as usize]
    }

    pub fn store(&mut self, cell: Fields, value: Value) {
        self.slots[cell.start as usize] = value;
    }

    pub fn string(&self, index: usize) -> &str {
        &self.strings[index]
    }

    pub fn big(&self, index: usize) -> &BigInt {
        &self.bigs[index]
    }

    /// The value itself, unless something has to run first.
    #[inline]
    pub fn evaluated(&self, value: Value) -> Option<Value> {
        match value {
            Value::Object(Kind::Thunk, cell) => Some(self.field(cell, 0)).filter(|state| state.is_result()),
            Value::Object(Kind::Suspended(_), _) => None,
            _ => Some(value),
        }
    }

    /// The bytes that can still be allocated, leaving room for a collection.
    pub fn room(&self) -> usize {
        self.limit.saturating_sub(self.used() + SLOT * self.slots.len().max(self.spare.capacity()))
    }

    /// To be asked before making anything whose size the program decides.
    pub fn afford(&self, bytes: usize) -> Result<()> {
        if bytes <= self.room() { Ok(()) } else { Err(OutOfMemory) }
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.used() > self.threshold
    }

    /// Keeps what the constants and `roots` reach, and points them at the copies.
    pub fn collect<'a>(&mut self, roots: impl Iterator<Item = &'a mut Value>) -> Result<()> {
        self.spare.clear();
        self.spare.try_reserve_exact(self.slots.len())?;
        let (strings, bigs) = (Leaves::new(&mut self.strings)?, Leaves::new(&mut self.bigs)?);
        let mut copier = Copier { old: &mut self.slots, new: &mut self.spare, strings, bigs };
        let mut root_count = 0;
        for root in self.constants.iter_mut().chain(roots.map(|root| &mut *root)) {
            *root = copier.copy(*root);
            root_count += 1;
        }
        copier.copy_the_rest();
        (self.strings, self.bigs) = (copier.strings.new, copier.bigs.new);
        mem::swap(&mut self.slots, &mut self.spare);
        let sizes = self.strings.iter().map(|text| text.len()).chain(self.bigs.iter().map(big_bytes));
        self.leaf_bytes = sizes.map(|bytes| bytes + LEAF_OVERHEAD).sum();
        self.plan_next_collection(root_count)
    }

    /// Waits in proportion to the work of collecting, so that the total stays linear.
    fn plan_next_collection(&mut self, root_count: usize) -> Result<()> {
        let most = (self.limit / 5 * 2).min(u32::MAX as usize);
        self.threshold = (3 * self.used() + SLOT * root_count / 2 + NURSERY).min(most);
        if self.used() > most / 5 * 4 { Err(OutOfMemory) } else { Ok(()) }
    }

    fn used(&self) -> usize {
        SLOT * self.slots.len() + self.leaf_bytes
    }

    #[cold]
    fn grow(&mut self, count: usize) -> Result<()> {
        let more = count + self.slots.len() / 8 + 1024;
        self.afford(SLOT * more)?;
        u32::try_from(self.slots.len() + more).map_err(|_| OutOfMemory)?;
        Ok(self.slots.try_reserve_exact(more)?)
    }

    fn charge(&mut self, bytes: usize) -> Result<()> {
        self.afford(bytes + LEAF_OVERHEAD)?;
        self.leaf_bytes += bytes + LEAF_OVERHEAD;
        Ok(())
    }
}

pub(super) fn big_bytes(number: &BigInt) -> usize {
    (number.bits() / 8) as usize
}

fn push<T>(table: &mut Vec<T>, item: T) -> Result<usize> {
    table.try_reserve(1)?;
    table.push(item);
    Ok(table.len() - 1)
}

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// Cheney's algorithm. Every slot is a value, so objects need no headers.
struct Copier<'a> {
    old: &'a mut [Value],
    new: &'a mut Vec<Value>,
    strings: Leaves<'a, Box<str>>,
    bigs: Leaves<'a, BigInt>,
}

impl Copier<'_> {
    fn copy_the_rest(&mut self) {
        let mut scanned = 0;
        while let Some(&value) = self.new.get(scanned) {
            self.new[scanned] = self.copy(value);
            scanned += 1;
        }
    }

    #[inline]
    fn copy(&mut self, value: Value) -> Value {
        match value {
            Value::Object(kind, fields) if fields.count > 0 => Value::Object(kind, self.copy_fields(fields)),
            Value::String(index) => Value::String(self.strings.keep(index)),
            Value::Big(index) => Value::Big(self.bigs.keep(index)),
            _ => value,
        }
    }

    fn copy_fields(&mut self, fields: Fields) -> Fields {
        let old = &mut self.old[fields.range()];
        if let Value::Object(Kind::Moved, copy) = old[0] {
            return copy;
        }
        let copy = Fields { start: self.new.len() as u32, ..fields };
        self.new.extend_from_slice(old);
        old[0] = Value::Object(Kind::Moved, copy);
        copy
    }
}

/// A table of strings or numbers during a collection.
struct Leaves<'a, T> {
    old: &'a mut [T],
    new: Vec<T>,
    moved_to: Vec<Option<usize>>,
}

impl<'a, T: Default> Leaves<'a, T> {
    /// Reserves all that copying can need, so that it cannot fail half-way.
    fn new(old: &'a mut [T]) -> Result<Self> {
        let (mut new, mut moved_to) = (Vec::new(), Vec::new());
        new.try_reserve_exact(old.len())?;
        moved_to.try_reserve_exact(old.len())?;
        moved_to.resize(old.len(), None);
        Ok(Self { old, new, moved_to })
    }

    fn keep(&mut self, index: usize) -> usize {
        *self.moved_to[index].get_or_insert_with(|| {
            self.new.push(mem::take(&mut self.old[index]));
            self.new.len() - 1
        })
    }
}
