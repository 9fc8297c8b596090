//! Puts a program on Ferry's library, whichever MPI it was built for.
//!
//! `LD_LIBRARY_PATH` costs nothing, but yields to an RPATH and to `dlopen` of a path. So unless the
//! program's files show that it suffices, `auditor.c` is added, which sees every name that the loader
//! looks for. Nothing is preloaded: the order of libraries, which profiling tools rely on, stays as it is.

mod linkage;

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::mpiexec::find_program;
use crate::tree::Tree;
use crate::{Fatal, warn};
pub(crate) use linkage::{Linkage, is_mpi};

/// The loader fills in the processor's name, and so finds an auditor of its own word size.
const AUDITOR: &str = "ferry/audit/$PLATFORM.so";
/// The loader skips an auditor with a longer path.
const LONGEST_AUDITOR: usize = 254;
const SPARE_TLS: &str = "glibc.rtld.optional_static_tls=";
/// With an auditor, the loader lays out thread-local storage before it has seen the program's libraries.
/// This leaves room for an allocator such as jemalloc, and still fits into the smallest thread stack.
const SPARE_TLS_BYTES: u32 = 4608;
/// ThreadSanitizer and LeakSanitizer need far more, and enlarge the threads' stacks to match.
const SANITIZER_TLS_BYTES: u32 = 1 << 20;
const SUPPRESSIONS: &str = "ferry/audit/valgrind.supp";
/// Where the launchers put a process's rank.
const RANKS: [&str; 3] = ["PMI_RANK", "PMIX_RANK", "SLURM_PROCID"];

/// What it takes to run one program on Ferry.
#[derive(Default)]
pub(crate) struct Substitution {
    /// The variables to set.
    pub(crate) variables: Vec<(&'static str, OsString)>,
    /// Why that may not be enough, and what the user can do.
    pub(crate) obstacle: Option<String>,
}

impl Substitution {
    /// `given` reads the environment that the program would otherwise get.
    pub(crate) fn new(program: &Path, given: impl Fn(&str) -> Option<OsString>) -> Result<Self, Fatal> {
        let lib = Tree::locate()?.lib();
        if !lib.join("ferry").is_dir() {
            return Ok(Self { variables: Vec::new(), obstacle: outside_the_tree(program, &lib) });
        }
        let auditor = lib.join(AUDITOR).into_os_string();
        if lib.as_os_str().as_bytes().iter().any(|byte| b":;".contains(byte))
            || auditor.len() > LONGEST_AUDITOR
        {
            let obstacle = format!(
                "programs stay on their own MPI, since the loader cannot be told about {}: \
                 move Ferry to a shorter path, with no colon or semicolon",
                lib.display()
            );
            return Ok(Self { variables: Vec::new(), obstacle: Some(obstacle) });
        }

        let first_in = |name, entry: &OsStr| (name, put_first(entry, given(name)));
        let search = first_in("LD_LIBRARY_PATH", lib.as_os_str());
        let linkage =
            Linkage::read(program, &lib, &std::env::split_paths(&search.1).collect::<Vec<PathBuf>>());
        let mut variables = vec![search];
        if !linkage.search_path_suffices() && auditor_is_installed(&auditor) {
            variables.push(first_in("LD_AUDIT", &auditor));
            variables.extend(spare_tls(&linkage, given("GLIBC_TUNABLES")));
            variables.extend(quiet_valgrind(&lib, given("VALGRIND_OPTS")));
        }
        Ok(Self { variables, obstacle: obstacle(program, &linkage) })
    }
}

/// `ferry run`: becomes the program, on Ferry.
pub(crate) fn run(name: &OsStr, args: &[OsString]) -> Result<u8, Fatal> {
    let cannot_run = |error| Fatal::cannot_run(name.display(), &error);
    let path = find_program(name, None, std::env::var_os("PATH").as_deref()).map_err(cannot_run)?;
    let Substitution { variables, obstacle } = Substitution::new(&path, |name| std::env::var_os(name))?;
    if RANKS.iter().find_map(std::env::var_os).is_none_or(|rank| rank == "0") {
        obstacle.inspect(|obstacle| warn(obstacle));
    }
    Err(cannot_run(Command::new(path).arg0(name).args(args).envs(variables).exec()))
}

/// What to say when this command has been copied away from Ferry's libraries.
fn outside_the_tree(program: &Path, lib: &Path) -> Option<String> {
    let (_, library) = Linkage::read(program, lib, &[]).users.into_iter().next()?;
    Some(format!(
        "{} gets whichever {library} the loader finds, since {} has none of Ferry's libraries: \
         link to Ferry's commands rather than copy them",
        program.display(),
        lib.display()
    ))
}

fn spare_tls(linkage: &Linkage, theirs: Option<OsString>) -> Option<(&'static str, OsString)> {
    let is_sanitized = ["libtsan.", "liblsan."].iter().any(|name| linkage.needs(name));
    let tunable = format!("{SPARE_TLS}{}", if is_sanitized { SANITIZER_TLS_BYTES } else { SPARE_TLS_BYTES });
    let is_set = theirs.as_ref().is_some_and(|theirs| theirs.to_string_lossy().contains(SPARE_TLS));
    (!is_set).then(|| ("GLIBC_TUNABLES", put_first(tunable.as_ref(), theirs)))
}

/// Keeps Valgrind from reporting what any auditor makes glibc do at exit.
fn quiet_valgrind(lib: &Path, theirs: Option<OsString>) -> Option<(&'static str, OsString)> {
    let mut option = OsString::from("--suppressions=");
    option.push(lib.join(SUPPRESSIONS));
    // The variable cannot quote.
    if option.as_bytes().iter().any(u8::is_ascii_whitespace) {
        option = "--run-libc-freeres=no".into();
    }
    let theirs = theirs.unwrap_or_default();
    let is_set = theirs.as_bytes().starts_with(option.as_bytes());
    (!is_set).then(|| ("VALGRIND_OPTS", [option, theirs].join(" ".as_ref())))
}

fn auditor_is_installed(auditor: &OsStr) -> bool {
    Path::new(auditor).parent().is_some_and(Path::is_dir)
}

/// Puts an entry at the head of a list, unless it is there already, as under a nested launcher.
fn put_first(entry: &OsStr, list: Option<OsString>) -> OsString {
    // An empty entry would mean the working folder.
    match list.filter(|list| !list.is_empty()) {
        Some(list) if std::env::split_paths(&list).next().is_some_and(|first| first == entry) => list,
        Some(list) => [entry, ":".as_ref(), &list].into_iter().collect(),
        None => entry.into(),
    }
}

/// An unknown MPI, or a 32-bit one, is the auditor's to report.
fn obstacle(program: &Path, linkage: &Linkage) -> Option<String> {
    let program = program.display();
    if linkage.has_own_mpi {
        return Some(format!(
            "{program} stays on its own MPI, which is linked into it statically: relink it with Ferry's mpicc"
        ));
    }
    let mut missing = linkage.missing_symbols();
    let (first, others) = (missing.next()?, missing.count());
    let others = if others > 0 { format!(" and {others} more") } else { String::new() };
    Some(format!(
        "{program} refers to {first}{others}, which Ferry lacks, and will stop if it needs that: \
         rebuild it with Ferry's mpicc, or start it with its own MPI's launcher"
    ))
}
