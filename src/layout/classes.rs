//! Gives a JVM class to each layout that a constructor has.

use index_vec::IndexVec;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Representation;
use super::encoding::{Encoding, enumerated};
use crate::flow::{Class, Flow, Kinds, Values};
use crate::ir::{Atom, ConstructorId, Form, Kind, Program};

/// How many levels of fields are compared in search of equal layouts.
const SHARING_ROUNDS: usize = 12;

pub struct Classes<'a> {
    flow: &'a Flow,
    encodings: FxHashMap<Class, Encoding>,
    /// The new constructor for each old one, in each class of the flow analysis that builds it as an object.
    new_ids: FxHashMap<(Class, ConstructorId), ConstructorId>,
    /// The old constructor and the fields of each new one.
    pub layouts: IndexVec<ConstructorId, (ConstructorId, Vec<Representation>)>,
}

impl<'a> Classes<'a> {
    pub fn new(program: &Program, flow: &'a Flow) -> Self {
        let encodings = flow.classes().map(|class| (class, Encoding::choose(program, flow, class))).collect();
        let mut classes = Self { flow, encodings, new_ids: FxHashMap::default(), layouts: IndexVec::new() };
        let built = flow.classes().flat_map(|class| flow.constructors(class).iter().map(move |&it| (class, it)));
        let objects: Vec<_> = built.filter(|&(class, it)| classes.constant(class, it).is_none()).collect();
        classes.new_ids = objects.iter().map(|&object| (object, object.1)).collect();
        // Starts with one layout a constructor, and splits those whose fields differ.
        let mut count = 0;
        for round in 0.. {
            classes.refine(program, &objects, round >= SHARING_ROUNDS);
            if std::mem::replace(&mut count, classes.layouts.len()) == classes.layouts.len() && round != SHARING_ROUNDS
            {
                break;
            }
        }
        classes
    }

    fn refine(&mut self, program: &Program, objects: &[(Class, ConstructorId)], split_all: bool) {
        let mut layouts: IndexSet<_, FxBuildHasher> = IndexSet::default();
        let mut number = |&(class, constructor): &(Class, ConstructorId)| {
            let fields = self.fields(program, class, constructor);
            let apart = (split_all && !fields.is_empty()).then_some(class);
            ((class, constructor), ConstructorId::new(layouts.insert_full((constructor, fields, apart)).0))
        };
        self.new_ids = objects.iter().map(&mut number).collect();
        self.layouts = layouts.into_iter().map(|(constructor, fields, _)| (constructor, fields)).collect();
    }

    fn fields(&self, program: &Program, class: Class, constructor: ConstructorId) -> Vec<Representation> {
        let definition = &program.constructors[constructor];
        let field = |index: usize| match definition.form {
            Form::Promise(function, _) => self.flow.variable(program.functions[function].parameters()[index]),
            _ => self.flow.field(class, constructor, index),
        };
        (0..definition.fields.len()).map(|index| self.representation(field(index))).collect()
    }

    pub fn representation(&self, Values { kinds, class }: Values) -> Representation {
        let simple = [
            (Kind::Unit, Representation::Void),
            (Kind::Int, Representation::Long),
            (Kind::Bool, Representation::Boolean),
            (Kind::String, Representation::String),
            (Kind::Lazy, Representation::Lazy),
            (Kind::Cells, Representation::Cells),
        ];
        if let Some(&(_, representation)) = simple.iter().find(|&&(kind, _)| kinds.within(kind.into())) {
            return representation;
        }
        match self.encodings.get(&class).filter(|_| kinds.within(Kinds::CONSTRUCTED)) {
            Some(Encoding::Enumeration) => match self.flow.constructors(class).len() {
                1 => Representation::Void,
                2 => Representation::Boolean,
                _ => Representation::Long,
            },
            Some(&Encoding::Objects { only: Some(only), .. }) => Representation::Instance(self.object(class, only)),
            _ => Representation::Object,
        }
    }

    /// What stands for a constructor that needs no object.
    pub fn constant(&self, class: Class, constructor: ConstructorId) -> Option<Atom> {
        match self.encodings[&class] {
            Encoding::Enumeration => Some(enumerated(self.flow.constructors(class), constructor)),
            Encoding::Objects { null, .. } => (null == Some(constructor)).then_some(Atom::Null),
        }
    }

    pub fn object(&self, class: Class, constructor: ConstructorId) -> ConstructorId {
        self.new_ids[&(class, constructor)]
    }
}
