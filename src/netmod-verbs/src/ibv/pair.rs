//! Queue pairs, for datagrams and for reliable connections.

use std::ffi::c_void;
use std::sync::Arc;
use std::{io, ptr};

use super::queue::receive;
use super::sys::*;
use super::{CompletionQueue, Device, Location, Owned, Part, Remote, SharedQueue, check};

/// The inline sizes to ask for, since no query tells. The first keeps a ConnectX's requests at 256 bytes.
const INLINE_SIZES: [u32; 3] = [200, 48, 0];

/// An adapter waits 4.096 µs times 2 to this power for an acknowledgement: 1.07 s.
const TIMEOUT: u8 = 18;
/// One short of the most, which Soft-RoCE takes to mean without end.
const RETRIES: u8 = 6;
/// Here 7 does mean without end. A receiver that is out of buffers may be computing for hours.
const RETRIES_WHEN_NOT_READY: u8 = 7;
/// The code for a pause of 0.64 ms between those tries.
const PAUSE_WHEN_NOT_READY: u8 = 12;

/// The way to a port, for datagrams.
pub(crate) struct Destination {
    handle: Owned<c_void>,
    _device: Arc<Device>,
}

impl Destination {
    pub(crate) fn new(device: &Arc<Device>, to: &Location) -> io::Result<Arc<Self>> {
        // SAFETY: the domain outlives the handle.
        let raw = unsafe { (device.call.ibv_create_ah)(device.domain.ptr(), &mut device.path_to(to)) };
        let handle = Owned::new("find a route to it", raw, device.call.ibv_destroy_ah)?;
        Ok(Arc::new(Self { handle, _device: Arc::clone(device) }))
    }
}

/// What a request does with its bytes.
#[derive(Clone, Copy)]
pub(crate) enum Action<'a> {
    Send,
    SendTo { port: &'a Destination, pair: u32, key: u32 },
    Read(Remote),
    Write(Remote),
}

/// What the two ends of a connection have to agree on. Only 24 bits of a packet's number count.
pub(crate) struct Terms<'a> {
    pub(crate) port: &'a Location,
    pub(crate) pair: u32,
    pub(crate) first_sent: u32,
    pub(crate) first_received: u32,
}

pub(crate) struct QueuePair {
    pair: Owned<ibv_qp>,
    completions: Arc<CompletionQueue>,
    _shared: Option<Arc<SharedQueue>>,
    inline: usize,
}

impl QueuePair {
    /// A pair that is ready for datagrams, and drops those without its key.
    pub(crate) fn for_datagrams(
        completions: &Arc<CompletionQueue>,
        sends: usize,
        receives: usize,
        key: u32,
    ) -> io::Result<Self> {
        let (max_send_wr, max_recv_wr) = (sends as u32, receives as u32);
        let room =
            ibv_qp_cap { max_send_wr, max_recv_wr, max_send_sge: 1, max_recv_sge: 1, max_inline_data: 0 };
        let pair = Self::new(completions, None, IBV_QPT_UD, room)?;
        pair.initialize(IBV_QP_QKEY, ibv_qp_attr { qkey: key, ..Default::default() })?;
        pair.enter(IBV_QPS_RTR, 0, ibv_qp_attr::default())?;
        pair.enter(IBV_QPS_RTS, IBV_QP_SQ_PSN, ibv_qp_attr::default())?;
        Ok(pair)
    }

    /// One end of a connection, which is of no use until `join`.
    pub(crate) fn for_connection(
        completions: &Arc<CompletionQueue>,
        shared: &Arc<SharedQueue>,
        sends: usize,
    ) -> io::Result<Self> {
        let room = ibv_qp_cap { max_send_wr: sends as u32, max_send_sge: 2, ..Default::default() };
        let pair = Self::new(completions, Some(shared), IBV_QPT_RC, room)?;
        let qp_access_flags = IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE;
        pair.initialize(IBV_QP_ACCESS_FLAGS, ibv_qp_attr { qp_access_flags, ..Default::default() })?;
        Ok(pair)
    }

    fn new(
        completions: &Arc<CompletionQueue>,
        shared: Option<&Arc<SharedQueue>>,
        qp_type: u32,
        room: ibv_qp_cap,
    ) -> io::Result<Self> {
        let (device, queue) = (&completions.device, completions.queue.ptr());
        let srq = shared.map_or(ptr::null_mut(), |shared| shared.queue.ptr());
        let attempt = |max_inline_data| {
            let cap = ibv_qp_cap { max_inline_data, ..room };
            let mut wish =
                ibv_qp_init_attr { send_cq: queue, recv_cq: queue, srq, cap, qp_type, ..Default::default() };
            // SAFETY: the domain and the queues outlive the pair.
            let raw = unsafe { (device.call.ibv_create_qp)(device.domain.ptr(), &mut wish) };
            let pair = Owned::new("make a queue pair", raw, device.call.ibv_destroy_qp)?;
            let inline = wish.cap.max_inline_data as usize;
            Ok(Self { pair, completions: Arc::clone(completions), _shared: shared.cloned(), inline })
        };
        let [most, smaller @ ..] = INLINE_SIZES;
        smaller.into_iter().fold(attempt(most), |made, size| made.or_else(|_: io::Error| attempt(size)))
    }

    fn device(&self) -> &Device {
        &self.completions.device
    }

    fn enter(&self, qp_state: u32, given: u32, settings: ibv_qp_attr) -> io::Result<()> {
        let (modify, mut settings) = (self.device().call.ibv_modify_qp, ibv_qp_attr { qp_state, ..settings });
        // SAFETY: the pair is alive.
        check("set up a queue pair", unsafe { modify(self.pair.ptr(), &mut settings, IBV_QP_STATE | given) })
    }

    fn initialize(&self, given: u32, settings: ibv_qp_attr) -> io::Result<()> {
        let (pkey_index, port_num) = (self.device().partition, self.device().port.number);
        let given = given | IBV_QP_PKEY_INDEX | IBV_QP_PORT;
        self.enter(IBV_QPS_INIT, given, ibv_qp_attr { pkey_index, port_num, ..settings })
    }

    /// Makes it ready to receive from the other end, and to send.
    pub(crate) fn join(&self, terms: &Terms) -> io::Result<()> {
        let (device, packet_bits) = (self.device(), (1 << 24) - 1);
        let settings = ibv_qp_attr {
            ah_attr: device.path_to(terms.port),
            path_mtu: IBV_MTU_256 + (device.location.mtu.min(terms.port.mtu) / 256).ilog2(),
            dest_qp_num: terms.pair,
            rq_psn: terms.first_received & packet_bits,
            max_dest_rd_atomic: device.location.reads,
            min_rnr_timer: PAUSE_WHEN_NOT_READY,
            sq_psn: terms.first_sent & packet_bits,
            max_rd_atomic: device.own_reads.min(terms.port.reads),
            timeout: TIMEOUT,
            retry_cnt: RETRIES,
            rnr_retry: RETRIES_WHEN_NOT_READY,
            ..Default::default()
        };
        let path = IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN;
        self.enter(
            IBV_QPS_RTR,
            path | IBV_QP_RQ_PSN | IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MIN_RNR_TIMER,
            settings,
        )?;
        let retries = IBV_QP_TIMEOUT | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY;
        self.enter(IBV_QPS_RTS, retries | IBV_QP_SQ_PSN | IBV_QP_MAX_QP_RD_ATOMIC, settings)
    }

    /// Stops it for good. What it had begun completes with an error.
    pub(crate) fn halt(&self) {
        // This fails only on a device that has stopped altogether.
        _ = self.enter(IBV_QPS_ERR, 0, ibv_qp_attr::default());
    }

    pub(crate) fn number(&self) -> u32 {
        self.pair.head().qp_num
    }

    /// Whether `post` copies this many bytes, so that they need not be registered, or last.
    #[inline]
    pub(crate) fn inlines(&self, len: usize) -> bool {
        len <= self.inline
    }

    /// Starts a request. Unless it is `signalled` it has a completion only if it fails, and keeps its place
    /// in the queue until a later one completes.
    ///
    /// # Safety
    /// The parts are valid. Unless they are sent inline, they are registered and left alone until the
    /// request is complete, and a destination lasts as long.
    #[inline]
    pub(crate) unsafe fn post(
        &self,
        id: u64,
        action: Action,
        parts: &[Part],
        signalled: bool,
    ) -> io::Result<()> {
        let (opcode, target, key, qkey) = match action {
            Action::Send => (IBV_WR_SEND, 0, 0, 0),
            Action::SendTo { port, pair, key } => {
                (IBV_WR_SEND, port.handle.ptr().expose_provenance() as u64, pair, key)
            }
            Action::Read(from) => (IBV_WR_RDMA_READ, from.address, from.key, 0),
            Action::Write(to) => (IBV_WR_RDMA_WRITE, to.address, to.key, 0),
        };
        let len: usize = parts.iter().map(|part| part.length as usize).sum();
        let inline = len > 0 && opcode != IBV_WR_RDMA_READ && self.inlines(len);
        let send_flags = (u32::from(inline) * IBV_SEND_INLINE) | (u32::from(signalled) * IBV_SEND_SIGNALED);
        let (sg_list, num_sge) = (parts.as_ptr(), parts.len() as u32);
        let mut request = ibv_send_wr {
            wr_id: id,
            sg_list,
            num_sge,
            opcode,
            send_flags,
            target,
            key,
            qkey,
            ..Default::default()
        };
        let post = self.device().context.head().post_send.expect("every provider has it");
        // SAFETY: as the caller promises.
        check("post a request", unsafe { post(self.pair.ptr(), &mut request, &mut ptr::null_mut()) })
    }

    /// # Safety
    /// Nothing touches the buffer until its completion.
    pub(crate) unsafe fn receive(&self, id: u64, buffer: Part) -> io::Result<()> {
        // SAFETY: as the caller promises.
        unsafe { receive(self.device().context.head().post_recv, &self.pair, id, buffer) }
    }
}
