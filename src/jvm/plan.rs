//! Gives each function, constructor and global its name, class and descriptor, before any code is written.

use index_vec::IndexVec;
use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::assembler::descriptor_of;
use super::convert::CELLS;
use super::names::Namer;
use super::prepare::{Prepared, estimate};
use super::recursion::Recursion;
use super::runtime;
use crate::ir::{Atom, Case, ConstructorId, Entry, Exit, Form, FunctionId, GlobalId, PerFunction, Program};
use crate::ir::{Promise, Role, TextId};
use crate::layout::{Layout, Representation};
use crate::source::SourceId;

/// The estimated bytes of code in a class. No code needs more than three constants for every two bytes.
const CLASS_CAPACITY: usize = 40_000;
/// What a global or an entry takes of that.
const GLOBAL_SIZE: usize = 4;
/// A constant holds 65,535 bytes, and modified UTF-8 takes up to two for each of UTF-8's.
pub const LONGEST_CONSTANT: usize = 32_000;
/// With more constructors than this, a switch reads a tag rather than testing each class.
/// It is at least two, as the subject of a smaller switch can be read only once.
const LONGEST_CLASS_CHAIN: usize = 6;

pub struct Plan<'a> {
    pub prepared: &'a Prepared,
    pub program: &'a Program,
    pub layout: &'a Layout,
    pub recursion: Recursion,
    pub takes_budget: PerFunction<bool>,
    /// The classes that hold functions and globals. The first also has the entries.
    pub homes: Vec<Home>,
    pub methods: PerFunction<Member>,
    pub globals: IndexVec<GlobalId, Member>,
    pub objects: IndexVec<ConstructorId, Object>,
    /// The class of each suspended call that a library can make: see `pcf.runtime.Stack`.
    pub suspensions: IndexMap<FunctionId, Object, FxBuildHasher>,
    /// The class that runs a library's top level.
    pub initializer: String,
    /// The class that holds each string too long for a constant.
    pub long_texts: IndexMap<TextId, String, FxBuildHasher>,
}

pub struct Home {
    pub class: String,
    /// The file that its line numbers refer to.
    pub source: SourceId,
    size: usize,
}

pub struct Member {
    /// An index into `homes`.
    pub home: usize,
    pub name: String,
}

/// The class of a constructor's values.
pub struct Object {
    pub class: String,
    pub descriptor: String,
    pub fields: Vec<(String, Representation)>,
    /// The superclass that holds its tag, if any switch reads that.
    pub tagged_as: Option<&'static str>,
}

impl<'a> Plan<'a> {
    pub fn new(prepared: &'a Prepared, class: &str) -> Self {
        let (program, recursion) = (&prepared.program, Recursion::new(prepared));
        let mut names = Names::new(program, class);
        let objects = objects(prepared, &mut names);
        let globals = program.globals.iter().map(|global| names.member(global.name, None, GLOBAL_SIZE)).collect();
        let methods = program.functions.iter().map(|function| {
            // A library's stack traces are read, so each of its classes has the functions of one file.
            let source = program.embedded.then_some(function.site.source);
            names.member(function.name, source, estimate::function(function))
        });
        let methods = methods.collect();
        Self {
            prepared,
            program,
            layout: &prepared.layout,
            takes_budget: recursion.takers(prepared),
            suspensions: suspensions(prepared, &recursion, &mut names),
            initializer: names.class("TopLevel"),
            long_texts: long_texts(program, &mut names),
            homes: names.homes,
            recursion,
            methods,
            globals,
            objects,
        }
    }

    pub fn descriptor(&self, representation: Representation) -> &str {
        match representation {
            Representation::Void => "V",
            Representation::Long => "J",
            Representation::Boolean => "Z",
            Representation::String => "Ljava/lang/String;",
            Representation::Instance(constructor) => &self.objects[constructor].descriptor,
            Representation::Lazy => "Lpcf/runtime/Lazy;",
            Representation::Cells => CELLS,
            Representation::Object => "Ljava/lang/Object;",
        }
    }

    /// The descriptors of those that take space, joined.
    pub fn descriptors(&self, representations: impl IntoIterator<Item = Representation>) -> String {
        let present = representations.into_iter().filter(|&representation| representation != Representation::Void);
        present.map(|representation| self.descriptor(representation)).collect()
    }

    pub fn method_descriptor(&self, function: FunctionId) -> String {
        let parameters = self.descriptors(self.prepared.parameters(function));
        let budget = if self.takes_budget[function] { "I" } else { "" };
        format!("({parameters}{budget}){}", self.descriptor(self.layout.results[function]))
    }

    pub fn constructor_descriptor(&self, object: &Object) -> String {
        format!("({})V", self.descriptors(object.fields.iter().map(|&(_, representation)| representation)))
    }

    pub fn class_of(&self, member: &Member) -> &str {
        &self.homes[member.home].class
    }

    pub fn entry(&self, role: &Role) -> Option<&'a Entry> {
        self.program.entries.iter().find(|entry| entry.role == *role)
    }
}

/// The class with the tag that a switch on these cases reads, if it is to read one.
pub fn tag_class(program: &Program, cases: &[(Case, impl Sized)]) -> Option<&'static str> {
    let mut classes = constructors_in(cases).map(|constructor| match program.constructors[constructor].form {
        Form::Closure(_) => Some(runtime::TAGGED_FAST_FUNC),
        Form::Promise(..) => None,
        _ => Some(runtime::TAGGED),
    });
    let first = classes.next().filter(|_| cases.len() > LONGEST_CLASS_CHAIN)?;
    first.filter(|_| classes.all(|class| class == first))
}

fn constructors_in(cases: &[(Case, impl Sized)]) -> impl Iterator<Item = ConstructorId> {
    cases.iter().filter_map(|(case, _)| match case {
        Case::Constructor(constructor) => Some(*constructor),
        _ => None,
    })
}

fn objects(prepared: &Prepared, names: &mut Names) -> IndexVec<ConstructorId, Object> {
    let program = &prepared.program;
    let objects = program.constructors.iter_enumerated().map(|(id, constructor)| {
        let name = match constructor.form {
            Form::Nil => "Nil",
            Form::Cons => "Cons",
            Form::Tuple => "Tuple",
            _ => program.text(constructor.name),
        };
        names.object(name, constructor.fields.iter().copied().zip(prepared.layout.fields[id].iter().copied()))
    });
    let mut objects: IndexVec<ConstructorId, Object> = objects.collect();
    for block in program.functions.iter().flat_map(|function| &function.blocks) {
        if let Exit::Switch { cases, .. } = &block.exit
            && let Some(class) = tag_class(program, cases)
        {
            constructors_in(cases).for_each(|constructor| objects[constructor].tagged_as = Some(class));
        }
    }
    objects
}

fn suspensions(
    prepared: &Prepared,
    recursion: &Recursion,
    names: &mut Names,
) -> IndexMap<FunctionId, Object, FxBuildHasher> {
    let program = &prepared.program;
    let initializers = program.entries.iter().filter(|entry| entry.role == Role::Initialize);
    let counted = program.functions.indices().filter(|&id| program.embedded && recursion.is_counted(id));
    let suspension = |id: FunctionId| {
        let function = &program.functions[id];
        let fields = function.parameters().iter().map(|&parameter| program.variables[parameter]);
        let name = format!("{}$call", program.text(function.name));
        (id, names.object(&name, fields.zip(prepared.parameters(id))))
    };
    initializers.map(|entry| entry.function).chain(counted).map(suspension).collect()
}

fn long_texts(program: &Program, names: &mut Names) -> IndexMap<TextId, String, FxBuildHasher> {
    let strings = program.functions.iter().flat_map(|function| function.operands()).filter_map(|atom| match atom {
        Atom::String(text) => Some(text),
        _ => None,
    });
    let recursive = program.constructors.iter().filter(|it| matches!(it.form, Form::Promise(_, Promise::Recursive)));
    let texts = strings.chain(recursive.map(|constructor| constructor.name));
    let long = texts.filter(|&text| program.text(text).len() > LONGEST_CONSTANT).unique();
    long.map(|text| (text, names.class("Text"))).collect()
}

struct Names<'a> {
    program: &'a Program,
    classes: Namer,
    members: Namer,
    homes: Vec<Home>,
    /// The home that is being filled for each file.
    open: FxHashMap<SourceId, usize>,
}

impl<'a> Names<'a> {
    fn new(program: &'a Program, class: &str) -> Self {
        let exports = program.entries.iter().filter_map(|entry| match &entry.role {
            Role::Export(name) => Some(name.as_str()),
            _ => None,
        });
        let members = Namer::reserving(exports.chain(["main", "start", "run", "launch", "execute"]));
        let source =
            program.entries.first().map_or(SourceId::new(0), |entry| program.functions[entry.function].site.source);
        // Each entry's method takes constants too.
        let homes = vec![Home { class: class.to_owned(), source, size: GLOBAL_SIZE * program.entries.len() }];
        Self { program, classes: Namer::default(), members, homes, open: [(source, 0)].into_iter().collect() }
    }

    fn class(&mut self, wanted: &str) -> String {
        self.classes.class(&self.homes[0].class, wanted)
    }

    fn member(&mut self, name: TextId, source: Option<SourceId>, size: usize) -> Member {
        let source = source.unwrap_or(self.homes[0].source);
        let open = self.open.get(&source).copied().filter(|&home| self.homes[home].size + size <= CLASS_CAPACITY);
        let home = open.unwrap_or_else(|| self.new_home(source));
        self.homes[home].size += size;
        Member { home, name: self.members.member(self.program.text(name)) }
    }

    fn new_home(&mut self, source: SourceId) -> usize {
        let class = self.class("Part");
        self.open.insert(source, self.homes.len());
        self.homes.push(Home { class, source, size: 0 });
        self.homes.len() - 1
    }

    fn object(&mut self, name: &str, fields: impl Iterator<Item = (Option<TextId>, Representation)>) -> Object {
        let (class, mut namer) = (self.class(name), Namer::default());
        let fields = fields.enumerate().map(|(index, (name, representation))| {
            let name = name.map_or_else(|| format!("_{index}"), |name| self.program.text(name).to_owned());
            (namer.member(&name), representation)
        });
        Object { descriptor: descriptor_of(&class), class, fields: fields.collect(), tagged_as: None }
    }
}
