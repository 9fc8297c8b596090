//! The compiler wrappers: run the system's compiler with the flags that Ferry needs, or tell a build
//! system what they are, in MPICH's dialect or in Open MPI's.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::modules::{self, Modules};
use crate::tree::Tree;
use crate::{Fatal, VERSION, answer};

struct Language {
    wrappers: &'static [&'static str],
    compiler: &'static str,
    /// Debian's package of it.
    package: &'static str,
    /// The option that names another compiler. It wins over the variables, of which the first wins.
    option: &'static str,
    variables: [&'static str; 3],
}

const LANGUAGES: [Language; 3] = [
    Language {
        wrappers: &["mpicc"],
        compiler: "cc",
        package: "build-essential",
        option: "-cc=",
        variables: ["MPICH_CC", "OMPI_CC", "I_MPI_CC"],
    },
    Language {
        wrappers: &["mpicxx", "mpic++", "mpiCC"],
        compiler: "c++",
        package: "g++",
        option: "-cxx=",
        variables: ["MPICH_CXX", "OMPI_CXX", "I_MPI_CXX"],
    },
    Language {
        wrappers: &["mpifort", "mpif90", "mpif77"],
        compiler: "gfortran",
        package: "gfortran",
        option: "-fc=",
        variables: ["MPICH_FC", "OMPI_FC", "I_MPI_FC"],
    },
];

impl Language {
    /// Adds the remedy, if the failure is that a compiler is missing.
    fn advise(&self, mut fatal: Fatal) -> Fatal {
        let Self { package, option, variables: [variable, ..], .. } = self;
        if fatal.status == NOT_FOUND {
            fatal.message += &format!(
                "; install a compiler (on Debian: sudo apt-get install {package}), \
                 or name one with {option}COMMAND or {variable}"
            );
        }
        fatal
    }
}

const NOT_FOUND: u8 = 127;
/// Options with which the compiler stops before linking.
const NO_LINK: [&str; 6] = ["-c", "-E", "-S", "-M", "-MM", "-fsyntax-only"];
/// Options that ask about the compiler. With link flags added, it would try to link nothing.
const ABOUT: [&str; 5] = ["-v", "-V", "--version", "--help", "-dumpversion"];
/// Options that choose the standard ABI, as a name that ends in `_abi` does.
const STANDARD_ABI: [&str; 2] = ["-mpi-abi", "-mpi_abi"];

type Words = Vec<OsString>;

/// Runs the command line, whose first word says which wrapper this is.
pub fn run(mut args: Words) -> Result<u8, Fatal> {
    let called = args.drain(..args.len().min(1)).next().unwrap_or_default();
    let name = Path::new(&called).file_name().unwrap_or_default().to_string_lossy();
    // A suffix, as in `mpicc.ferry`, tells several MPIs apart.
    let stem = name.split('.').next().unwrap_or_default();
    let language = language_of(stem.trim_end_matches("_abi")).ok_or_else(|| {
        Fatal::usage(format!("{name} is not the name of a wrapper: use mpicc, mpicxx or mpifort"))
    })?;
    let standard_abi =
        args.extract_if(.., |arg| is_one_of(arg, &STANDARD_ABI)).count() > 0 || stem.ends_with("_abi");
    let (compiler, tree) = (take_compiler(language, &mut args)?, Tree::locate()?);
    let only_asks = args.iter().all(|arg| is_one_of(arg, &ABOUT));
    let needs_modules = language.wrappers.contains(&"mpifort") && !only_asks;
    let modules = needs_modules.then(|| Modules::prepare(&compiler, &tree, standard_abi));
    let modules = modules.transpose().map_err(|fatal| language.advise(fatal))?;
    let wrapper = Wrapper { compiler, tree, standard_abi, modules };
    if let Some(query) = take_query(&mut args) {
        return answer(wrapper.reply(&query, &args)?);
    }
    if args == ["-v"] {
        answer(format!("{name} for {VERSION}"))?;
    }
    let command = wrapper.command(&args, !only_asks && links(&args));
    let error = Command::new(&command[0]).args(&command[1..]).exec();
    Err(language.advise(Fatal::cannot_run(format_args!("the compiler {}", command[0].display()), &error)))
}

fn language_of(wrapper: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.wrappers.contains(&wrapper))
}

fn is_one_of(arg: &OsStr, options: &[&str]) -> bool {
    options.iter().any(|option| arg == *option)
}

fn links(args: &[OsString]) -> bool {
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        if is_one_of(arg, &NO_LINK) {
            return false;
        }
        if arg == "-Xlinker" {
            args.next();
        }
    }
    true
}

/// The compiler's command, which may be several words, as in `ccache gcc`.
fn take_compiler(language: &Language, args: &mut Words) -> Result<Words, Fatal> {
    let options = args.extract_if(.., |arg| arg.as_bytes().starts_with(language.option.as_bytes()));
    let option = options.last().map(|arg| arg.to_string_lossy()[language.option.len()..].to_owned());
    let variables = language.variables.iter().flat_map(std::env::var);
    let chosen = option.into_iter().chain(variables).find(|text| !text.trim().is_empty());
    let text = chosen.as_deref().map_or(language.compiler, str::trim);
    if text.contains('/') && Path::new(text).is_file() {
        return Ok(vec![text.into()]);
    }
    match shlex::split(text) {
        Some(words) if words.first().is_some_and(|first| language_of(first).is_none()) => {
            Ok(words.into_iter().map(OsString::from).collect())
        }
        _ => Err(Fatal::usage(format!("{text:?} cannot be the compiler: name one such as gcc or clang"))),
    }
}

/// Removes the query, and gives it in one spelling.
fn take_query(args: &mut Words) -> Option<String> {
    args.iter()
        .enumerate()
        .find_map(|(index, arg)| {
            let query = arg.to_str()?.strip_prefix('-')?.trim_start_matches('-').replace('_', "-");
            let known = ["show", "show-compile-info", "show-link-info", "compile-info", "link-info"];
            (query.starts_with("showme") || known.contains(&query.as_str())).then_some((index, query))
        })
        .map(|(index, query)| {
            args.remove(index);
            query
        })
}

struct Wrapper {
    compiler: Words,
    tree: Tree,
    standard_abi: bool,
    /// Only Fortran has them.
    modules: Option<Modules>,
}

impl Wrapper {
    fn include_folders(&self) -> Vec<PathBuf> {
        match &self.modules {
            Some(modules) => vec![modules.folder.clone(), modules.headers.clone()],
            None => vec![self.tree.include()],
        }
    }

    fn library_folders(&self) -> Vec<PathBuf> {
        self.modules.iter().map(|modules| modules.folder.clone()).chain([self.tree.lib()]).collect()
    }

    fn libraries(&self) -> Vec<&'static str> {
        let library = if self.standard_abi { "mpi_abi" } else { "mpi" };
        self.modules.iter().map(|_| modules::LIBRARY).chain([library]).collect()
    }

    fn compile_flags(&self) -> Words {
        let option =
            self.modules.as_ref().map_or(self.standard_abi.then_some("-DMPI_ABI"), Modules::lenience);
        self.include_folders()
            .iter()
            .map(|folder| flag("-I", folder))
            .chain(option.map(OsString::from))
            .collect()
    }

    fn link_flags(&self) -> Words {
        let lib = self.tree.lib();
        let runpath = match lib.as_os_str().as_bytes().contains(&b',') {
            true => vec!["-Xlinker".into(), flag("-rpath=", &lib)],
            false => vec![flag("-Wl,-rpath,", &lib)],
        };
        let search = self.library_folders().iter().map(|folder| flag("-L", folder)).collect();
        let libraries = self.libraries().iter().map(|name| format!("-l{name}").into()).collect();
        // RUNPATH, unlike RPATH, gives way to LD_LIBRARY_PATH.
        [search, runpath, vec!["-Wl,--enable-new-dtags".into()], libraries].concat()
    }

    fn command(&self, args: &[OsString], link: bool) -> Words {
        // Ours come first, so that another MPI in a folder that the user names is not picked up.
        let (search, libraries): (Words, Words) = self
            .link_flags()
            .into_iter()
            .filter(|_| link)
            .partition(|flag| !flag.as_bytes().starts_with(b"-l"));
        [&self.compiler, &self.compile_flags(), &search, args, &libraries].concat()
    }

    fn reply(&self, query: &str, args: &[OsString]) -> Result<Vec<u8>, Fatal> {
        let words = match query {
            "show" | "showme" => self.command(args, links(args)),
            "compile-info" => self.command(args, false),
            "link-info" => self.command(args, true),
            "showme:compile" | "show-compile-info" => self.compile_flags(),
            "showme:link" | "show-link-info" => self.link_flags(),
            "showme:command" => self.compiler.clone(),
            "showme:incdirs" => self.include_folders().into_iter().map(OsString::from).collect(),
            "showme:libdirs" => self.library_folders().into_iter().map(OsString::from).collect(),
            "showme:libs" => self.libraries().into_iter().map(OsString::from).collect(),
            "showme:version" => return Ok(VERSION.into()),
            _ => return Err(Fatal::usage(format!("unknown query -{query}"))),
        };
        Ok(words.iter().map(|word| quote(word.as_bytes())).collect::<Vec<_>>().join(&b' '))
    }
}

fn flag(option: &str, path: &Path) -> OsString {
    [option.as_ref(), path.as_os_str()].into_iter().collect()
}

/// Quotes a word for a shell, in the one form that CMake reads too: `-I"a b"`.
fn quote(word: &[u8]) -> Vec<u8> {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"+,-./:=@_".contains(byte);
    if !word.is_empty() && word.iter().all(is_plain) {
        return word.to_vec();
    }
    let option = ["-I", "-L", "-Wl,"].into_iter().find(|option| word.starts_with(option.as_bytes()));
    let (option, rest) = word.split_at(option.map_or(0, str::len));
    let escaped =
        rest.iter().flat_map(|&byte| b"\"$\\`".contains(&byte).then_some(b'\\').into_iter().chain([byte]));
    [option, b"\"", &escaped.collect::<Vec<u8>>(), b"\""].concat()
}
