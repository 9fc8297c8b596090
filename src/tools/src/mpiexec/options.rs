//! The command line. Options take one dash or two, since job scripts are written for both.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::binding::Binding;
use super::hosts::{self, Host};
use super::placement::Dealing;
use super::shell::Shell;
use crate::Fatal;

pub(super) enum Request {
    Help,
    Version,
    Run(Plan),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) apps: Vec<App>,
    pub(super) env: Vec<(OsString, OsString)>,
    pub(super) hosts: Vec<Host>,
    pub(super) dealing: Dealing,
    pub(super) shell: Shell,
    /// How many hosts each host starts.
    pub(super) branches: Option<u32>,
    pub(super) binding: Binding,
    /// In place of `OMP_NUM_THREADS`.
    pub(super) cores_per_rank: Option<usize>,
    pub(super) label: bool,
    pub(super) timeout: Option<Duration>,
    /// Of a spawned job, whose standard input is the socket to its parent.
    pub(super) parent_port: Option<String>,
}

/// One part of `A : B`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct App {
    pub(super) ranks: Option<u32>,
    pub(super) hosts: Vec<Host>,
    pub(super) folder: Option<OsString>,
    pub(super) env: Vec<(OsString, OsString)>,
    /// Where to look for the program, in place of `PATH`.
    pub(super) search: Option<OsString>,
    pub(super) program: OsString,
    pub(super) args: Vec<OsString>,
}

#[derive(Clone, Copy)]
enum Key {
    Ranks,
    Hosts,
    OwnHosts,
    HostFile,
    PerNode,
    ByNode,
    MapBy,
    Launcher,
    LauncherProgram,
    Branches,
    Folder,
    Env,
    GlobalEnv,
    Export,
    Mca,
    Bind,
    Label,
    Stats,
    Timeout,
    ConfigFile,
    Needless,
    NeedlessList,
    Help,
    Version,
}

/// Each option's names, operands and help.
#[rustfmt::skip]
const OPTIONS: &[(Key, &[&str], &str, &str)] = &[
    (Key::Ranks, &["-n", "-np", "-c"], "N", "start N ranks (default: one for each slot or core)"),
    (Key::Hosts, &["-hosts"], "HOST[:SLOTS],...", "run on these hosts (default: the allocation, or this host)"),
    (Key::OwnHosts, &["-H", "-host"], "HOST[:SLOTS],...", "the same, for this program"),
    (Key::HostFile, &["-f", "-hostfile", "-machinefile", "-machine"], "FILE", "run on the hosts in FILE"),
    (Key::PerNode, &["-ppn", "-perhost", "-npernode", "-N"], "N", "give each host N ranks at a time"),
    (Key::ByNode, &["-rr", "--bynode"], "", "give each host one rank at a time"),
    (Key::MapBy, &["--map-by"], "RULE[:PE=N]", "slot, node, a unit, or ppr:N:node or ppr:N:UNIT"),
    (Key::Launcher, &["-launcher", "-bootstrap", "-r", "-rsh"], "NAME", "reach hosts by ssh, rsh, slurm, pbs or lsf"),
    (Key::LauncherProgram, &["-launcher-exec", "-bootstrap-exec"], "COMMAND", "reach hosts by this command"),
    (Key::Branches, &["-branch-count"], "N", "let each host start N others (default: 32)"),
    (Key::Folder, &["-wdir", "-wd"], "FOLDER", "run this program in FOLDER"),
    (Key::Env, &["-env"], "NAME VALUE", "set a variable for this program"),
    (Key::GlobalEnv, &["-genv"], "NAME VALUE", "set a variable for every program"),
    (Key::Export, &["-x"], "NAME[=VALUE]", "the same; ranks inherit every variable anyway"),
    (Key::Mca, &["--mca", "--gmca", "--prtemca"], "NAME VALUE", "set OMPI_MCA_NAME for every program"),
    (Key::Bind, &["-bind-to"], "UNIT", "pin ranks: none, hwthread, core, l3cache, numa or socket"),
    (Key::Label, &["-l", "-prepend-rank", "--tag-output"], "", "begin each line of output with its rank"),
    (Key::Stats, &["--stats"], "", "print a short report at the end: time in MPI by call, imbalance, message sizes and transports"),
    (Key::Timeout, &["--timeout"], "SECONDS", "end the job after this time"),
    (Key::ConfigFile, &["-configfile", "--app"], "FILE", "read options and programs from FILE, one program a line"),
    (Key::Needless, &["--oversubscribe", "--allow-run-as-root", "-genvall", "-envall"], "", "accepted; always so"),
    (Key::NeedlessList, &["-genvlist", "-envlist"], "NAMES", "accepted; ranks inherit every variable"),
    (Key::Help, &["-h", "--help"], "", "show this help"),
    (Key::Version, &["-V", "--version"], "", "show the version"),
];

/// What follows `mpiexec` on a command line.
pub const SYNOPSIS: &str = "[OPTION...] PROGRAM [ARGUMENT...] [: [OPTION...] PROGRAM ...]";

/// An option, as the help, the manual page and shell completion show it.
#[derive(Clone, Copy)]
pub struct Description {
    /// With their dashes.
    pub names: &'static [&'static str],
    /// A word for each.
    pub operands: &'static str,
    /// What it does.
    pub help: &'static str,
}

/// Every option.
pub fn descriptions() -> impl Iterator<Item = Description> {
    OPTIONS.iter().map(|&(_, names, operands, help)| Description { names, operands, help })
}

pub(super) fn help() -> String {
    let rows = descriptions().map(|Description { names, operands, help }| {
        format!("  {}\n        {help}", format!("{} {operands}", names.join(", ")).trim_end())
    });
    format!("Usage: mpiexec {SYNOPSIS}\n\n{}", rows.collect::<Vec<_>>().join("\n"))
}

pub(super) fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Request, Fatal> {
    let mut parser = Parser::default();
    if let Some(request) = parser.read(&mut words)? {
        return Ok(request);
    }
    let mut plan = parser.plan;
    if plan.apps.is_empty() || parser.wants_program {
        return Err(no_program());
    }
    // Open MPI's binding to cores gives a rank as many as it asks for, as our default does.
    if plan.cores_per_rank.is_some() && matches!(plan.binding, Binding::To(_)) {
        plan.binding = Binding::default();
    }
    Ok(Request::Run(plan))
}

fn no_program() -> Fatal {
    Fatal::usage("no program to run; see mpiexec --help")
}

#[derive(Default)]
struct Parser {
    plan: Plan,
    /// The part that is being read.
    app: App,
    /// The last word was a colon.
    wants_program: bool,
    in_file: bool,
}

impl Parser {
    /// Returns a request only if it is not to run the plan.
    fn read(&mut self, words: &mut dyn Iterator<Item = OsString>) -> Result<Option<Request>, Fatal> {
        while let Some(mut word) = words.next() {
            if word == ":" {
                return Err(no_program());
            } else if word == "--" {
                word = words.next().ok_or_else(no_program)?;
            } else if word.as_bytes().starts_with(b"-") {
                let (name, attached) = split_option(&word);
                let name = name.to_string_lossy();
                let mut operands = Operands { option: &name, attached, rest: words };
                match find(&name)? {
                    Key::Help => return Ok(Some(Request::Help)),
                    Key::Version => return Ok(Some(Request::Version)),
                    Key::ConfigFile => self.read_file(Path::new(&operands.next("a file")?))?,
                    key => apply(key, &mut operands, &mut self.plan, &mut self.app)?,
                }
                continue;
            }
            self.wants_program = false;
            let rest = (&mut *words).inspect(|word| self.wants_program = word == ":");
            let args = rest.take_while(|word| word != ":").collect();
            self.plan.apps.push(App { program: word, args, ..std::mem::take(&mut self.app) });
        }
        Ok(None)
    }

    /// A line's end is as good as a colon.
    fn read_file(&mut self, path: &Path) -> Result<(), Fatal> {
        if std::mem::replace(&mut self.in_file, true) {
            return Err(Fatal::usage("only one configuration file can be given"));
        }
        hosts::for_each_line(path, |line| {
            let words =
                shlex::split(line).ok_or("a quote is not closed, or the line ends with a backslash")?;
            self.read(&mut words.into_iter().map(OsString::from)).map_err(|fatal| fatal.message)?;
            self.wants_program = false;
            Ok(())
        })
    }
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
        Key::Ranks => app.ranks = Some(operands.count("a number of ranks, from 1")?),
        Key::Hosts => plan.hosts.extend(operands.hosts()?),
        Key::OwnHosts => app.hosts.extend(operands.hosts()?),
        Key::HostFile => plan.hosts.extend(hosts::read_file(Path::new(&operands.next("a file")?))?),
        Key::PerNode => plan.dealing = Dealing::PerNode(operands.count("a number of ranks, from 1")?),
        Key::ByNode => plan.dealing = Dealing::ByNode,
        Key::MapBy => {
            let expected = "slot, node, a unit such as core, or ppr:N:node, and perhaps :PE=N";
            (plan.dealing, plan.cores_per_rank) = operands.read(expected, map_by)?;
        }
        // Hydra takes the kind of launcher and its program in either order.
        Key::Launcher if plan.shell.is_chosen() => drop(operands.shell()?),
        Key::Launcher | Key::LauncherProgram => plan.shell = operands.shell()?,
        Key::Branches => plan.branches = Some(operands.count("a number of hosts, from 1")?),
        Key::Mca => {
            let (name, value) = operands.assignment()?;
            set_mca(&name.to_string_lossy(), value, plan);
        }
        Key::Folder => app.folder = Some(operands.next("a folder")?),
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
        Key::Stats => plan.env.push(("FERRY_STATS".into(), "1".into())),
        Key::Timeout => {
            let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
            plan.timeout =
                Some(operands.read("a number of seconds", seconds)?).filter(|time| !time.is_zero());
        }
        Key::NeedlessList => drop(operands.next("a list of variables")?),
        Key::Needless | Key::ConfigFile | Key::Help | Key::Version => {}
    }
    match operands.attached {
        Some(_) => Err(Fatal::usage(format!("{} takes no value", operands.option))),
        None => Ok(()),
    }
}

/// Open MPI's rule, and its number of cores for each rank. Within a host, binding spreads the ranks.
fn map_by(text: &str) -> Option<(Dealing, Option<usize>)> {
    let unit = |name| match Binding::parse(name)? {
        Binding::To(level) => Some(level),
        _ => None,
    };
    let mut parts = text.split([':', ',']);
    let dealing = match parts.next()? {
        "node" => Dealing::ByNode,
        "" | "slot" => Dealing::BySlot,
        "ppr" => match (hosts::count(parts.next()?).ok()?, parts.next()?) {
            (each, "node") => Dealing::PerNode(each),
            (each, name) => Dealing::PerUnit(each, unit(name)?),
        },
        name => unit(name).map(|_| Dealing::BySlot)?,
    };
    let mut cores = None;
    for modifier in parts.filter(|part| !["oversubscribe", "nooversubscribe", "span"].contains(part)) {
        cores = Some(hosts::count(modifier.strip_prefix("pe=")?).ok()? as usize);
    }
    Some((dealing, cores))
}

/// Two of Open MPI's parameters are about launching. The rest are the library's to read or ignore.
fn set_mca(name: &str, value: OsString, plan: &mut Plan) {
    let text = value.to_string_lossy();
    match name {
        // Of several agents, with colons between them, the first is the one that is wanted.
        "plm_rsh_agent" | "plm_ssh_agent" => {
            plan.shell = text.split(':').next().and_then(Shell::parse).unwrap_or_default()
        }
        "plm_rsh_no_tree_spawn" | "plm_ssh_no_tree_spawn" if !["0", "false"].contains(&&*text) => {
            plan.branches = Some(u32::MAX);
        }
        _ => plan.env.push((format!("OMPI_MCA_{name}").into(), value)),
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

    fn count(&mut self, expected: &str) -> Result<u32, Fatal> {
        self.read(expected, |text| hosts::count(text).ok())
    }

    fn hosts(&mut self) -> Result<Vec<Host>, Fatal> {
        hosts::parse_list(&self.next("a list of hosts")?.to_string_lossy())
            .map_err(|problem| Fatal::usage(format!("{}: {problem}", self.option)))
    }

    fn shell(&mut self) -> Result<Shell, Fatal> {
        let word = self.next("a launcher")?;
        word.to_str().and_then(Shell::parse).ok_or_else(|| {
            Fatal::usage(format!("{} needs a launcher such as ssh, not {word:?}", self.option))
        })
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

/// `-n=4` and `-n4` are `-n 4`.
fn split_option(word: &OsStr) -> (OsString, Option<OsString>) {
    match word.as_bytes().iter().position(|byte| byte.is_ascii_digit() || *byte == b'=') {
        Some(at) if at > 1 && word.as_bytes()[at] != b'=' => {
            let (name, number) = word.as_bytes().split_at(at);
            (OsStr::from_bytes(name).into(), Some(OsStr::from_bytes(number).into()))
        }
        _ => split_at_equals(word),
    }
}

fn split_at_equals(word: &OsStr) -> (OsString, Option<OsString>) {
    let mut parts =
        word.as_bytes().splitn(2, |&byte| byte == b'=').map(|part| OsStr::from_bytes(part).to_owned());
    (parts.next().unwrap_or_default(), parts.next())
}
