//! The few calls of libpmix that a rank needs, whose types have been the same since PMIx 3.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::PathBuf;
use std::{env, mem, ptr, slice};

use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};

use crate::Error;

const SONAME: &str = "libpmix.so.2";
const PATIENCE_SECONDS: u32 = 120;

/// Stands for the job as a whole, or for all its ranks.
pub(super) const WHOLE_JOB: u32 = u32::MAX - 1;

type Status = c_int;
const SUCCESS: Status = 0;
const TIMED_OUT: Status = -24;
const NOT_FOUND: Status = -46;

const BOOL: u16 = 1;
const STRING: u16 = 3;
const INT: u16 = 6;
const UINT32: u16 = 14;
const BYTES: u16 = 27;
/// The scope of a value that ranks on all nodes may read.
const GLOBAL: u8 = 3;

#[repr(C)]
#[derive(Clone, Copy)]
struct Process {
    namespace: [u8; 256],
    rank: u32,
}

#[repr(C)]
union Data {
    flag: bool,
    number: u32,
    bytes: Bytes,
    largest: [usize; 3],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Bytes {
    data: *const u8,
    len: usize,
}

#[repr(C)]
struct Value {
    kind: u16,
    data: Data,
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

impl Info {
    fn new(name: &str, kind: u16, data: Data) -> Self {
        let mut key = [0; 512];
        key[..name.len()].copy_from_slice(name.as_bytes());
        Self { key, flags: 0, value: Value { kind, data } }
    }

    fn flag(name: &str) -> Self {
        Self::new(name, BOOL, Data { flag: true })
    }
}

/// A value of one of the kinds that we ask for.
enum Found {
    Number(u32),
    Bytes(Vec<u8>),
}

struct Calls {
    init: unsafe extern "C" fn(*mut Process, *const Info, usize) -> Status,
    put: unsafe extern "C" fn(u8, *const c_char, *const Value) -> Status,
    commit: unsafe extern "C" fn() -> Status,
    fence: unsafe extern "C" fn(*const Process, usize, *const Info, usize) -> Status,
    get: unsafe extern "C" fn(*const Process, *const c_char, *const Info, usize, *mut *mut Value) -> Status,
    abort: unsafe extern "C" fn(c_int, *const c_char, *const Process, usize) -> Status,
    finalize: unsafe extern "C" fn(*const Info, usize) -> Status,
    describe: unsafe extern "C" fn(Status) -> *const c_char,
}

impl Calls {
    fn load() -> Result<Self, libloading::Error> {
        // The launcher's own copy is sure to understand its server. Wheels keep it off the search path.
        let prefix = env::var_os("PMIX_PREFIX").map(PathBuf::from).filter(|prefix| prefix.is_absolute());
        let mut own =
            prefix.iter().flat_map(|it| ["lib/openmpi", "lib", "lib64"].map(|lib| it.join(lib).join(SONAME)));
        let path = own.find(|path| path.exists()).unwrap_or(SONAME.into());
        // SAFETY: the library is the launcher's or the system's, and these are its functions' types. Its
        // plugins may look for its symbols among the global ones.
        unsafe {
            let library = Library::open(Some(path), RTLD_LAZY | RTLD_GLOBAL)?;
            let calls = Self {
                init: *library.get(b"PMIx_Init")?,
                put: *library.get(b"PMIx_Put")?,
                commit: *library.get(b"PMIx_Commit")?,
                fence: *library.get(b"PMIx_Fence")?,
                get: *library.get(b"PMIx_Get")?,
                abort: *library.get(b"PMIx_Abort")?,
                finalize: *library.get(b"PMIx_Finalize")?,
                describe: *library.get(b"PMIx_Error_string")?,
            };
            // It runs a thread of its own, so it stays for good.
            mem::forget(library);
            Ok(calls)
        }
    }
}

/// A connection to the PMIx server of this node.
pub(super) struct Session {
    calls: Calls,
    me: Process,
}

impl Session {
    pub(super) fn open() -> Result<Self, Error> {
        let calls = Calls::load().map_err(|error| Error::NoPmix(error.to_string()))?;
        let mut session = Self { calls, me: Process { namespace: [0; 256], rank: 0 } };
        // SAFETY: the call fills in one process.
        let status = unsafe { (session.calls.init)(&mut session.me, ptr::null(), 0) };
        session.check("Init", status).map_err(|error| Error::NoPmix(error.to_string()))?;
        Ok(session)
    }

    pub(super) fn rank(&self) -> u32 {
        self.me.rank
    }

    pub(super) fn put(&self, key: &str, bytes: &[u8]) -> Result<(), Error> {
        let value =
            Value { kind: BYTES, data: Data { bytes: Bytes { data: bytes.as_ptr(), len: bytes.len() } } };
        // SAFETY: the call copies the key and the value.
        self.check("Put", unsafe { (self.calls.put)(GLOBAL, c_text(key).as_ptr(), &value) })
    }

    /// Waits for all ranks, and brings what they have put to this node.
    pub(super) fn fence(&self) -> Result<(), Error> {
        // SAFETY: it takes nothing.
        self.check("Commit", unsafe { (self.calls.commit)() })?;
        let all = Process { rank: WHOLE_JOB, ..self.me };
        // SAFETY: each array has its one element.
        self.check("Fence", unsafe { (self.calls.fence)(&all, 1, &Info::flag("pmix.collect"), 1) })
    }

    /// One of the launcher's own facts, if it has given it.
    pub(super) fn number(&self, rank: u32, key: &str) -> Option<u32> {
        match self.get(rank, key, &Info::flag("pmix.immediate")) {
            Ok(Some(Found::Number(number))) => Some(number),
            _ => None,
        }
    }

    /// The same, for one that is text.
    pub(super) fn text(&self, rank: u32, key: &str) -> Option<Vec<u8>> {
        match self.get(rank, key, &Info::flag("pmix.immediate")) {
            Ok(Some(Found::Bytes(text))) => Some(text),
            _ => None,
        }
    }

    /// What a rank has put. The server waits for a key that is missing.
    pub(super) fn bytes(&self, rank: u32, key: &str) -> Result<Option<Vec<u8>>, Error> {
        Ok(match self.get(rank, key, &Info::new("pmix.timeout", INT, Data { number: PATIENCE_SECONDS }))? {
            Some(Found::Bytes(bytes)) => Some(bytes),
            Some(Found::Number(_)) | None => None,
        })
    }

    fn get(&self, rank: u32, key: &str, how: &Info) -> Result<Option<Found>, Error> {
        let (owner, mut value) = (Process { rank, ..self.me }, ptr::null_mut());
        // SAFETY: the array has its one element, and the call writes one pointer.
        match unsafe { (self.calls.get)(&owner, c_text(key).as_ptr(), how, 1, &mut value) } {
            NOT_FOUND | TIMED_OUT => Ok(None),
            // SAFETY: after a success the value is ours.
            status => self.check("Get", status).map(|()| unsafe { take(value) }),
        }
    }

    pub(super) fn abort(&self, status: i32) {
        // SAFETY: an empty array means the whole job.
        unsafe { (self.calls.abort)(status, c"MPI_Abort, or a fatal error".as_ptr(), ptr::null(), 0) };
    }

    pub(super) fn finalize(&self) {
        // SAFETY: the array is empty.
        unsafe { (self.calls.finalize)(ptr::null(), 0) };
    }

    fn check(&self, call: &'static str, status: Status) -> Result<(), Error> {
        if status == SUCCESS {
            return Ok(());
        }
        // SAFETY: every status has a static text.
        let reason = unsafe { CStr::from_ptr((self.calls.describe)(status)) }.to_string_lossy().into_owned();
        Err(Error::Pmix { call, reason })
    }
}

fn c_text(key: &str) -> CString {
    CString::new(key).expect("a key is plain text")
}

/// # Safety
/// `value` is null, or came from `PMIx_Get` and is not used again.
unsafe fn take(value: *mut Value) -> Option<Found> {
    // SAFETY: the kind says which field holds. The value and its bytes, or its text, came from `malloc`.
    unsafe {
        let Value { kind, data } = value.as_ref()?;
        let found = match *kind {
            INT | UINT32 => Some(Found::Number(data.number)),
            BYTES | STRING if data.bytes.data.is_null() => Some(Found::Bytes(Vec::new())),
            BYTES => Some(Found::Bytes(slice::from_raw_parts(data.bytes.data, data.bytes.len).to_vec())),
            STRING => Some(Found::Bytes(CStr::from_ptr(data.bytes.data.cast()).to_bytes().to_vec())),
            _ => None,
        };
        if matches!(*kind, BYTES | STRING) {
            libc::free(data.bytes.data as *mut c_void);
        }
        libc::free(value.cast());
        found
    }
}
