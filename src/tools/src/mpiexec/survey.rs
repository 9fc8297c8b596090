//! What a command line would run, and where, for `ferry doctor`.

use std::ffi::OsString;

use super::options::{self, Request};
use super::placement::{Dealing, place};
use crate::Fatal;

/// Stands in for a program, where the line has only options.
const NO_PROGRAM: &str = "\0";

pub(crate) struct Survey {
    /// The words before the program.
    pub(crate) options: Vec<OsString>,
    pub(crate) program: Option<OsString>,
    /// Each host once, in the order in which they take ranks.
    pub(crate) hosts: Vec<String>,
}

pub(crate) fn survey(words: &[OsString]) -> Result<Survey, Fatal> {
    let misuse =
        || Fatal::usage("ferry doctor takes mpiexec's options and one program; see ferry doctor --help");
    let parse = |more: Option<&str>| options::parse(words.iter().cloned().chain(more.map(OsString::from)));
    let request = parse(None).or_else(|fatal| parse(Some(NO_PROGRAM)).map_err(|_| fatal))?;
    let Request::Run(mut plan) = request else { return Err(misuse()) };
    let [app] = &mut plan.apps[..] else { return Err(misuse()) };
    let program = Some(app.program.clone()).filter(|program| program != NO_PROGRAM);
    let options = match &program {
        None => words,
        Some(program) => {
            let tail = [std::slice::from_ref(program), &app.args].concat();
            words.strip_suffix(&tail[..]).ok_or_else(misuse)?
        }
    };
    let options = options.strip_suffix(&["--".into()][..]).unwrap_or(options).to_vec();
    (app.ranks, plan.dealing) = (None, Dealing::PerNode(1));
    Ok(Survey { options, program, hosts: place(&mut plan)?.nodes })
}
