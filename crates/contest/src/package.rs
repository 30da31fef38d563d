//! An ICPC problem package in the legacy format.

use std::borrow::Cow;

use crate::task::Task;
use crate::{Plan, escape, python};

pub(crate) fn kattis<'a, T: Task>(
    task: &T,
    name: &str,
    plan: &'a Plan,
) -> Vec<(String, Cow<'a, str>)> {
    let name = escape::one_line(name);
    let (quoted, latex, solution) = (escape::quoted(&name), escape::latex(&name), task.solution());
    let plain =
        if latex == name { String::new() } else { format!("%% plainproblemname: {name}\n") };
    let statement = format!("{plain}\\problemname{{{latex}}}\n\n{}", task.statement());
    let texts = [
        ("problem.yaml", format!("name: {quoted}\nvalidator_flags: case_sensitive\n")),
        ("problem_statement/problem.en.tex", statement),
        ("input_validators/validate.py", task.validator()),
        ("submissions/accepted/solution.py", solution.clone()),
    ];
    let mut files: Vec<_> = texts.map(|(path, text)| (path.to_owned(), text.into())).into();
    for wrong in T::WRONG_SOLUTIONS {
        if plan.mistakes.iter().any(|known| known.name == wrong.name && known.caught_by.is_some()) {
            let program = python::patch(&solution, wrong.patches);
            let program = format!("# Wrong on purpose: {}.\n{program}", wrong.description);
            let path = format!("submissions/wrong_answer/{}.py", wrong.name.replace('-', "_"));
            files.push((path, program.into()));
        }
    }
    for test in &plan.tests {
        let path =
            format!("data/{}/{}", if test.is_sample { "sample" } else { "secret" }, test.name);
        files.push((format!("{path}.in"), test.input.as_str().into()));
        files.push((format!("{path}.ans"), format!("{}\n", test.answer).into()));
    }
    files
}
