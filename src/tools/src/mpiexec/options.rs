//! The command line. Options take one dash or two, since job scripts are written for both.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

use super::binding::Binding;
use crate::Fatal;

/// Linux has no more process ids than this.
const MAX_RANKS: u32 = 1 << 22;

pub(super) enum Request {
    Help,
    Version,
    Run(Plan),
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) apps: Vec<App>,
    pub(super) env: Vec<(OsString, OsString)>,
    pub(super) binding: Binding,
    pub(super) label: bool,
    pub(super) timeout: Option<Duration>,
    /// Of a spawned job, whose standard input is the socket to its parent.
    pub(super) parent_port: Option<String>,
}

/// One part of `A : B`.
#[derive(Default)]
pub(super) struct App {
    pub(super) ranks: Option<u32>,
    pub(super) folder: Option<PathBuf>,
    pub(super) env: Vec<(OsString, OsString)>,
    /// Where to look for the program, in place of `PATH`.
    pub(super) search: Option<OsString>,
    pub(super) program: OsString,
    pub(super) args: Vec<OsString>,
}

#[derive(Clone, Copy)]
enum Key {
    Ranks,
    Folder,
    Env,
    GlobalEnv,
    Export,
    Bind,
    Label,
    Timeout,
    Needless,
    Help,
    Version,
}

/// Each option's names, operands and help.
const OPTIONS: [(Key, &[&str], &str, &str); 11] = [
    (Key::Ranks, &["-n", "-np"], "N", "start N ranks (default: one for each core)"),
    (Key::Folder, &["-wdir", "-wd"], "FOLDER", "run this program in FOLDER"),
    (Key::Env, &["-env"], "NAME VALUE", "set a variable for this program"),
    (Key::GlobalEnv, &["-genv"], "NAME VALUE", "set a variable for every program"),
    (Key::Export, &["-x"], "NAME[=VALUE]", "the same; ranks inherit every variable anyway"),
    (Key::Bind, &["-bind-to"], "UNIT", "pin ranks: none, hwthread, core, l3cache, numa or socket"),
    (Key::Label, &["-l", "-prepend-rank", "--tag-output"], "", "begin each line of output with its rank"),
    (Key::Timeout, &["--timeout"], "SECONDS", "end the job after this time"),
    (Key::Needless, &["--oversubscribe", "--allow-run-as-root"], "", "accepted; both are always allowed"),
    (Key::Help, &["-h", "--help"], "", "show this help"),
    (Key::Version, &["-V", "--version"], "", "show the version"),
];

pub(super) fn help() -> String {
    let rows = OPTIONS.map(|(_, names, operands, help)| {
        format!("  {:<38} {help}", format!("{} {operands}", names.join(", ")))
    });
    format!(
        "Usage: mpiexec [OPTION...] PROGRAM [ARGUMENT...] [: [OPTION...] PROGRAM ...]\n\n{}",
        rows.join("\n")
    )
}

pub(super) fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Request, Fatal> {
    let mut plan = Plan::default();
    let mut app = App::default();
    let no_program = || Fatal::usage("no program to run; see mpiexec --help");
    loop {
        let mut word = words.next().filter(|word| word != ":").ok_or_else(no_program)?;
        if word == "--" {
            word = words.next().ok_or_else(no_program)?;
        } else if word.as_bytes().starts_with(b"-") {
            let (name, attached) = split_at_equals(&word);
            let name = name.to_string_lossy();
            let mut operands = Operands { option: &name, attached, rest: &mut words };
            match find(&name)? {
                Key::Help => return Ok(Request::Help),
                Key::Version => return Ok(Request::Version),
                key => apply(key, &mut operands, &mut plan, &mut app)?,
            }
            continue;
        }
        let mut more = false;
        app.program = word;
        app.args = words.by_ref().inspect(|word| more = word == ":").take_while(|word| word != ":").collect();
        plan.apps.push(std::mem::take(&mut app));
        if !more {
            break;
        }
    }
    if plan.apps.iter().map(|app| u64::from(app.ranks.unwrap_or(1))).sum::<u64>() > MAX_RANKS.into() {
        return Err(Fatal::usage(format!("a node cannot run more than {MAX_RANKS} ranks")));
    }
    Ok(Request::Run(plan))
}

fn find(typed: &str) -> Result<Key, Fatal> {
    let is_typed = |name: &&str| name.trim_start_matches('-') == typed.trim_start_matches('-');
    OPTIONS.iter().find(|option| option.1.iter().any(is_typed)).map(|option| option.0).ok_or_else(|| {
        let names = OPTIONS.iter().flat_map(|option| option.1).copied();
        let nearest = ferry_settings::nearest(typed, names).unwrap_or_default();
        Fatal::usage(format!("unknown option {typed}; the nearest is {nearest} (see mpiexec --help)"))
    })
}

fn apply(key: Key, operands: &mut Operands, plan: &mut Plan, app: &mut App) -> Result<(), Fatal> {
    match key {
        Key::Ranks => {
            app.ranks = Some(
                operands.read("a number of ranks, from 1", |text| text.parse().ok().filter(|&n| n > 0))?,
            );
        }
        Key::Folder => app.folder = Some(operands.next("a folder")?.into()),
        Key::Env => app.env.push(operands.assignment()?),
        Key::GlobalEnv => plan.env.push(operands.assignment()?),
        Key::Export => {
            if let (name, Some(value)) = operands.variable()? {
                plan.env.push((name, value));
            }
        }
        Key::Bind => {
            plan.binding = operands.read("none, hwthread, core, l3cache, numa or socket", Binding::parse)?
        }
        Key::Label => plan.label = true,
        Key::Timeout => {
            let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
            plan.timeout =
                Some(operands.read("a number of seconds", seconds)?).filter(|time| !time.is_zero());
        }
        Key::Needless | Key::Help | Key::Version => {}
    }
    match operands.attached {
        Some(_) => Err(Fatal::usage(format!("{} takes no value", operands.option))),
        None => Ok(()),
    }
}

/// The words after an option, the first of which may be attached to it by `=`.
struct Operands<'a> {
    option: &'a str,
    attached: Option<OsString>,
    rest: &'a mut dyn Iterator<Item = OsString>,
}

impl Operands<'_> {
    fn next(&mut self, expected: &str) -> Result<OsString, Fatal> {
        let word = self.attached.take().or_else(|| self.rest.next());
        word.ok_or_else(|| Fatal::usage(format!("{} needs {expected}", self.option)))
    }

    fn read<T>(&mut self, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, Fatal> {
        let word = self.next(expected)?;
        parse(&word.to_string_lossy().trim().to_ascii_lowercase())
            .ok_or_else(|| Fatal::usage(format!("{} needs {expected}, not {word:?}", self.option)))
    }

    /// `NAME` or `NAME=VALUE`.
    fn variable(&mut self) -> Result<(OsString, Option<OsString>), Fatal> {
        match split_at_equals(&self.next("a variable")?) {
            (name, _) if name.is_empty() => {
                Err(Fatal::usage(format!("{} needs a variable's name", self.option)))
            }
            variable => Ok(variable),
        }
    }

    /// `NAME VALUE` or `NAME=VALUE`.
    fn assignment(&mut self) -> Result<(OsString, OsString), Fatal> {
        let (name, value) = self.variable()?;
        Ok((name, value.map_or_else(|| self.next("a value"), Ok)?))
    }
}

fn split_at_equals(word: &OsStr) -> (OsString, Option<OsString>) {
    let mut parts =
        word.as_bytes().splitn(2, |&byte| byte == b'=').map(|part| OsStr::from_bytes(part).to_owned());
    (parts.next().unwrap_or_default(), parts.next())
}
