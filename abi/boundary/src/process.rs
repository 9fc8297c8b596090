//! The process's one library, and how it finds its surroundings.

use std::ffi::{CStr, OsStr, c_void};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use ferry_device::{Catalog, PluginFolder};
use ferry_mpi::Instance;
use ferry_mpi::lifecycle::{Platform, exit_now, last_words};
use ferry_pmi::Launcher;
use ferry_settings::Settings;

use crate::log;

static INSTANCE: OnceLock<Instance> = OnceLock::new();
/// The process that has joined a job. A forked child has the same library, and must leave it alone.
static JOINED_BY: AtomicU32 = AtomicU32::new(0);

/// The library. It is made by the first call, so that merely loading it does nothing.
#[inline(always)]
pub fn instance() -> &'static Instance {
    INSTANCE.get_or_init(|| {
        log::install();
        std::panic::set_hook(Box::new(|panic| {
            last_words(&format!(
                "internal error, which ends the job: {}",
                panic.to_string().replace('\n', " ")
            ));
            exit_now(70)
        }));
        Instance::default()
    })
}

/// Runs after the exit handlers and the destructors of all that uses MPI, which may still call it.
#[used]
#[unsafe(link_section = ".fini_array")]
static AT_EXIT: extern "C" fn() = {
    extern "C" fn leave_job() {
        if JOINED_BY.load(Relaxed) == std::process::id()
            && let Some(mut mpi) = instance().enter_to_exit()
        {
            mpi.leave_job();
        }
    }
    leave_job
};

/// A launcher reads a rank's output through a pipe, which C would fill before it showed anything.
fn print_by_lines() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
        fn __fbufsize(stream: *mut libc::FILE) -> usize;
    }
    // SAFETY: the C library keeps its stream valid, and allows this change at any time. A buffer of one
    // byte is the program's own choice of no buffering.
    unsafe {
        if std::env::var_os("PMI_RANK").is_some() && __fbufsize(stdout) != 1 {
            libc::setvbuf(stdout, std::ptr::null_mut(), libc::_IOLBF, 0);
        }
    }
}

/// This process, as the platform that the library starts on.
pub struct Process;

impl Platform for Process {
    fn launcher(&self) -> Result<Box<dyn Launcher>, ferry_pmi::Error> {
        JOINED_BY.store(std::process::id(), Relaxed);
        ferry_pmi::connect().inspect(|_| print_by_lines())
    }

    fn settings(&self) -> Result<Settings, ferry_settings::Error> {
        Settings::from_env().inspect(|settings| log::show_debug(settings.debug))
    }

    fn catalog(&self) -> Box<dyn Catalog> {
        Box::new(PluginFolder(Self::library_folder().join("ferry")))
    }

    fn ferry(&self) -> PathBuf {
        Self::library_folder().with_file_name("bin").join("ferry")
    }
}

impl Process {
    /// The folder that really holds this library, whatever link it was loaded through.
    pub fn library_folder() -> PathBuf {
        let loaded = loaded_path().unwrap_or_default();
        loaded.canonicalize().unwrap_or(loaded).parent().map(Path::to_owned).unwrap_or_default()
    }
}

/// The loader's name for this library may be relative to a folder that the program has since left. Its
/// record of the origin is not.
fn loaded_path() -> Option<PathBuf> {
    let (mut found, mut origin) =
        (MaybeUninit::<libc::Dl_info>::uninit(), [0u8; libc::PATH_MAX as usize + 1]);
    // SAFETY: `dladdr` fills in `found` if it succeeds, and the origin is a path, for which there is room.
    let name = unsafe {
        if libc::dladdr(loaded_path as *const c_void, found.as_mut_ptr()) == 0 {
            return None;
        }
        let name = found.assume_init().dli_fname;
        let library = libc::dlopen(name, libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        if library.is_null() || libc::dlinfo(library, libc::RTLD_DI_ORIGIN, origin.as_mut_ptr().cast()) != 0 {
            return None;
        }
        CStr::from_ptr(name)
    };
    let path = |text: &CStr| PathBuf::from(OsStr::from_bytes(text.to_bytes()));
    Some(path(CStr::from_bytes_until_nul(&origin).ok()?).join(path(name).file_name()?))
}
