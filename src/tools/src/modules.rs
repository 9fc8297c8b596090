//! Fortran's modules. Their format is each compiler's own, so they are built on first use, and cached.

use std::ffi::OsString;
use std::fs::{self, DirBuilder, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, io};

use crate::Fatal;
use crate::tree::Tree;

/// The archive of what the compiler emits for the modules' types and operators.
pub(crate) const LIBRARY: &str = "ferry_modules";
/// In the order in which they use each other, after the ABI's constants.
const SOURCES: [&str; 3] = ["support.f90", "mpi.f90", "mpi_f08.F90"];
/// With `mpif.h`, one procedure gets buffers of several types, which gfortran 10 and later refuse.
const LENIENCE: &str = "-fallow-argument-mismatch";

/// The modules for one compiler and one ABI.
pub(crate) struct Modules {
    pub(crate) folder: PathBuf,
    /// The folder of the ABI's `mpif.h`.
    pub(crate) headers: PathBuf,
}

impl Modules {
    /// Finds or builds them.
    pub(crate) fn prepare(compiler: &[OsString], tree: &Tree, standard_abi: bool) -> Result<Self, Fatal> {
        let headers = if standard_abi { tree.include().join("mpi_abi") } else { tree.include() };
        let shared = SOURCES.map(|name| tree.prefix.join("share/ferry/fortran").join(name));
        let sources = [&[headers.join("mpi_constants.f90")][..], &shared].concat();
        let mut key = DefaultHasher::new();
        (compiler, output(command(compiler).arg("--version"))?.stdout).hash(&mut key);
        for source in &sources {
            fs::read(source).map_err(|error| about(source, &error))?.hash(&mut key);
        }
        let name = format!("fortran-{:016x}", key.finish());
        let home = env::home_dir().map(|home| home.join(".cache"));
        let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute()).or(home);
        let folder = match cache.map(|cache| cache.join("ferry")).filter(|it| is_usable(it, &name)) {
            Some(cache) => cache.join(name),
            None => temporary_cache()?.join(name),
        };
        if !folder.is_dir() {
            build(compiler, &sources, &folder)?;
        }
        Ok(Self { folder, headers })
    }

    /// What this compiler needs for programs that include `mpif.h`.
    pub(crate) fn lenience(&self) -> Option<&'static str> {
        self.folder.join("lenient").exists().then_some(LENIENCE)
    }
}

fn about(path: &Path, error: &io::Error) -> Fatal {
    Fatal::new(format!("cannot prepare the Fortran modules: {}: {error}", path.display()))
}

fn is_usable(cache: &Path, name: &str) -> bool {
    cache.join(name).is_dir()
        || fs::create_dir_all(cache).is_ok()
            && rustix::fs::access(cache, rustix::fs::Access::WRITE_OK).is_ok()
}

/// For a user with no home to write to. What is in it gets linked, so it must be that user's alone.
fn temporary_cache() -> Result<PathBuf, Fatal> {
    let user = rustix::process::geteuid().as_raw();
    let cache = std::path::absolute(env::temp_dir().join(format!("ferry-{user}")))?;
    let made = DirBuilder::new().recursive(true).mode(0o700).create(&cache);
    match made.and_then(|()| cache.symlink_metadata()) {
        Ok(found) if found.is_dir() && found.uid() == user && found.mode() & 0o022 == 0 => Ok(cache),
        Ok(_) => Err(about(&cache, &io::Error::other("others can write to it; set XDG_CACHE_HOME"))),
        Err(error) => Err(about(&cache, &error)),
    }
}

fn command(words: &[OsString]) -> Command {
    // The build runs in another folder.
    let is_path = words[0].as_encoded_bytes().contains(&b'/');
    let program = std::path::absolute(&words[0]).ok().filter(|_| is_path);
    let mut command = Command::new(program.unwrap_or_else(|| words[0].clone().into()));
    command.args(&words[1..]);
    command
}

fn output(command: &mut Command) -> Result<Output, Fatal> {
    let ran = command.stdin(Stdio::null()).output();
    ran.map_err(|error| Fatal::cannot_run(command.get_program().display(), &error))
}

fn succeed(command: &mut Command) -> Result<(), Fatal> {
    let ran = output(command)?;
    if ran.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&ran.stderr);
    Err(Fatal::new(format!(
        "{} could not build the Fortran modules:\n{said}",
        command.get_program().display()
    )))
}

/// The folder appears whole or not at all. So the lock only saves work, and may be one that the file
/// system lacks.
fn build(compiler: &[OsString], sources: &[PathBuf], folder: &Path) -> Result<(), Fatal> {
    let _lock = File::create(folder.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
    if folder.is_dir() {
        return Ok(());
    }
    let cache = folder.parent().expect("it is in a cache");
    let scratch = tempfile::tempdir_in(cache).map_err(|error| about(cache, &error))?;
    succeed(command(compiler).args(["-c", "-O2", "-fPIC"]).args(sources).current_dir(&scratch))?;
    let objects =
        sources.iter().flat_map(|source| source.with_extension("o").file_name().map(OsString::from));
    succeed(
        Command::new("ar").args(["rcs", &format!("lib{LIBRARY}.a")]).args(objects).current_dir(&scratch),
    )?;

    fs::write(scratch.path().join("probe.f90"), "end\n")?;
    if succeed(command(compiler).args([LENIENCE, "-Werror", "-c", "probe.f90"]).current_dir(&scratch)).is_ok()
    {
        File::create(scratch.path().join("lenient"))?;
    }
    match fs::rename(&scratch, folder) {
        Err(error) if !folder.is_dir() => Err(about(folder, &error)),
        _ => Ok(()),
    }
}
