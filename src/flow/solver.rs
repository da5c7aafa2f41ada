//! Merges places into classes, then spreads kinds along the moves between them.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::{Class, Kinds, Slot, Values};
use crate::ir::ConstructorId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u32);

impl Place {
    pub const WORLD: Self = Self(0);
    /// Stands for any slot that nothing touches.
    const EMPTY: Self = Self(1);
    pub const RESERVED: u32 = 2;
}

pub struct Solver {
    classes: UnionFind<u32>,
    kinds: Vec<Kinds>,
    class_kinds: Vec<Kinds>,
    /// By the class's representative.
    contents: Vec<Option<Box<Contents>>>,
    /// From, to, and the kinds that get through.
    moves: Vec<(Place, Place, Kinds)>,
}

#[derive(Default)]
struct Contents {
    constructors: Vec<ConstructorId>,
    slots: FxHashMap<Slot, Place>,
}

impl Solver {
    pub fn new(places: usize) -> Self {
        let (classes, kinds) = (UnionFind::new(places), vec![Kinds::NONE; places]);
        let contents = std::iter::repeat_with(|| None).take(places).collect();
        Self { classes, kinds, class_kinds: Vec::new(), contents, moves: Vec::with_capacity(2 * places) }
    }

    pub fn new_place(&mut self) -> Place {
        self.kinds.push(Kinds::NONE);
        self.contents.push(None);
        Place(self.classes.new_set())
    }

    pub fn add_kinds(&mut self, place: Place, kinds: Kinds) {
        self.kinds[place.0 as usize] = self.kinds[place.0 as usize] | kinds;
    }

    pub fn add_constructor(&mut self, place: Place, constructor: ConstructorId) {
        self.contents_mut(place).constructors.push(constructor);
    }

    pub fn slot(&mut self, place: Place, slot: Slot) -> Place {
        let fresh = Place(self.kinds.len() as u32);
        let found = *self.contents_mut(place).slots.entry(slot).or_insert(fresh);
        if found == fresh { self.new_place() } else { found }
    }

    fn contents_mut(&mut self, place: Place) -> &mut Contents {
        self.contents[self.classes.find_mut(place.0) as usize].get_or_insert_default()
    }

    pub fn connect(&mut self, from: Place, to: Place, through: Kinds) {
        self.moves.push((from, to, through));
        let mut pending = Vec::new();
        self.merge(from, to, &mut pending);
        while let Some((left, right)) = pending.pop() {
            self.moves.extend([(left, right, Kinds::ALL), (right, left, Kinds::ALL)]);
            self.merge(left, right, &mut pending);
        }
    }

    /// Adds to `same_slots` the pairs of places that have become one slot.
    fn merge(&mut self, left: Place, right: Place, same_slots: &mut Vec<(Place, Place)>) {
        let (left, right) = (self.classes.find_mut(left.0), self.classes.find_mut(right.0));
        if !self.classes.union(left, right) {
            return;
        }
        let merged = match (self.contents[left as usize].take(), self.contents[right as usize].take()) {
            (Some(left), Some(right)) => Some(left.merge(right, same_slots)),
            (left, right) => left.or(right),
        };
        self.contents[self.classes.find_mut(left) as usize] = merged;
    }

    pub fn finish(&mut self) {
        self.spread_kinds();
        self.class_kinds = vec![Kinds::NONE; self.kinds.len()];
        for (place, &kinds) in self.kinds.iter().enumerate() {
            let class = self.classes.find_mut(place as u32) as usize;
            self.class_kinds[class] = self.class_kinds[class] | kinds;
        }
        for contents in self.contents.iter_mut().flatten() {
            contents.constructors.sort_unstable();
            contents.constructors.dedup();
        }
    }

    fn spread_kinds(&mut self) {
        // The moves out of each place form a linked list, which costs less than sorting them.
        let moves = std::mem::take(&mut self.moves);
        let mut first: Vec<Option<u32>> = vec![None; self.kinds.len()];
        let next: Vec<_> = (0..).zip(&moves).map(|(index, (from, ..))| first[from.0 as usize].replace(index)).collect();
        let mut pending: Vec<usize> = (0..first.len()).filter(|&place| self.kinds[place] != Kinds::NONE).collect();
        while let Some(place) = pending.pop() {
            for index in std::iter::successors(first[place], |&index| next[index as usize]) {
                let (_, to, through) = moves[index as usize];
                let arriving = self.kinds[place] & through;
                if !arriving.within(self.kinds[to.0 as usize]) {
                    self.add_kinds(to, arriving);
                    pending.push(to.0 as usize);
                }
            }
        }
    }

    pub fn values(&self, place: Place) -> Values {
        Values { kinds: self.kinds[place.0 as usize], class: Class(self.classes.find(place.0)) }
    }

    pub fn existing_slot(&self, class: Class, slot: Slot) -> Place {
        self.contents[class.0 as usize]
            .as_ref()
            .and_then(|contents| contents.slots.get(&slot))
            .copied()
            .unwrap_or(Place::EMPTY)
    }

    pub fn constructors(&self, class: Class) -> &[ConstructorId] {
        self.contents[class.0 as usize].as_ref().map_or(&[], |contents| &contents.constructors)
    }

    pub fn classes(&self) -> impl Iterator<Item = Class> + '_ {
        (0..self.contents.len() as u32).map(Class).filter(|&class| !self.constructors(class).is_empty())
    }

    pub fn class_kinds(&self, class: Class) -> Kinds {
        self.class_kinds[class.0 as usize]
    }
}

impl Contents {
    /// Moves the smaller into the larger, which keeps all merging near-linear.
    fn merge(mut self: Box<Self>, other: Box<Self>, same_slots: &mut Vec<(Place, Place)>) -> Box<Self> {
        if self.slots.len() + self.constructors.len() < other.slots.len() + other.constructors.len() {
            return other.merge(self, same_slots);
        }
        self.constructors.extend(other.constructors);
        for (slot, place) in other.slots {
            let kept = *self.slots.entry(slot).or_insert(place);
            if kept != place {
                same_slots.push((kept, place));
            }
        }
        self
    }
}
