//! Makes a program that shows a fault smaller, for as long as it still shows one.

use crate::case::{Case, Node, Piece};
use crate::generate::Generator;

pub fn shrink(case: Case, is_faulty: impl FnMut(&Case) -> bool) -> Case {
    let mut shrinker = Shrinker { case, is_faulty };
    loop {
        let before = shrinker.case.source();
        shrinker.drop_options();
        shrinker.shrink_at(&mut Vec::new());
        if shrinker.case.source() == before {
            break;
        }
    }
    let mut joined = shrinker.case.clone();
    join_lines(&mut joined.program);
    shrinker.accept(joined);
    shrinker.case
}

struct Shrinker<F> {
    case: Case,
    is_faulty: F,
}

impl<F: FnMut(&Case) -> bool> Shrinker<F> {
    fn drop_options(&mut self) {
        for index in 0..self.case.dialect.plainer().len() {
            let mut plainer = self.case.clone();
            plainer.dialect = plainer.dialect.plainer()[index];
            self.accept(plainer);
        }
    }

    fn shrink_at(&mut self, path: &mut Vec<usize>) {
        while self.replacements(path).into_iter().any(|node| self.replace(path, node)) {}
        for index in 0..at(&mut self.case.program, path).children.len() {
            path.push(index);
            self.shrink_at(path);
            path.pop();
        }
    }

    /// The shortest first. One that is ill-typed or out of its scope is rejected, and so shows no fault.
    fn replacements(&mut self, path: &[usize]) -> Vec<Node> {
        let node = &*at(&mut self.case.program, path);
        let parts = node.descendants().filter(|part| part.sort == node.sort).chain(&node.children).cloned();
        let length = |node: &Node| node.to_string().len();
        let mut replacements: Vec<_> =
            Generator::simplest(self.case.dialect, &node.sort).into_iter().chain(parts).collect();
        replacements.retain(|replacement| length(replacement) < length(node));
        replacements.sort_by_cached_key(length);
        replacements
    }

    fn replace(&mut self, path: &[usize], node: Node) -> bool {
        let mut smaller = self.case.clone();
        *at(&mut smaller.program, path) = node;
        self.accept(smaller)
    }

    fn accept(&mut self, case: Case) -> bool {
        let faulty = (self.is_faulty)(&case);
        if faulty {
            self.case = case;
        }
        faulty
    }
}

fn at<'a>(root: &'a mut Node, path: &[usize]) -> &'a mut Node {
    path.iter().fold(root, |node, &index| &mut node.children[index])
}

/// Takes out the line breaks that were put in at random.
fn join_lines(node: &mut Node) {
    for piece in &mut node.pieces {
        if let Piece::Text(text) = piece
            && let Some(line) = text.strip_suffix('\n')
        {
            *text = format!("{line} ");
        }
    }
    node.children.iter_mut().for_each(join_lines);
}
