//! Turns a rank's return addresses into the MPI call, and the functions and lines that have led to it.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use addr2line::Loader;
use elf::ElfStream;
use elf::abi::STT_FUNC;
use elf::endian::AnyEndian;
use ferry_diagnosis::{Frame, Stack};

const MOST_CALLERS: usize = 6;
/// What lies beyond these is the same in every program.
const OUTERMOST: [&str; 2] = ["main", "MAIN__"];

/// The function that holds an address. In a stripped file the nearest symbol may be another's, so sizes count.
fn symbol_at(path: &Path, address: u64) -> Option<String> {
    let mut elf = ElfStream::<AnyEndian, _>::open_stream(File::open(path).ok()?).ok()?;
    let is_stripped = elf.symbol_table().ok()?.is_none();
    let (symbols, names) =
        if is_stripped { elf.dynamic_symbol_table() } else { elf.symbol_table() }.ok()??;
    let mut functions = symbols.iter().filter(|symbol| symbol.st_symtype() == STT_FUNC);
    let symbol =
        functions.find(|it| address.checked_sub(it.st_value).is_some_and(|into| into < it.st_size))?;
    Some(addr2line::demangle_auto(names.get(symbol.st_name as usize).ok()?.into(), None).into_owned())
}

/// The call behind `PMPI_Recv`, or behind the Fortran bindings' `ferry_abi_mpich::fortran::recv_f08`.
fn call_name(symbol: &str) -> Option<String> {
    let last = symbol.split('.').next()?.rsplit("::").next()?;
    let stem = last.split_once("MPI_").map_or(last.trim_end_matches("_f08"), |(_, stem)| stem);
    let (first, rest) = stem.split_at_checked(1)?;
    Some(format!("MPI_{}{rest}", first.to_uppercase()))
}

/// A function as its source has it: without C++'s parameters, or the marks of gfortran and the optimizer.
fn plain(function: &str) -> String {
    let function = function.replace("(anonymous namespace)::", "");
    let function = function.split(['(', '.']).next().unwrap_or_default();
    function.rsplit("_MOD_").next().unwrap_or_default().to_owned()
}

#[derive(Default)]
pub(crate) struct Symbols {
    loaders: HashMap<Vec<u8>, Option<Loader>>,
    /// Most of a host's ranks are at a few places.
    known: HashMap<Stack, (Option<String>, Vec<Frame>)>,
}

impl Symbols {
    /// Debugging information can be larger than the program's data.
    pub(crate) fn close_files(&mut self) {
        *self = Self::default();
    }

    /// One for each function that is inlined at a return address, and one for the function that holds it.
    fn frames(&mut self, object: &[u8], return_address: u64) -> Vec<Frame> {
        let (path, address) = (Path::new(OsStr::from_bytes(object)), return_address.saturating_sub(1));
        let blank = Frame { object: path.display().to_string(), address, ..Frame::default() };
        let loader = self.loaders.entry(object.to_vec()).or_insert_with(|| Loader::new(path).ok());
        let mut found = loader.as_ref().and_then(|loader| loader.find_frames(address).ok());
        let mut frames = Vec::new();
        while let Some(frame) = found.as_mut().and_then(|found| found.next().ok()?) {
            frames.push(Frame {
                function: frame.function.and_then(|name| Some(plain(&name.demangle().ok()?))),
                file: frame.location.as_ref().and_then(|it| Some(it.file?.to_owned())),
                line: frame.location.and_then(|it| it.line),
                ..blank.clone()
            });
        }
        let mut outer = frames.pop().unwrap_or(blank);
        outer.function = outer.function.or_else(|| symbol_at(path, address).as_deref().map(plain));
        frames.push(outer);
        frames
    }

    fn work_out(&mut self, Stack { objects, frames }: &Stack) -> Option<(Option<String>, Vec<Frame>)> {
        let (ours, theirs) = frames.split_at(frames.iter().position(|&(object, _)| object != 0)?);
        let library = Path::new(OsStr::from_bytes(objects.first()?));
        let call = symbol_at(library, ours.last()?.1.saturating_sub(1)).as_deref().and_then(call_name);
        let mut callers: Vec<Frame> = Vec::new();
        for &(object, address) in theirs.iter().filter(|&&(object, _)| object != 0) {
            let object = objects.get(object)?;
            let is_outermost =
                |frame: &Frame| frame.function.as_deref().is_some_and(|it| OUTERMOST.contains(&it));
            let is_start_up = object.ends_with(b"/libc.so.6");
            if is_start_up || callers.len() >= MOST_CALLERS || callers.last().is_some_and(is_outermost) {
                break;
            }
            callers.extend(self.frames(object, address));
        }
        // A Fortran program has its own name, and a `main` that the compiler has added.
        let is_fortran = |file: &String| file.rsplit('.').next().is_some_and(|it| it.starts_with(['f', 'F']));
        let has_others = callers.len() > 1;
        callers.pop_if(|it| {
            has_others && it.function.as_deref() == Some("main") && it.file.as_ref().is_some_and(is_fortran)
        });
        Some((call, callers))
    }

    /// The MPI call, and its callers from the nearest on.
    pub(crate) fn explain(&mut self, stack: Stack) -> (Option<String>, Vec<Frame>) {
        let known = self.known.get(&stack).cloned();
        known.unwrap_or_else(|| {
            let explained = self.work_out(&stack).unwrap_or_default();
            self.known.insert(stack, explained.clone());
            explained
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_read_as_the_source_does() {
        for symbol in
            ["PMPI_Comm_split", "MPI_Comm_split", "ferry::fortran::comm_split_f08", "a::comm_split.llvm.1"]
        {
            assert_eq!(call_name(symbol).unwrap(), "MPI_Comm_split");
        }
        for symbol in ["__grid_MOD_halo", "halo.constprop.0", "(anonymous namespace)::halo(int, double*)"] {
            assert_eq!(plain(symbol), "halo");
        }
    }
}
