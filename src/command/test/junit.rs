//! Results as JUnit XML.

use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::case::{Outcome, Verdict};
use super::report::{explanation, name, visible};

pub fn report(outcomes: &[Outcome], time: Duration) -> Result<String> {
    let mut suite = TestSuite::new("pcf");
    suite.set_time(time).add_test_cases(outcomes.iter().map(case));
    Ok(Report::new("pcf").set_time(time).add_test_suite(suite).to_string()?)
}

fn case(outcome: &Outcome) -> TestCase {
    let mut case = TestCase::new(name(outcome), status(&outcome.verdict));
    case.set_classname("pcf").set_time(outcome.time);
    case
}

fn status(verdict: &Verdict) -> TestCaseStatus {
    match verdict {
        Verdict::Passed | Verdict::Blessed => TestCaseStatus::success(),
        Verdict::Skipped(reason) => TestCaseStatus::skipped().set_message(*reason).clone(),
        Verdict::Failed(mismatches) => {
            let title = visible(mismatches[0].title.lines().next().unwrap_or_default());
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(title).set_description(explanation(mismatches));
            status
        }
    }
}
