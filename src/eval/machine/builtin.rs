//! The predefined functions that are not written in PCF. Their arguments have been demanded already.

use std::io::{BufRead, Read};
use std::ops::Range;

use itertools::Itertools;
use num_bigint::Sign;

use super::fault::{Fault, Result};
use super::run::boolean;
use super::walk::Walk;
use super::{Frame, Machine};
use crate::eval::Stop;
use crate::eval::code::{Operation, Register};
use crate::eval::value::{Kind, Value, parse_integer};
use crate::options::Integers;
use crate::typed::{Builtin, CONS, NONE, SOME};

impl Machine<'_, '_> {
    pub(super) fn builtin(&mut self, frame: Frame, at: Register, builtin: Builtin) -> Result<Frame> {
        let (first, last) = (self.get(frame, at), self.get(frame, at + builtin.arity() as u32 - 1));
        let count = |this: &mut Self, operation| this.arithmetic(frame, at, operation, first, Value::Int(1));
        let result = match (builtin, first) {
            (Builtin::Not, _) => Value::Bool(!boolean(first)?),
            (Builtin::Succ, _) => return count(self, Operation::Add).map(|()| frame),
            (Builtin::Pred, Value::Int(0)) => first,
            (Builtin::Pred, _) => return count(self, Operation::Subtract).map(|()| frame),
            (Builtin::IsZero, _) => Value::Bool(self.order(first, Value::Int(0))?.is_eq()),
            (Builtin::Force, Value::Object(Kind::Lazy, _)) => return self.force(frame, at, first, None),
            (Builtin::Force, _) => return Err(Fault::new("expected a lazy value")),
            (Builtin::Show, _) => return self.begin_walk(frame, at, Walk::show(first)),
            (Builtin::Print, Value::String(index)) => {
                writeln!(self.host.output, "{}", self.state.heap.string(index)).map_err(Stop::CannotWrite)?;
                Value::Unit
            }
            (Builtin::Print, _) => return self.begin_walk(frame, at, Walk::print(first)),
            (Builtin::Compare, _) => return self.begin_walk(frame, at, Walk::compare(first, last)),
            (Builtin::Join, _) => {
                self.string(first)?;
                return self.begin_walk(frame, at, Walk::join(first, last));
            }
            (Builtin::ReadLine, _) => self.read_line()?,
            (Builtin::Chars, _) => self.chars(first)?,
            (Builtin::Split, _) => self.split(first, last)?,
            (Builtin::Ord, _) => self.ord(first)?,
            (Builtin::Chr, _) => self.chr(first)?,
            (Builtin::ToInt, _) => self.parse(first)?,
            (Builtin::Error, _) => return Err(Fault::new(self.string(first)?)),
        };
        self.set_new(frame, at, result)?;
        Ok(frame)
    }

    pub(super) fn concatenate(&mut self, frame: Frame, at: Register) -> Result<()> {
        let parts = [self.string(self.get(frame, at))?, self.string(self.get(frame, at + 1))?];
        self.state.heap.afford(parts[0].len() + parts[1].len())?;
        let joined = self.state.heap.new_string(parts.concat())?;
        self.set_new(frame, at, joined)
    }

    fn read_line(&mut self) -> Result<Value> {
        self.host.output.flush().map_err(Stop::CannotWrite)?;
        // Reading and decoding may each need several times the size of the line.
        let longest = self.state.heap.room() / 8;
        let mut bytes = Vec::new();
        self.host.input.take(longest as u64 + 1).read_until(b'\n', &mut bytes).map_err(Stop::CannotRead)?;
        self.state.heap.afford(8 * bytes.len())?;
        let text = String::from_utf8_lossy(&bytes);
        let is_first = !std::mem::replace(&mut self.state.has_read, true);
        let text = text.strip_prefix('\u{feff}').filter(|_| is_first).unwrap_or(&text);
        let line = text.strip_suffix("\r\n").or(text.strip_suffix('\n')).unwrap_or(text);
        let line = (!text.is_empty()).then(|| self.state.heap.new_string(line)).transpose()?;
        self.option(line)
    }

    fn chars(&mut self, text: Value) -> Result<Value> {
        let (mut list, mut end) = (Value::NIL, self.string(text)?.len());
        while let Some((start, _)) = self.string(text)?[..end].char_indices().next_back() {
            (list, end) = (self.prepend_piece(text, start..end, list)?, start);
        }
        Ok(list)
    }

    fn split(&mut self, separator: Value, text: Value) -> Result<Value> {
        let (separator, whole) = (self.string(separator)?, self.string(text)?);
        let (width, length) = (separator.len(), whole.len());
        self.state.heap.afford(2 * size_of::<usize>() * whole.matches(separator).count())?;
        let matches = whole.match_indices(separator).filter(|_| width > 0);
        let starts = std::iter::once(0).chain(matches.map(|(at, _)| at + width)).collect_vec();
        let ends = std::iter::once(length).chain(starts[1..].iter().rev().map(|start| start - width));
        let mut list = Value::NIL;
        for (&start, end) in starts.iter().rev().zip(ends) {
            list = self.prepend_piece(text, start..end, list)?;
        }
        Ok(list)
    }

    fn prepend_piece(&mut self, text: Value, piece: Range<usize>, list: Value) -> Result<Value> {
        self.state.heap.afford(piece.len())?;
        let piece = self.state.heap.new_string(self.string(text)?[piece].to_owned())?;
        Ok(self.state.heap.object(Kind::Data(CONS), &[piece, list])?)
    }

    fn ord(&self, text: Value) -> Result<Value> {
        let character = self.string(text)?.chars().exactly_one();
        let code = u32::from(character.map_err(|_| Fault::new("ord needs a string of one character"))?);
        Ok(Value::Int(code.into()))
    }

    fn chr(&mut self, code: Value) -> Result<Value> {
        let character = u32::try_from(self.number(code)?.as_ref()).ok().and_then(char::from_u32);
        let character = character.ok_or_else(|| Fault::new("chr needs a Unicode scalar value"))?;
        Ok(self.state.heap.new_string(character.to_string())?)
    }

    fn parse(&mut self, text: Value) -> Result<Value> {
        let is_natural = self.program.options.integers == Integers::Nat;
        let number = parse_integer(self.string(text)?).filter(|number| !is_natural || number.sign() != Sign::Minus);
        let number = number.map(|number| self.integer(number)).transpose()?.flatten();
        self.option(number)
    }

    fn option(&mut self, content: Option<Value>) -> Result<Value> {
        let constructor = if content.is_some() { SOME } else { NONE };
        Ok(self.state.heap.object(Kind::Data(constructor), content.as_slice())?)
    }
}
