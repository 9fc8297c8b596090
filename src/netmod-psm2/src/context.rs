//! An open endpoint of libpsm2, with its queue of tagged messages.

use std::cell::Cell;
use std::env;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{self, NonNull};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use ferry_netmod::Failure;
use foldhash::HashSet;

use crate::adapter::Devices;
use crate::segment::Segment;
use crate::sys::{self, Api, Code, Epid, Handle, OpenOptions, SONAME, Status, Tag};

/// All ends of a connection need the same key, and processes of different jobs connect. The driver keeps users
/// apart by itself.
const JOB_KEY: [u8; 16] = *b"Ferry over PSM2.";
/// A live peer's doorman answers long before this.
const CONNECT_TIME: Duration = Duration::from_secs(10);
/// The same, once a node has stayed silent. The library allows no less.
const HASTY_CONNECT_TIME: Duration = Duration::from_secs(2);
const CLOSE_TIME: Duration = Duration::from_secs(1);

/// A peer that messages can be sent to.
#[derive(Clone, Copy)]
pub(crate) struct Address(NonNull<c_void>);

/// A send or a receive that is under way.
#[derive(Clone, Copy)]
pub(crate) struct Request(Handle);

pub(crate) struct Context {
    api: &'static Api,
    endpoint: Handle,
    queue: Handle,
    pub(crate) epid: Epid,
    segment: Option<Segment>,
    /// The nodes that have not answered. A second attempt at the same endpoint would abort the process.
    silent: HashSet<u64>,
}

thread_local! {
    /// What the library has said of this thread's last error.
    static DETAIL: Cell<Option<String>> = const { Cell::new(None) };
}

unsafe extern "C" fn note_error(_: Handle, code: Code, text: *const c_char, _: Handle) -> Code {
    // SAFETY: the library passes a C string.
    let text = unsafe { CStr::from_ptr(text) }.to_string_lossy();
    _ = DETAIL.try_with(|detail| detail.set(Some(text.split_whitespace().collect::<Vec<_>>().join(" "))));
    code
}

impl Api {
    #[cold]
    fn explain(&self, code: Code) -> String {
        // SAFETY: any code has a static string.
        let general =
            || unsafe { CStr::from_ptr((self.error_get_string)(code)) }.to_string_lossy().into_owned();
        DETAIL.try_with(Cell::take).ok().flatten().unwrap_or_else(general)
    }

    fn check(&self, doing: &str, code: Code) -> Result<(), Failure> {
        if code == sys::OK { Ok(()) } else { Err(Failure(format!("{doing}: {}", self.explain(code)))) }
    }

    fn start() -> Result<Self, Failure> {
        let api = Self::load().map_err(|error| {
            Failure(format!("cannot load {SONAME} ({error}): install the package libpsm2"))
        })?;
        // Otherwise every rank prints each error, besides returning it.
        set_default("PSM2_NO_VERBOSE_ERRORS", "1");
        let (mut major, mut minor) = (sys::VERNO_MAJOR, 1);
        // SAFETY: the handler is a function of this library, which is never unloaded.
        let code = unsafe {
            (api.error_register_handler)(ptr::null_mut(), note_error);
            (api.init)(&mut major, &mut minor)
        };
        api.check("libpsm2 does not start", code)?;
        Ok(api)
    }
}

/// Sets a variable unless the user has, and returns whether it did.
fn set_default(name: &str, value: &str) -> bool {
    let is_free = env::var_os(name).is_none();
    if is_free {
        // SAFETY: the library takes these settings in no other way. As with its own `setenv` calls, no other
        // thread may use the environment during `MPI_Init`.
        unsafe { env::set_var(name, value) };
    }
    is_free
}

/// Runs `open` with the settings that the library reads then, and leaves the environment as it was.
fn with_settings<T>(devices: Devices, node_rank: u32, open: impl FnOnce() -> T) -> T {
    let defaults = [
        ("PSM2_DEVICES", if devices.shm { "self,shm,hfi" } else { "self,hfi" }),
        // Ranks would share contexts by the job key, and so with other jobs.
        ("PSM2_SHAREDCONTEXTS", "0"),
        // It spreads ranks over the adapters, and not every launcher sets it.
        ("MPI_LOCALRANKID", &node_rank.to_string()),
    ];
    let set: Vec<_> = defaults.into_iter().filter(|(name, value)| set_default(name, value)).collect();
    let opened = open();
    // SAFETY: as in `set_default`.
    set.into_iter().for_each(|(name, _)| unsafe { env::remove_var(name) });
    opened
}

/// The format of an endpoint's id, and its subnet if it has one. The library aborts the process when it is
/// asked to connect ids that differ in these.
fn realm(epid: Epid) -> (u64, Option<u64>) {
    let (format, is_node_only) = (epid & 7, epid & 8 != 0);
    (format, (format == 2 && !is_node_only).then_some(epid >> 48))
}

fn nanoseconds(time: Duration) -> i64 {
    time.as_nanos() as i64
}

impl Context {
    pub(crate) fn open(devices: Devices, node_rank: u32) -> Result<Self, Failure> {
        static API: OnceLock<Result<Api, Failure>> = OnceLock::new();
        static OPENING: Mutex<()> = Mutex::new(());
        let _alone = OPENING.lock().unwrap_or_else(PoisonError::into_inner);
        let api = API.get_or_init(Api::start).as_ref().map_err(Failure::clone)?;
        let (mut options, mut endpoint, mut epid) = (OpenOptions::default(), ptr::null_mut(), 0);
        // SAFETY: the library has started, and each pointer is to a value of the right type.
        let code = with_settings(devices, node_rank, || unsafe {
            (api.ep_open_opts_get_defaults)(&mut options);
            options.affinity = sys::EP_OPEN_AFFINITY_SKIP;
            (api.ep_open)(&JOB_KEY, &options, &mut endpoint, &mut epid)
        });
        api.check("cannot open a context", code).map_err(|Failure(reason)| {
            Failure(format!(
                "{reason}: a node needs a free one for each rank, see num_user_contexts of the driver hfi1"
            ))
        })?;
        let mut it =
            Self { api, endpoint, queue: ptr::null_mut(), epid, segment: None, silent: HashSet::default() };
        // SAFETY: the endpoint is open.
        let code = unsafe { (api.mq_init)(endpoint, sys::MQ_ORDERMASK_ALL, ptr::null(), 0, &mut it.queue) };
        api.check("cannot make a queue", code)?;
        it.segment = devices.shm.then(|| Segment::guard(epid)).transpose().map_err(|error| {
            Failure(format!("cannot look after the file of libpsm2 in /dev/shm: {error}"))
        })?;
        Ok(it)
    }

    /// The LID in an endpoint's id.
    pub(crate) fn node_of(&self, epid: Epid) -> u64 {
        // SAFETY: it only takes a number apart.
        unsafe { (self.api.epid_nid)(epid) }
    }

    fn is_on_node(&self, peer: Epid) -> bool {
        let mut answer = 0;
        // SAFETY: the endpoint is open.
        unsafe { (self.api.ep_epid_share_memory)(self.endpoint, peer, &mut answer) };
        answer != 0
    }

    /// Waits for the peer's library to answer, which its doorman sees to.
    pub(crate) fn connect(&mut self, peer: Epid) -> Result<Address, Failure> {
        if realm(peer) != realm(self.epid) {
            return Err(Failure("the peer is on another subnet, or has other PSM2_ settings".to_owned()));
        }
        let node = self.node_of(peer);
        let silence =
            || Failure(format!("LID {node} does not answer: check that both hosts are on one fabric"));
        if self.silent.contains(&node) {
            return Err(silence());
        }
        // The library crashes if the file is missing.
        if self.segment.as_ref().is_some_and(|segment| self.is_on_node(peer) && !segment.restore_for(peer)) {
            let remedy = "check that PSM2_DEVICES has hfi, and that the ranks of a node share /dev/shm";
            return Err(Failure(format!("the peer's file is not in this /dev/shm: {remedy}")));
        }
        let time = nanoseconds(if self.silent.is_empty() { CONNECT_TIME } else { HASTY_CONNECT_TIME });
        let (mut detail, mut address) = (sys::OK, ptr::null_mut());
        // SAFETY: each array has one element, and the mask may be null.
        let code = unsafe {
            (self.api.ep_connect)(self.endpoint, 1, &peer, ptr::null(), &mut detail, &mut address, time)
        };
        match (code, NonNull::new(address)) {
            (sys::OK, Some(address)) => Ok(Address(address)),
            (sys::TIMEOUT, _) => {
                self.silent.insert(node);
                DETAIL.take();
                Err(silence())
            }
            _ => Err(Failure(format!("cannot connect to LID {node}: {}", self.api.explain(code)))),
        }
    }

    /// Starts a send, whose completion carries `id`.
    ///
    /// # Safety
    /// The bytes stay readable until then, or until the context is closed.
    #[inline]
    pub(crate) unsafe fn send(
        &mut self,
        to: Address,
        (tag, flags): (Tag, u32),
        (data, len): (*const u8, u32),
        id: usize,
    ) -> Result<Request, Failure> {
        let mut request = ptr::null_mut();
        // SAFETY: as the caller promises.
        let code = unsafe {
            (self.api.mq_isend2)(self.queue, to.0.as_ptr(), flags, &tag, data, len, id, &mut request)
        };
        self.api.check("cannot send", code).map(|()| Request(request))
    }

    /// Starts a receive of a message whose tag agrees with `tag` in the bits of `mask`.
    ///
    /// # Safety
    /// The bytes stay writable until its completion, or until the context is closed.
    #[inline]
    pub(crate) unsafe fn receive(
        &mut self,
        from: Option<Address>,
        (tag, mask): (Tag, Tag),
        (data, len): (*mut u8, u32),
        id: usize,
    ) -> Result<Request, Failure> {
        let (from, mut request) = (from.map_or(ptr::null_mut(), |it| it.0.as_ptr()), ptr::null_mut());
        // SAFETY: as the caller promises.
        let code =
            unsafe { (self.api.mq_irecv2)(self.queue, from, &tag, &mask, 0, data, len, id, &mut request) };
        self.api.check("cannot receive", code).map(|()| Request(request))
    }

    /// Ends a request if it is complete. `next_completion` then leaves it out.
    ///
    /// # Safety
    /// It has not been ended before.
    #[inline]
    pub(crate) unsafe fn finish(&mut self, Request(mut request): Request) -> Option<Status> {
        let mut status = Status::default();
        // SAFETY: as the caller promises.
        (unsafe { (self.api.mq_test2)(&mut request, &mut status) } == sys::OK).then_some(status)
    }

    /// Has a receive complete at once, unless its message has begun to arrive.
    ///
    /// # Safety
    /// It has not been ended.
    pub(crate) unsafe fn cancel(&mut self, Request(mut request): Request) {
        // SAFETY: as the caller promises.
        unsafe { (self.api.mq_cancel)(&mut request) };
    }

    /// Makes progress, and ends the oldest request that is complete.
    #[inline]
    pub(crate) fn next_completion(&mut self) -> Option<Status> {
        let mut request = ptr::null_mut();
        // SAFETY: the status may be null, and the queue gives only requests that have not been ended.
        unsafe {
            let found = (self.api.mq_ipeek2)(self.queue, &mut request, ptr::null_mut()) == sys::OK;
            if found { self.finish(Request(request)) } else { None }
        }
    }

    /// How a request has turned out.
    pub(crate) fn outcome(&self, status: &Status) -> Result<(), Failure> {
        self.api.check("a transfer has failed", status.error_code)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.segment.iter().for_each(Segment::drop_spare);
        // SAFETY: nothing uses the queue or the endpoint after this.
        unsafe {
            if !self.queue.is_null() {
                (self.api.mq_finalize)(self.queue);
            }
            (self.api.ep_close)(self.endpoint, sys::EP_CLOSE_GRACEFUL, nanoseconds(CLOSE_TIME));
        }
        self.segment.iter_mut().for_each(Segment::dismiss);
    }
}

#[cfg(test)]
mod tests {
    use super::realm;

    #[test]
    fn only_ids_of_adapters_have_a_subnet() {
        let on_adapter = |subnet: u64, lid: u64, context: u64| subnet << 48 | lid << 16 | context << 8 | 2;
        assert_eq!(realm(on_adapter(1, 5, 3)), realm(on_adapter(1, 6, 4)));
        assert_ne!(realm(on_adapter(1, 5, 3)), realm(on_adapter(2, 5, 3)));
        let of_process = |id: u64| id << 32 | 8 | 2;
        assert_eq!(realm(of_process(100)), realm(of_process(4_000_000)));
    }
}
