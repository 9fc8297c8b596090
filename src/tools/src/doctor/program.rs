//! Which MPI a program was built for, and whether Ferry can take its place.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::finding::{Finding, some_of};
use crate::Fatal;
use crate::mpiexec::find_program;
use crate::substitute::{Linkage, Substitution, is_mpi};
use crate::tree::{ABIS, Abi, Tree};

const REBUILD: &str = "Rebuild it with Ferry's mpicc, or start it with its own MPI's launcher.";

/// What the loader finds: each library's name, and its path unless it is missing.
struct Loaded(Vec<(String, Option<PathBuf>)>);

impl Loaded {
    /// `ldd` has the system's loader list the libraries, and runs none of the program's code.
    fn ask(program: &Path, variables: &[(&str, OsString)]) -> Result<Self, Fatal> {
        let mut ldd = Command::new("ldd");
        ldd.arg(program).envs(variables.iter().cloned()).env("LC_ALL", "C").stdin(Stdio::null());
        let output = ldd.output().map_err(|error| Fatal::cannot_run("ldd", &error))?;
        let entry = |line: &str| {
            let (name, found) = line.trim().split_once(" => ")?;
            Some((name.to_owned(), found.rsplit_once(" (0x").map(|(path, _)| path.into())))
        };
        Ok(Self(String::from_utf8_lossy(&output.stdout).lines().filter_map(entry).collect()))
    }

    fn path_of(&self, library: &str) -> Option<&Path> {
        self.0.iter().find(|(name, _)| name == library)?.1.as_deref()
    }

    fn folders(&self) -> Vec<PathBuf> {
        self.0.iter().filter_map(|(_, path)| Some(path.as_deref()?.parent()?.to_owned())).collect()
    }
}

/// A library or a Python module need not be executable.
fn locate(name: &OsStr) -> Result<PathBuf, Fatal> {
    find_program(name, None, std::env::var_os("PATH").as_deref())
        .or_else(|error| if Path::new(name).is_file() { std::path::absolute(name) } else { Err(error) })
        .and_then(|path| std::fs::File::open(&path).map(|_| path))
        .map_err(|error| Fatal::usage(format!("cannot examine {}: {error}", name.display())))
}

pub(super) fn examine(name: &OsStr, tree: &Tree) -> Result<Vec<Finding>, Fatal> {
    let (path, lib) = (locate(name)?, tree.lib());
    let substitution = Substitution::new(&path, |name| std::env::var_os(name))?;
    let (alone, on_ferry) = (Loaded::ask(&path, &[])?, Loaded::ask(&path, &substitution.variables)?);
    let linkage = Linkage::read(&path, &lib, &[vec![lib.clone()], on_ferry.folders()].concat());
    let name = name.display();
    let problem = |text: String, remedy| Ok(vec![Finding::problem("program", text, remedy)]);
    match linkage.word_bits {
        None => {
            return problem(format!("{name} is a script, or no program"), "Name the program that it starts.");
        }
        _ if linkage.has_own_mpi => {
            return problem(format!("{name} has its MPI linked in statically"), REBUILD);
        }
        Some(32) => return problem(format!("{name} is a 32-bit program"), REBUILD),
        Some(_) => {}
    }
    let mut findings = users(&linkage, &alone, tree);
    findings.extend(
        substitution
            .obstacle
            .filter(|_| substitution.variables.is_empty())
            .map(|obstacle| Finding::problem("installation", obstacle, "")),
    );
    let lost: Vec<_> =
        on_ferry.0.iter().filter(|(name, path)| path.is_none() && !is_mpi(name)).map(|it| &it.0).collect();
    if !lost.is_empty() {
        let remedy = "Install what is missing, or add its folder to LD_LIBRARY_PATH.";
        findings.push(Finding::problem(
            "libraries",
            format!("the loader cannot find {}", some_of(&lost)),
            remedy,
        ));
    }
    if linkage.users.is_empty() {
        let remedy = "If it loads MPI later, as Python does, name the module or the library that it loads.";
        findings.push(Finding::note("program", format!("{name} needs no MPI library to start"), remedy));
    }
    findings.extend(symbols(&linkage));
    Ok(findings)
}

/// What each file was built for, and whether they agree.
fn users(linkage: &Linkage, alone: &Loaded, tree: &Tree) -> Vec<Finding> {
    let (mut findings, mut abis) = (Vec::new(), BTreeSet::new());
    // A tool such as libmpiP only has an MPI's name, and is a user itself.
    let is_tool = |library: &str| {
        let is_it = |user: &Path| user.file_name().is_some_and(|it| it == library);
        Abi::of(library).is_none()
            && linkage.users.iter().any(|(user, needed)| is_it(user) && Abi::of(needed).is_some())
    };
    let mut told = BTreeSet::new();
    for (user, library) in linkage.users.iter().filter(|(_, library)| !is_tool(library)) {
        let (abi, is_served) = (Abi::of(library), tree.lib().join(library).is_file());
        if !told.insert((user, abi.map_or(library.as_str(), |abi| abi.name), is_served)) {
            continue;
        }
        let source = match alone.path_of(library) {
            Some(path) if path.canonicalize().is_ok_and(|it| it.starts_with(&tree.prefix)) => {
                "Ferry's".to_owned()
            }
            Some(path) => path.display().to_string(),
            None => "none".to_owned(),
        };
        let built = abi.map_or("an MPI that Ferry does not replace", |abi| abi.users);
        let text = format!(
            "{} was built for {built}\nIt needs {library}; by itself it finds {source}.",
            user.display()
        );
        abis.extend(abi.map(|abi| abi.name));
        findings.push(match abi {
            _ if is_served => Finding::ok("built for", text),
            Some(abi) if !tree.lib().join(abi.library).is_file() => {
                Finding::problem("built for", text, format!("Install Ferry with its {} ABI.", abi.name))
            }
            _ => Finding::problem("built for", text, format!("Ferry has no such library. {REBUILD}")),
        });
    }
    if abis.len() > 1 {
        let mixed: Vec<_> = ABIS.iter().filter(|abi| abis.contains(abi.name)).map(|abi| abi.users).collect();
        let text = format!("one process would mix the ABIs of {}", mixed.join(", and of "));
        findings.push(Finding::problem(
            "built for",
            text,
            "Build the program and its libraries for the same MPI.",
        ));
    }
    findings
}

fn symbols(linkage: &Linkage) -> Option<Finding> {
    let missing: Vec<_> = linkage.missing_symbols().collect();
    Some(match (linkage.wanted_symbols()?, missing.len()) {
        (wanted, 0) => Finding::ok("symbols", format!("Ferry has all {wanted} MPI symbols that are needed")),
        (wanted, count) => {
            let names = missing.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
            Finding::problem(
                "symbols",
                format!("Ferry lacks {count} of {wanted} MPI symbols: {names}"),
                REBUILD,
            )
        }
    })
}
