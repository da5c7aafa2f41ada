//! Rewrites expectations to say what a program did, changing as little as it can.

use std::ops::Range;

use super::check::{UNIT, agrees, is_tagged};
use super::header::{Entry, Key};
use super::{Behaviour, Expectations, Run, lines};

/// Longer output goes in `NAME.out`.
const MOST_PRINTS: usize = 20;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The new text of each file that changes.
pub struct Blessed {
    pub source: Option<String>,
    pub long_output: Option<String>,
}

/// What the comments should say.
#[derive(Default)]
struct Plan {
    values: Vec<(Key, String)>,
    long_output: Option<String>,
}

struct Edit {
    range: Range<usize>,
    text: String,
}

impl Expectations<'_> {
    /// An error says why no expectation can describe the behaviour.
    pub fn bless(&self, behaviour: &Behaviour) -> Result<Blessed, String> {
        // The values may hold line numbers, but those cannot change how many lines there are.
        let draft = self.edits(&self.plan(behaviour, &|line| line)?);
        let plan = self.plan(behaviour, &|line| self.line_after(&draft, line))?;
        let source = Some(apply(&self.source.text, self.edits(&plan))).filter(|text| **text != *self.source.text);
        let long_output = plan.long_output.map(|output| self.saved_as_before(&output));
        Ok(Blessed { source, long_output: long_output.filter(|text| Some(&**text) != self.long_output) })
    }

    fn plan(&self, behaviour: &Behaviour, moved: &dyn Fn(u32) -> u32) -> Result<Plan, String> {
        match behaviour {
            Behaviour::Rejected { line: Some(_), is_in_main_file: false, report } => {
                Err(format!("not blessed: the error is in a file that it imports\n{report}"))
            }
            Behaviour::Rejected { line: Some(line), .. } if self.long_output.is_none() => {
                Ok(Plan { values: vec![(Key::Rejected, format!("line {}", moved(*line)))], long_output: None })
            }
            Behaviour::Rejected { line: Some(_), report, .. } => {
                Err(format!("not blessed: it was rejected, so its .out file would have to go\n{report}"))
            }
            Behaviour::Rejected { report, .. } => Err(format!("not blessed: it was rejected on no line\n{report}")),
            Behaviour::Accepted { run: None, .. } if self.long_output.is_some() => {
                Err("not blessed: it is a library, so its .out file would have to go".into())
            }
            Behaviour::Accepted { type_line, may_be_unit, run } => {
                let mut plan = run.as_ref().map(|run| self.plan_run(run, *may_be_unit, moved)).unwrap_or_default();
                plan.values.extend((self.has(Key::Type) || run.is_none()).then(|| (Key::Type, type_line.clone())));
                Ok(plan)
            }
        }
    }

    fn plan_run(&self, run: &Run, may_be_unit: bool, moved: &dyn Fn(u32) -> u32) -> Plan {
        let mut printed: Vec<_> = run.stdout.split_terminator('\n').collect();
        let mut values = Vec::new();
        if let Some(failure) = &run.failure {
            values.extend(self.failure_values(failure, moved).into_iter().map(|value| (Key::Fails, value)));
        } else if self.long_output.is_none() || self.has(Key::Evaluates) {
            let is_result = |line: &mut &str| !may_be_unit || is_tagged(line);
            let unit = (printed.is_empty() || self.has(Key::Evaluates)).then_some(UNIT);
            values.extend(printed.pop_if(is_result).or(unit).map(|result| (Key::Evaluates, result.to_owned())));
        }
        let is_long = printed.len() > MOST_PRINTS.max(self.of(Key::Prints).count());
        if self.long_output.is_some() || is_long || !printed.iter().all(|line| fits_a_comment(line)) {
            return Plan { values, long_output: Some(lines(printed)) };
        }
        values.extend(printed.into_iter().map(|line| (Key::Prints, line.to_owned())));
        Plan { values, long_output: None }
    }

    /// Keeps each text that is still in the failure. A new one names the line only if the old one did.
    fn failure_values(&self, failure: &str, moved: &dyn Fn(u32) -> u32) -> Vec<String> {
        let (place, message) = failure.split_once(": error: ").unwrap_or(("", failure));
        let own_line =
            place.strip_prefix(&self.source.file_name()).and_then(|rest| rest.strip_prefix(':')?.parse().ok());
        let place = own_line.map_or(place.into(), |line| format!("{}:{}", self.source.file_name(), moved(line)));
        let (failure, brief) = (format!("{place}: error: {message}"), message.split(['\n', '\r']).next().unwrap_or(""));
        let renew = |old: &str| match old {
            _ if agrees(Key::Fails, old, &failure) => old.to_owned(),
            _ if old.split(':').skip(1).any(|part| part.parse::<u32>().is_ok()) => format!("{place}: error: {brief}"),
            _ => brief.to_owned(),
        };
        if self.has(Key::Fails) { self.values(Key::Fails).map(renew).collect() } else { vec![brief.to_owned()] }
    }

    fn edits(&self, plan: &Plan) -> Vec<Edit> {
        let edits_of = |key: Key| {
            let values = plan.values.iter().filter(|(found, _)| *found == key).map(|(_, value)| &**value);
            self.edits_of(key, &values.collect::<Vec<_>>())
        };
        Key::ALL.into_iter().filter(|&key| key >= Key::Type).flat_map(edits_of).collect()
    }

    /// Changes the entries that there are, and then removes or adds the difference.
    fn edits_of(&self, key: Key, values: &[&str]) -> Vec<Edit> {
        let entries: Vec<_> = self.of(key).collect();
        let fits = |(entry, value): &(&&Entry, &&str)| {
            !self.is_block(entry) || !value.contains("*/") && value.trim_end() == **value
        };
        let kept = entries.iter().zip(values).take_while(fits).count();
        let changes = entries.iter().zip(&values[..kept]).filter_map(|(entry, value)| self.change(entry, value));
        let removals = entries[kept..].iter().map(|entry| self.removal(entry));
        changes.chain(removals).chain(values[kept..].iter().map(|value| self.addition(key, value))).collect()
    }

    fn change(&self, entry: &Entry, value: &str) -> Option<Edit> {
        let is_spaced = self.source.text[..entry.value.start].ends_with(' ');
        let text = if is_spaced { value.to_owned() } else { format!(" {value}") };
        // The plan has already decided which texts of a failure stay.
        let is_same =
            self.value(entry) == value || entry.key != Key::Fails && agrees(entry.key, self.value(entry), value);
        (!is_same).then(|| Edit { range: entry.value.clone(), text })
    }

    /// Takes the whole line, unless something else is on it.
    fn removal(&self, entry: &Entry) -> Edit {
        let is_alone = !self.is_block(entry) && self.source.before(entry.comment.start as u32).trim().is_empty();
        Edit {
            range: if is_alone { self.whole_line(entry.comment.start) } else { entry.whole.clone() },
            text: String::new(),
        }
    }

    /// Goes after the entries that come before it, or else at the top.
    fn addition(&self, key: Key, value: &str) -> Edit {
        let (text, line_end) = (&self.source.text, self.line_end());
        let style = self.entries.first().filter(|entry| text[entry.comment.clone()].starts_with("//"));
        let space = if value.is_empty() { "" } else { " " };
        let comment = format!("{} {}{space}{value}{line_end}", style.map_or("#", |_| "//"), key.spelling());
        let previous = self.entries.iter().rfind(|entry| entry.key <= key).map(|entry| entry.comment.end);
        let (at, text) = match previous.or(text.starts_with("#!").then(|| self.source.line_range(1).end)) {
            Some(end) if text[end..].starts_with(['\n', '\r']) => (self.whole_line(end).end, comment),
            Some(end) => (end, format!("{line_end}{comment}")),
            None => (self.source.line_range(1).start, comment),
        };
        Edit { range: at..at, text }
    }

    /// The line that holds this byte, with its line end.
    fn whole_line(&self, offset: usize) -> Range<usize> {
        let line = self.source.line(offset as u32);
        self.source.line_range(line).start..self.source.line_range(line + 1).start
    }

    fn is_block(&self, entry: &Entry) -> bool {
        self.source.text[entry.comment.clone()].starts_with("/*")
    }

    fn line_end(&self) -> &'static str {
        let rest = &self.source.text[self.source.line_range(1).end..];
        ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
    }

    /// Where the end of a line is once the edits are made.
    fn line_after(&self, edits: &[Edit], line: u32) -> u32 {
        let end = self.source.line_range(line).end;
        let count = |text: &str| text.replace("\r\n", "\n").matches(['\n', '\r']).count() as u32;
        let earlier = edits.iter().filter(|edit| edit.range.end <= end);
        earlier.fold(line, |line, edit| line + count(&edit.text) - count(&self.source.text[edit.range.clone()]))
    }

    fn saved_as_before(&self, output: &str) -> String {
        let before = self.long_output.unwrap_or_default();
        let mark = if before.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let has_crlf = before.contains("\r\n");
        format!("{mark}{}", if has_crlf { output.replace("\r\n", "\n").replace('\n', "\r\n") } else { output.into() })
    }
}

/// Whether it would come back unchanged, from an editor too.
fn fits_a_comment(line: &str) -> bool {
    !line.contains(|character: char| character.is_control() && character != '\t')
}

fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let (mut result, mut copied) = (String::new(), 0);
    for edit in edits {
        result.extend([&text[copied..edit.range.start], &edit.text]);
        copied = edit.range.end;
    }
    result + &text[copied..]
}
