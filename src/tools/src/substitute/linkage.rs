//! What a program's files say about its MPI.
//!
//! A launcher does not search the system's own folders: their libraries have no RPATH, and reading them
//! would slow every start.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use elf::ElfBytes;
use elf::abi::{DT_NEEDED, DT_RPATH, DT_RUNPATH, STB_WEAK};
use elf::endian::AnyEndian;
use elf::file::Class;
use memchr::memmem;
use memmap2::Mmap;

type Elf<'a> = ElfBytes<'a, AnyEndian>;

/// How the symbols of MPI libraries begin.
const MPI_SYMBOLS: [&str; 12] = [
    "MPI_", "PMPI_", "MPIX_", "PMPIX_", "MPIR_", "OMPI_", "ompi_", "mpi_", "pmpi_", "mpix_", "_ZN3MPI",
    "_ZNK3MPI",
];
/// Names in the messages of MPICH and Open MPI, which give away even a stripped program.
const MPI_INNARDS: [[&str; 2]; 3] = [["MPIR", "Init_thread"], ["MPII", "Init_thread"], ["ompi", "mpi_init"]];

/// What is known of a program and the libraries that it loads at start.
#[derive(Default)]
pub(crate) struct Linkage {
    /// `None` if it is not ELF.
    pub(crate) word_bits: Option<u8>,
    /// Each file that names an MPI library, but for Ferry's own, and that name.
    pub(crate) users: Vec<(PathBuf, String)>,
    /// An MPI is linked into the executable.
    pub(crate) has_own_mpi: bool,
    reaches_ferry: bool,
    /// An RPATH, or a name that is not ours, may lead to another MPI.
    may_stray: bool,
    seen: BTreeSet<String>,
    imported: BTreeSet<String>,
    exported: BTreeSet<String>,
}

/// A file's dynamic section.
#[derive(Default)]
struct Needs {
    libraries: Vec<String>,
    folders: Vec<PathBuf>,
    has_rpath: bool,
}

impl Linkage {
    /// `search` is the library path, which begins with Ferry's folder. Of a script, nothing is known.
    pub(crate) fn read(program: &Path, ferry: &Path, search: &[PathBuf]) -> Self {
        let mut linkage = Self::default();
        with_elf(program, |elf| {
            linkage.word_bits = Some(if elf.ehdr.class == Class::ELF64 { 64 } else { 32 });
            // A 32-bit loader passes over our libraries.
            if elf.ehdr.class == Class::ELF64 {
                linkage.follow(elf, program, ferry, search);
            }
            linkage.has_own_mpi = !linkage.seen.iter().any(|name| is_mpi(name)) && contains_mpi(elf);
        });
        linkage
    }

    /// Whether it loads a library whose name begins so.
    pub(super) fn needs(&self, library: &str) -> bool {
        self.seen.iter().any(|name| name.starts_with(library))
    }

    /// Whether the library path is certain to put the program on Ferry.
    pub(super) fn search_path_suffices(&self) -> bool {
        self.reaches_ferry && !self.may_stray
    }

    /// The number of MPI symbols that the program needs, if it would look for them in Ferry.
    pub(crate) fn wanted_symbols(&self) -> Option<usize> {
        self.reaches_ferry.then_some(self.imported.len())
    }

    /// The MPI symbols that the program would look for in Ferry, in vain.
    pub(crate) fn missing_symbols(&self) -> impl Iterator<Item = &String> {
        self.imported.difference(&self.exported).filter(|_| self.reaches_ferry)
    }

    fn follow(&mut self, elf: &Elf, path: &Path, ferry: &Path, search: &[PathBuf]) {
        let (needs, is_ours) = (Needs::read(elf, path).unwrap_or_default(), path.parent() == Some(ferry));
        self.may_stray |= needs.has_rpath && !is_ours;
        if is_ours || needs.libraries.iter().any(|name| is_mpi(name)) {
            self.note_symbols(elf);
        }
        let mpis = needs.libraries.iter().filter(|name| !is_ours && is_mpi(name));
        self.users.extend(mpis.map(|name| (path.to_owned(), name.clone())));
        for name in needs.libraries {
            if !self.seen.insert(name.clone()) {
                continue;
            }
            let found = search.iter().chain(&needs.folders).map(|it| it.join(&name)).find(|it| it.is_file());
            let is_ours = found.as_deref().and_then(Path::parent) == Some(ferry);
            self.reaches_ferry |= is_ours;
            self.may_stray |= is_mpi(&name) && !is_ours;
            if let Some(library) = found {
                with_elf(&library, |elf| self.follow(elf, &library, ferry, search));
            }
        }
    }

    fn note_symbols(&mut self, elf: &Elf) {
        let Ok(Some((symbols, names))) = elf.dynamic_symbol_table() else { return };
        for symbol in symbols {
            let name = names.get(symbol.st_name as usize).unwrap_or_default();
            if !MPI_SYMBOLS.iter().any(|prefix| name.starts_with(prefix)) {
                continue;
            }
            if !symbol.is_undefined() {
                self.exported.insert(name.into());
            } else if symbol.st_bind() != STB_WEAK {
                self.imported.insert(name.into());
            }
        }
    }
}

impl Needs {
    fn read(elf: &Elf, path: &Path) -> Option<Self> {
        let (_, strings) = elf.dynamic_symbol_table().ok()??;
        let real = path.canonicalize().ok()?;
        let origin = real.parent()?.to_string_lossy();
        let mut needs = Self::default();
        for entry in elf.dynamic().ok()?? {
            let text = || strings.get(entry.d_val() as usize).ok();
            match entry.d_tag {
                DT_NEEDED => needs.libraries.push(text()?.into()),
                DT_RPATH | DT_RUNPATH => {
                    needs.has_rpath |= entry.d_tag == DT_RPATH;
                    let folders = text()?.replace("${ORIGIN}", "$ORIGIN");
                    needs.folders.extend(folders.split(':').map(|it| it.replace("$ORIGIN", &origin).into()));
                }
                _ => {}
            }
        }
        Some(needs)
    }
}

pub(crate) fn is_mpi(library: &str) -> bool {
    library.rsplit('/').next().is_some_and(|file| file.starts_with("libmpi"))
}

/// Does nothing if the file cannot be read, or is not ELF.
fn with_elf(path: &Path, visit: impl FnOnce(&Elf)) {
    // SAFETY: as for the loader, which is about to map it too, the file does not change meanwhile.
    if let Ok(bytes) = File::open(path).and_then(|file| unsafe { Mmap::map(&file) })
        && let Ok(elf) = Elf::minimal_parse(&bytes)
    {
        visit(&elf);
    }
}

fn contains_mpi(elf: &Elf) -> bool {
    let header = elf.section_header_by_name(".rodata").ok().flatten();
    let Some((constants, _)) = header.and_then(|header| elf.section_data(&header).ok()) else { return false };
    // Put together here, so that our own tools do not contain them.
    MPI_INNARDS.iter().any(|words| memmem::find(constants, words.join("_").as_bytes()).is_some())
}
