//! Grows a well-typed program from the grammar, from the top down.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::case::{Node, Piece};
use crate::dialect::Dialect;
use crate::grammar::{Hole, Local, PRODUCTIONS, Part, Production};
use crate::sort::{FUNCTION, Sort, Substitution, TUPLE};

/// Weight, name and number of arguments.
type Types = &'static [(u32, &'static str, usize)];

const SCALARS: Types = &[(30, "Int", 0), (5, "Bool", 0), (4, "String", 0), (1, "Unit", 0)];
const SUSPENDED: Types = &[(9, FUNCTION, 2), (3, "Lazy", 1)];
const DATA: Types = &[
    (12, "List", 1),
    (5, TUPLE, 2),
    (1, TUPLE, 3),
    (5, "Tree", 1),
    (3, "Option", 1),
    (2, "Shape", 0),
    (1, "Color", 0),
    (1, "Either", 2),
    (1, "Record", 1),
    (1, "Stream", 1),
];

pub struct Generator {
    rng: Rng,
    dialect: Dialect,
    /// With their weights in this program, by the name of the sort that they make. Those for any type have none.
    productions: FxHashMap<&'static str, Vec<(u32, &'static Production)>>,
    scope: Vec<Local>,
    /// How many productions have been used, which makes their names fresh.
    uses: usize,
    /// Always take the first choice.
    simplest: bool,
}

/// One use of a production.
struct Instance {
    number: usize,
    substitution: Substitution,
}

impl Generator {
    pub fn program(dialect: Dialect, mut rng: Rng) -> Node {
        let size = rng.usize(4..40);
        Self::new(dialect, rng).node(Sort::named("Program"), size).expect("the grammar can make a program")
    }

    /// The simplest thing of a sort that needs no names in scope, if there is one.
    pub fn simplest(dialect: Dialect, sort: &Sort) -> Option<Node> {
        Self { simplest: true, ..Self::new(dialect, Rng::with_seed(0)) }.node(sort.clone(), 0)
    }

    fn new(dialect: Dialect, mut rng: Rng) -> Self {
        let mut productions = FxHashMap::<_, Vec<_>>::default();
        for production in PRODUCTIONS.iter().filter(|production| production.features.iter().all(|it| dialect.has(it))) {
            // Each program has its favourites, so that rare rules meet themselves and one another.
            // Not among patterns, where only the weights end the nesting.
            let favour = if production.sort.name() != "Pattern" && rng.u8(..12) == 0 { 6 } else { 1 };
            productions.entry(production.sort.name()).or_default().push((production.weight * favour, production));
        }
        Self { rng, dialect, productions, scope: Vec::new(), uses: 0, simplest: false }
    }

    /// `size` is about how many productions that are not leaves it may use.
    fn node(&mut self, sort: Sort, size: usize) -> Option<Node> {
        let sort = self.perhaps_mistaken(sort);
        if sort.name() == "Binder" {
            return Some(self.binder(sort));
        }
        if self.chance(if size == 0 { 60 } else { 25 })
            && let Some(node) = self.use_of_a_name(&sort, size)
        {
            return Some(node);
        }
        match (self.production(&sort, size), &sort) {
            (Some(production), _) => self.expand(production, sort, size),
            (None, Sort::Opaque(parameter)) => Some(Node::text(sort.clone(), parameter)),
            (None, _) => None,
        }
    }

    /// Under `--untyped`, a value is now and then of the wrong type.
    fn perhaps_mistaken(&mut self, sort: Sort) -> Sort {
        let mistaken = self.dialect.has("untyped") && self.dialect.has("fails") && sort.is_type() && self.chance(2);
        if mistaken { self.any_type("a") } else { sort }
    }

    fn binder(&mut self, sort: Sort) -> Node {
        self.uses += 1;
        let name = format!("part{}", self.uses);
        self.scope.push(Local { name: name.clone(), sort: sort.arguments()[0].clone(), mutable: false });
        Node::text(sort, &name)
    }

    /// A name in scope, applied to as many arguments as give the wanted sort.
    fn use_of_a_name(&mut self, wanted: &Sort, size: usize) -> Option<Node> {
        let uses = self.scope.iter().filter_map(|local| Some((local.name.clone(), application(&local.sort, wanted)?)));
        let uses = uses.filter(|(_, (parameters, _))| size > 0 || parameters.is_empty()).collect();
        let (name, (parameters, substitution)) = self.recent(uses)?;
        let mut node = Node::text(wanted.clone(), &name);
        let mut instance = Instance { number: 0, substitution };
        for (index, parameter) in parameters.iter().enumerate() {
            let sort = self.instantiate(parameter, &mut instance, |_| true);
            node.children.push(self.node(sort, (size - 1) / parameters.len())?);
            node.pieces.extend([Piece::Text(" ".to_owned()), Piece::Child(index)]);
        }
        if !parameters.is_empty() {
            node.pieces[0] = Piece::Text(format!("({name}"));
            node.pieces.push(Piece::Text(")".to_owned()));
        }
        Some(node)
    }

    fn production(&mut self, sort: &Sort, size: usize) -> Option<&'static Production> {
        let named = |name| self.productions.get(name).into_iter().flatten().copied();
        let general = named("").filter(|_| sort.is_type());
        let particular = named(sort.name()).filter(|_| !sort.name().is_empty()).map(|(weight, it)| (3 * weight, it));
        let choices: Vec<_> = particular.chain(general).filter(|(_, it)| self.applies(it, sort, size)).collect();
        self.weighted(&choices)
    }

    fn applies(&self, production: &Production, sort: &Sort, size: usize) -> bool {
        (size > 0 || production.leaf)
            && production.holes.iter().all(|hole| !is_name(hole) || self.names_for(hole).next().is_some())
            && production.sort.matching(sort).is_some()
    }

    fn expand(&mut self, production: &Production, sort: Sort, size: usize) -> Option<Node> {
        self.uses += 1;
        let mut instance = Instance { number: self.uses, substitution: production.sort.matching(&sort)? };
        let sizes = self.shares(production, size.saturating_sub(usize::from(!production.leaf)));
        let holes = production.holes.iter().zip(sizes);
        let children = holes.map(|(hole, size)| self.fill(hole, &mut instance, size)).collect::<Option<_>>()?;
        let pieces = production.parts.iter().map(|part| self.piece(part, &instance)).collect();
        Some(Node { sort, pieces, children })
    }

    /// Divides the size among the holes. The rest of a program's steps get most of it.
    fn shares(&mut self, production: &Production, size: usize) -> Vec<usize> {
        let claim = |hole: &Hole| match hole.sort.name() {
            "Globals" | "Steps" | "Chains" | "Woods" => 12,
            "Count" | "Span" | "Digit" | "Atom" | "Start" | "Sign" | "Order" | "Division" | "Pattern" => 1,
            _ => self.rng.usize(2..12),
        };
        let claims: Vec<_> = production.holes.iter().map(claim).collect();
        let total: usize = claims.iter().sum();
        claims.iter().map(|claim| (size * claim + self.rng.usize(..total)) / total).collect()
    }

    fn fill(&mut self, hole: &Hole, instance: &mut Instance, size: usize) -> Option<Node> {
        if is_name(hole) {
            let names = self.names_for(hole).collect();
            let (name, substitution) = self.recent(names)?;
            instance.substitution.extend(substitution);
            return Some(Node::text(hole.sort.clone(), &name));
        }
        // Types are chosen first, since other holes must not be given the opaque type of a local of this one.
        let sort = self.instantiate(&hole.sort, instance, |_| true);
        let locals: Vec<_> = hole.locals.iter().map(|local| self.local(local, instance)).collect();
        let outer = self.scope.len();
        self.scope.extend(locals);
        let node = self.node(sort, size);
        if !["Pattern", "Binder"].contains(&hole.sort.name()) {
            self.scope.truncate(outer);
        }
        node
    }

    fn local(&mut self, declared: &Local, instance: &mut Instance) -> Local {
        let sort = self.instantiate(&declared.sort, instance, |variable| !variable.starts_with('\''));
        Local { name: instance.fresh(&declared.name), sort, mutable: declared.mutable }
    }

    fn names_for(&self, hole: &Hole) -> impl Iterator<Item = (String, Substitution)> {
        let locals = self.scope.iter().filter(|local| local.mutable || hole.sort.name() == "Name");
        locals.filter_map(|local| hole.sort.arguments()[0].matching(&local.sort).map(|it| (local.name.clone(), it)))
    }

    /// Lines are broken at random, since a failure must name the right one.
    fn piece(&mut self, part: &Part, instance: &Instance) -> Piece {
        match part {
            Part::Text(text) if text.ends_with(' ') && self.chance(15) => Piece::Text(format!("{}\n", text.trim_end())),
            Part::Text(text) => Piece::Text((*text).to_owned()),
            Part::Fresh(name) => Piece::Text(instance.fresh(name)),
            Part::Hole(index) => Piece::Child(*index),
        }
    }

    /// Replaces the variables that are `wanted`, choosing a type for each that has none yet.
    fn instantiate(&mut self, sort: &Sort, instance: &mut Instance, wanted: fn(&str) -> bool) -> Sort {
        let of_production = instance.number > 0;
        sort.map(&mut |leaf| match *leaf {
            Sort::Opaque(ref parameter) if of_production => Sort::Opaque(instance.fresh(parameter)),
            Sort::Variable(variable) if wanted(variable) => instance.meaning(variable, || self.any_type(variable)),
            _ => leaf.clone(),
        })
    }

    /// Often the type of something in scope, so that it gets used.
    fn any_type(&mut self, variable: &str) -> Sort {
        if self.chance(40) {
            let known =
                self.scope.iter().map(|local| &local.sort).filter(|sort| sort.suits(variable) && sort.size() < 6);
            if let Some(sort) = self.recent(known.cloned().collect()) {
                return sort;
            }
        }
        std::iter::repeat_with(|| self.new_type(2)).find(|sort| sort.suits(variable)).unwrap()
    }

    fn new_type(&mut self, depth: usize) -> Sort {
        let types = SCALARS.iter().chain(SUSPENDED).chain(if self.dialect.matches { DATA } else { &[] });
        let types = types.filter(|(_, _, arity)| depth > 0 || *arity == 0);
        let types: Vec<_> = types.map(|&(weight, name, arity)| (weight, (name, arity))).collect();
        let (name, arity) = self.weighted(&types).unwrap();
        let depth = self.rng.usize(..depth.max(1));
        Sort::Named(name, (0..arity).map(|_| self.new_type(depth)).collect())
    }

    fn chance(&mut self, percent: u8) -> bool {
        !self.simplest && self.rng.u8(..100) < percent
    }

    fn weighted<T: Copy>(&mut self, choices: &[(u32, T)]) -> Option<T> {
        let total: u32 = choices.iter().map(|(weight, _)| weight).sum();
        let mut point = if self.simplest || total == 0 { 0 } else { self.rng.u32(..total) };
        let reaches_point = |(weight, _): &&(u32, T)| point.checked_sub(*weight).map(|rest| point = rest).is_none();
        choices.iter().find(reaches_point).map(|(_, choice)| *choice)
    }

    /// One of the choices, most likely one of the last.
    fn recent<T>(&mut self, mut choices: Vec<T>) -> Option<T> {
        let skipped = std::iter::from_fn(|| self.chance(60).then_some(())).count();
        let index = choices.len().checked_sub(1)? - skipped % choices.len();
        Some(choices.swap_remove(index))
    }
}

impl Instance {
    fn fresh(&self, name: &str) -> String {
        format!("{name}{}", self.number)
    }

    fn meaning(&mut self, variable: &'static str, choose: impl FnOnce() -> Sort) -> Sort {
        let known = self.substitution.iter().find(|(known, _)| *known == variable).map(|(_, sort)| sort.clone());
        known.unwrap_or_else(|| {
            let sort = choose();
            self.substitution.push((variable, sort.clone()));
            sort
        })
    }
}

fn is_name(hole: &Hole) -> bool {
    ["Name", "Variable"].contains(&hole.sort.name())
}

/// The parameters that something of this sort must be given to make the wanted one.
fn application(mut sort: &Sort, wanted: &Sort) -> Option<(Vec<Sort>, Substitution)> {
    let mut parameters = Vec::new();
    loop {
        if let Some(substitution) = sort.matching(wanted) {
            return Some((parameters.into_iter().cloned().collect(), substitution));
        }
        let (FUNCTION, [parameter, result]) = (sort.name(), sort.arguments()) else { return None };
        parameters.push(parameter);
        sort = result;
    }
}
