//! The instructions that do not jump, each in its shortest form.

use ristretto_classfile::attributes::Instruction::{self, *};
use ristretto_classfile::attributes::VerificationType::{self, Integer, Long, Null};

use super::code::parse_method;
use super::pool::Key;
use super::{Code, OBJECT, STRING};

/// The forms of a load or store: for each of the first four slots, for a byte, and for any slot.
struct Forms([Instruction; 4], fn(u8) -> Instruction, fn(u16) -> Instruction);

impl Forms {
    fn shortest(&self, slot: u16) -> Instruction {
        let general = || u8::try_from(slot).map_or_else(|_| self.2(slot), self.1);
        self.0.get(usize::from(slot)).cloned().unwrap_or_else(general)
    }
}

impl Code<'_> {
    pub fn null(&mut self) {
        self.emit(&Aconst_null, 0, Some(Null));
    }

    pub fn int(&mut self, value: i32) {
        let instruction = match value {
            -1..=5 => {
                [Iconst_m1, Iconst_0, Iconst_1, Iconst_2, Iconst_3, Iconst_4, Iconst_5][(value + 1) as usize].clone()
            }
            -128..=127 => Bipush(value as i8),
            -32768..=32767 => Sipush(value as i16),
            _ => self.constant(Key::Integer(value)),
        };
        self.emit(&instruction, 0, Some(Integer));
    }

    pub fn long(&mut self, value: i64) {
        let instruction = match value {
            0 => Lconst_0,
            1 => Lconst_1,
            _ => Ldc2_w(self.pool.intern(Key::Long(value))),
        };
        self.emit(&instruction, 0, Some(Long));
    }

    /// The text must fit a constant: 65,535 bytes of modified UTF-8.
    pub fn string(&mut self, text: &str) {
        let key = Key::String(self.pool.text(text));
        let (instruction, result) = (self.constant(key), self.pool.instance(STRING));
        self.emit(&instruction, 0, Some(result));
    }

    /// `C.class`
    pub fn class(&mut self, class: &str) {
        let key = Key::Class(self.pool.text(class));
        let (instruction, result) = (self.constant(key), self.pool.instance("java/lang/Class"));
        self.emit(&instruction, 0, Some(result));
    }

    pub fn load(&mut self, slot: u16) {
        let value = self.frame.locals[usize::from(slot)].clone();
        let forms = match value {
            Integer => Forms([Iload_0, Iload_1, Iload_2, Iload_3], Iload, Iload_w),
            Long => Forms([Lload_0, Lload_1, Lload_2, Lload_3], Lload, Lload_w),
            _ => Forms([Aload_0, Aload_1, Aload_2, Aload_3], Aload, Aload_w),
        };
        self.emit(&forms.shortest(slot), 0, Some(value));
    }

    pub fn store(&mut self, slot: u16) {
        let value = self.top();
        let forms = match value {
            Integer => Forms([Istore_0, Istore_1, Istore_2, Istore_3], Istore, Istore_w),
            Long => Forms([Lstore_0, Lstore_1, Lstore_2, Lstore_3], Lstore, Lstore_w),
            _ => Forms([Astore_0, Astore_1, Astore_2, Astore_3], Astore, Astore_w),
        };
        self.emit(&forms.shortest(slot), 1, None);
        self.set_local(slot, value);
    }

    pub fn increment(&mut self, slot: u16, amount: i16) {
        let instruction = match (u8::try_from(slot), i8::try_from(amount)) {
            (Ok(slot), Ok(amount)) => Iinc(slot, amount),
            _ => Iinc_w(slot, amount),
        };
        self.emit(&instruction, 0, None);
    }

    pub fn pop(&mut self) {
        self.emit(if self.top() == Long { &Pop2 } else { &Pop }, 1, None);
    }

    pub fn duplicate(&mut self) {
        self.emit(if self.top() == Long { &Dup2 } else { &Dup }, 0, Some(self.top()));
    }

    /// Arithmetic, comparison or conversion of `int` and `long` values.
    pub fn compute(&mut self, instruction: Instruction) {
        let (operands, result) = match instruction {
            I2l | Lneg => (1, Long),
            L2i | Ineg => (1, Integer),
            Ladd | Lsub | Lmul | Ldiv | Lrem | Land | Lor | Lxor | Lshl | Lshr | Lushr => (2, Long),
            _ => (2, Integer),
        };
        self.emit(&instruction, operands, Some(result));
    }

    pub fn get_static(&mut self, class: &str, name: &str, descriptor: &str) {
        let (field, value) = (self.pool.member(Key::Field, class, name, descriptor), self.pool.value(descriptor));
        self.emit(&Getstatic(field), 0, Some(value));
    }

    pub fn put_static(&mut self, class: &str, name: &str, descriptor: &str) {
        let field = self.pool.member(Key::Field, class, name, descriptor);
        self.emit(&Putstatic(field), 1, None);
    }

    pub fn get_field(&mut self, class: &str, name: &str, descriptor: &str) {
        let (field, value) = (self.pool.member(Key::Field, class, name, descriptor), self.pool.value(descriptor));
        self.emit(&Getfield(field), 1, Some(value));
    }

    pub fn put_field(&mut self, class: &str, name: &str, descriptor: &str) {
        let field = self.pool.member(Key::Field, class, name, descriptor);
        self.emit(&Putfield(field), 2, None);
    }

    pub fn invoke_static(&mut self, class: &str, name: &str, descriptor: &str) {
        let method = self.pool.member(Key::Method, class, name, descriptor);
        self.invoke(&Invokestatic(method), 0, descriptor);
    }

    pub fn invoke_virtual(&mut self, class: &str, name: &str, descriptor: &str) {
        let method = self.pool.member(Key::Method, class, name, descriptor);
        self.invoke(&Invokevirtual(method), 1, descriptor);
    }

    pub fn invoke_interface(&mut self, interface: &str, name: &str, descriptor: &str) {
        let method = self.pool.member(Key::InterfaceMethod, interface, name, descriptor);
        let slots: u8 = parse_method(descriptor).0.iter().map(|parameter| parameter.slot_count()).sum();
        self.invoke(&Invokeinterface(method, slots + 1), 1, descriptor);
    }

    /// Starts `new C(...)`. The arguments follow, and then [`Self::initialize`].
    pub fn allocate(&mut self, class: &str) {
        let (class, offset) = (self.pool.class(class), self.offset());
        self.emit(&New(class), 0, Some(VerificationType::Uninitialized { offset }));
        self.duplicate();
    }

    /// Calls a constructor: of what was allocated, or of the superclass on `this`.
    pub fn initialize(&mut self, class: &str, descriptor: &str) {
        let method = self.pool.member(Key::Method, class, "<init>", descriptor);
        let stack = &self.frame.stack;
        let blank = stack[stack.len() - parse_method(descriptor).0.len() - 1].clone();
        self.invoke(&Invokespecial(method), 1, descriptor);
        let this = self.receiver.filter(|_| blank == VerificationType::UninitializedThis);
        let cpool_index = this.unwrap_or_else(|| self.pool.class(class));
        let copies = self.frame.stack.last_mut().into_iter().chain(self.frame.locals.first_mut());
        copies.filter(|value| **value == blank).for_each(|value| *value = VerificationType::Object { cpool_index });
    }

    pub fn cast(&mut self, class: &str) {
        let cpool_index = self.pool.class(class);
        self.emit(&Checkcast(cpool_index), 1, Some(VerificationType::Object { cpool_index }));
    }

    pub fn instance_of(&mut self, class: &str) {
        let class = self.pool.class(class);
        self.emit(&Instanceof(class), 1, Some(Integer));
    }

    /// Makes an `Object[]` of the length on the stack.
    pub fn new_array(&mut self) {
        let (element, array) = (self.pool.class(OBJECT), self.pool.instance("[Ljava/lang/Object;"));
        self.emit(&Anewarray(element), 1, Some(array));
    }

    pub fn store_element(&mut self) {
        self.emit(&Aastore, 3, None);
    }

    pub fn load_long_element(&mut self) {
        self.emit(&Laload, 2, Some(Long));
    }

    pub fn store_long_element(&mut self) {
        self.emit(&Lastore, 3, None);
    }

    pub fn throw(&mut self) {
        self.end_with(&Athrow, 1);
    }

    /// Returns the value on the stack, or nothing if the stack is empty.
    pub fn return_(&mut self) {
        match self.frame.stack.last() {
            None => self.end_with(&Return, 0),
            Some(Integer) => self.end_with(&Ireturn, 1),
            Some(Long) => self.end_with(&Lreturn, 1),
            Some(_) => self.end_with(&Areturn, 1),
        }
    }

    fn top(&self) -> VerificationType {
        self.frame.stack.last().expect("the instruction has an operand").clone()
    }

    fn constant(&mut self, key: Key) -> Instruction {
        let index = self.pool.intern(key);
        u8::try_from(index).map_or(Ldc_w(index), Ldc)
    }

    fn invoke(&mut self, instruction: &Instruction, receivers: usize, descriptor: &str) {
        let (parameters, result) = parse_method(descriptor);
        let result = result.map(|kind| self.pool.value_of(&kind));
        self.emit(instruction, receivers + parameters.len(), result);
    }
}
