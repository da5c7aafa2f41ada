//! The names that every file starts with.

use std::rc::Rc;

use index_vec::{IndexVec, index_vec};

use super::scope::{Meaning, Scope};
use super::terms::{BOOL, INT, STRING, Terms, UNIT};
use super::{Inference, Module};
use crate::options::Options;
use crate::source::{Source, Span};
use crate::syntax::{self, tree};
use crate::typed::{Builtin, DataType, Field, LIST, OPTION, PRELUDE, Program, Type, TypeId};

const PRELUDE_TEXT: &str = include_str!("prelude.pcf");

const SIMPLE_NAMES: [(&str, Meaning); 8] = [
    ("true", Meaning::Bool(true)),
    ("false", Meaning::Bool(false)),
    ("Int", Meaning::Primitive(INT)),
    ("Bool", Meaning::Primitive(BOOL)),
    ("String", Meaning::Primitive(STRING)),
    ("Unit", Meaning::Primitive(UNIT)),
    ("Lazy", Meaning::Lazy),
    ("List", Meaning::Data(LIST)),
];

impl Inference {
    pub fn new(options: Options) -> Self {
        let source = Source::new("prelude.pcf".into(), PRELUDE_TEXT.to_owned());
        let prelude = Rc::new(syntax::parse(PRELUDE, &source).expect("the prelude parses"));
        let mut inference = Self {
            program: empty_program(options, source),
            diagnostics: Vec::new(),
            references: Vec::new(),
            terms: Terms::new(options.untyped),
            prelude: prelude.clone(),
            predefined: Scope::default(),
            constructor_types: IndexVec::new(),
            accessors: Default::default(),
            faults: 0,
            has_offered_untyped: false,
            has_refused_type: false,
        };
        inference.define_list();
        inference.define_names(&prelude);
        inference
    }

    /// Checks one declaration of the prelude, and adds it to the program.
    pub(super) fn load_from_prelude(&mut self, position: usize) {
        let (prelude, mut module) = (self.prelude.clone(), Module::default());
        self.declare(&mut module, &prelude, prelude_declaration(&prelude, position), false);
        module.scope.since(0).for_each(|definition| self.predefined.push(definition.clone(), None));
    }

    fn define_names(&mut self, prelude: &tree::File) {
        let builtins = Builtin::ALL.map(|builtin| (builtin.name(), Meaning::Builtin(builtin)));
        for (name, meaning) in SIMPLE_NAMES.into_iter().chain(builtins) {
            self.predefined.define(name.into(), meaning);
        }
        for position in 0..prelude.tops.len() {
            let tree::Declaration::Let { bindings, .. } = prelude_declaration(prelude, position) else {
                self.load_from_prelude(position);
                continue;
            };
            for binding in bindings {
                self.predefined.define(prelude.text(prelude[binding.target].span).into(), Meaning::Prelude(position));
            }
        }
    }

    /// The prelude cannot declare `List`, because its constructors are not names.
    fn define_list(&mut self) {
        let span = Span::new(PRELUDE, 0..0);
        let element = self.generic_variables(1)[0];
        let (name, parameters) = ("List".into(), vec![element]);
        self.program.data_types.push(DataType { name, parameters, constructors: Vec::new(), exported: false, span });
        let fields = [element, self.terms.list(element)].map(|type_id| Field { name: None, type_id });
        self.add_constructor(LIST, "[]".into(), Vec::new(), span);
        self.add_constructor(LIST, "::".into(), fields.into(), span);
    }

    pub(super) fn builtin_type(&mut self, builtin: Builtin) -> TypeId {
        let terms = &mut self.terms;
        let any = terms.fresh();
        let (parameters, result): (&[TypeId], _) = match builtin {
            Builtin::Not => (&[BOOL], BOOL),
            Builtin::Succ | Builtin::Pred => (&[INT], INT),
            Builtin::IsZero => (&[INT], BOOL),
            Builtin::Force => (&[terms.add(Type::Lazy(any))], any),
            Builtin::Show => (&[any], STRING),
            Builtin::Print => (&[any], UNIT),
            Builtin::ReadLine => (&[UNIT], terms.add(Type::Data(OPTION, vec![STRING]))),
            Builtin::Compare => (&[any, any], INT),
            Builtin::Chars => (&[STRING], terms.list(STRING)),
            Builtin::Ord => (&[STRING], INT),
            Builtin::Chr => (&[INT], STRING),
            Builtin::Join => (&[STRING, terms.list(STRING)], STRING),
            Builtin::Split => (&[STRING, STRING], terms.list(STRING)),
            Builtin::ToInt => (&[STRING], terms.add(Type::Data(OPTION, vec![INT]))),
            Builtin::Error => (&[STRING], any),
        };
        terms.function(parameters, result)
    }
}

fn prelude_declaration(prelude: &tree::File, position: usize) -> &tree::Declaration {
    match &prelude.tops[position].kind {
        tree::Top::Declaration { declaration, .. } => declaration,
        tree::Top::Import(_) => unreachable!("the prelude imports nothing"),
    }
}

fn empty_program(options: Options, prelude: Source) -> Program {
    Program {
        options,
        sources: index_vec![prelude],
        main_source: PRELUDE,
        statements: Vec::new(),
        result: None,
        exports: Vec::new(),
        expressions: IndexVec::new(),
        bindings: IndexVec::new(),
        types: IndexVec::new(),
        data_types: IndexVec::new(),
        constructors: IndexVec::new(),
    }
}
