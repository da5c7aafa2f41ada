//! Types during inference: a graph in which unification links nodes together.
//!
//! Each node has a level, the depth of `let` that owns it. No node's level is below that of a variable inside it,
//! so a walk can pass over whatever is too old to matter. No walk visits a shared node twice.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use crate::stack;
use crate::typed::{LIST, Type, TypeId};

/// The type of everything under `--untyped`, and of whatever has an error in it. It fits any other.
pub const UNKNOWN: TypeId = TypeId::from_raw_unchecked(0);
pub const INT: TypeId = TypeId::from_raw_unchecked(1);
pub const BOOL: TypeId = TypeId::from_raw_unchecked(2);
pub const STRING: TypeId = TypeId::from_raw_unchecked(3);
pub const UNIT: TypeId = TypeId::from_raw_unchecked(4);

/// How many distinct parts the type of one use of a polymorphic name may have.
pub const MAX_TYPE_PARTS: usize = 50_000;
/// How many parts all such uses may have together.
pub const MAX_TOTAL_TYPE_PARTS: usize = 5_000_000;

/// The level of a type with no variables.
const GROUND: u32 = 0;
const TOP_LEVEL: u32 = 1;
/// The level of a type with a generalised variable.
const GENERIC: u32 = u32::MAX;

#[derive(Clone)]
pub struct Terms {
    nodes: IndexVec<TypeId, Node>,
    untyped: bool,
    level: u32,
    walks: u32,
    copied: usize,
}

#[derive(Clone)]
struct Node {
    shape: Type,
    /// The node itself, until it is unified with another.
    link: TypeId,
    level: u32,
    last_walk: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Different,
    Infinite,
}

pub enum TooLarge {
    One,
    Total,
}

impl Terms {
    pub fn new(untyped: bool) -> Self {
        let mut terms = Self { nodes: IndexVec::new(), untyped: false, level: TOP_LEVEL, walks: 0, copied: 0 };
        for shape in [Type::Unknown, Type::Int, Type::Bool, Type::String, Type::Unit] {
            terms.add(shape);
        }
        if untyped {
            terms.nodes.iter_mut().for_each(|node| node.link = UNKNOWN);
        }
        Self { untyped, ..terms }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn add(&mut self, shape: Type) -> TypeId {
        if self.untyped {
            return UNKNOWN;
        }
        let level = if let Type::Variable(_) = shape { self.level } else { self.highest_level(&shape.parts()) };
        self.nodes.push(Node { shape, link: self.nodes.next_idx(), level, last_walk: 0 })
    }

    pub fn fresh(&mut self) -> TypeId {
        self.add(Type::Variable(self.nodes.next_idx().raw()))
    }

    pub fn list(&mut self, element: TypeId) -> TypeId {
        self.add(Type::Data(LIST, vec![element]))
    }

    pub fn function(&mut self, parameters: &[TypeId], result: TypeId) -> TypeId {
        parameters.iter().rfold(result, |result, &parameter| self.add(Type::Function(parameter, result)))
    }

    /// The node that stands for all those unified with this one.
    pub fn find(&mut self, mut id: TypeId) -> TypeId {
        while self.nodes[id].link != id {
            let further = self.nodes[self.nodes[id].link].link;
            self.nodes[id].link = further;
            id = further;
        }
        id
    }

    pub fn shape(&self, mut id: TypeId) -> &Type {
        while self.nodes[id].link != id {
            id = self.nodes[id].link;
        }
        &self.nodes[id].shape
    }

    /// Begins the right side of a `let`.
    pub fn enter(&mut self) {
        self.level += 1;
    }

    pub fn leave(&mut self) {
        self.level -= 1;
    }

    /// Generalises the variables that belong to the `let` just left, and returns them.
    pub fn generalize(&mut self, types: &[TypeId]) -> Vec<TypeId> {
        let mut variables = Vec::new();
        self.relevel(types, self.level + 1, GENERIC, &mut |variable| variables.push(variable));
        variables
    }

    /// Hands the variables of the `let` just left to the enclosing one, so that they are not generalised.
    pub fn restrict(&mut self, types: &[TypeId]) {
        self.relevel(types, self.level + 1, self.level, &mut |_| {});
    }

    /// Whether the type has a variable that is neither known nor generalised.
    pub fn is_weak(&mut self, type_id: TypeId) -> bool {
        let mut is_weak = false;
        self.walks += 1;
        self.walk(type_id, &|level| level > GROUND, &mut |variable| is_weak |= variable.level != GENERIC);
        is_weak
    }

    /// A copy of the type with fresh variables for the generalised ones, and those variables.
    pub fn instantiate(&mut self, type_id: TypeId, parameters: &[TypeId]) -> Result<(TypeId, Vec<TypeId>), TooLarge> {
        if parameters.is_empty() {
            return Ok((type_id, Vec::new()));
        }
        if self.copied > MAX_TOTAL_TYPE_PARTS {
            return Err(TooLarge::Total);
        }
        let mut copies = FxHashMap::default();
        let arguments = parameters.iter().map(|&parameter| self.copy(parameter, &mut copies)).collect();
        let instance = self.copy(type_id, &mut copies);
        self.copied += copies.len();
        if copies.len() > MAX_TYPE_PARTS { Err(TooLarge::One) } else { Ok((instance, arguments)) }
    }

    /// Compares two written types, which share no parts, without binding their variables.
    pub fn are_equal(&self, left: TypeId, right: TypeId) -> bool {
        match (self.shape(left), self.shape(right)) {
            (Type::Unknown, _) | (_, Type::Unknown) => true,
            (Type::Variable(one), Type::Variable(other)) => one == other,
            (one, other) => {
                let mut pairs = one.parts().into_iter().zip(other.parts());
                have_same_head(one, other) && stack::deep(|| pairs.all(|(one, other)| self.are_equal(one, other)))
            }
        }
    }

    pub fn unify(&mut self, left: TypeId, right: TypeId) -> Result<(), Clash> {
        let (left, right) = (self.find(left), self.find(right));
        match (&self.nodes[left].shape, &self.nodes[right].shape) {
            _ if left == right => Ok(()),
            (Type::Variable(_), _) => self.bind(left, right),
            (_, Type::Variable(_)) => self.bind(right, left),
            (Type::Unknown, _) | (_, Type::Unknown) => Ok(()),
            (one, other) if have_same_head(one, other) => stack::deep(|| self.unify_parts(left, right)),
            _ => Err(Clash::Different),
        }
    }

    /// Links the two nodes, so that a shared pair is compared only once.
    fn unify_parts(&mut self, left: TypeId, right: TypeId) -> Result<(), Clash> {
        let mut are_equal = true;
        for (one, other) in self.nodes[left].shape.parts().into_iter().zip(self.nodes[right].shape.parts()) {
            self.unify(one, other)?;
            are_equal &= self.find(one) == self.find(other);
        }
        // Types that fit only thanks to an unknown part may contain one another, and linking them would make a cycle.
        let both = if are_equal { self.find(right) } else { UNKNOWN };
        self.nodes[both].level = self.nodes[both].level.min(self.nodes[left].level);
        (self.nodes[left].link, self.nodes[right].link) = (both, both);
        Ok(())
    }

    fn bind(&mut self, variable: TypeId, type_id: TypeId) -> Result<(), Clash> {
        let (level, mut occurs) = (self.nodes[variable].level, false);
        self.relevel(&[type_id], level, level, &mut |inner| occurs |= inner == variable);
        if occurs {
            return Err(Clash::Infinite);
        }
        self.nodes[variable].link = type_id;
        Ok(())
    }

    /// Moves each variable of at least the level `lowest` to another level, and reports it.
    fn relevel(&mut self, types: &[TypeId], lowest: u32, new_level: u32, report: &mut dyn FnMut(TypeId)) {
        self.walks += 1;
        for &type_id in types {
            self.walk(type_id, &|level| (lowest..GENERIC).contains(&level), &mut |variable| {
                variable.level = new_level;
                report(variable.link);
            });
        }
    }

    /// Visits the variables whose level matters, and tightens the levels of the nodes above them.
    fn walk(&mut self, id: TypeId, matters: &impl Fn(u32) -> bool, visit: &mut impl FnMut(&mut Node)) {
        let id = self.find(id);
        let node = &mut self.nodes[id];
        if !matters(node.level) || std::mem::replace(&mut node.last_walk, self.walks) == self.walks {
            return;
        }
        if let Type::Variable(_) = node.shape {
            return visit(node);
        }
        let parts = node.shape.parts();
        stack::deep(|| parts.iter().for_each(|&part| self.walk(part, matters, visit)));
        self.nodes[id].level = self.highest_level(&parts);
    }

    fn highest_level(&mut self, types: &[TypeId]) -> u32 {
        types.iter().fold(GROUND, |highest, &id| {
            let id = self.find(id);
            highest.max(self.nodes[id].level)
        })
    }

    fn copy(&mut self, id: TypeId, copies: &mut FxHashMap<TypeId, TypeId>) -> TypeId {
        let id = self.find(id);
        if self.nodes[id].level != GENERIC {
            return id;
        }
        if let Some(&copy) = copies.get(&id) {
            return copy;
        }
        let copy = match self.nodes[id].shape.clone() {
            Type::Variable(_) => self.fresh(),
            shape => {
                let shape = stack::deep(|| shape.map(|part| self.copy(part, copies)));
                self.add(shape)
            }
        };
        copies.insert(id, copy);
        copy
    }
}

fn have_same_head(one: &Type, other: &Type) -> bool {
    match (one, other) {
        (Type::Tuple(one), Type::Tuple(other)) => one.len() == other.len(),
        (Type::Data(one, _), Type::Data(other, _)) => one == other,
        _ => std::mem::discriminant(one) == std::mem::discriminant(other),
    }
}
