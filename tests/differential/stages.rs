//! Checks that the PCF which `pcf explain` prints for a stage does what its source does.

use itertools::Itertools;
use pcfc::options::Strategy;
use pcfc::pipeline::{self, Settings, Stage};

use crate::case::Case;
use crate::judge::{Agreement, Behaviour, Fault, Place, STEPS, analyze, evaluate, without_panic};

pub fn judge(case: &Case) -> Result<Agreement, Fault> {
    let program = analyze(&case.source())?;
    let Some(expected) = evaluate(&program, case, STEPS)? else { return Ok(Agreement::TooLong) };
    let stages = [Stage::Loops, Stage::Closures, Stage::Defunctionalized];
    for stage in
        stages.into_iter().filter(|&stage| stage != Stage::Defunctionalized || !may_see_functions(case, &expected))
    {
        let (place, settings) = (Place::Explained(stage), Settings { optimize: false, class: None, runtime: true });
        let text = without_panic(place, || pipeline::explain(&program, &settings, stage).unwrap())?;
        let explained = analyze(&text).map_err(|fault| Fault { place, ..fault })?;
        let found = evaluate(&explained, case, 100 * STEPS)?;
        if !found.as_ref().is_some_and(|found| is_alike(found, &expected, program.options.strategy)) {
            return Err(Fault { place, description: format!("{found:?}\nSource: {expected:?}\n\n{text}") });
        }
    }
    Ok(Agreement::Same { failed: expected.status != 0, statistics: Default::default() })
}

/// Defunctionalized, they are data, which shows and compares differently. What is shown may be taken apart unseen.
fn may_see_functions(case: &Case, behaviour: &Behaviour) -> bool {
    let is_printed = ["<fun", "FUN"].iter().any(|it| behaviour.output.contains(it));
    is_printed
        || behaviour.errors.contains("cannot compare")
        || case.source().split_whitespace().join(" ").contains("chars (show")
}

/// The lines of failures differ.
fn is_alike(found: &Behaviour, expected: &Behaviour, strategy: Strategy) -> bool {
    let [message, expected_message] = [found, expected].map(|it| it.errors.split_once("error: ").map(|split| split.1));
    (found.status, &found.output) == (expected.status, &expected.output)
        && (message == expected_message || strategy != Strategy::Value)
}
